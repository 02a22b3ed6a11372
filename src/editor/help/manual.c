#include "editor/help/manual.h"

#include "model/project.h"

#include <gio/gio.h>

#define README "/io/github/fungo/Fungo/manual/README.md"

static GPtrArray *read_blocks(const char *path) {
  g_autoptr(GBytes) file = g_resources_lookup_data(path, 0, NULL);
  return file ? fg_markdown_read(g_bytes_get_data(file, NULL), g_bytes_get_size(file)) : NULL;
}

static const FgManualPage *find_page(const GPtrArray *pages, const char *file) {
  FG_EACH (FgManualPage, page, pages)
    if (g_str_equal(page->file, file))
      return page;
  return NULL;
}

static void add_page(GPtrArray *pages, const char *file) {
  g_autofree char *path = g_strconcat(FG_MANUAL_FOLDER, file, NULL);
  GPtrArray *blocks = g_str_has_suffix(file, ".md") && !find_page(pages, file) ? read_blocks(path) : NULL;
  if (!blocks)
    return;
  FgManualPage page = {g_strdup(file), ((FgBlock *)blocks->pdata[0])->plain->str, blocks};
  g_ptr_array_add(pages, g_memdup2(&page, sizeof page));
}

static gpointer read_pages(gpointer data) {
  GPtrArray *pages = g_ptr_array_new();
  g_autoptr(GPtrArray) readme = read_blocks(README);
  FG_EACH (FgBlock, block, readme)
    FG_EACH (char, link, block->links)
      if (block->kind == FG_BLOCK_TABLE && g_str_has_prefix(link, "docs/"))
        add_page(pages, link + strlen("docs/"));
  g_auto(GStrv) others = g_resources_enumerate_children(FG_MANUAL_FOLDER, 0, NULL);
  for (char **file = others; *file; file++)
    add_page(pages, *file);
  return pages;
}

const GPtrArray *fg_manual_get_pages(void) {
  static GOnce once = G_ONCE_INIT;
  return g_once(&once, read_pages, NULL);
}

FgManualPlace fg_manual_find(const char *link, const FgManualPage *from) {
  g_auto(GStrv) parts = g_strsplit(link, "#", 2);
  const FgManualPage *page = parts[0] && *parts[0] ? find_page(fg_manual_get_pages(), parts[0]) : from;
  if (!page || !parts[0] || !parts[1])
    return (FgManualPlace){page, 0};
  for (guint i = 0; i < page->blocks->len; i++) {
    const FgBlock *block = page->blocks->pdata[i];
    if (block->kind == FG_BLOCK_HEADING && g_str_equal(block->target, parts[1]))
      return (FgManualPlace){page, i};
  }
  return (FgManualPlace){NULL, 0};
}

static void search_page(GPtrArray *found, guint *in_headings, const FgManualPage *page, const char *query) {
  const FgBlock *heading = NULL;
  FG_EACH (FgBlock, block, page->blocks) {
    if (block->kind == FG_BLOCK_HEADING)
      heading = block;
    if (!heading || !g_str_match_string(query, block->plain->str, TRUE))
      continue;
    g_autofree char *link = g_strconcat(page->file, "#", heading->target, NULL);
    fg_options_add(found, link, heading->plain->str, heading->level > 1 ? page->title : NULL, NULL);
    if (block == heading)
      fg_records_move(found, found->len - 1, (*in_headings)++);
    heading = NULL;
  }
}

GPtrArray *fg_manual_search(const char *query) {
  GPtrArray *found = fg_options_new();
  guint in_headings = 0;
  FG_EACH (FgManualPage, page, fg_manual_get_pages())
    if (*query)
      search_page(found, &in_headings, page, query);
    else
      fg_options_add(found, page->file, page->title, NULL, NULL);
  return found;
}

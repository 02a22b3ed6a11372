#include "editor/help/markdown.h"

#include <md4c.h>

typedef struct {
  GPtrArray *blocks;
  FgBlock *open;   /* takes the text that comes, or is NULL between blocks */
  GArray *numbers; /* for each open list, its next item's number, or 0 for bullets */
  char *marker;    /* waits for the item's first block */
} Reader;

static void string_free(gpointer string) {
  g_string_free(string, TRUE);
}

static void block_free(gpointer data) {
  FgBlock *block = data;
  g_free(block->marker);
  g_free(block->target);
  string_free(block->plain);
  g_ptr_array_unref(block->texts);
  g_ptr_array_unref(block->links);
  g_free(block);
}

static FgBlock *open_block(Reader *reader, FgBlockKind kind) {
  reader->open = g_new(FgBlock, 1);
  *reader->open = (FgBlock){kind,
                            reader->numbers->len,
                            .marker = g_steal_pointer(&reader->marker),
                            .plain = g_string_new(NULL),
                            .texts = g_ptr_array_new_with_free_func(string_free),
                            .links = g_ptr_array_new_with_free_func(g_free)};
  if (kind != FG_BLOCK_TABLE)
    g_ptr_array_add(reader->open->texts, g_string_new(NULL));
  g_ptr_array_add(reader->blocks, reader->open);
  return reader->open;
}

/* An item of a tight list has text with no paragraph around it. */
static GString *get_markup(Reader *reader) {
  const FgBlock *block = reader->open ? reader->open : open_block(reader, FG_BLOCK_PARAGRAPH);
  return block->texts->pdata[block->texts->len - 1];
}

static void start_item(Reader *reader) {
  guint *number = &g_array_index(reader->numbers, guint, reader->numbers->len - 1);
  g_free(reader->marker);
  reader->marker = *number ? g_strdup_printf("%u.", (*number)++) : g_strdup("•");
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *data) {
  Reader *reader = data;
  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
    guint first = type == MD_BLOCK_OL ? ((MD_BLOCK_OL_DETAIL *)detail)->start : 0;
    g_array_append_val(reader->numbers, first);
    reader->open = NULL;
  } else if (type == MD_BLOCK_LI) {
    start_item(reader);
  } else if (type == MD_BLOCK_H) {
    open_block(reader, FG_BLOCK_HEADING)->level = ((MD_BLOCK_H_DETAIL *)detail)->level;
  } else if (type == MD_BLOCK_CODE) {
    open_block(reader, FG_BLOCK_CODE);
  } else if (type == MD_BLOCK_TABLE) {
    open_block(reader, FG_BLOCK_TABLE)->columns = ((MD_BLOCK_TABLE_DETAIL *)detail)->col_count;
  } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
    g_ptr_array_add(reader->open->texts, g_string_new(NULL));
    g_string_append_c(reader->open->plain, ' ');
  }
  return 0;
}

/* The name that sites which show Markdown give a heading, so that one link works there and here. */
static char *make_anchor(const char *heading) {
  GString *anchor = g_string_new(NULL);
  for (const char *at = heading; *at; at = g_utf8_next_char(at)) {
    gunichar letter = g_unichar_tolower(g_utf8_get_char(at));
    if (g_unichar_isalnum(letter) || letter == '_' || letter == '-' || letter == ' ')
      g_string_append_unichar(anchor, letter == ' ' ? '-' : letter);
  }
  return g_string_free(anchor, FALSE);
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *data) {
  Reader *reader = data;
  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    g_array_set_size(reader->numbers, reader->numbers->len - 1);
  if (type == MD_BLOCK_H)
    reader->open->target = make_anchor(reader->open->plain->str);
  if (type == MD_BLOCK_TABLE || (reader->open && reader->open->kind != FG_BLOCK_TABLE))
    reader->open = NULL;
  return 0;
}

static const char *tag_of(MD_SPANTYPE type) {
  switch (type) {
  case MD_SPAN_EM:
    return "i";
  case MD_SPAN_STRONG:
    return "b";
  case MD_SPAN_CODE:
    return "tt";
  case MD_SPAN_A:
    return "a";
  default:
    return NULL;
  }
}

static char *copy_attribute(const MD_ATTRIBUTE *attribute) {
  return g_strndup(attribute->text, attribute->size);
}

static int enter_span(MD_SPANTYPE type, void *detail, void *data) {
  Reader *reader = data;
  if (type == MD_SPAN_IMG) {
    open_block(reader, FG_BLOCK_PICTURE)->target = copy_attribute(&((MD_SPAN_IMG_DETAIL *)detail)->src);
  } else if (type == MD_SPAN_A) {
    char *link = copy_attribute(&((MD_SPAN_A_DETAIL *)detail)->href);
    g_autofree char *tag = g_markup_printf_escaped("<a href=\"%s\">", link);
    g_string_append(get_markup(reader), tag);
    g_ptr_array_add(reader->open->links, link);
  } else if (tag_of(type)) {
    g_string_append_printf(get_markup(reader), "<%s>", tag_of(type));
  }
  return 0;
}

static int leave_span(MD_SPANTYPE type, void *detail, void *data) {
  Reader *reader = data;
  if (type == MD_SPAN_IMG)
    reader->open = NULL;
  else if (tag_of(type))
    g_string_append_printf(get_markup(reader), "</%s>", tag_of(type));
  return 0;
}

static int take_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data) {
  Reader *reader = data;
  if (type == MD_TEXT_HTML)
    return 0;
  g_autofree char *words = type == MD_TEXT_SOFTBR ? g_strdup(" ") : g_strndup(text, size);
  g_autofree char *escaped = g_markup_escape_text(words, -1);
  g_string_append(get_markup(reader), type == MD_TEXT_ENTITY ? words : escaped);
  g_string_append(reader->open->plain, words);
  return 0;
}

GPtrArray *fg_markdown_read(const char *text, gsize length) {
  static const MD_PARSER parser = {.flags = MD_FLAG_TABLES | MD_FLAG_NOHTMLSPANS,
                                   .enter_block = enter_block,
                                   .leave_block = leave_block,
                                   .enter_span = enter_span,
                                   .leave_span = leave_span,
                                   .text = take_text};
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(guint));
  Reader reader = {g_ptr_array_new_with_free_func(block_free), .numbers = numbers};
  md_parse(text, (MD_SIZE)length, &parser, &reader);
  g_free(reader.marker);
  return reader.blocks;
}

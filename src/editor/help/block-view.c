#include "editor/help/block-view.h"

#include "editor/fields/views.h"
#include "editor/help/manual.h"

#include <adwaita.h>

enum { INDENT = 24, MOST_CELL_CHARACTERS = 22 };

static gboolean on_link(GtkWidget *label, const char *link) {
  return !g_uri_peek_scheme(link) && gtk_widget_activate_action(label, "manual.open", "s", link);
}

static GtkWidget *text_new(const GString *markup) {
  g_autofree char *text = g_strchomp(g_strdup(markup->str));
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "use-markup", TRUE, "label", text, "selectable", TRUE, "wrap", TRUE,
                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, "hexpand", TRUE, NULL);
  g_signal_connect(label, "activate-link", G_CALLBACK(on_link), NULL);
  return label;
}

static GtkWidget *table_new(const FgBlock *block) {
  GtkWidget *grid = gtk_grid_new();
  for (guint i = 0; i < block->texts->len; i++) {
    GtkWidget *cell = text_new(block->texts->pdata[i]);
    gboolean is_last = i % block->columns == block->columns - 1;
    long length = g_utf8_strlen(gtk_label_get_text(GTK_LABEL(cell)), -1);
    g_object_set(cell, "hexpand", is_last, "width-chars", (int)MIN(length, 30 / block->columns),
                 "max-width-chars", is_last ? -1 : MOST_CELL_CHARACTERS, NULL);
    fg_view_set_class(cell, "heading", i < block->columns);
    gtk_grid_attach(GTK_GRID(grid), cell, (int)(i % block->columns), (int)(i / block->columns), 1, 1);
  }
  return grid;
}

static GtkWidget *picture_new(const FgBlock *block) {
  g_autofree char *path = g_strconcat(FG_MANUAL_FOLDER, block->target, NULL);
  GtkWidget *picture = gtk_picture_new_for_resource(path);
  g_object_set(picture, "alternative-text", block->plain->str, "overflow", GTK_OVERFLOW_HIDDEN, "content-fit",
               GTK_CONTENT_FIT_SCALE_DOWN, NULL);
  return picture;
}

static GtkWidget *content_new(const FgBlock *block) {
  static const char *const heading_styles[] = {"title-1", "title-2", "title-4"};
  if (block->kind == FG_BLOCK_TABLE)
    return table_new(block);
  if (block->kind == FG_BLOCK_PICTURE)
    return picture_new(block);
  GtkWidget *label = text_new(block->texts->pdata[0]);
  if (block->kind == FG_BLOCK_HEADING)
    gtk_widget_add_css_class(label, heading_styles[MIN(block->level, G_N_ELEMENTS(heading_styles)) - 1]);
  fg_view_set_class(label, "monospace", block->kind == FG_BLOCK_CODE);
  return label;
}

GtkWidget *fg_block_view_new(const FgBlock *block) {
  if (block->kind == FG_BLOCK_HEADING || block->level == 0)
    return content_new(block);
  GtkBox *item = g_object_new(GTK_TYPE_BOX, "margin-start", INDENT * (block->level - 1), NULL);
  gtk_box_append(item, g_object_new(GTK_TYPE_LABEL, "label", block->marker ? block->marker : "", "xalign",
                                    0.0, "yalign", 0.0, "width-request", INDENT, NULL));
  gtk_box_append(item, content_new(block));
  return GTK_WIDGET(item);
}

#include "editor/project/list-text.h"

#include "editor/number-text.h"
#include "model/fields.h"

enum { LONGEST_RUN = 4096 };

/* Only what is shown the same way again, so that "007" and "1,5" stay as they were typed. */
static gboolean reads_as_number(const char *line, double *number) {
  if (!fg_number_read_typed(line, number))
    return FALSE;
  return g_regex_match_simple("^-?(0|[1-9][0-9]*)(\\.[0-9]+)?(e[-+][0-9]+)?$", line, 0, 0);
}

static gboolean is_quoted(const char *line) {
  return line[0] == '\'' && g_str_has_suffix(line + 1, "'");
}

static void show_item(GString *lines, const FgItem *item) {
  g_autofree char *shown = item->text ? g_strdup(item->text) : fg_number_show(item->number);
  g_autofree char *bare = g_strstrip(g_strdup(shown));
  double number = 0;
  gboolean needs_quotes = item->text && (!*bare || !g_str_equal(bare, shown) || is_quoted(bare) ||
                                         reads_as_number(bare, &number));
  g_autoptr(GString) line = g_string_new(shown);
  g_string_replace(line, "\n", "↵", 0);
  g_string_append_printf(lines, needs_quotes ? "%s'%s'" : "%s%s", lines->len ? "\n" : "", line->str);
}

char *fg_items_show(const FgProperty *property) {
  GString *lines = g_string_new(NULL);
  FG_EACH (FgItem, item, property->items)
    show_item(lines, item);
  return g_string_free(lines, FALSE);
}

static void read_item(FgItem *item, const char *line) {
  g_clear_pointer(&item->text, g_free);
  if (reads_as_number(line, &item->number))
    return;
  GString *text = is_quoted(line) ? g_string_new_len(line + 1, (gssize)strlen(line) - 2) : g_string_new(line);
  g_string_replace(text, "↵", "\n", 0);
  item->text = g_string_free(text, FALSE);
  item->number = 0;
}

void fg_items_read(FgProject *project, FgProperty *property, const char *typed) {
  g_auto(GStrv) lines = g_strsplit(typed, "\n", 0);
  guint count = 0;
  for (char **line = lines; *line; line++) {
    if (!*g_strstrip(*line))
      continue;
    if (count == property->items->len)
      g_ptr_array_add(property->items, fg_record_new(project, FG_RECORD_ITEM));
    read_item(property->items->pdata[count++], *line);
  }
  g_ptr_array_set_size(property->items, (int)count);
  g_clear_pointer(&property->text, g_free);
  property->number = 0;
  property->is_list = TRUE;
}

char *fg_frames_show(const char *frames) {
  g_autoptr(GArray) numbers = fg_numbers_parse(frames);
  const double *cells = (double *)numbers->data;
  GString *text = g_string_new(NULL);
  for (guint first = 0, last = 0; first < numbers->len; first = ++last) {
    while (last + 1 < numbers->len && cells[last + 1] == cells[last] + 1)
      last++;
    g_autofree char *from = fg_number_show(cells[first]);
    g_string_append_printf(text, "%s%s", first ? ", " : "", from);
    if (last > first)
      g_string_append_printf(text, "-%.0f", cells[last]);
  }
  return g_string_free(text, FALSE);
}

static gboolean read_run(GArray *cells, const char *run) {
  if (!g_regex_match_simple("^[0-9]{1,9}(-[0-9]{1,9})?$", run, 0, 0))
    return FALSE;
  char *end = NULL;
  gint64 from = g_ascii_strtoll(run, &end, 10), to = *end ? g_ascii_strtoll(end + 1, NULL, 10) : from;
  if (MIN(from, to) < 1 || ABS(to - from) >= LONGEST_RUN)
    return FALSE;
  for (gint64 i = 0; i <= ABS(to - from); i++)
    g_array_append_val(cells, (double){(double)(to < from ? from - i : from + i)});
  return TRUE;
}

char *fg_frames_read(const char *typed) {
  g_autoptr(GRegex) dash = g_regex_new("\\s*[-–]\\s*", 0, 0, NULL);
  g_autofree char *tight = g_regex_replace_literal(dash, typed, -1, 0, "-", 0, NULL);
  g_auto(GStrv) runs = g_strsplit_set(tight, " ,;", 0);
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(double));
  for (char **run = runs; *run; run++)
    if (**run && !read_run(cells, *run))
      return NULL;
  return fg_numbers_join((double *)cells->data, cells->len);
}

char *fg_frames_toggle(const char *frames, int cell) {
  g_autoptr(GArray) cells = fg_numbers_parse(frames);
  guint count = cells->len;
  for (guint i = count; i-- > 0;)
    if (g_array_index(cells, double, i) == cell)
      g_array_remove_index(cells, i);
  if (cells->len == count)
    g_array_append_val(cells, (double){cell});
  return fg_numbers_join((double *)cells->data, cells->len);
}

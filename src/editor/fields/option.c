#include "editor/fields/option.h"

#include "model/fields.h"
#include "model/names.h"
#include "model/project.h"

#include <glib/gi18n-lib.h>

typedef enum {
  MATCH_WHOLE,
  MATCH_START,
  MATCH_WORD,
  MATCH_SCATTERED,
  MATCH_KEYWORD,
  MATCH_PART,
  MATCH_ELSEWHERE,
  MATCH_NEW,
  MATCH_NONE
} Match;

static void option_free(gpointer data) {
  FgOption *option = data;
  g_free(option->value);
  g_free(option->label);
  g_free(option->detail);
  g_free(option->category);
  g_free(option->keys);
  g_free(option);
}

GPtrArray *fg_options_new(void) {
  return g_ptr_array_new_with_free_func(option_free);
}

FgOption *fg_options_add(GPtrArray *options, const char *value, const char *label, const char *detail,
                         const char *category) {
  FgOption *option = g_new(FgOption, 1);
  *option = (FgOption){g_strdup(value), g_strdup(label), g_strdup(detail), g_strdup(category), FALSE};
  guint after = options->len;
  while (after > 0 && g_strcmp0(((FgOption *)options->pdata[after - 1])->category, category) != 0)
    after--;
  g_ptr_array_insert(options, after > 0 ? (int)after : -1, option);
  return option;
}

void fg_options_add_records(GPtrArray *options, const GPtrArray *records, const char *category) {
  FG_EACH (FgRecord, record, records)
    fg_options_add(options, fg_record_name(record), fg_record_name(record), NULL, category);
}

void fg_options_add_words(GPtrArray *options, GPtrArray *words) {
  FG_EACH (char, word, words)
    fg_options_add(options, word, word, NULL, NULL);
  g_ptr_array_unref(words);
}

const FgOption *fg_options_find(const GPtrArray *options, const char *value) {
  FG_EACH (FgOption, option, options)
    if (fg_name_equal(option->value, value))
      return option;
  return NULL;
}

GPtrArray *fg_options_of_choices(gpointer choices, const char *query) {
  GPtrArray *options = fg_options_new();
  for (const FgChoice *choice = choices; choice && choice->name; choice++)
    fg_options_add(options, choice->name, _(choice->label), NULL, NULL);
  return options;
}

static gboolean has_every_word(const char *text, const char *query) {
  return g_unichar_isalnum(g_utf8_get_char(query)) && g_str_match_string(query, text, TRUE);
}

static gboolean mentions_every_word(const FgOption *option, const char *query) {
  g_autofree char *text =
      g_strjoin(" ", option->label, option->value, option->category ? option->category : "",
                option->keywords ? option->keywords : "", option->detail, NULL);
  return has_every_word(text, query);
}

static Match match_search(const FgOption *option, const char *query) {
  g_autofree char *label = fg_name_fold(option->label);
  if (option->is_new)
    return MATCH_NEW;
  if (g_str_equal(label, query) || fg_name_equal(option->value, query))
    return MATCH_WHOLE;
  if (g_str_has_prefix(label, query))
    return MATCH_START;
  if (has_every_word(label, query) && strstr(label, query))
    return MATCH_WORD;
  if (has_every_word(label, query))
    return MATCH_SCATTERED;
  g_autofree char *known_as = g_strjoin(" ", label, option->keywords, NULL);
  if (has_every_word(known_as, query))
    return MATCH_KEYWORD;
  if (strstr(label, query))
    return MATCH_PART;
  return mentions_every_word(option, query) ? MATCH_ELSEWHERE : MATCH_NONE;
}

static Match match_prefix(const FgOption *option, const char *prefix) {
  g_autofree char *value = fg_name_fold(option->value);
  const char *dot = strchr(value, '.');
  if (g_str_has_prefix(value, prefix))
    return g_str_equal(value, prefix) ? MATCH_WHOLE : MATCH_START;
  return dot && g_str_has_prefix(dot + 1, prefix) ? MATCH_PART : MATCH_NONE;
}

static void keep_best_first(GPtrArray *options, const char *text,
                            Match (*match)(const FgOption *, const char *)) {
  g_autofree char *folded = fg_name_fold(text);
  gsize count = 0;
  g_autofree FgOption **all = (FgOption **)g_ptr_array_steal(options, &count);
  guint ends[MATCH_NONE] = {0};
  for (gsize i = 0; i < count; i++) {
    Match found = match(all[i], folded);
    if (found == MATCH_NONE)
      option_free(all[i]);
    else
      g_ptr_array_insert(options, (int)ends[found], all[i]);
    for (Match later = found; later < MATCH_NONE; later++)
      ends[later]++;
  }
}

void fg_options_search(GPtrArray *options, const char *query) {
  if (*query)
    keep_best_first(options, query, match_search);
}

void fg_options_complete(GPtrArray *options, const char *prefix) {
  keep_best_first(options, prefix, match_prefix);
  if (!*prefix || (options->len == 1 && fg_options_find(options, prefix)))
    g_ptr_array_set_size(options, 0);
}

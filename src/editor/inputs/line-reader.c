#include "editor/inputs/line-reader.h"

#include "model/error.h"
#include "model/names.h"

#include <glib/gi18n-lib.h>

static const char *skip_comment(const char *at) {
  const char *end = g_str_has_prefix(at, "--[[") ? strstr(at, "]]") : NULL;
  return end ? end + 2 : at + strcspn(at, "\n");
}

static const char *skip_blanks(const char *at) {
  for (;;) {
    if (g_str_has_prefix(at, "--"))
      at = skip_comment(at);
    else if (g_unichar_isspace(g_utf8_get_char(at)))
      at = g_utf8_next_char(at);
    else
      return at;
  }
}

static gboolean take(const char **at, char wanted) {
  *at = skip_blanks(*at);
  if (**at != wanted)
    return FALSE;
  (*at)++;
  return TRUE;
}

static gboolean is_among(const char *at, const char *characters) {
  return *at && g_utf8_strchr(characters, -1, g_utf8_get_char(at));
}

/* A typographic quote is also an apostrophe, so it closes a text only where an argument can end. */
static gboolean closes(const char *opening, const char *at) {
  if (*opening == '\'' || *opening == '"')
    return *at == *opening;
  return is_among(at, is_among(opening, "‘’‚") ? "‘’'" : "“”″\"") &&
         is_among(skip_blanks(g_utf8_next_char(at)), ",)}");
}

static char *read_quoted(const char **at) {
  const char *opening = *at;
  g_autoptr(GString) text = g_string_new(NULL);
  for (*at = g_utf8_next_char(*at); **at && **at != '\n'; *at = g_utf8_next_char(*at)) {
    if (closes(opening, *at)) {
      *at = g_utf8_next_char(*at);
      return g_strdup(text->str);
    }
    gboolean is_escaped = **at == '\\' && (*at)[1];
    *at += is_escaped;
    g_string_append_unichar(text, is_escaped && **at == 'n' ? '\n' : g_utf8_get_char(*at));
  }
  return NULL;
}

/* A quoted text, or a bare name or number. NULL for anything else. */
static char *read_value(const char **at) {
  const char *start = *at = skip_blanks(*at);
  if (is_among(start, "'\"‘’‚“”„"))
    return read_quoted(at);
  while (g_ascii_isalnum(**at) || **at == '_')
    (*at)++;
  return *at > start ? g_strndup(start, *at - start) : NULL;
}

static gboolean read_options(const char **at, GHashTable *options) {
  while (!take(at, '}')) {
    g_autofree char *key = read_value(at);
    char *value = key && take(at, '=') ? read_value(at) : NULL;
    if (!value)
      return FALSE;
    g_hash_table_insert(options, g_steal_pointer(&key), value);
    take(at, ',');
  }
  return TRUE;
}

static gboolean read_arguments(const char **at, FgLineCall *call) {
  do {
    if (take(at, '{'))
      return read_options(at, call->options) && take(at, ')');
    char *value = read_value(at);
    if (!value)
      return FALSE;
    g_ptr_array_add(call->arguments, value);
  } while (take(at, ','));
  return take(at, ')');
}

static gboolean read_call(const char **at, const char *function, FgLineCallFunc found, gpointer data,
                          GError **error) {
  g_autoptr(GPtrArray) arguments = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) options = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  FgLineCall call = {function, arguments, options};
  if (!read_arguments(at, &call))
    return fg_fail(error, FG_ERROR_INVALID, _("%s lacks a quote, a comma or a bracket."), function);
  return found(&call, data, error);
}

static int count_lines(const char *text, const char *end) {
  int line = 1;
  for (; text < end; text++)
    line += *text == '\n';
  return line;
}

gboolean fg_line_reader_run(const char *text, const char *const *functions, FgLineCallFunc found,
                            gpointer data, GError **error) {
  for (const char *at = skip_blanks(text); *at; at = skip_blanks(at)) {
    const char *start = at;
    g_autofree char *name = g_strndup(at, fg_name_span(at));
    at = *name ? at + strlen(name) : g_utf8_next_char(at);
    if (g_strv_contains(functions, name) && take(&at, '(') && !read_call(&at, name, found, data, error)) {
      g_prefix_error(error, _("Line %d: "), count_lines(text, start));
      return FALSE;
    }
  }
  return TRUE;
}

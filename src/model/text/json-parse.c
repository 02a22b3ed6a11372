#include "model/text/json.h"

#include "engine/basics.h"
#include "model/file.h"
#include "model/text/text.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static guint line_at(const char *text, const char *at) {
  guint line = 1;
  for (; text < at; text++)
    line += *text == '\n';
  return line;
}

static gboolean fail_at(GError **error, const char *name, guint line, const char *message) {
  return fg_fail(error, FG_ERROR_INVALID, _("%s, line %u: %s"), name, line, message);
}

/* Without a mark, a zero in the first character gives UTF-16 away: our files all start with ASCII. */
static const char *utf16_encoding(const guchar *data, gsize size) {
  if (size < 2)
    return NULL;
  if ((data[0] == 0xff && data[1] == 0xfe) || (data[0] && !data[1]))
    return "UTF-16LE";
  if ((data[0] == 0xfe && data[1] == 0xff) || (!data[0] && data[1]))
    return "UTF-16BE";
  return NULL;
}

char *fg_text_decode(GBytes *bytes, const char *name, GError **error) {
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  if (size == 0)
    return g_strdup("");
  if (!fg_file_check_memory(name, (guint64)size * 3, error))
    return NULL;
  const char *encoding = utf16_encoding((const guchar *)data, size);
  gsize converted_size = 0;
  g_autofree char *converted =
      encoding ? g_convert(data, (gssize)size, "UTF-8", encoding, NULL, &converted_size, NULL) : NULL;
  if (converted) {
    data = converted;
    size = converted_size;
  }
  const char *end = NULL;
  if (!g_utf8_validate_len(data, size, &end)) {
    fail_at(error, name, line_at(data, end), _("This is not UTF-8 text. Save the file as UTF-8."));
    return NULL;
  }
  gsize mark = size >= 3 && memcmp(data, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
  char *text = g_strndup(data + mark, size - mark);
  for (char *at = strchr(text, '\r'); at; at = strchr(at + 1, '\r'))
    if (at[1] != '\n')
      *at = '\n';
  return text;
}

static const char *explain_marker(const char *at) {
  gboolean is_marker = *at && strchr("<=>|", *at) && strspn(at, (char[]){*at, 0}) == strlen("<<<<<<<");
  return is_marker ? _("This is a conflict marker from a merge. Keep one of the two versions, and remove the "
                       "marker lines.")
                   : NULL;
}

const char *fg_text_explain_conflict(const char *text, guint line) {
  for (; line > 1 && *text; text++)
    line -= *text == '\n';
  return explain_marker(text);
}

gboolean fg_number_from_text(const char *text, double *number) {
  char *end = NULL;
  *number = g_ascii_strtod(text, &end) + 0.0;
  return *text && !*end && isfinite(*number) && strspn(text, "0123456789+-.eE") == strlen(text);
}

/* json-glib recurses without limit, aborts on half a surrogate pair, reads 010 as 8 and wraps big integers
 * round. So the text is looked over first. Each step gives a message for a fault, and stops there. */
typedef struct {
  const char *at;
  GString *safe;
  int depth;
  gboolean finished;
  guint64 weight; /* about how much memory the tree and the records made from it will take */
} Screen;

enum { VALUE_WEIGHT = 100, MEMBER_WEIGHT = 200, BRACKET_WEIGHT = 500 };

static void pass(Screen *screen, size_t length) {
  g_string_append_len(screen->safe, screen->at, (gssize)length);
  screen->at += length;
}

/* The value of a \uXXXX escape, or 0. */
static int code_unit(const char *escape) {
  if (escape[0] != '\\' || escape[1] != 'u')
    return 0;
  int unit = 0;
  for (int i = 2; i < 6; i++) {
    if (!g_ascii_isxdigit(escape[i]))
      return 0;
    unit = unit * 16 + g_ascii_xdigit_value(escape[i]);
  }
  return unit;
}

/* 0 if the escape stands for no character. */
static size_t escape_length(const char *escape) {
  if (escape[1] && strchr("\"\\/bfnrt", escape[1]))
    return 2;
  int unit = code_unit(escape);
  if ((unit & 0xfc00) == 0xd800)
    return (code_unit(escape + 6) & 0xfc00) == 0xdc00 ? 12 : 0;
  return unit == 0 || (unit & 0xfc00) == 0xdc00 ? 0 : 6;
}

static const char *screen_string(Screen *screen) {
  pass(screen, 1);
  for (;;) {
    pass(screen, strcspn(screen->at, "\"\\\n"));
    if (*screen->at == '"')
      break;
    if (*screen->at != '\\')
      return _("A closing quotation mark is missing.");
    size_t length = escape_length(screen->at);
    if (length == 0)
      return _("What follows a backslash stands for no character. Write \\\\ for a backslash itself.");
    pass(screen, length);
  }
  pass(screen, 1);
  return NULL;
}

static const char *screen_number(Screen *screen) {
  size_t length = strspn(screen->at, "0123456789+-.eExX");
  g_autofree char *text = g_strndup(screen->at, length);
  const char *digits = text + (*text == '-');
  double number = 0;
  if (!fg_number_from_text(text, &number))
    return _("A number is malformed or too large.");
  if (digits[0] == '0' && g_ascii_isdigit(digits[1]))
    return _("A number cannot start with an extra zero.");
  pass(screen, length);
  if (!strpbrk(text, ".eE") && !g_ascii_string_to_signed(text, 10, G_MININT64, G_MAXINT64, NULL, NULL))
    g_string_append(screen->safe, ".0");
  return NULL;
}

static const char *screen_token(Screen *screen) {
  char first = *screen->at;
  screen->weight += first == ','                   ? VALUE_WEIGHT
                    : first == ':'                 ? MEMBER_WEIGHT
                    : first == '{' || first == '[' ? BRACKET_WEIGHT
                                                   : 0;
  if (explain_marker(screen->at))
    return explain_marker(screen->at);
  if (screen->finished)
    return _("There is more text after the last closing bracket.");
  if (first == '"')
    return screen_string(screen);
  if (first == '-' || g_ascii_isdigit(first))
    return screen_number(screen);
  if (first == '/' || first == '#')
    return _("JSON cannot hold comments.");
  if (first == '`')
    return _("Remove the lines with ``` around the JSON.");
  if (first == '\'' || g_str_has_prefix(screen->at, "“") || g_str_has_prefix(screen->at, "”"))
    return _("Text must stand between plain double quotation marks (\").");
  screen->depth += (first == '{' || first == '[') - (first == '}' || first == ']');
  screen->finished = screen->depth <= 0 && (first == '}' || first == ']');
  G_STATIC_ASSERT(FG_MAX_NESTING == 64);
  if (screen->depth > FG_MAX_NESTING)
    return _("Brackets are nested more than 64 deep.");
  pass(screen, 1);
  return NULL;
}

static const char *screen_text(Screen *screen) {
  for (gboolean empty = TRUE;; empty = FALSE) {
    pass(screen, strspn(screen->at, " \t\r\n"));
    if (screen->weight > FG_MAX_PROJECT_BYTES)
      return NULL;
    if (!*screen->at && empty)
      return _("The file is empty.");
    if (!*screen->at)
      return screen->depth > 0 ? _("The file ends before its last bracket is closed.") : NULL;
    const char *fault = screen_token(screen);
    if (fault)
      return fault;
  }
}

/* json-glib tells the line only while it parses, and quietly lets a repeated key win. */
typedef struct {
  guint members[FG_MAX_NESTING + 1];
  int depth;
  guint line;
  char *repeated;
} Watch;

static void on_object_start(JsonParser *parser, Watch *watch) {
  watch->members[++watch->depth] = 0;
}

static void on_object_end(JsonParser *parser, JsonObject *object, Watch *watch) {
  watch->depth--;
}

static void on_member(JsonParser *parser, JsonObject *object, const char *key, Watch *watch) {
  if (++watch->members[watch->depth] > json_object_get_size(object) && !watch->repeated) {
    watch->repeated = g_strdup_printf(_("The key “%s” is given twice."), key);
    watch->line = json_parser_get_current_line(parser);
  }
}

static void on_error(JsonParser *parser, gpointer error, Watch *watch) {
  watch->line = json_parser_get_current_line(parser);
}

static JsonNode *parse_screened(const GString *text, const char *name, GError **error) {
  Watch watch = {0};
  g_autoptr(JsonParser) parser = json_parser_new();
  g_object_connect(parser, "signal::object-start", on_object_start, &watch, "signal::object-end",
                   on_object_end, &watch, "signal::object-member", on_member, &watch, "signal::error",
                   on_error, &watch, NULL);
  g_autoptr(GError) failure = NULL;
  gboolean parsed = json_parser_load_from_data(parser, text->str, (gssize)text->len, &failure);
  g_autofree char *message = watch.repeated;
  if (!parsed || !json_parser_get_root(parser)) {
    const char *detail = failure ? g_strrstr(failure->message, ": ") : NULL;
    g_free(message);
    message = g_strdup_printf(_("This is not valid JSON (%s). Look for a missing or extra comma or bracket."),
                              detail ? detail + 2 : "?");
  }
  if (!message)
    return json_node_ref(json_parser_get_root(parser));
  fail_at(error, name, MAX(watch.line, 1), message);
  return NULL;
}

JsonNode *fg_json_parse(GBytes *bytes, const char *name, GError **error) {
  g_autofree char *text = fg_text_decode(bytes, name, error);
  if (!text)
    return NULL;
  g_autoptr(GString) safe = g_string_new(NULL);
  Screen screen = {.at = text, .safe = safe};
  const char *fault = screen_text(&screen);
  if (!fault)
    return fg_file_check_memory(name, screen.weight, error) ? parse_screened(safe, name, error) : NULL;
  fail_at(error, name, line_at(text, screen.at), fault);
  return NULL;
}

static gboolean holds(JsonNode *node, GType type) {
  return node && JSON_NODE_HOLDS_VALUE(node) && json_node_get_value_type(node) == type;
}

gboolean fg_json_is_string(JsonNode *node) {
  return holds(node, G_TYPE_STRING);
}

gboolean fg_json_is_number(JsonNode *node) {
  return holds(node, G_TYPE_INT64) || holds(node, G_TYPE_DOUBLE);
}

gboolean fg_json_is_flag(JsonNode *node) {
  return holds(node, G_TYPE_BOOLEAN);
}

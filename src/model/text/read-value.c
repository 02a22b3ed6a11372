/* Reads the fields that hold one plain value. */
#include "engine/words.h"
#include "model/media.h"
#include "model/text/reader.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static gboolean is_whole(JsonNode *node) {
  if (!fg_json_is_number(node))
    return FALSE;
  double number = json_node_get_double(node);
  return json_node_get_value_type(node) == G_TYPE_INT64 || (number == trunc(number) && fabs(number) < 0x1p63);
}

static gboolean check_range(FgReader *reader, const FgField *field, double number) {
  if (fg_field_accepts(field, number))
    return TRUE;
  gboolean has_range = field->low != 0 || field->high != 0;
  g_autofree char *low = fg_number_to_text(has_range ? field->low : G_MININT);
  g_autofree char *high = fg_number_to_text(has_range ? field->high : G_MAXINT);
  g_autofree char *given = fg_number_to_text(number);
  fg_reader_mistake(reader, _("“%s” must be from %s to %s, not %s."), field->key, low, high, given);
  return FALSE;
}

static void read_number(FgReader *reader, const FgField *field, FgRecord *record, JsonNode *node) {
  gboolean fits = field->type == FG_FIELD_NUMBER
                      ? fg_reader_expect(reader, fg_json_is_number(node), field->key, _("a number"))
                      : fg_reader_expect(reader, is_whole(node), field->key, _("a whole number"));
  if (!fits || !check_range(reader, field, json_node_get_double(node)))
    return;
  if (field->type == FG_FIELD_NUMBER)
    FG_FIELD(double, record, field) = json_node_get_double(node) + 0.0; /* never negative zero */
  else
    fg_field_set_integer(field, record, json_node_get_int(node));
}

static void read_color(FgReader *reader, const FgField *field, FgRecord *record, const char *text) {
  fg_reader_expect(reader, fg_color_parse(text, &FG_FIELD(FgColor, record, field)), field->key,
                   _("a color such as “#3a7d44”"));
}

/* Gives the first choice after a mistake. */
static uint32_t read_choice(FgReader *reader, const FgField *field, const char *word) {
  uint32_t index = fg_choice_index(field->choices, word);
  if (index != FG_NONE)
    return index;
  g_autoptr(GPtrArray) known = g_ptr_array_new_null_terminated(0, NULL, TRUE);
  for (const FgChoice *choice = field->choices; choice->name; choice++)
    g_ptr_array_add(known, (gpointer)choice->name);
  g_autofree char *list = g_strjoinv(", ", (char **)known->pdata);
  /* Translators: keep the %%s as it is. */
  g_autofree char *format = g_strdup_printf(_("“%s” cannot be “%%s”. The choices are %s."), field->key, list);
  fg_reader_unknown(reader, format, word, known);
  return 0;
}

static gint64 read_sides(FgReader *reader, const FgField *field, JsonNode *node) {
  const char *what = _("true, false or a list of edges such as [\"top\"]");
  if (fg_json_is_flag(node))
    return json_node_get_boolean(node) ? FG_ALL_SIDES : 0;
  if (!fg_reader_expect(reader, JSON_NODE_HOLDS_ARRAY(node), field->key, what))
    return 0;
  gint64 sides = 0;
  JsonArray *edges = json_node_get_array(node);
  for (guint i = 0; i < json_array_get_length(edges); i++) {
    JsonNode *edge = json_array_get_element(edges, i);
    if (fg_reader_expect(reader, fg_json_is_string(edge), field->key, what))
      sides |= 1 << read_choice(reader, field, json_node_get_string(edge));
  }
  return sides;
}

static gint64 read_modifiers(FgReader *reader, const FgField *field, const char *text) {
  gint64 modifiers = 0;
  g_auto(GStrv) words = g_strsplit(text, "+", -1);
  for (char **word = words; *word; word++) {
    if (g_ascii_strcasecmp(g_strstrip(*word), "ctrl") == 0)
      modifiers |= FG_MODIFIER_CONTROL;
    else if (g_ascii_strcasecmp(*word, "none") != 0)
      modifiers |= 1 << read_choice(reader, field, *word);
  }
  return modifiers;
}

static void recognize_format(FgReader *reader, FgAsset *asset, const char *path) {
  g_autoptr(GError) error = NULL;
  const char *format = fg_media_require_format(asset->record.kind, asset->data, path, &error);
  if (format)
    fg_set_text(&asset->format, format);
  else
    fg_reader_mistake(reader, "%s", error->message);
}

static void read_bytes(FgReader *reader, const FgField *field, FgRecord *record, const char *path) {
  GBytes *bytes = fg_reader_get_file(reader, path);
  if (!bytes)
    return;
  g_bytes_unref(FG_FIELD(GBytes *, record, field));
  FG_FIELD(GBytes *, record, field) = bytes;
  recognize_format(reader, (FgAsset *)record, path);
}

static void read_string(FgReader *reader, const FgField *field, FgRecord *record, const char *text) {
  if (field->type == FG_FIELD_COLOR)
    read_color(reader, field, record, text);
  else if (field->type == FG_FIELD_CHOICE)
    fg_field_set_integer(field, record, read_choice(reader, field, text));
  else if (field->type == FG_FIELD_MODIFIERS)
    fg_field_set_integer(field, record, read_modifiers(reader, field, text));
  else if (field->type == FG_FIELD_REFERENCE)
    fg_reader_refer(reader, field, record, text);
  else if (field->type == FG_FIELD_BYTES)
    read_bytes(reader, field, record, text);
  else
    fg_set_text(&FG_FIELD(char *, record, field), text);
}

/* A text that the text form has as a list. */
static void read_parts(FgReader *reader, const FgField *field, FgRecord *record, JsonNode *node) {
  gboolean of_numbers = (field->traits & FG_FIELD_NUMBERS) != 0;
  const char *what = of_numbers ? _("a list of numbers") : _("a list of texts");
  if (!fg_reader_expect(reader, JSON_NODE_HOLDS_ARRAY(node), field->key, what))
    return;
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (guint i = 0; i < json_array_get_length(json_node_get_array(node)); i++) {
    JsonNode *part = json_array_get_element(json_node_get_array(node), i);
    if (!fg_reader_expect(reader, (of_numbers ? fg_json_is_number : fg_json_is_string)(part), field->key,
                          what))
      return;
    g_autofree char *number = of_numbers ? fg_number_to_text(json_node_get_double(part)) : NULL;
    g_strv_builder_add(builder, of_numbers ? number : json_node_get_string(part));
  }
  g_auto(GStrv) parts = g_strv_builder_end(builder);
  g_autofree char *text = g_strjoinv(of_numbers ? " " : "\n", parts);
  fg_set_text(&FG_FIELD(char *, record, field), text);
}

void fg_reader_read_value(FgReader *reader, const FgField *field, FgRecord *record, JsonNode *node) {
  if (field->traits & (FG_FIELD_NUMBERS | FG_FIELD_LINES)) {
    read_parts(reader, field, record, node);
    return;
  }
  if ((field->traits & FG_FIELD_EXPRESSION) && fg_json_is_number(node)) {
    g_autofree char *text = fg_number_to_text(json_node_get_double(node));
    read_string(reader, field, record, text);
    return;
  }
  switch (field->type) {
  case FG_FIELD_NUMBER:
  case FG_FIELD_INT:
  case FG_FIELD_INT64:
    read_number(reader, field, record, node);
    break;
  case FG_FIELD_FLAG:
    if (fg_reader_expect(reader, fg_json_is_flag(node), field->key, _("true or false")))
      fg_field_set_integer(field, record, json_node_get_boolean(node));
    break;
  case FG_FIELD_SIDES:
    fg_field_set_integer(field, record, read_sides(reader, field, node));
    break;
  default:
    if (fg_reader_expect(reader, fg_json_is_string(node), field->key, _("text in quotation marks")))
      read_string(reader, field, record, json_node_get_string(node));
  }
}

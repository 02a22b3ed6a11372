#include "editor/project/field-settings.h"

#include "editor/fields/option.h"
#include "editor/number-text.h"
#include "editor/project/list-text.h"
#include "engine/words.h"
#include "model/error.h"
#include "model/scope.h"

#include <glib/gi18n-lib.h>
#include <math.h>

FgFieldSetting fg_field_setting_find(const FgRecord *record, const char *key) {
  const char *dot = strchr(key, '.');
  g_autofree char *child_key = dot ? g_strndup(key + 1, dot - key - 1) : NULL;
  const FgField *child = key[0] == '#' && dot ? fg_field_find(record->kind, child_key) : NULL;
  if (key[0] != '#' || (dot && !child))
    return (FgFieldSetting){0};
  FgRecord *holder = child ? FG_FIELD(FgRecord *, record, child) : (FgRecord *)record;
  FG_EACH_FIELD (field, holder->kind)
    if (!fg_field_has_children(field) && g_str_equal(field->column, dot ? dot + 1 : key + 1))
      return (FgFieldSetting){holder, field};
  return (FgFieldSetting){0};
}

static gboolean is_column(FgFieldSetting setting, const char *column) {
  return g_str_equal(setting.field->column, column);
}

static gboolean is_frames(FgFieldSetting setting) {
  return setting.record->kind == FG_RECORD_STATE && is_column(setting, "frames");
}

FgSettingForm fg_field_setting_form(FgFieldSetting setting) {
  switch (setting.field->type) {
  case FG_FIELD_FLAG:
    return FG_SETTING_FLAG;
  case FG_FIELD_COLOR:
    return FG_SETTING_COLOR;
  case FG_FIELD_CHOICE:
  case FG_FIELD_SIDES:
  case FG_FIELD_REFERENCE:
    return FG_SETTING_CHOICE;
  default:
    if (setting.field->traits & FG_FIELD_EXPRESSION)
      return FG_SETTING_EXPRESSION;
    if (setting.record->kind == FG_RECORD_LABEL && is_column(setting, "text"))
      return FG_SETTING_TEMPLATE;
    return is_column(setting, "layer") ? FG_SETTING_CHOICE : FG_SETTING_TYPED;
  }
}

char *fg_field_setting_read(const FgProject *project, FgFieldSetting setting) {
  const FgField *field = setting.field;
  if (field->type == FG_FIELD_TEXT)
    return (is_frames(setting) ? fg_frames_show : g_strdup)(FG_FIELD(char *, setting.record, field));
  if (field->type == FG_FIELD_NUMBER)
    return fg_number_show(FG_FIELD(double, setting.record, field));
  gint64 value = fg_field_get_integer(field, setting.record);
  switch (field->type) {
  case FG_FIELD_FLAG:
    return g_strdup(value ? "true" : "false");
  case FG_FIELD_COLOR:
    return value ? fg_color_show((FgColor)value) : g_strdup("");
  case FG_FIELD_CHOICE:
    return g_strdup(field->choices[value].name);
  case FG_FIELD_REFERENCE: {
    const FgRecord *target = fg_records_find(fg_project_list(project, field->kind), value);
    return g_strdup(target ? fg_record_name(target) : "");
  }
  default:
    return fg_number_show((double)value);
  }
}

static gboolean write_text(FgFieldSetting setting, const char *text, GError **error) {
  g_autofree char *stored = NULL;
  if (is_frames(setting)) {
    if (!(stored = fg_frames_read(text)))
      return fg_fail(error, FG_ERROR_INVALID, "%s", _("Type the numbers of cells, such as 1-4 or 1, 3, 2."));
  } else if (setting.field->traits & FG_FIELD_NUMBERS) {
    g_autofree char *pointed = g_strdelimit(g_strdup(text), ",", '.');
    g_autoptr(GArray) numbers = fg_numbers_parse(pointed);
    if (!numbers)
      return fg_fail(error, FG_ERROR_INVALID, "%s", _("Type numbers with spaces between them."));
    stored = fg_numbers_join((double *)numbers->data, numbers->len);
  }
  fg_set_text(&FG_FIELD(char *, setting.record, setting.field), stored ? stored : text);
  return TRUE;
}

static gboolean refuse_number(const FgField *field, double number, GError **error) {
  gboolean is_low = number < field->low;
  g_autofree char *bound = fg_number_show(is_low ? field->low : field->high);
  return fg_fail(error, FG_ERROR_INVALID,
                 is_low ? _("The least that this can be is %s.") : _("The most that this can be is %s."),
                 bound);
}

static gboolean write_number(FgFieldSetting setting, const char *text, GError **error) {
  const FgField *field = setting.field;
  double number = 0;
  if (!fg_number_read_typed(text, &number))
    return fg_fail(error, FG_ERROR_INVALID, "%s", _("Type a number here, such as 12 or 0.5."));
  if (field->type != FG_FIELD_NUMBER && number != floor(number))
    return fg_fail(error, FG_ERROR_INVALID, "%s", _("Type a whole number here."));
  if (!fg_field_accepts(field, number))
    return refuse_number(field, number, error);
  if (field->type == FG_FIELD_NUMBER)
    FG_FIELD(double, setting.record, field) = number;
  else
    fg_field_set_integer(field, setting.record, (gint64)number);
  return TRUE;
}

/* For what is picked and not typed. */
static gint64 read_picked(const FgProject *project, const FgField *field, const char *text) {
  FgColor color = 0;
  switch (field->type) {
  case FG_FIELD_FLAG:
    return g_str_equal(text, "true");
  case FG_FIELD_COLOR:
    return fg_color_parse(text, &color) ? color : 0;
  case FG_FIELD_CHOICE:
    return fg_choice_index(field->choices, text);
  default: {
    const FgRecord *target = fg_records_find_named(fg_project_list(project, field->kind), text);
    return target ? target->id : 0;
  }
  }
}

gboolean fg_field_setting_write(const FgProject *project, FgFieldSetting setting, const char *text,
                                GError **error) {
  if (setting.field->type == FG_FIELD_TEXT)
    return write_text(setting, text, error);
  if (fg_field_setting_form(setting) == FG_SETTING_TYPED || setting.field->type == FG_FIELD_SIDES)
    return write_number(setting, text, error);
  fg_field_set_integer(setting.field, setting.record, read_picked(project, setting.field, text));
  return TRUE;
}

static void offer_sides(GPtrArray *options, int sides, const char *label) {
  g_autofree char *value = fg_number_show(sides);
  if (!fg_options_find(options, value))
    fg_options_add(options, value, label, NULL, NULL);
}

static void offer_edges(GPtrArray *options, const FgField *field) {
  if (field->low == FG_SAME_SOLID)
    offer_sides(options, FG_SAME_SOLID, _("As the actor’s"));
  offer_sides(options, 0, _("Not solid"));
  offer_sides(options, FG_ALL_SIDES, _("All round"));
  for (int sides = 1; sides < FG_ALL_SIDES; sides++) {
    g_autoptr(GString) label = g_string_new(NULL);
    for (int bit = 0; field->choices[bit].name; bit++)
      if (sides & 1 << bit)
        g_string_append_printf(label, "%s%s", label->len ? ", " : "", _(field->choices[bit].label));
    offer_sides(options, sides, label->str);
  }
}

/* NULL for an actor, which may be in any. */
static const FgScene *find_scene(const FgProject *project, const FgRecord *instance) {
  FG_EACH (FgScene, scene, project->scenes)
    if (fg_records_find(scene->instances, instance->id))
      return scene;
  return NULL;
}

void fg_field_setting_offer(const FgProject *project, FgFieldSetting setting, GPtrArray *options) {
  const FgField *field = setting.field;
  if (field->type == FG_FIELD_SIDES) {
    offer_edges(options, field);
    return;
  }
  if (field->type == FG_FIELD_CHOICE) {
    for (const FgChoice *choice = field->choices; choice->name; choice++)
      fg_options_add(options, choice->name, _(choice->label), NULL, NULL);
    return;
  }
  fg_options_add(options, "", _("None"), NULL, NULL);
  if (field->type == FG_FIELD_REFERENCE)
    fg_options_add_records(options, fg_project_list(project, field->kind), NULL);
  else
    fg_options_add_words(options, fg_scope_layers(project, find_scene(project, setting.record)));
}

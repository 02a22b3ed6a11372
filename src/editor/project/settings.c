#include "editor/project/settings.h"

#include "editor/behaviors/offers.h"
#include "editor/fields/typing.h"
#include "editor/number-text.h"
#include "editor/project/asset-edits.h"
#include "editor/project/field-settings.h"
#include "editor/project/list-text.h"
#include "editor/project/lookup.h"
#include "model/compile.h"
#include "model/error.h"
#include "model/expression.h"
#include "model/names.h"
#include "model/rename.h"
#include "model/scope.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static gboolean refuse(GError **error, const char *message) {
  g_set_error_literal(error, FG_ERROR, FG_ERROR_INVALID, message);
  return FALSE;
}

static gboolean is_size(const char *key) {
  return g_str_equal(key, FG_SETTING_WIDTH) || g_str_equal(key, FG_SETTING_HEIGHT);
}

/* The property behind a key, if any. An instance has a size of its own only as properties. */
static const char *property_name(const FgRecord *record, const char *key) {
  if (record->kind == FG_RECORD_INSTANCE && is_size(key))
    return fg_builtins[g_str_equal(key, FG_SETTING_WIDTH) ? FG_WIDTH : FG_HEIGHT].name;
  return strchr("@#", key[0]) || !fg_own_properties(record) ? NULL : key;
}

static double *find_member(const FgRecord *record, const char *key) {
  if (record->kind == FG_RECORD_INSTANCE) {
    FgInstance *instance = (FgInstance *)record;
    return g_str_equal(key, FG_SETTING_X) ? &instance->x : &instance->y;
  }
  if ((record->kind != FG_RECORD_ACTOR && record->kind != FG_RECORD_SCENE) || !is_size(key))
    return NULL;
  FgOwner *owner = (FgOwner *)record;
  return g_str_equal(key, FG_SETTING_WIDTH) ? &owner->width : &owner->height;
}

static FgSettingForm property_form(const FgProject *project, const FgRecord *record, const char *name) {
  guint32 builtin = fg_builtin_of(record, name);
  const FgExposedProperty *exposed = fg_exposed_property(project, record, name);
  if (builtin == FG_FLIP_X || builtin == FG_FLIP_Y || (exposed && exposed->is_flag))
    return FG_SETTING_FLAG;
  if (builtin == FG_TINT || builtin == FG_STATE)
    return builtin == FG_TINT ? FG_SETTING_COLOR : FG_SETTING_CHOICE;
  const FgProperty *property = fg_property_of(project, record, name);
  return builtin == FG_NONE && property && property->is_list ? FG_SETTING_LINES : FG_SETTING_TYPED;
}

FgSettingForm fg_setting_form(const FgProject *project, const FgRecord *record, const char *key) {
  FgFieldSetting setting = fg_field_setting_find(record, key);
  if (setting.field)
    return fg_field_setting_form(setting);
  const char *name = property_name(record, key);
  return name ? property_form(project, record, name) : FG_SETTING_TYPED;
}

GPtrArray *fg_setting_options(FgProject *project, const FgRecord *record, const char *key) {
  FgOwner *owner = fg_owner_of(project, record);
  if (fg_setting_form(project, record, key) != FG_SETTING_CHOICE)
    return fg_offer_values((FgPlace){project, owner}, &(FgParameter){.type = FG_PARAMETER_VALUE}, "");
  GPtrArray *options = fg_options_new();
  FgFieldSetting setting = fg_field_setting_find(record, key);
  if (setting.field) {
    fg_field_setting_offer(project, setting, options);
  } else {
    fg_options_add(options, "", _("The first"), NULL, NULL);
    fg_options_add_words(options, fg_scope_states(project, owner));
  }
  return options;
}

/* The checker reads it as the value of a behavior that belongs nowhere. */
static char *explain_expression(const FgProject *project, const FgOwner *owner, const char *expression) {
  g_autoptr(FgProject) scratch = fg_project_new("");
  FgBehavior *behavior = fg_record_new(scratch, FG_RECORD_BEHAVIOR);
  FgCall *call = fg_call_new(scratch, "log");
  g_ptr_array_add(behavior->actions, call);
  fg_call_set(scratch, call, "value", expression);
  g_autoptr(GPtrArray) problems = fg_check_behavior(project, owner, behavior);
  fg_record_free(behavior);
  return problems->len ? g_strdup(((FgProblem *)problems->pdata[0])->message) : NULL;
}

static char *explain_template(const FgProject *project, const FgOwner *owner, const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GArray) terms = fg_expression_parse_template(text, &error);
  char *mistake = terms ? NULL : g_strdup(error->message);
  for (const char *start = NULL; !mistake && (start = fg_typing_find_braces(text, &text));) {
    g_autofree char *expression = g_strndup(start, text - start);
    mistake = explain_expression(project, owner, expression);
  }
  return mistake;
}

char *fg_setting_explain(const FgProject *project, const FgRecord *record, const char *key) {
  FgSettingForm form = fg_setting_form(project, record, key);
  if (form != FG_SETTING_EXPRESSION && form != FG_SETTING_TEMPLATE)
    return NULL;
  g_autofree char *text = fg_setting_read(project, record, key);
  if (!*text)
    return NULL;
  return (form == FG_SETTING_TEMPLATE ? explain_template
                                      : explain_expression)(project, fg_owner_of(project, record), text);
}

static char *read_property(const FgProject *project, const FgRecord *record, const char *name) {
  const FgProperty *property = fg_property_of(project, record, name);
  FgSettingForm form = property_form(project, record, name);
  if (form == FG_SETTING_FLAG)
    return g_strdup(property && property->number != 0 ? "true" : "false");
  if (form == FG_SETTING_LINES)
    return fg_items_show(property);
  if (form != FG_SETTING_TYPED)
    return g_strdup(property && property->text ? property->text : "");
  if (property)
    return property->text ? g_strdup(property->text) : fg_number_show(property->number);
  const FgActor *actor = fg_actor_of(project, record);
  uint32_t builtin = fg_builtin_of(record, name);
  if (builtin == FG_NONE)
    return NULL;
  return fg_number_show(actor ? fg_builtin_value(actor, NULL, builtin) : fg_builtins[builtin].start);
}

char *fg_setting_read(const FgProject *project, const FgRecord *record, const char *key) {
  if (g_str_equal(key, FG_SETTING_NAME))
    return g_strdup(fg_own_name(record));
  if (key[0] == '#') {
    FgFieldSetting setting = fg_field_setting_find(record, key);
    return setting.field ? fg_field_setting_read(project, setting) : NULL;
  }
  const char *name = property_name(record, key);
  if (name)
    return read_property(project, record, name);
  if (record->kind == FG_RECORD_PROJECT)
    return fg_number_show(g_str_equal(key, FG_SETTING_WIDTH) ? project->window_width
                                                             : project->window_height);
  const double *member = find_member(record, key);
  return member ? fg_number_show(*member) : NULL;
}

static gboolean write_name(FgProject *project, FgRecord *record, const char *text, GError **error) {
  g_autofree char *name = g_strstrip(g_strdup(text));
  if (record->kind != FG_RECORD_PROJECT)
    return fg_project_rename(project, record->id, name, error);
  if (!*name)
    return refuse(error, _("The game needs a title."));
  fg_set_text(&project->title, name);
  return TRUE;
}

static gboolean write_window_side(FgProject *project, const char *key, double number, GError **error) {
  if (number != floor(number) || number > FG_MAX_PICTURE_SIDE) {
    g_set_error(error, FG_ERROR, FG_ERROR_INVALID, _("Type a whole number of pixels, %d at most."),
                FG_MAX_PICTURE_SIDE);
    return FALSE;
  }
  *(g_str_equal(key, FG_SETTING_WIDTH) ? &project->window_width : &project->window_height) = (int)number;
  return TRUE;
}

static gboolean write_number(FgProject *project, FgRecord *record, const char *key, double number,
                             GError **error) {
  if (is_size(key) && number <= 0)
    return refuse(error, _("A size must be more than 0."));
  const char *name = property_name(record, key);
  if (name)
    fg_properties_set(project, fg_own_properties(record), name, NULL, number);
  else if (record->kind == FG_RECORD_PROJECT)
    return write_window_side(project, key, number, error);
  else
    *find_member(record, key) = number;
  return TRUE;
}

static gboolean write_field(FgProject *project, FgFieldSetting setting, const char *text, GError **error) {
  const FgAsset *picture = setting.record->kind == FG_RECORD_ASSET ? (FgAsset *)setting.record : NULL;
  int columns = picture ? picture->columns : 0, rows = picture ? picture->rows : 0;
  gboolean written = fg_field_setting_write(project, setting, text, error);
  if (picture && (columns != picture->columns || rows != picture->rows))
    fg_follow_grid(project, picture, columns, rows);
  return written;
}

/* FALSE for a number, which may be mistyped. */
static gboolean write_property(FgProject *project, FgRecord *record, const char *name, const char *text) {
  const FgProperty *property = fg_property_of(project, record, name);
  FgSettingForm form = property_form(project, record, name);
  GPtrArray *own = fg_own_properties(record);
  if (form == FG_SETTING_FLAG) {
    fg_properties_set(project, own, name, NULL, g_str_equal(text, "true"));
  } else if (form == FG_SETTING_LINES) {
    FgProperty *list = fg_records_find_named(own, name);
    fg_items_read(project, list ? list : fg_properties_set(project, own, name, NULL, 0), text);
  } else if (form != FG_SETTING_TYPED ||
             (property && property->text && fg_builtin_of(record, name) == FG_NONE)) {
    fg_properties_set(project, own, name, text, 0);
  } else {
    return FALSE;
  }
  return TRUE;
}

gboolean fg_setting_write(FgProject *project, FgRecord *record, const char *key, const char *text,
                          GError **error) {
  if (g_str_equal(key, FG_SETTING_NAME))
    return write_name(project, record, text, error);
  FgFieldSetting setting = fg_field_setting_find(record, key);
  if (setting.field)
    return write_field(project, setting, text, error);
  const char *name = property_name(record, key);
  if (name && write_property(project, record, name, text))
    return TRUE;
  double number = 0;
  if (!fg_number_read_typed(text, &number))
    return refuse(error, _("Type a number here, such as 12 or 0.5."));
  return write_number(project, record, key, number, error);
}

FgProperty *fg_setting_override(const FgProject *project, const FgRecord *record, const char *key) {
  const char *name = property_name(record, key);
  if (!name ||
      (fg_builtin_of(record, name) == FG_NONE && !fg_inherited_property(project, record, name, NULL)))
    return NULL;
  return fg_records_find_named(fg_own_properties(record), name);
}

FgHolding fg_property_get_holding(const FgProperty *property) {
  if (property->is_list)
    return FG_HOLDS_LIST;
  return property->text ? FG_HOLDS_TEXT : FG_HOLDS_NUMBER;
}

static char *show_first_value(const FgProperty *property) {
  if (!property->is_list)
    return property->text ? g_strdup(property->text) : fg_number_show(property->number);
  const FgItem *item = property->items->len ? property->items->pdata[0] : &(FgItem){.text = ""};
  return item->text ? g_strdup(item->text) : fg_number_show(item->number);
}

void fg_property_set_holding(FgProject *project, FgProperty *property, FgHolding holding) {
  if (holding == fg_property_get_holding(property))
    return;
  g_autofree char *value = show_first_value(property);
  fg_items_read(project, property, holding == FG_HOLDS_LIST && !g_str_equal(value, "0") ? value : "");
  property->is_list = holding == FG_HOLDS_LIST;
  if (holding == FG_HOLDS_TEXT)
    property->text = g_steal_pointer(&value);
  else if (holding == FG_HOLDS_NUMBER)
    fg_number_read_typed(value, &property->number);
}

gboolean fg_setting_declare(FgProject *project, FgRecord *record, const char *name, FgHolding holding,
                            GError **error) {
  g_autofree char *mistake = fg_name_explain_invalid(name);
  if (mistake)
    return refuse(error, mistake);
  FgActor *actor = fg_actor_of(project, record);
  if (fg_property_of(project, record, name) || fg_builtin_of(record, name) != FG_NONE) {
    g_set_error(error, FG_ERROR, FG_ERROR_INVALID, _("There is already a property called “%s”."), name);
    return FALSE;
  }
  GPtrArray *properties = actor ? actor->owner.properties : fg_own_properties(record);
  fg_property_set_holding(project, fg_properties_set(project, properties, name, "", 0), holding);
  return TRUE;
}

#include "editor/project/settings.h"

#include "editor/number-text.h"
#include "editor/project/lookup.h"
#include "model/error.h"
#include "model/names.h"
#include "model/rename.h"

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
  return key[0] == '@' || !fg_own_properties(record) ? NULL : key;
}

static const FgProperty *find_property(const FgProject *project, const FgRecord *record, const char *name) {
  const FgProperty *own = fg_records_find_named(fg_own_properties(record), name);
  const FgActor *actor = fg_actor_of(project, record);
  return own || !actor ? own : fg_records_find_named(actor->owner.properties, name);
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

static char *read_property(const FgProject *project, const FgRecord *record, const char *name) {
  const FgProperty *property = find_property(project, record, name);
  if (property)
    return property->text ? g_strdup(property->text) : fg_number_show(property->number);
  const FgActor *actor = fg_actor_of(project, record);
  uint32_t builtin = fg_builtin_index(name);
  return actor && builtin != FG_NONE ? fg_number_show(fg_builtin_value(actor, NULL, builtin)) : NULL;
}

char *fg_setting_read(const FgProject *project, const FgRecord *record, const char *key) {
  if (g_str_equal(key, FG_SETTING_NAME))
    return g_strdup(fg_own_name(record));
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

gboolean fg_setting_write(FgProject *project, FgRecord *record, const char *key, const char *text,
                          GError **error) {
  if (g_str_equal(key, FG_SETTING_NAME))
    return write_name(project, record, text, error);
  const char *name = property_name(record, key);
  const FgProperty *property = name ? find_property(project, record, name) : NULL;
  if (property && property->text && !(fg_actor_of(project, record) && fg_builtin_index(name) != FG_NONE)) {
    fg_properties_set(project, fg_own_properties(record), name, text, 0);
    return TRUE;
  }
  double number = 0;
  if (!fg_number_read_typed(text, &number))
    return refuse(error, _("Type a number here, such as 12 or 0.5."));
  return write_number(project, record, key, number, error);
}

FgProperty *fg_setting_override(const FgProject *project, const FgRecord *record, const char *key) {
  const char *name = property_name(record, key);
  const FgActor *actor = fg_actor_of(project, record);
  if (!name || !actor)
    return NULL;
  gboolean inherits =
      record->kind == FG_RECORD_INSTANCE && fg_records_find_named(actor->owner.properties, name);
  if (!inherits && fg_builtin_index(name) == FG_NONE)
    return NULL;
  return fg_records_find_named(fg_own_properties(record), name);
}

gboolean fg_setting_declare(FgProject *project, FgRecord *record, const char *name, gboolean holds_text,
                            GError **error) {
  g_autofree char *mistake = fg_name_explain_invalid(name);
  if (mistake)
    return refuse(error, mistake);
  FgActor *actor = fg_actor_of(project, record);
  if (find_property(project, record, name) || (actor && fg_builtin_index(name) != FG_NONE)) {
    g_set_error(error, FG_ERROR, FG_ERROR_INVALID, _("There is already a property called “%s”."), name);
    return FALSE;
  }
  GPtrArray *properties = actor ? actor->owner.properties : fg_own_properties(record);
  fg_properties_set(project, properties, name, holds_text ? "" : NULL, 0);
  return TRUE;
}

/* Turns what was given for a shortcut's parameters into their values. */
#include "model/error.h"
#include "model/expression.h"
#include "model/fields.h"
#include "model/names.h"
#include "model/scope.h"
#include "model/shortcuts/application.h"
#include "model/stock.h"

#include <glib/gi18n-lib.h>

static gboolean hears_commands(const FgProject *project, const FgOwner *actor) {
  g_autoptr(GPtrArray) parts = fg_scope_parts(project, actor);
  FG_EACH (FgOwner, part, parts)
    FG_EACH (FgBehavior, behavior, part->behaviors) {
      const char *command = fg_call_get(behavior->event, "command");
      /* A sign listens for "use", and is nobody's hero. */
      if (command && !fg_name_equal(command, "use"))
        return TRUE;
    }
  return FALSE;
}

static gboolean is_named_by_a_behavior(const FgProject *project, const char *path) {
  g_autoptr(GPtrArray) owners = fg_scope_owners(project);
  FG_EACH (FgOwner, owner, owners)
    FG_EACH (FgBehavior, behavior, owner->behaviors)
      FG_EACH (FgCall, call, behavior->actions)
        if (fg_call_get(call, "path") && fg_name_equal(fg_call_get(call, "path"), path))
          return TRUE;
  return FALSE;
}

/* A path that was drawn and that nothing follows yet is more likely meant than a new one. */
static const char *find_idle_path(const FgProject *project) {
  FG_EACH (FgScene, scene, project->scenes)
    FG_EACH (FgPath, path, scene->paths)
      if (!is_named_by_a_behavior(project, path->name))
        return path->name;
  return NULL;
}

const char *fg_shortcut_default(const FgShortcutParameter *parameter, const FgProject *project,
                                const FgOwner *owner) {
  FG_EACH (FgOwner, actor, project->actors)
    if (parameter->prefers_player && !fg_scope_is_member(actor, owner) && hears_commands(project, actor))
      return actor->name;
  FG_EACH (FgOwner, scene, project->scenes)
    if (parameter->prefers_start && (!project->start || project->start == scene->record.id))
      return scene->name;
  const char *path = parameter->prefers_idle_path ? find_idle_path(project) : NULL;
  if (path)
    return path;
  const FgProperty *player = fg_records_find_named(owner->properties, fg_builtins[FG_PLAYER].name);
  for (int i = 0; parameter->is_player && player && parameter->choices[i].name; i++)
    if (player->number == i + 1)
      return parameter->choices[i].name;
  return parameter->fallback;
}

static char *settle_number(const FgShortcutParameter *parameter, const char *given, GError **error) {
  g_autofree char *text = g_strdelimit(g_strdup(given), ",", '.');
  if (g_regex_match_simple("^[-+]?[1-9]\\d{0,2},\\d{3}$", given, 0, 0)) {
    fg_fail(error, FG_ERROR_INVALID,
            _("“%s” could mean two numbers. For “%s”, leave out the comma or write %s."), given,
            parameter->label, text);
    return NULL;
  }
  double number = 0;
  if (!fg_number_from_text(text, &number)) {
    fg_fail(error, FG_ERROR_INVALID, _("“%s” must be a number, not “%s”."), parameter->label, given);
    return NULL;
  }
  if (number >= parameter->low && number <= parameter->high)
    return fg_number_to_text(number);
  gboolean is_low = number < parameter->low;
  g_autofree char *bound = fg_number_to_text(is_low ? parameter->low : parameter->high);
  fg_fail(error, FG_ERROR_INVALID,
          is_low ? _("“%s” must be at least %s, not “%s”.") : _("“%s” must be at most %s, not “%s”."),
          parameter->label, bound, given);
  return NULL;
}

static char *settle_property(const char *given, GError **error) {
  g_autofree char *reason = fg_name_explain_invalid(given);
  if (reason)
    fg_fail(error, FG_ERROR_INVALID, "%s", reason);
  return reason ? NULL : g_strdup(given);
}

static char *settle_text(const FgShortcutParameter *parameter, const char *given, GError **error) {
  g_autoptr(GArray) terms = fg_expression_parse_template(given, error);
  if (!terms)
    g_prefix_error(error, "%s: ", parameter->label);
  return terms ? g_strdup(given) : NULL;
}

static char *settle_flag(const FgShortcutParameter *parameter, const char *given, GError **error) {
  static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
  for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
    if (fg_name_equal(given, words[i]))
      return g_strdup(words[i % 2]);
  fg_fail(error, FG_ERROR_INVALID, _("“%s” must be true or false, not “%s”."), parameter->label, given);
  return NULL;
}

static char *refuse_choice(const FgShortcutParameter *parameter, const char *given, GError **error) {
  g_autoptr(GString) list = g_string_new(NULL);
  for (const FgChoice *choice = parameter->choices; choice->name; choice++)
    g_string_append_printf(list, "%s%s", list->len ? ", " : "", choice->name);
  fg_fail(error, FG_ERROR_INVALID, _("“%s” cannot be “%s”. The choices are %s."), parameter->label, given,
          list->str);
  return NULL;
}

static GPtrArray *list_names(const FgProject *project, FgParameterType type) {
  if (type == FG_PARAMETER_PLACE)
    return fg_scope_places(project);
  GPtrArray *names = g_ptr_array_new();
  fg_records_collect_names(fg_project_list(project, fg_scope_record_kind(type)), names);
  if (type == FG_PARAMETER_KIND)
    fg_records_collect_names(project->groups, names);
  return names;
}

static const char *unknown_format(FgParameterType type) {
  return type == FG_PARAMETER_SCENE   ? _("There is no scene called “%s”.")
         : type == FG_PARAMETER_SOUND ? _("There is no sound called “%s”.")
         : type == FG_PARAMETER_PLACE ? _("There is no path or instance called “%s”.")
                                      : _("There is no actor called “%s”.");
}

/* A name that the project lacks will do if a stand-in or a stock sound can take it. */
static char *settle_name(const FgApplication *application, const FgShortcutParameter *parameter,
                         const char *given, GError **error) {
  g_autoptr(GPtrArray) known = list_names(application->project, parameter->type);
  g_auto(GStrv) stock = parameter->type == FG_PARAMETER_SOUND ? fg_stock_list("sounds") : NULL;
  for (char **name = stock; name && *name; name++)
    g_ptr_array_add(known, *name);
  FG_EACH (char, name, known)
    if (fg_name_equal(name, given))
      return g_strdup(name);
  if (fg_application_stand_in(application, application->values->len) && *given && *given != '@')
    return g_strdup(given);
  if (*given)
    fg_fail_unknown(error, unknown_format(parameter->type), given, known);
  else
    fg_fail(error, FG_ERROR_INVALID, _("Choose something for “%s”."), parameter->label);
  return NULL;
}

static char *settle(const FgApplication *application, const FgShortcutParameter *parameter, const char *given,
                    GError **error) {
  uint32_t choice = fg_choice_index(parameter->choices, given);
  if (choice != FG_NONE)
    return g_strdup(fg_name_equal(given, FG_SHORTCUT_NONE) ? "" : parameter->choices[choice].name);
  switch (parameter->type) {
  case FG_PARAMETER_NUMBER:
    return settle_number(parameter, given, error);
  case FG_PARAMETER_PROPERTY:
    return settle_property(given, error);
  case FG_PARAMETER_TEMPLATE:
    return settle_text(parameter, given, error);
  case FG_PARAMETER_FLAG:
    return settle_flag(parameter, given, error);
  case FG_PARAMETER_CHOICE:
    return refuse_choice(parameter, given, error);
  default:
    return settle_name(application, parameter, given, error);
  }
}

static char *given_value(const FgApplication *application, const FgShortcutParameter *parameter,
                         GHashTable *values) {
  g_autoptr(GList) names = values ? g_hash_table_get_keys(values) : NULL;
  for (GList *name = names; name; name = name->next) {
    const char *value = g_hash_table_lookup(values, name->data);
    if (fg_name_equal(name->data, parameter->name) && value && *value)
      return g_strstrip(g_strdup(value));
  }
  return g_strdup(fg_shortcut_default(parameter, application->project, application->owner));
}

static gboolean check_value_names(const FgShortcut *shortcut, GHashTable *values, GError **error) {
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  FG_EACH (FgShortcutParameter, parameter, shortcut->parameters)
    g_ptr_array_add(known, parameter->name);
  g_autoptr(GList) names = values ? g_hash_table_get_keys(values) : NULL;
  for (GList *name = names; name; name = name->next)
    if (!g_ptr_array_find_with_equal_func(known, name->data, (GEqualFunc)fg_name_equal, NULL))
      return fg_fail_unknown(error, _("The shortcut has no parameter “%s”."), name->data, known);
  return TRUE;
}

gboolean fg_application_settle_next(FgApplication *application, GHashTable *values, GError **error) {
  const FgShortcutParameter *parameter = application->shortcut->parameters->pdata[application->values->len];
  g_autofree char *given = given_value(application, parameter, values);
  char *value = settle(application, parameter, given, error);
  if (value)
    g_ptr_array_add(application->values, value);
  return value != NULL;
}

gboolean fg_application_settle(FgApplication *application, GHashTable *values, GError **error) {
  gboolean settled = check_value_names(application->shortcut, values, error);
  while (settled && application->values->len < application->shortcut->parameters->len)
    settled = fg_application_settle_next(application, values, error);
  return settled;
}

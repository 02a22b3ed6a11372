#include "editor/behaviors/offers.h"

#include "editor/behaviors/keywords.h"
#include "model/fields.h"
#include "model/names.h"
#include "model/scope.h"
#include "model/script.h"
#include "model/stock.h"

#include <glib/gi18n-lib.h>

GPtrArray *fg_offer_calls(FgPlace place, FgRole role) {
  GPtrArray *options = fg_options_new();
  for (uint32_t i = 0; i < fg_descriptor_count(role); i++) {
    const FgDescriptor *descriptor = fg_descriptor_at(role, i);
    if (fg_scope_allows(place.owner, role == FG_ROLE_EVENT ? NULL : place.behavior, descriptor))
      fg_options_add(options, descriptor->name, _(descriptor->label),
                     descriptor->help ? _(descriptor->help) : NULL,
                     descriptor->category ? _(descriptor->category) : NULL)
          ->keywords = fg_keywords_of(role, descriptor->name);
  }
  return options;
}

static const char *get_category(const FgProject *project, const FgOwner *owner, const char *name) {
  if (g_str_has_prefix(name, "game."))
    return _("The Game");
  if (g_str_has_prefix(name, "scene."))
    return _("The Scene");
  if (g_str_has_prefix(name, "other."))
    return _("The Other Actor");
  if (fg_scope_builtin(owner->record.kind, name) != FG_NONE)
    return _("Built In");
  g_autoptr(GPtrArray) parts = fg_scope_parts(project, owner);
  FG_EACH (FgOwner, part, parts)
    if (fg_records_find_named(part->properties, name))
      return part->name;
  return _("This Moment");
}

/* Takes `names`. */
static void add_names(GPtrArray *options, const FgProject *project, const FgOwner *owner, GPtrArray *names) {
  FG_EACH (char, name, names) {
    uint32_t builtin = fg_scope_builtin(owner->record.kind, name);
    fg_options_add(options, name, name, builtin == FG_NONE ? NULL : _(fg_builtins[builtin].help),
                   get_category(project, owner, name))
        ->keywords = fg_keywords_of_builtin(builtin);
  }
  g_ptr_array_unref(names);
}

static void add_new(GPtrArray *options, const char *value, const char *label, const char *detail) {
  if (!fg_options_find(options, value))
    fg_options_add(options, value, label, detail, NULL)->is_new = TRUE;
}

static void add_new_property(GPtrArray *options, const char *prefix, const char *query, const char *detail) {
  gboolean has_prefix = g_ascii_strncasecmp(query, prefix, strlen(prefix)) == 0;
  const char *name = has_prefix ? query + strlen(prefix) : query;
  g_autofree char *mistake = fg_name_explain_invalid(name);
  g_autofree char *value = g_strconcat(prefix, name, NULL);
  g_autofree char *label = g_strdup_printf(_("New property “%s”"), value);
  if (!mistake)
    add_new(options, value, label, detail);
}

static void add_new_properties(GPtrArray *options, FgPlace place, const char *query) {
  gboolean is_actor = place.owner->record.kind != FG_RECORD_SCENE;
  if (fg_options_find(options, query))
    return;
  g_autofree char *own =
      g_strdup_printf(is_actor ? _("Each %s has its own") : _("Belongs to %s"), place.owner->name);
  add_new_property(options, "", query, own);
  add_new_property(options, "game.", query, _("One for the whole game, kept from scene to scene"));
  if (is_actor)
    add_new_property(options, "scene.", query, _("One for each scene, which starts over with it"));
}

static char *get_signature(const FgDescriptor *function) {
  GString *text = g_string_append_c(g_string_new(function->name), '(');
  for (const FgParameter *parameter = function->parameters; parameter->name; parameter++)
    g_string_append_printf(text, "%s%s", parameter == function->parameters ? "" : ", ", parameter->name);
  g_string_append(text, function->traits & FG_TRAIT_VARIADIC ? ", …)" : ")");
  return g_string_free(text, FALSE);
}

static void add_functions(GPtrArray *options) {
  for (uint32_t i = 0; i < fg_descriptor_count(FG_ROLE_FUNCTION); i++) {
    const FgDescriptor *function = fg_descriptor_at(FG_ROLE_FUNCTION, i);
    g_autofree char *value = g_strconcat(function->name, "()", NULL);
    g_autofree char *signature = get_signature(function);
    fg_options_add(options, value, signature, function->help ? _(function->help) : NULL,
                   _(function->category));
  }
}

static void add_choices(GPtrArray *options, FgPlace place, const FgChoice *choices) {
  for (const FgChoice *choice = choices; choice && choice->name; choice++)
    if (fg_scope_allows_choice(place.owner, place.behavior, choice->name))
      fg_options_add(options, choice->name, _(choice->label), NULL, NULL);
}

static void add_sounds(GPtrArray *options, const FgProject *project) {
  g_auto(GStrv) stock = fg_stock_list("sounds");
  fg_options_add_records(options, project->sounds, _("In This Game"));
  for (char **name = stock; *name; name++)
    if (!fg_options_find(options, *name))
      fg_options_add(options, *name, *name, NULL, _("Ready-Made"));
}

static void add_commands(GPtrArray *options, FgPlace place, const char *query) {
  g_autoptr(GPtrArray) commands = fg_project_commands(place.project);
  FG_EACH (FgCommand, command, commands)
    fg_options_add(options, command->name, command->name, command->description, NULL);
  g_autofree char *name = g_strdelimit(g_strdup(query), " ", '_');
  g_autofree char *mistake = fg_name_explain_invalid(name);
  g_autofree char *label = g_strdup_printf(_("New command “%s”"), name);
  if (!mistake)
    add_new(options, name, label, _("Something that a player can do"));
}

/* Only a call's form declares what is picked in it. */
static void add_scenes(GPtrArray *options, FgPlace place, const char *query) {
  fg_options_add_records(options, place.project->scenes, NULL);
  g_autofree char *name = g_strstrip(g_strdup(query));
  g_autofree char *mistake = fg_scope_explain_invalid_name(FG_RECORD_SCENE, name);
  g_autofree char *label = g_strdup_printf(_("New scene “%s”"), name);
  if (place.call && *name && !mistake)
    add_new(options, name, label, NULL);
}

static void add_triggers_of(GPtrArray *options, FgPlace place) {
  const FgDescriptor *descriptor = fg_place_get_descriptor(place);
  FG_EACH (FgArgument, argument, place.call->arguments) {
    const FgParameter *parameter =
        descriptor ? fg_descriptor_find_parameter(descriptor, argument->parameter) : NULL;
    if (parameter && parameter->type == FG_PARAMETER_TRIGGER && *argument->text &&
        !fg_options_find(options, argument->text))
      fg_options_add(options, argument->text, argument->text, NULL, NULL);
  }
}

/* Triggers are not declared, so these are the ones that other calls name, and that scripts handle. */
static void add_triggers(GPtrArray *options, FgPlace place) {
  g_autoptr(GPtrArray) owners = fg_scope_owners(place.project);
  FG_EACH (FgOwner, owner, owners) {
    FG_EACH (FgBehavior, behavior, owner->behaviors) {
      g_autoptr(GPtrArray) calls = fg_behavior_list_calls(behavior);
      FG_EACH (FgCall, call, calls)
        if (call != place.call)
          add_triggers_of(
              options, fg_place_find(place.project, owner->record.id, behavior->record.id, call->record.id));
    }
  }
  g_autoptr(GPtrArray) handled = fg_scripts_list_triggers(place.project);
  FG_EACH (char, name, handled)
    if (!fg_options_find(options, name))
      fg_options_add(options, name, name, NULL, NULL);
}

GPtrArray *fg_offer_values(FgPlace place, const FgParameter *parameter, const char *query) {
  GPtrArray *options = fg_options_new();
  add_choices(options, place, parameter->choices);
  switch (parameter->type) {
  case FG_PARAMETER_VALUE:
  case FG_PARAMETER_NUMBER:
  case FG_PARAMETER_VALUES:
  case FG_PARAMETER_TEMPLATE:
  case FG_PARAMETER_STARTING_VALUES:
    add_names(options, place.project, place.owner,
              fg_scope_names(place.project, place.owner, place.behavior));
    add_functions(options);
    break;
  case FG_PARAMETER_PROPERTY:
    add_names(options, place.project, place.owner,
              fg_scope_properties(place.project, place.owner, place.behavior));
    add_new_properties(options, place, query);
    break;
  case FG_PARAMETER_KIND:
    fg_options_add_records(options, place.project->groups, _("Groups"));
    fg_options_add_records(options, place.project->actors, options->len ? _("Actors") : NULL);
    break;
  case FG_PARAMETER_SCENE:
    add_scenes(options, place, query);
    break;
  case FG_PARAMETER_ACTOR:
  case FG_PARAMETER_PICTURE:
  case FG_PARAMETER_SCRIPT:
    fg_options_add_records(options, fg_project_list(place.project, fg_scope_record_kind(parameter->type)),
                           NULL);
    break;
  case FG_PARAMETER_SOUND:
    add_sounds(options, place.project);
    break;
  case FG_PARAMETER_STATE:
    fg_options_add_words(options, fg_scope_states(place.project, place.owner));
    break;
  case FG_PARAMETER_PLACE:
    fg_options_add_words(options, fg_scope_places(place.project));
    break;
  case FG_PARAMETER_COMMAND:
    add_commands(options, place, query);
    break;
  case FG_PARAMETER_TRIGGER:
    add_triggers(options, place);
    break;
  case FG_PARAMETER_FLAG:
  case FG_PARAMETER_CHOICE:
  case FG_PARAMETER_NAMES:
  case FG_PARAMETER_CODE:
  case FG_PARAMETER_COLOR:
    break;
  }
  return options;
}

GPtrArray *fg_offer_names(FgPlace place, const char *query) {
  GPtrArray *options = fg_options_new();
  add_names(options, place.project, place.owner, fg_scope_names(place.project, place.owner, place.behavior));
  add_new_properties(options, place, query);
  return options;
}

GPtrArray *fg_offer_starting_properties(FgPlace place) {
  GPtrArray *options = fg_options_new();
  const char *name = fg_call_get(place.call, "actor");
  const FgOwner *actor = name ? fg_records_find_named(place.project->actors, name) : NULL;
  if (!actor)
    return options;
  GPtrArray *names = fg_scope_properties(place.project, actor, NULL);
  for (guint i = names->len; i-- > 0;)
    if (strchr(names->pdata[i], '.'))
      g_ptr_array_remove_index(names, i);
  add_names(options, place.project, actor, names);
  return options;
}

#include "editor/behaviors/edits.h"

#include "editor/behaviors/offers.h"
#include "editor/fields/typing.h"
#include "editor/inputs/input-edits.h"
#include "editor/project/edits.h"
#include "model/media.h"
#include "model/names.h"
#include "model/scope.h"

#include <glib/gi18n-lib.h>

/* An actor that spawns itself, or a scene that changes to itself, is seldom what is wanted. */
static char *pick_first(GPtrArray *offered, FgPlace place, const char *otherwise) {
  g_autoptr(GPtrArray) options = offered;
  FG_EACH (FgOption, option, options)
    if (!fg_name_equal(option->value, place.owner->name))
      return g_strdup(option->value);
  return g_strdup(options->len ? place.owner->name : otherwise);
}

static char *choose_start(FgPlace place, const FgParameter *parameter) {
  if (parameter->type == FG_PARAMETER_CODE)
    return g_strdup("print(self)");
  if (place.role == FG_ROLE_FILTER && fg_name_equal(place.call->name, FG_FILTER_HOLDS)) {
    g_autofree char *name = pick_first(fg_offer_names(place, ""), place, "frame");
    return g_strconcat(name, " > 0", NULL);
  }
  /* The first of the stock is a whole tune. */
  if (parameter->type == FG_PARAMETER_SOUND && fg_name_equal(place.call->name, "play_sound"))
    return g_strdup("Blip");
  switch (parameter->type) {
  case FG_PARAMETER_VALUE:
  case FG_PARAMETER_NUMBER:
    return g_strdup("1");
  case FG_PARAMETER_TEMPLATE:
    return g_strdup(_("Hello!"));
  case FG_PARAMETER_COLOR:
    return g_strdup("#ffffff");
  case FG_PARAMETER_FLAG:
    return g_strdup("false");
  case FG_PARAMETER_NAMES:
  case FG_PARAMETER_VALUES:
  case FG_PARAMETER_STARTING_VALUES:
    return NULL;
  case FG_PARAMETER_TRIGGER:
    return pick_first(fg_offer_values(place, parameter, ""), place, "signal");
  default:
    return pick_first(fg_offer_values(place, parameter, ""), place, "");
  }
}

static gboolean still_fits(const FgArgument *argument, const FgDescriptor *from, const FgDescriptor *to) {
  const FgParameter *old = from ? fg_descriptor_find_parameter(from, argument->parameter) : NULL;
  const FgParameter *new = fg_descriptor_find_parameter(to, argument->parameter);
  return old && new && (old->type == new->type || MAX(old->type, new->type) <= FG_PARAMETER_NUMBER);
}

/* A scene is no instance, so such an action needs another target there. */
static void aim_away_from_scene(FgPlace place, const FgDescriptor *descriptor) {
  const FgParameter *target = fg_descriptor_find_parameter(descriptor, "target");
  if (!(descriptor->traits & FG_TRAIT_TARGETS_INSTANCE) || place.owner->record.kind != FG_RECORD_SCENE ||
      fg_call_get(place.call, target->name))
    return;
  g_autoptr(GPtrArray) options = fg_offer_values(place, target, "");
  FG_EACH (FgOption, option, options)
    if (!fg_call_get(place.call, target->name) && !g_str_equal(option->value, "@self"))
      fg_call_set(place.project, place.call, target->name, option->value);
}

void fg_edit_set_call(FgPlace place, const FgDescriptor *descriptor) {
  GPtrArray *arguments = place.call->arguments;
  for (guint i = arguments->len; i-- > 0;)
    if (!still_fits(arguments->pdata[i], fg_place_get_descriptor(place), descriptor))
      g_ptr_array_remove_index(arguments, i);
  fg_set_text(&place.call->name, descriptor->name);
  aim_away_from_scene(place, descriptor);
  for (const FgParameter *parameter = descriptor->parameters; parameter->name; parameter++) {
    if (!parameter->required || fg_call_get(place.call, parameter->name))
      continue;
    g_autofree char *start =
        parameter->fallback ? g_strdup(parameter->fallback) : choose_start(place, parameter);
    fg_call_set(place.project, place.call, parameter->name, start);
    if (parameter->type == FG_PARAMETER_SOUND)
      fg_edit_declare(place, parameter->type, start);
  }
}

static gboolean is_known(FgPlace place, const char *name) {
  g_autoptr(GPtrArray) names = fg_scope_names(place.project, place.owner, place.behavior);
  return g_ptr_array_find_with_equal_func(names, name, (GEqualFunc)fg_name_equal, NULL);
}

static const char *strip_prefix(const char *name, const char *prefix) {
  return g_ascii_strncasecmp(name, prefix, strlen(prefix)) == 0 ? name + strlen(prefix) : NULL;
}

static void add_property(FgProject *project, GPtrArray *properties, const char *name,
                         const FgProperty *like) {
  g_autofree char *mistake = name ? fg_name_explain_invalid(name) : NULL;
  if (!name || mistake || fg_records_find_named(properties, name))
    return;
  FgProperty *property = like ? fg_record_copy(project, like) : fg_record_new(project, FG_RECORD_PROPERTY);
  fg_set_text(&property->name, name);
  g_ptr_array_add(properties, property);
}

static void declare_property(FgPlace place, const char *name, const FgProperty *like) {
  if (is_known(place, name))
    return;
  add_property(place.project, place.owner->properties, name, like);
  add_property(place.project, place.project->properties, strip_prefix(name, "game."), like);
  FG_EACH (FgOwner, scene, place.project->scenes)
    if (scene == place.owner || place.owner->record.kind != FG_RECORD_SCENE)
      add_property(place.project, scene->properties, strip_prefix(name, "scene."), like);
}

static void declare_scene(FgProject *project, const char *name) {
  g_autofree char *mistake = fg_scope_explain_invalid_name(FG_RECORD_SCENE, name);
  if (*name && *name != '@' && !mistake && !fg_records_find_named(project->scenes, name))
    fg_append_scene(project, name);
}

void fg_edit_declare(FgPlace place, FgParameterType type, const char *name) {
  if (type == FG_PARAMETER_PROPERTY)
    declare_property(place, name, NULL);
  else if (type == FG_PARAMETER_COMMAND && fg_command_can_declare(place.project, name))
    fg_command_declare(place.project, name, "");
  else if (type == FG_PARAMETER_SOUND)
    fg_media_add_stock(place.project, FG_RECORD_SOUND, name);
  else if (type == FG_PARAMETER_SCENE)
    declare_scene(place.project, name);
}

static const FgProperty *find_declaration(const FgProject *project, const char *name) {
  const char *in_scene = strip_prefix(name, "scene.");
  const FgProperty *found = NULL;
  g_autoptr(GPtrArray) owners = fg_scope_owners(project);
  FG_EACH (FgOwner, owner, owners)
    if (!found && (!in_scene || owner->record.kind == FG_RECORD_SCENE))
      found = fg_records_find_named(owner->properties, in_scene ? in_scene : name);
  return found;
}

/* A name that the project declares nowhere may be a slip, so it is left for the checker to point out. */
static void bring_names(FgPlace place, const char *expression) {
  for (const char *at = expression; *at; at = fg_typing_skip(at)) {
    g_autofree char *name = g_strndup(at, fg_typing_skip(at) - at);
    const FgProperty *like = fg_typing_starts_name(at) ? find_declaration(place.project, name) : NULL;
    if (like)
      declare_property(place, name, like);
  }
}

static void bring_names_in_braces(FgPlace place, const char *text) {
  for (const char *start = NULL; (start = fg_typing_find_braces(text, &text));) {
    g_autofree char *expression = g_strndup(start, text - start);
    bring_names(place, expression);
  }
}

static void bring_needs_of_call(FgPlace place) {
  const FgDescriptor *descriptor = fg_place_get_descriptor(place);
  FG_EACH (FgArgument, argument, place.call->arguments) {
    const FgParameter *parameter =
        descriptor ? fg_descriptor_find_parameter(descriptor, argument->parameter) : NULL;
    if (!parameter)
      continue;
    FgParameterType type = parameter->type;
    if (type == FG_PARAMETER_VALUE || type == FG_PARAMETER_NUMBER || type == FG_PARAMETER_VALUES ||
        type == FG_PARAMETER_STARTING_VALUES || type == FG_PARAMETER_PROPERTY)
      bring_names(place, argument->text);
    if (type == FG_PARAMETER_TEMPLATE)
      bring_names_in_braces(place, argument->text);
    /* An empty scene would only hide that the one meant is missing. */
    if (type == FG_PARAMETER_SCENE)
      continue;
    /* A scene's own X would hide that the behavior was meant for an actor. */
    if (type != FG_PARAMETER_PROPERTY || fg_builtin_index(argument->text) == FG_NONE)
      fg_edit_declare(place, type, argument->text);
  }
}

void fg_edit_bring_needs(FgPlace place) {
  g_autoptr(GPtrArray) calls = fg_behavior_list_calls(place.behavior);
  FG_EACH (FgCall, call, calls)
    bring_needs_of_call(
        fg_place_find(place.project, place.owner->record.id, place.behavior->record.id, call->record.id));
}

gboolean fg_edit_shift(GPtrArray *records, gconstpointer record, int step) {
  guint from = 0;
  if (!records || !g_ptr_array_find(records, record, &from))
    return FALSE;
  int to = (int)from + step;
  if (to < 0 || to >= (int)records->len || step == 0)
    return FALSE;
  fg_records_move(records, from, (guint)to);
  return TRUE;
}

void fg_edit_insert_behavior(FgPlace place, FgBehavior *behavior) {
  GPtrArray *behaviors = place.owner->behaviors;
  g_autofree char *name = fg_records_unused_name(behaviors, behavior->name);
  fg_set_text(&behavior->name, name);
  guint index = 0;
  g_ptr_array_insert(behaviors, g_ptr_array_find(behaviors, place.behavior, &index) ? (int)index + 1 : -1,
                     behavior);
}

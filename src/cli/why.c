/* fungo-cli why */
#include "cli/commands.h"

#include "engine/studio/probe.h"
#include "insight/why.h"
#include "launch/input-file.h"
#include "model/error.h"
#include "model/names.h"
#include "model/scope.h"

#include <glib/gi18n-lib.h>

FgExitStatus fg_cli_vet_why(const FgRequest *request) {
  if ((request->operand_count == 3) == (request->property != NULL))
    return fg_usage_error(request, _("Name either a BEHAVIOR or a --property to ask about."));
  const char *names[] = {request->operands[1], request->property ? request->property : request->operands[2]};
  if (!g_utf8_validate(names[0], -1, NULL) || !g_utf8_validate(names[1], -1, NULL))
    return fg_usage_error(request, _("Names and values must be UTF-8 text."));
  return fg_cli_vet_run(request);
}

/* `subject` becomes the id of the owner, or of the instance that has the name. */
static const FgOwner *find_owner(const FgProject *game, const char *name, FgId *subject, GError **error) {
  g_autoptr(GPtrArray) owners = fg_scope_owners(game);
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  const FgRecord *found = fg_records_find_named(owners, name);
  fg_records_collect_names(owners, known);
  FG_EACH (FgScene, scene, game->scenes) {
    found = found ? found : fg_records_find_named(scene->instances, name);
    fg_records_collect_names(scene->instances, known);
  }
  if (!found) {
    fg_fail_unknown(error, _("There is no actor, group, scene or instance called “%s”."), name, known);
    return NULL;
  }
  *subject = found->id;
  return found->kind == FG_RECORD_INSTANCE ? fg_records_find(game->actors, ((FgInstance *)found)->actor)
                                           : (FgOwner *)found;
}

/* A name may also be that of a behavior which the owner gets from a group or an included scene. */
static const FgBehavior *find_behavior(const FgProject *game, const FgOwner *owner, const char *name,
                                       GError **error) {
  g_autoptr(GPtrArray) parts = fg_scope_parts(game, owner);
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  guint64 number;
  for (guint i = parts->len; i-- > 0;) {
    const FgOwner *part = parts->pdata[i];
    const FgBehavior *found = fg_records_find_named(part->behaviors, name);
    FG_EACH (FgBehavior, behavior, part->behaviors) {
      if (found && behavior != found && fg_name_equal(behavior->name, name)) {
        fg_fail(error, FG_ERROR_INVALID, _("%s has several behaviors called “%s”. Give its number instead."),
                part->name, name);
        return NULL;
      }
    }
    if (found)
      return found;
    fg_records_collect_names(part->behaviors, known);
  }
  if (owner->behaviors->len && g_ascii_string_to_unsigned(name, 10, 1, owner->behaviors->len, &number, NULL))
    return owner->behaviors->pdata[number - 1];
  fg_fail_unknown(error, _("There is no behavior with the name or number “%s”."), name, known);
  return NULL;
}

static gboolean ask_about_behavior(const FgInquiry *inquiry, const char *owner_name, const char *name,
                                   GError **error) {
  FgId subject = 0;
  const FgOwner *owner = find_owner(inquiry->project, owner_name, &subject, error);
  const FgBehavior *behavior = owner ? find_behavior(inquiry->project, owner, name, error) : NULL;
  if (!behavior)
    return FALSE;
  g_auto(FgAnswer) answer = fg_why_ran(inquiry, subject, behavior->record.id);
  if (answer.came && answer.came != inquiry->frame && !answer.ran)
    /* Translators: %s is the answer. */
    fg_say(_("%s Its event last came in frame %u."), answer.text, answer.came);
  else
    fg_say("%s", answer.text);
  return TRUE;
}

static void collect_name(void *names, const char *name, FgReading value) {
  g_ptr_array_add(names, g_strdup(name));
}

static gboolean ask_about_property(const FgInquiry *inquiry, const char *owner, const char *property,
                                   GError **error) {
  g_auto(FgReplay) replay = fg_replay_start(inquiry->recording, NULL);
  fg_replay_run_to(&replay, inquiry->frame);
  FgSerial who = fg_world_find_named(replay.world, owner);
  if (who == FG_NOBODY)
    return find_owner(inquiry->project, owner, &(FgId){0}, error) &&
           fg_fail(error, FG_ERROR_INVALID, _("There is no %s in frame %u, in which the scene is %s."), owner,
                   inquiry->frame, fg_world_scene_name(replay.world));
  g_autoptr(GPtrArray) known = g_ptr_array_new_with_free_func(g_free);
  fg_world_inspect_one(replay.world, who, &(FgInspector){known, .property = collect_name});
  guint index;
  if (!g_ptr_array_find_with_equal_func(known, property, (GEqualFunc)fg_name_equal, &index))
    return fg_fail_unknown(error, _("There is no property called “%s”."), property, known);
  g_auto(FgAnswer) answer = fg_why_changed(inquiry, who, known->pdata[index]);
  fg_say("%s", answer.text);
  return TRUE;
}

FgExitStatus fg_cli_why(const FgRequest *request, const FgProject *game) {
  FgRunOptions options;
  fg_cli_read_run_options(request, &options);
  g_autoptr(GError) error = NULL;
  g_autoptr(FgInputFile) input = options.input_path ? fg_input_file_read(options.input_path, &error) : NULL;
  FgId scene = 0;
  if (error || !fg_run_find_scene(game, options.scene, &scene, &error))
    return fg_report_error(error);
  g_autoptr(GBytes) cartridge = fg_compile_and_report(game, FG_COMPILE_WITHOUT_MEDIA);
  if (!cartridge)
    return FG_EXIT_FAULT;
  g_autoptr(FgRecording) recording =
      fg_recording_of_lines(cartridge, options.seed, scene, input ? input->lines : NULL);
  FgInquiry inquiry = {game, recording, options.frames};
  if (request->property)
    ask_about_property(&inquiry, request->operands[1], request->property, &error);
  else
    ask_about_behavior(&inquiry, request->operands[1], request->operands[2], &error);
  return fg_report_error(error);
}

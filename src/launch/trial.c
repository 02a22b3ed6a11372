#include "launch/trial.h"

#include "launch/expectation.h"

#include <glib/gi18n-lib.h>

static GStrv copy_lines(const GPtrArray *lines) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  FG_EACH (FgLine, line, lines)
    g_strv_builder_add(builder, line->text);
  return g_strv_builder_end(builder);
}

FgTrial *fg_trial_new(const FgPlayTest *test) {
  FgTrial trial = {test->record.id,       g_strdup(test->name),    (guint64)test->seed,     test->scene,
                   (guint32)test->frames, copy_lines(test->input), copy_lines(test->expect)};
  return g_memdup2(&trial, sizeof trial);
}

void fg_trial_free(FgTrial *trial) {
  g_free(trial->name);
  g_strfreev(trial->input);
  g_strfreev(trial->expect);
  g_free(trial);
}

static void add_lines(FgProject *project, GPtrArray *lines, GStrv texts) {
  for (; texts && *texts; texts++) {
    FgLine *line = fg_record_new(project, FG_RECORD_LINE);
    fg_set_text(&line->text, *texts);
    g_ptr_array_add(lines, line);
  }
}

FgPlayTest *fg_trial_to_record(const FgTrial *trial, FgProject *project) {
  FgPlayTest *test = fg_record_new(project, FG_RECORD_PLAY_TEST);
  fg_set_text(&test->name, trial->name);
  test->seed = (gint64)trial->seed;
  test->scene = fg_records_find(project->scenes, trial->scene) ? trial->scene : 0;
  test->frames = (int)trial->frames;
  add_lines(project, test->input, trial->input);
  add_lines(project, test->expect, trial->expect);
  return test;
}

FgInputFile *fg_trial_read_input(const FgTrial *trial, GError **error) {
  /* Translators: a play-test's list of inputs, as in "Input, line 3: ...". */
  return fg_input_file_parse(g_strjoinv("\n", trial->input), _("Input"), error);
}

static void add_fault(FgVerdict *verdict, guint32 frame, char *sentence) {
  verdict->frame = verdict->faults->len ? verdict->frame : frame;
  g_ptr_array_add(verdict->faults, sentence);
}

static void note_error(void *verdict, const FgGameError *error) {
  add_fault(verdict, error->frame,
            g_strdup_printf(_("%s, frame %u: %s"), error->where, error->frame, error->message));
}

static void note_cue(void *verdict, const FgCue *cue) {
  ((FgVerdict *)verdict)->cues += cue->sound != FG_NONE;
}

static const char *translate(const char *text) {
  return _(text);
}

typedef struct {
  FgCartridge *cartridge;
  FgWorld *world;
} Game;

static Game start(const FgTrial *trial, GBytes *bytes, const FgHost *host) {
  FgCartridge *cartridge = fg_cartridge_open(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  return (Game){cartridge, fg_world_new(cartridge, trial->seed, trial->scene, host)};
}

static void clear_game(Game *game) {
  fg_world_free(game->world);
  fg_cartridge_free(game->cartridge);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Game, clear_game)

FgVerdict *fg_trial_run(const FgTrial *trial, GBytes *cartridge, GCancellable *cancellable) {
  g_autoptr(FgVerdict) verdict = g_new0(FgVerdict, 1);
  g_autoptr(GError) error = NULL;
  g_autoptr(FgInputFile) input = fg_trial_read_input(trial, &error);
  verdict->faults = g_ptr_array_new_with_free_func(g_free);
  if (!input) {
    add_fault(verdict, 0, g_strdup(error->message));
    return g_steal_pointer(&verdict);
  }
  g_auto(Game) game =
      start(trial, cartridge, &(FgHost){verdict, NULL, note_error, translate, .cue = note_cue});
  if (!fg_input_file_play(input, game.world, trial->frames, cancellable))
    return NULL;
  for (GStrv expression = trial->expect; *expression; expression++) {
    char *fault = fg_expectation_check(game.world, *expression);
    if (fault)
      add_fault(verdict, trial->frames, fault);
  }
  return g_steal_pointer(&verdict);
}

void fg_verdict_free(FgVerdict *verdict) {
  g_ptr_array_unref(verdict->faults);
  g_free(verdict);
}

GPtrArray *fg_trial_suggest(const FgTrial *trial, GBytes *cartridge, GCancellable *cancellable) {
  g_autoptr(FgInputFile) input = fg_trial_read_input(trial, NULL);
  g_auto(Game) game = start(trial, cartridge, NULL);
  return fg_input_file_play(input, game.world, trial->frames, cancellable)
             ? fg_expectations_suggest(game.world)
             : NULL;
}

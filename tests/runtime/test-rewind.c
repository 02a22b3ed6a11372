/* Plays the engine's cases with random inputs, edits, settings and rewinds. Every frame must then be the
 * same, bit for bit, whether it is reached by winding back or by replaying in a new world, and whoever looks
 * on.
 *
 *   test-rewind FIRST LAST   plays every case with each of those seeds, in place of a sample with seed 1 */
#include "engine/cartridge.h"
#include "engine/studio/edit.h"
#include "engine/studio/overlay.h"
#include "model/fields.h"
#include "runtime/bench/profile.h"
#include "runtime/bench/timeline.h"
#include "support/case.h"
#include "support/random-edit.h"

/* The budget is small enough for the snapshots to thin out. */
enum { SAMPLE = 5, MOVES = 14, LONGEST_RUN = 40, BUDGET = 150 * 1024 };

typedef struct {
  GRand *random;
  FgProject *project;
  FgTimeline *timeline;
  GArray *hashes; /* of each frame, with its edits */
} Play;

static struct { guint plays, scripted, edits; } tally;

static guint pick(const Play *play, guint count) {
  return (guint)g_rand_int_range(play->random, 0, (int)count);
}

static FgWorld *world_of(const Play *play) {
  return fg_timeline_world(play->timeline);
}

static FgGame *compile(const FgProject *project, guint64 seed) {
  g_autoptr(GPtrArray) problems = fg_problems_new();
  g_autoptr(GBytes) bytes = fg_compile(project, FG_COMPILE_WITHOUT_MEDIA, problems);
  return bytes ? fg_game_new(bytes, seed, 0) : NULL;
}

static void note_hash(Play *play) {
  guint32 frame = fg_world_frame(world_of(play));
  g_array_set_size(play->hashes, fg_timeline_recording(play->timeline)->length + 1);
  g_array_index(play->hashes, guint64, frame) = fg_world_hash(world_of(play));
}

static void check_hash(const Play *play, const FgWorld *world) {
  g_assert_cmphex(fg_world_hash(world), ==, g_array_index(play->hashes, guint64, fg_world_frame(world)));
}

static void look_on(const Play *play) {
  FgDrawList list = {0};
  fg_world_draw(world_of(play), &list);
  fg_world_draw_overlays(world_of(play), ~0U, &list);
  fg_draw_list_clear(&list);
}

static void run(Play *play) {
  const GPtrArray *rows = play->project->inputs;
  fg_timeline_branch(play->timeline);
  note_hash(play);
  for (guint left = 1 + pick(play, LONGEST_RUN); left > 0; left--) {
    const FgInputRow *row = rows->len && pick(play, 4) == 0 ? rows->pdata[pick(play, rows->len)] : NULL;
    if (row)
      fg_timeline_input(play->timeline, &(FgInput){pick(play, 2) ? FG_INPUT_DOWN : FG_INPUT_UP,
                                                   .code = fg_key_from_name(row->key)});
    fg_timeline_step(play->timeline);
    note_hash(play);
  }
  look_on(play);
}

static gboolean collect(FgRecord *record, gpointer records) {
  if (record->kind != FG_RECORD_PROJECT && record->kind != FG_RECORD_ARGUMENT &&
      record->kind != FG_RECORD_CALL && record->kind != FG_RECORD_LABEL && record->kind != FG_RECORD_BAR)
    g_ptr_array_add(records, record);
  return FALSE;
}

/* What authors do most, which the random edits seldom hit. */
static void edit_as_an_author(const Play *play, FgProject *project) {
  g_autoptr(GPtrArray) records = g_ptr_array_new();
  fg_record_walk(project, collect, records);
  FgRecord *record = records->pdata[pick(play, records->len)];
  if (pick(play, 3) == 0) {
    fg_project_remove(project, record->id);
  } else if (record->kind == FG_RECORD_PROPERTY) {
    ((FgProperty *)record)->number += 7;
  } else if (record->kind == FG_RECORD_BEHAVIOR) {
    ((FgBehavior *)record)->enabled ^= TRUE;
  } else if (record->kind == FG_RECORD_INSTANCE) {
    ((FgInstance *)record)->x += 9;
  } else if (record->kind == FG_RECORD_SCRIPT) {
    g_autofree char *source = g_strconcat(((FgScript *)record)->source, "\n", NULL);
    fg_set_text(&((FgScript *)record)->source, source);
  } else {
    fg_test_edit_randomly(project, play->random);
  }
}

static void edit(Play *play) {
  g_autoptr(FgProject) project = fg_record_clone(play->project);
  edit_as_an_author(play, project);
  FgGame *game = compile(project, 0);
  if (!game)
    return;
  fg_project_free(play->project);
  play->project = g_steal_pointer(&project);
  fg_game_slim(game, fg_timeline_game(play->timeline));
  fg_timeline_edit(play->timeline, game);
  fg_game_unref(game);
  look_on(play);
  if (fg_world_frame(world_of(play)) == fg_timeline_recording(play->timeline)->length)
    note_hash(play);
  tally.edits++;
}

static void set(Play *play) {
  static const char *const names[] = {"X", "VY", "Width", "State", "Scale"};
  fg_timeline_set(play->timeline, 1 + pick(play, 4), names[pick(play, G_N_ELEMENTS(names))],
                  &(FgReading){.number = pick(play, 50)});
  note_hash(play);
}

static void wind_back(Play *play) {
  guint32 length = fg_timeline_recording(play->timeline)->length, frame = pick(play, length + 1);
  guint entries = fg_timeline_recording(play->timeline)->entries->len;
  fg_timeline_seek(play->timeline, frame, NULL, NULL);
  g_assert_cmpuint(fg_world_frame(world_of(play)), ==, frame);
  if (fg_timeline_recording(play->timeline)->entries->len > entries)
    note_hash(play); /* An edit made while wound back has been recorded at the end. */
  check_hash(play, world_of(play));
}

static void check_visit(void *play, const FgWorld *world) {
  check_hash(play, world);
}

static void ignore_visit(void *play, const FgWorld *world) {}

static void trace(Play *play) {
  guint64 before = fg_world_hash(world_of(play));
  guint32 from = pick(play, fg_timeline_recording(play->timeline)->length + 1);
  gboolean with_newest = pick(play, 2);
  fg_timeline_trace(play->timeline, &(FgTrace){from, from + 10, with_newest,
                                               with_newest ? ignore_visit : check_visit, .data = play});
  g_assert_cmphex(fg_world_hash(world_of(play)), ==, before);
}

static void check_replay(const Play *play) {
  g_autoptr(FgRecording) recording = fg_recording_copy(fg_timeline_recording(play->timeline));
  g_auto(FgReplay) replay = fg_replay_start(recording, NULL);
  for (guint32 frame = 0; frame <= recording->length; frame++) {
    fg_replay_run_to(&replay, frame);
    check_hash(play, replay.world);
  }
}

/* The cases about errors include those about limits, which are too slow for this. */
static gboolean is_light(const FgTestCase *test) {
  JsonObject *expect = json_object_has_member(test->source, "expect")
                           ? json_object_get_object_member(test->source, "expect")
                           : NULL;
  return !(expect && json_object_has_member(expect, "errors"));
}

static void play_case(const FgTestCase *test, guint32 seed) {
  static void (*const moves[])(Play *) = {run, run, run, edit, edit, edit, set, wind_back, wind_back, trace};
  g_autoptr(GRand) random = g_rand_new_with_seed(seed ^ g_str_hash(test->name));
  g_autoptr(GArray) hashes = g_array_new(FALSE, TRUE, sizeof(guint64));
  g_autoptr(FgProfile) profile = fg_profile_new(NULL);
  Play play = {random, fg_test_case_project(test, NULL), NULL, hashes};
  FgGame *game = compile(play.project, seed);
  g_autoptr(FgTimeline) timeline = play.timeline = fg_timeline_new(game, &(FgHost){0}, BUDGET);
  fg_game_unref(game);
  tally.plays++;
  tally.scripted += play.project->scripts->len > 0;
  fg_timeline_observe(timeline, fg_profile_observer(profile));
  note_hash(&play);
  for (guint i = 0; i < MOVES; i++)
    moves[pick(&play, G_N_ELEMENTS(moves))](&play);
  check_replay(&play);
  fg_project_free(play.project);
}

static void write_property(void *state, const char *name, FgReading value) {
  g_string_append_printf(state, "%s %s %a\n", name, value.text ? value.text : "", value.number);
}

static void write_instance(void *state, const char *actor, const char *name) {
  g_string_append_printf(state, "[%s]\n", actor);
}

/* The hash of a game with scripts counts the tables that an edit makes, so it is left out there. */
static char *play_to_the_end(const FgTestCase *test, guint32 seed, gboolean with_edits) {
  g_autoptr(FgProject) project = fg_test_case_project(test, NULL);
  g_autoptr(FgTestGame) game = fg_test_game_start(project, test->seed);
  fg_test_game_input(game, test->input);
  for (guint frame = 0; frame < test->frames; frame++) {
    if (with_edits && (frame + seed) % 3 == 0 && frame < LONGEST_RUN)
      fg_world_edit(game->world, game->cartridge);
    fg_test_game_step(game, 1);
  }
  GString *state = g_string_new(game->log->str);
  fg_world_inspect(game->world, &(FgInspector){state, write_instance, write_property});
  if (!game->cartridge->header.counts.scripts)
    g_string_append_printf(state, "%" G_GUINT64_FORMAT, (guint64)fg_world_hash(game->world));
  return g_string_free(state, FALSE);
}

static void edit_nothing(const FgTestCase *test, guint32 seed) {
  g_autofree char *plain = play_to_the_end(test, seed, FALSE), *edited = play_to_the_end(test, seed, TRUE);
  g_assert_cmpstr(edited, ==, plain);
}

static guint32 first_seed = 1, last_seed = 1, sample = SAMPLE;

static void try_cases(void (*try)(const FgTestCase *test, guint32 seed)) {
  g_autoptr(GPtrArray) cases = fg_test_cases_new();
  fg_test_cases_find(cases, g_test_get_filename(G_TEST_DIST, "..", "engine", "cases", NULL));
  for (guint32 seed = first_seed; seed <= last_seed; seed++) {
    FG_EACH (FgTestCase, test, cases) {
      guint32 rarity = strstr(test->name, "script") ? MIN(sample, 2) : sample;
      if (test->is_refused || !is_light(test) || g_str_hash(test->name) % rarity)
        continue;
      g_test_message("%s, seed %u", test->name, seed);
      try(test, seed);
    }
  }
}

static void test_any_frame_is_the_same_again(void) {
  try_cases(play_case);
  g_test_message("%u plays, %u with scripts, %u edits", tally.plays, tally.scripted, tally.edits);
  g_assert_cmpuint(tally.scripted, >=, 10);
  g_assert_cmpuint(tally.edits, >, tally.plays);
}

static void test_an_edit_of_nothing_changes_nothing(void) {
  try_cases(edit_nothing);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  if (argc == 3) {
    first_seed = (guint32)g_ascii_strtoull(argv[1], NULL, 10);
    last_seed = (guint32)g_ascii_strtoull(argv[2], NULL, 10);
    sample = 1;
  }
  g_test_add_func("/rewind/any-frame-is-the-same-again", test_any_frame_is_the_same_again);
  g_test_add_func("/rewind/an-edit-of-nothing-changes-nothing", test_an_edit_of_nothing_changes_nothing);
  return g_test_run();
}

/* Opens the editor's window on a project, makes edits in it as the canvas and the inspector do, and plays.
 * Prints a line for each measure: its name, the processor's time and the wall's, between tabs. */
#include "large-project.h"
#include "stopwatch.h"

#include "editor/application.h"
#include "editor/play/game-view.h"
#include "editor/project/settings.h"
#include "editor/scene/arrange.h"
#include "editor/scene/canvas-private.h"
#include "editor/widgets.h"
#include "editor/window/window-private.h"
#include "model/compile.h"
#include "model/template.h"

#include <stdio.h>
#include <time.h>

enum { ROUNDS = 15, PLAYS = 5, BETWEEN_EDITS = 40, SETTLING = 600, LOOKING_AROUND = 3000 };

static FgWindow *window;
static FgSceneCanvas *canvas;

static int compare_numbers(gconstpointer a, gconstpointer b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void report_median(const char *name, const Time *times, int count) {
  double processor[ROUNDS], wall[ROUNDS];
  for (int i = 0; i < count; i++) {
    processor[i] = times[i].processor;
    wall[i] = times[i].wall;
  }
  qsort(processor, count, sizeof(double), compare_numbers);
  qsort(wall, count, sizeof(double), compare_numbers);
  printf("%s\t%.1f\t%.1f\n", name, processor[count / 2], wall[count / 2]);
}

static FgRecord *find_actor(const char *name) {
  return fg_records_find_named(fg_document_get_project(window->document)->actors, name);
}

static void select_hero(void) {
  FG_EACH (FgInstance, instance, fg_selection_get_scene(window->selection)->instances)
    if (instance->actor == find_actor("Hero")->id)
      fg_selection_select(window->selection, instance->record.id);
}

static void select_actor(void) {
  fg_selection_select(window->selection, find_actor("Coin")->id);
}

static void start_painting(void) {
  g_action_group_activate_action(G_ACTION_GROUP(window), "paint", NULL);
}

static void show_everything(void) {
  select_hero();
  fg_scene_canvas_zoom_to_fit(canvas);
}

static FgPoint place_for(int round) {
  FgPoint middle = fg_scene_canvas_middle(canvas);
  return (FgPoint){middle.x + (round - ROUNDS / 2.0) * 30, middle.y - 60};
}

static void move(int round) {
  FgExtent frame = fg_arrange_frame(window->selection);
  frame.x += round % 2 ? -FG_GRID : FG_GRID;
  fg_arrange_carry(window->selection, frame, NULL);
}

static void place(int round) {
  fg_scene_canvas_place(canvas, find_actor("Coin")->id,
                        &GRAPHENE_POINT_INIT((float)place_for(round).x, (float)place_for(round).y));
}

static void change_actor(int round) {
  g_autofree char *width = g_strdup_printf("%d", 30 + round);
  fg_setting_write(fg_document_get_project(window->document), find_actor("Coin"), FG_SETTING_WIDTH, width,
                   NULL);
  fg_document_commit(window->document, NULL, "Change Coin");
}

static void paint(int round) {
  fg_drag_begin(&canvas->drag, &canvas->board, place_for(round), FG_DRAG_PRIMARY, (FgHeld){0});
  fg_drag_end(&canvas->drag, &canvas->board);
}

static void undo(int round) {
  g_action_group_activate_action(G_ACTION_GROUP(window), "undo", NULL);
}

static const struct {
  const char *name;
  void (*prepare)(void);
  void (*edit)(int round);
} edits[] = {
    {"Move an instance", select_hero, move},
    {"Place an instance", select_hero, place},
    {"Undo that", select_hero, undo},
    {"Resize an actor", select_actor, change_actor},
    {"Paint a tile", start_painting, paint},
    {"Move an instance, with all of the scene in view", show_everything, move},
};

static void count(gpointer changes) {
  ++*(int *)changes;
}

static void time_edits(void) {
  Time stalls[G_N_ELEMENTS(edits)] = {0};
  int changes = 0;
  gulong counter = g_signal_connect_swapped(window->document, "changed", G_CALLBACK(count), &changes);
  for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
    Time times[ROUNDS];
    edits[i].prepare();
    stopwatch_rest(SETTLING);
    changes = 0;
    for (int round = 0; round < ROUNDS; round++) {
      Time start = stopwatch_now();
      edits[i].edit(round);
      times[round] = stopwatch_until_painted(start);
      stopwatch_rest(BETWEEN_EDITS);
    }
    if (changes != ROUNDS || fg_document_get_failure(window->document))
      g_error("“%s” made %d changes", edits[i].name, changes);
    report_median(edits[i].name, times, ROUNDS);
    stalls[i] = stopwatch_rest(SETTLING);
  }
  g_signal_handler_disconnect(window->document, counter);
  report_median("Longest stall after edits, for the checker and thumbnails", stalls, G_N_ELEMENTS(edits));
}

static FgGameView *find_game_view(GtkWidget *widget) {
  if (FG_IS_GAME_VIEW(widget))
    return FG_GAME_VIEW(widget);
  FgGameView *found = NULL;
  FG_EACH_CHILD (child, widget)
    found = found ? found : find_game_view(child);
  return found;
}

static Time play(void) {
  FgGameView *view = find_game_view(GTK_WIDGET(window));
  clock_t all_threads = clock();
  Time start = stopwatch_now();
  g_action_group_activate_action(
      G_ACTION_GROUP(window), "play-scene",
      g_variant_new_int64(fg_selection_get_scene(window->selection)->owner.record.id));
  while (fg_game_view_get_frame(view) == 0)
    g_main_context_iteration(NULL, TRUE);
  stopwatch_until_painted(start);
  Time taken = {(double)(clock() - all_threads) * 1000 / CLOCKS_PER_SEC, stopwatch_since(start).wall};
  g_action_group_activate_action(G_ACTION_GROUP(window), "stop", NULL);
  stopwatch_rest(SETTLING);
  return taken;
}

static void time_plays(void) {
  Time times[PLAYS];
  for (int i = 0; i < PLAYS; i++) {
    select_hero();
    move(i);
    stopwatch_rest(BETWEEN_EDITS);
    times[i] = play();
  }
  report_median("Play after an edit", times, PLAYS);
}

static FgStore *make_project(gboolean is_large, const char *path) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) project = fg_template_load("platformer", NULL);
  FgScene *level = fg_records_find_named(project->scenes, "Sunny meadow");
  guint index = 0;
  if (is_large)
    grow_project(project, level);
  g_ptr_array_find(project->scenes, level, &index);
  fg_records_move(project->scenes, index, 0);
  project->start = 0;
  g_autoptr(GPtrArray) problems = fg_check(project);
  if (fg_problems_have_error(problems))
    g_error("The project cannot be played: %s", ((FgProblem *)problems->pdata[0])->message);
  FgStore *store = fg_store_write(path, project, &error) ? fg_store_open(path, &error) : NULL;
  if (!store)
    g_error("%s", error->message);
  return store;
}

int main(int argc, char **argv) {
  if (argc != 3) {
    g_printerr("Usage: %s template|large NEW.fungo\n", argv[0]);
    return 2;
  }
  setvbuf(stdout, NULL, _IOLBF, 0);
  GApplication *application = fg_application_new();
  g_application_set_flags(application, G_APPLICATION_NON_UNIQUE);
  g_application_register(application, NULL, NULL);
  window = fg_window_new(GTK_APPLICATION(application), make_project(g_str_equal(argv[1], "large"), argv[2]));
  canvas = fg_window_get_canvas(window);
  gtk_window_set_default_size(GTK_WINDOW(window), 1280, 800);
  gtk_window_present(GTK_WINDOW(window));
  stopwatch_attach(GTK_WIDGET(window));
  stopwatch_rest(LOOKING_AROUND);

  Time first = play();
  report_median("First Play", &first, 1);
  time_plays();
  time_edits();
  return 0;
}

/* The order of layers, the edits to them, and the points of paths. */
#include "editor/scene/layer-edits.h"
#include "editor/scene/path-points.h"
#include "editor/scene/stack.h"
#include "model/compile.h"
#include "model/text/text.h"

static const char game[] =
    "{'format': 1, 'actors': [{'name': 'Box'}, {'name': 'Score', 'layer': 'Signs'}], 'scenes': ["
    " {'name': 'Level', 'includes': ['Shared'],"
    "  'layers': [{'name': 'Fog', 'place': 'front'}, {'name': 'Sky'}, {'name': 'Hills'}],"
    "  'instances': [{'actor': 'Box', 'name': 'high', 'properties': {'Z': 1}}, {'actor': 'Box', 'name': "
    "'low'},"
    "   {'actor': 'Box', 'name': 'big', 'layer': 'sky', 'properties': {'Scale': 4}},"
    "   {'actor': 'Box', 'name': 'sign', 'x': 500, 'layer': 'Signs'}]},"
    " {'name': 'Shared', 'layers': [{'name': 'Signs', 'place': 'fixed'}],"
    "  'instances': [{'actor': 'Score', 'name': 'score'}]},"
    " {'name': 'Other'}]}";

static FgProject *load_game(void) {
  g_autoptr(GTree) files = fg_files_new();
  g_tree_insert(files, g_strdup(FG_TEXT_MAIN_FILE),
                g_bytes_new_take(g_strdelimit(g_strdup(game), "'", '"'), strlen(game)));
  return fg_text_read(fg_files_get, files, FG_TEXT_MAIN_FILE, NULL);
}

static void assert_order(const FgProject *project, const char *wanted) {
  g_autoptr(GPtrArray) stack = fg_stack_new(project, project->scenes->pdata[0], NULL);
  g_autoptr(GString) text = g_string_new(NULL);
  FG_EACH (FgTier, tier, stack) {
    g_string_append_printf(text, "%s%s", text->len ? " " : "", fg_layer_title(tier->layer));
    for (guint i = 0; i < tier->instances->len; i++)
      g_string_append_printf(text, ":%s", g_array_index(tier->instances, FgStanding, i).instance->name);
  }
  g_assert_cmpstr(text->str, ==, wanted);
}

static const char *pick(const FgProject *project, double x) {
  g_autoptr(GPtrArray) stack = fg_stack_new(project, project->scenes->pdata[0], NULL);
  const FgStanding *standing = fg_stack_pick(stack, (FgPoint){x, 0}, 0);
  return standing ? standing->instance->name : NULL;
}

static void test_order_and_picking(void) {
  g_autoptr(FgProject) project = load_game();
  FgScene *scene = project->scenes->pdata[0];
  assert_order(project, "Sky:big Hills Actors:low:high Fog Signs:score:sign HUD");
  g_assert_cmpstr(pick(project, 0), ==, "high");
  g_assert_cmpstr(pick(project, 60), ==, "big");
  FgLayer *sky = fg_records_find_named(scene->layers, "Sky");
  sky->visible = FALSE;
  g_assert_null(pick(project, 60));
  sky->visible = sky->locked = TRUE;
  g_assert_null(pick(project, 60));
}

static const char *pick_through(const FgProject *project, FgLayerView view) {
  g_autoptr(GArray) views = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof view), &view, 1);
  g_autoptr(GPtrArray) stack = fg_stack_new(project, project->scenes->pdata[0], views);
  const FgStanding *standing = fg_stack_pick(stack, (FgPoint){0, 0}, 0);
  return standing ? standing->instance->name : NULL;
}

static void test_views_of_layers(void) {
  g_autoptr(FgProject) project = load_game();
  FgScene *scene = project->scenes->pdata[0];
  FgId id = scene->owner.record.id, other = ((FgRecord *)project->scenes->pdata[2])->id;
  g_assert_cmpstr(pick_through(project, (FgLayerView){id, FG_MAIN_LAYER_ID, .hides = TRUE}), ==, "big");
  g_assert_cmpstr(pick_through(project, (FgLayerView){id, FG_MAIN_LAYER_ID, .locks = TRUE}), ==, "big");
  g_assert_cmpstr(pick_through(project, (FgLayerView){other, FG_MAIN_LAYER_ID, .hides = TRUE}), ==, "high");
  FgLayer *sky = fg_records_find_named(scene->layers, "Sky");
  sky->place = FG_LAYER_FRONT;
  sky->visible = FALSE;
  g_assert_cmpstr(pick(project, 0), ==, "high");
  g_assert_cmpstr(pick_through(project, (FgLayerView){id, sky->record.id, .reveals = TRUE}), ==, "big");
}

static void test_steps(void) {
  g_autoptr(FgProject) project = load_game();
  FgScene *scene = project->scenes->pdata[0];
  FgLayer *sky = fg_records_find_named(scene->layers, "Sky");
  const char *const orders[] = {"Sky:big Hills Actors:low:high Fog Signs:score:sign HUD",
                                "Hills Sky:big Actors:low:high Fog Signs:score:sign HUD",
                                "Hills Actors:low:high Sky:big Fog Signs:score:sign HUD",
                                "Hills Actors:low:high Fog Sky:big Signs:score:sign HUD"};
  for (int i = 1; i <= 3; i++) {
    fg_layer_step(scene, sky, TRUE);
    assert_order(project, orders[i]);
  }
  g_assert_false(fg_layer_can_step(scene, sky, TRUE));
  for (int i = 2; i >= 0; i--) {
    fg_layer_step(scene, sky, FALSE);
    assert_order(project, orders[i]);
  }
  g_assert_false(fg_layer_can_step(scene, sky, FALSE));
}

static void test_removal_keeps_instances(void) {
  g_autoptr(FgProject) project = load_game();
  const FgScene *level = project->scenes->pdata[0], *shared = project->scenes->pdata[1];
  fg_layer_remove(project, fg_records_find_named(level->layers, "Sky"));
  fg_layer_remove(project, shared->layers->pdata[0]);
  assert_order(project, "Hills Actors:low:big:high Fog HUD:score:sign");
  g_autoptr(GPtrArray) problems = fg_check(project);
  g_assert_false(fg_problems_have_error(problems));
}

static void test_new_layer_is_not_hidden(void) {
  g_autoptr(FgProject) project = load_game();
  FgScene *scene = project->scenes->pdata[0];
  g_assert_cmpint(fg_layer_add(project, scene, "Tiles", FALSE)->place, ==, FG_LAYER_BEHIND);
  fg_properties_set(project, ((FgInstance *)scene->instances->pdata[0])->properties, "Scale", NULL, 30);
  g_assert_cmpint(fg_layer_add(project, scene, "Tiles", FALSE)->place, ==, FG_LAYER_FRONT);
}

static void test_includable(void) {
  g_autoptr(FgProject) project = load_game();
  for (guint i = 0; i < 2; i++) {
    g_autoptr(GPtrArray) scenes = fg_scene_list_includable(project, project->scenes->pdata[i]);
    g_assert_cmpuint(scenes->len, ==, 1);
    g_assert_true(scenes->pdata[0] == project->scenes->pdata[2]);
  }
}

static void test_path_points(void) {
  FgPath path = {.points = g_strdup("0 0 100 0 100 100.5 7")};
  g_autoptr(GArray) points = fg_path_read(&path);
  g_assert_cmpint(fg_path_point_at(points, (FgPoint){98, 2}, 5), ==, 1);
  g_assert_cmpint(fg_path_point_at(points, (FgPoint){50, 0}, 5), ==, -1);
  g_assert_cmpint(fg_path_line_at(points, FALSE, (FgPoint){103, 50}, 5), ==, 2);
  g_assert_cmpint(fg_path_line_at(points, FALSE, (FgPoint){50, 50}, 5), ==, -1);
  g_assert_cmpint(fg_path_line_at(points, TRUE, (FgPoint){50, 50}, 5), ==, 3);
  fg_path_write(&path, points);
  g_assert_cmpstr(path.points, ==, "0 0 100 0 100 100.5");
  g_free(path.points);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/scene/order-and-picking", test_order_and_picking);
  g_test_add_func("/scene/views-of-layers", test_views_of_layers);
  g_test_add_func("/scene/steps", test_steps);
  g_test_add_func("/scene/removal-keeps-instances", test_removal_keeps_instances);
  g_test_add_func("/scene/new-layer-is-not-hidden", test_new_layer_is_not_hidden);
  g_test_add_func("/scene/includable", test_includable);
  g_test_add_func("/scene/path-points", test_path_points);
  return g_test_run();
}

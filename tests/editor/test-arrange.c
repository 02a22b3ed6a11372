/* What the canvas's tools, keys and clipboard do to a project, with no window. */
#include "editor/project/lookup.h"
#include "editor/scene/arrange.h"
#include "editor/scene/clip.h"
#include "editor/scene/keys.h"
#include "editor/scene/stamp-tool.h"
#include "model/problem.h"
#include "model/text/text.h"

#include <glib/gstdio.h>

static const char game[] =
    "{'format': 1, 'properties': {'Score': 0}, 'actors': [{'name': 'Box'},"
    " {'name': 'Coin', 'size': [16, 16], 'properties': {'Worth': 1}, 'behaviors': [{'when': {'event': "
    "'disappear'}, 'do': ["
    "   {'action': 'add', 'property': 'game.Score', 'value': 'Worth'}, {'action': 'spawn', 'actor': "
    "'Spark'}]}]},"
    " {'name': 'Spark'}, {'name': 'Sky', 'size': [960, 540]}],"
    " 'scenes': [{'name': 'Level', 'vertical_guides': [403], 'layers': [{'name': 'Far', 'locked': true}], "
    "'instances': ["
    "  {'actor': 'Sky', 'name': 's', 'x': 480, 'y': 270}, {'actor': 'Box', 'name': 'a', 'x': 48, 'y': 48},"
    "  {'actor': 'Box', 'name': 'b', 'x': 112, 'y': 80}, {'actor': 'Coin', 'name': 'c', 'x': 264, 'y': 120, "
    "'properties': {'Worth': 5}},"
    "  {'actor': 'Box', 'name': 'l', 'x': 80, 'y': 120, 'layer': 'Far'}]}, {'name': 'Next'}]}";

static const FgHeld none = {0}, shift = {.shift = TRUE}, control = {.control = TRUE}, alt = {.alt = TRUE};
static const FgExtent sight = {480, 270, 960, 540, 0};

typedef struct {
  char *folder;
  FgDocument *document;
  FgBoard board;
  FgDrag drag;
} Desk;

static void open_desk(Desk *desk, gconstpointer text) {
  g_autoptr(GTree) files = fg_files_new();
  g_tree_insert(files, g_strdup(FG_TEXT_MAIN_FILE),
                g_bytes_new_take(g_strdelimit(g_strdup(text), "'", '"'), strlen(text)));
  g_autoptr(FgProject) project = fg_text_read(fg_files_get, files, FG_TEXT_MAIN_FILE, NULL);
  desk->folder = g_dir_make_tmp("fungo-test-XXXXXX", NULL);
  g_autofree char *path = g_build_filename(desk->folder, "game.fungo", NULL);
  g_assert_true(fg_store_write(path, project, NULL));
  desk->document = fg_document_new(fg_store_open(path, NULL));
  desk->board = (FgBoard){fg_selection_new(desk->document), .view.zoom = 1, .snaps = TRUE};
}

static void close_desk(Desk *desk, gconstpointer unused) {
  g_assert_null(fg_document_get_failure(desk->document));
  g_assert_cmpint(g_remove(fg_document_get_path(desk->document)), ==, 0);
  g_assert_cmpint(g_rmdir(desk->folder), ==, 0);
  g_object_unref(desk->board.selection);
  g_object_unref(desk->document);
  g_free(desk->folder);
}

static void drag(Desk *desk, FgPoint from, FgPoint to, FgHeld held) {
  fg_drag_begin(&desk->drag, &desk->board, from, FG_DRAG_PRIMARY, held);
  fg_drag_update(&desk->drag, &desk->board, to, held);
  fg_drag_end(&desk->drag, &desk->board);
}

static void click(Desk *desk, double x, double y, FgHeld held) {
  drag(desk, (FgPoint){x, y}, (FgPoint){x, y}, held);
}

static void press(Desk *desk, guint key, FgHeld held) {
  g_assert_true(fg_keys_press(&desk->drag, &desk->board, key, held, (FgPoint){488, 296}));
}

static char *spell(Desk *desk, const GPtrArray *instances) {
  const FgProject *project = fg_document_get_project(desk->document);
  GString *text = g_string_new(NULL);
  FG_EACH (FgInstance, instance, instances) {
    g_string_append_printf(text, "%s%s %g,%g", text->len ? "; " : "",
                           fg_display_name(project, &instance->record), instance->x, instance->y);
    FG_EACH (FgProperty, property, instance->properties)
      g_string_append_printf(text, " %s=%g", property->name, property->number);
  }
  return g_string_free(text, FALSE);
}

#define ASSERT_SELECTED(desk, wanted)                                                                        \
  G_STMT_START {                                                                                             \
    g_autoptr(GPtrArray) selected = fg_selection_list_instances((desk)->board.selection);                    \
    g_autofree char *spelled = spell(desk, selected);                                                        \
    g_assert_cmpstr(spelled, ==, wanted);                                                                    \
  }                                                                                                          \
  G_STMT_END

static void select_three(Desk *desk) {
  drag(desk, (FgPoint){8, 8}, (FgPoint){300, 200}, none);
}

static void test_selecting(Desk *desk, gconstpointer unused) {
  select_three(desk); /* and neither the sky nor what is locked */
  ASSERT_SELECTED(desk, "a 48,48; b 112,80; c 264,120 Worth=5");
  click(desk, 112, 80, shift);
  ASSERT_SELECTED(desk, "a 48,48; c 264,120 Worth=5");
  click(desk, 48, 48, none);
  ASSERT_SELECTED(desk, "a 48,48");
  press(desk, GDK_KEY_Page_Down, control);
  press(desk, GDK_KEY_Page_Down, control);
  press(desk, GDK_KEY_space, none);
  ASSERT_SELECTED(desk, "a 48,48; c 264,120 Worth=5");
  g_autofree char *description = fg_keys_describe(&desk->board);
  g_assert_cmpstr(description, ==, "c, at X 264, Y 120, is among the 2 selected");
  fg_arrange_delete(desk->board.selection);
  g_assert_cmpuint(fg_selection_get_scene(desk->board.selection)->instances->len, ==, 3);
  g_assert_cmpstr(fg_document_get_undo_label(desk->document), ==, "Delete 2 instances");
  ASSERT_SELECTED(desk, "");
}

static void test_dragging(Desk *desk, gconstpointer unused) {
  drag(desk, (FgPoint){48, 48}, (FgPoint){384, 305}, none);
  ASSERT_SELECTED(desk, "a 387,304"); /* against the guide */
  drag(desk, (FgPoint){387, 304}, (FgPoint){500, 311}, alt);
  ASSERT_SELECTED(desk, "a 500,311");
  fg_document_undo(desk->document);
  fg_document_undo(desk->document);
  click(desk, 112, 80, shift);
  drag(desk, (FgPoint){48, 48}, (FgPoint){48, 305}, control);
  ASSERT_SELECTED(desk, "Box 48,304; Box 112,336");
  drag(desk, (FgPoint){131, 355}, (FgPoint){227, 360}, shift);
  ASSERT_SELECTED(desk, "Box 64,320 Width=64 Height=64; Box 192,384 Width=64 Height=64");
  click(desk, 64, 320, none);
  drag(desk, (FgPoint){64, 266}, (FgPoint){200, 322}, none);
  ASSERT_SELECTED(desk, "Box 64,320 Width=64 Height=64 Angle=90");
  drag(desk, (FgPoint){64, 355}, (FgPoint){64, 365}, none); /* its right side, which is now below */
  ASSERT_SELECTED(desk, "Box 64,325 Width=74 Height=64 Angle=90");

  FgScene *scene = fg_selection_get_scene(desk->board.selection);
  drag(desk, (FgPoint){403, 500}, (FgPoint){601, 500}, none);
  g_assert_cmpstr(scene->vertical_guides, ==, "600");
  drag(desk, (FgPoint){600, 500}, (FgPoint){-40, 500}, none);
  g_assert_cmpstr(scene->vertical_guides, ==, "");
}

static void test_arranging(Desk *desk, gconstpointer unused) {
  FgSelection *selection = desk->board.selection;
  g_autoptr(GError) error = NULL;
  select_three(desk);
  fg_arrange_align(selection, FG_DOWN, 1);
  fg_arrange_distribute(selection, FG_ACROSS);
  ASSERT_SELECTED(desk, "a 48,112; b 160,112; c 264,120 Worth=5");
  press(desk, GDK_KEY_Right, shift);
  press(desk, GDK_KEY_Right, none);
  ASSERT_SELECTED(desk, "a 65,112; b 177,112; c 281,120 Worth=5");
  fg_document_undo(desk->document);
  fg_arrange_mirror(selection, FG_ACROSS);
  ASSERT_SELECTED(desk, "a 256,112 FlipX=1; b 144,112 FlipX=1; c 40,120 Worth=5 FlipX=1");
  fg_arrange_mirror(selection, FG_ACROSS);
  g_assert_false(fg_arrange_write_setting(selection, "@y", "high", &error));
  g_assert_true(fg_arrange_write_setting(selection, "@y", "1,5", NULL));
  ASSERT_SELECTED(desk, "a 48,1.5; b 160,1.5; c 264,1.5 Worth=5");
}

static void assert_order(Desk *desk, const char *wanted) {
  g_autoptr(GString) names = g_string_new(NULL);
  FG_EACH (FgTier, tier, fg_selection_get_stack(desk->board.selection))
    FG_EACH_STANDING (standing, tier)
      g_string_append(names, standing->instance->name);
  g_assert_cmpstr(names->str, ==, wanted);
}

static void test_stacking(Desk *desk, gconstpointer unused) {
  FgSelection *selection = desk->board.selection;
  click(desk, 264, 120, none);
  g_assert_true(fg_arrange_write_setting(selection, "Z", "3", NULL));
  click(desk, 48, 48, none);
  click(desk, 112, 80, shift);
  fg_arrange_restack(selection, TRUE, TRUE);
  assert_order(desk, "lscab");
  fg_arrange_restack(selection, FALSE, FALSE); /* past the sky, the first that they overlap */
  assert_order(desk, "labsc");
  ASSERT_SELECTED(desk, "a 48,48; b 112,80");
}

static void test_stamping(Desk *desk, gconstpointer unused) {
  const GPtrArray *instances = fg_selection_get_scene(desk->board.selection)->instances;
  const FgRecord *coin = fg_records_find_named(fg_document_get_project(desk->document)->actors, "Coin");
  fg_selection_start_stamping(desk->board.selection, coin->id);
  fg_stamp_tool_aim(&desk->board, (FgPoint){232, 120});
  drag(desk, (FgPoint){232, 120}, (FgPoint){282, 120}, none);
  press(desk, GDK_KEY_Down, none);
  press(desk, GDK_KEY_space, none);
  press(desk, GDK_KEY_Up, none);
  press(desk, GDK_KEY_Delete, none);
  g_autofree char *all = spell(desk, instances);
  g_assert_cmpstr(strstr(all, "l 80"), ==, "l 80,120; Coin 232,120; Coin 248,120; Coin 280,136");
}

static void test_pasting(Desk *desk, gconstpointer unused) {
  FgSelection *selection = desk->board.selection;
  click(desk, 264, 120, none);
  g_autoptr(GBytes) clip = fg_clip_copy(selection);
  g_assert_true(fg_clip_paste(selection, clip, NULL, sight, NULL));
  ASSERT_SELECTED(desk, "Coin 280,104 Worth=5");
  fg_selection_select(selection, ((FgRecord *)fg_document_get_project(desk->document)->scenes->pdata[1])->id);
  g_assert_true(fg_clip_paste(selection, clip, NULL, sight, NULL));
  ASSERT_SELECTED(desk, "c 264,120 Worth=5");
  g_assert_cmpuint(fg_document_get_project(desk->document)->actors->len, ==, 4);

  Desk other = {0};
  open_desk(&other, "{'format': 1, 'actors': [{'name': 'Coin'}], 'scenes': [{'name': 'Main'}]}");
  for (int i = 0; i < 2; i++)
    g_assert_true(fg_clip_paste(other.board.selection, clip, &(FgPoint){40, 40}, sight, NULL));
  ASSERT_SELECTED(&other, "Coin 2 56,24 Worth=5");
  const FgProject *project = fg_document_get_project(other.document);
  g_assert_cmpuint(project->actors->len, ==, 3);
  g_assert_cmpuint(project->scenes->len, ==, 1);
  g_assert_nonnull(fg_records_find_named(project->actors, "Spark"));
  g_assert_false(fg_problems_have_error(fg_document_get_problems(other.document)));

  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) torn = g_bytes_new_from_bytes(clip, 0, g_bytes_get_size(clip) / 2);
  g_assert_false(fg_clip_paste(other.board.selection, torn, NULL, sight, &error));
  g_assert_nonnull(error);
  close_desk(&other, NULL);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add("/arrange/selecting", Desk, game, open_desk, test_selecting, close_desk);
  g_test_add("/arrange/dragging", Desk, game, open_desk, test_dragging, close_desk);
  g_test_add("/arrange/arranging", Desk, game, open_desk, test_arranging, close_desk);
  g_test_add("/arrange/stacking", Desk, game, open_desk, test_stacking, close_desk);
  g_test_add("/arrange/stamping", Desk, game, open_desk, test_stamping, close_desk);
  g_test_add("/arrange/pasting", Desk, game, open_desk, test_pasting, close_desk);
  return g_test_run();
}

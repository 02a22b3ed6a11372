/* The picture editor's tools, as steps in a project's history. */
#include "editor/picture/easel.h"
#include "editor/project/actor-edits.h"
#include "editor/project/edits.h"
#include "model/picture.h"
#include "support/scratch.h"

#include "sketch.h"

typedef struct {
  FgScratch *scratch;
  FgDocument *document;
  FgId actor;
  FgEasel *easel;
  int notices;
} Studio;

static void count_notice(Studio *studio) {
  studio->notices++;
}

static void open_picture(Studio *studio, FgId picture) {
  g_clear_object(&studio->easel);
  studio->easel = fg_easel_new(studio->document, picture, 0, NULL);
  studio->easel->nib = (FgNib){RED, 1};
  g_signal_connect_swapped(studio->easel, "notice", G_CALLBACK(count_notice), studio);
}

static FgActor *get_actor(Studio *studio) {
  return fg_document_find(studio->document, studio->actor);
}

static void set_up(Studio *studio, gconstpointer unused) {
  g_autoptr(FgProject) project = fg_project_new("Art");
  FgActor *actor = fg_append_actor(project, "Blob");
  actor->owner.width = 4;
  actor->owner.height = 2;
  studio->actor = actor->owner.record.id;
  studio->scratch = fg_scratch_new();
  const char *path = fg_scratch_path(studio->scratch, "Art.fungo");
  g_assert_true(fg_store_write(path, project, NULL));
  studio->document = fg_document_new(fg_store_open(path, NULL));
  open_picture(studio, fg_edit_add_blank_picture(studio->document, studio->actor));
}

static void tear_down(Studio *studio, gconstpointer unused) {
  g_assert_null(fg_document_get_failure(studio->document));
  g_object_unref(studio->easel);
  g_object_unref(studio->document);
  fg_scratch_free(studio->scratch);
}

static void stroke(Studio *studio, FgArtTool tool, FgPoint from, FgPoint to) {
  fg_easel_choose_tool(studio->easel, tool);
  fg_easel_press(studio->easel, from, FALSE, 0.25);
  fg_easel_drag(studio->easel, to, FALSE);
  fg_easel_release(studio->easel);
}

/* Both on the easel and in the project. */
#define assert_frame(studio, expected)                                                                       \
  do {                                                                                                       \
    g_autoptr(GPtrArray) stored = fg_frames_split(fg_easel_get_picture((studio)->easel), NULL);              \
    assert_sketch(stored->pdata[(studio)->easel->frame], expected);                                          \
    assert_sketch(fg_easel_get_frame((studio)->easel), expected);                                            \
  } while (0)

static void test_steps(Studio *studio, gconstpointer unused) {
  stroke(studio, FG_ART_PENCIL, (FgPoint){0, 0}, (FgPoint){2, 0});
  stroke(studio, FG_ART_ERASER, (FgPoint){0, 1}, (FgPoint){3, 1});
  g_assert_cmpstr(fg_document_get_undo_label(studio->document), ==, "Draw on Blob");
  fg_easel_press(studio->easel, (FgPoint){0, 0}, FALSE, 0);
  fg_easel_cancel(studio->easel);
  assert_frame(studio, "rrr. ....");

  studio->easel->nib.color = BLUE;
  stroke(studio, FG_ART_FILL, (FgPoint){3, 1}, (FgPoint){0, 0});
  stroke(studio, FG_ART_PICKER, (FgPoint){0, 0}, (FgPoint){0, 0});
  g_assert_cmphex(studio->easel->nib.color, ==, RED);
  g_assert_cmpint(studio->easel->tool, ==, FG_ART_FILL);
  assert_frame(studio, "rrrb bbbb");
  fg_document_undo(studio->document);
  assert_frame(studio, "rrr. ....");
  fg_document_undo(studio->document);
  fg_document_undo(studio->document);
  g_assert_true(studio->easel->is_gone);
  g_assert_cmpint(get_actor(studio)->picture, ==, 0);
}

static void test_selection(Studio *studio, gconstpointer unused) {
  stroke(studio, FG_ART_LINE, (FgPoint){0, 0}, (FgPoint){1, 1});
  studio->easel->nib.color = BLUE;
  stroke(studio, FG_ART_LINE, (FgPoint){2, 0}, (FgPoint){2, 1});
  stroke(studio, FG_ART_SELECT, (FgPoint){-3, -3}, (FgPoint){1, 1});
  stroke(studio, FG_ART_SELECT, (FgPoint){0, 0}, (FgPoint){1, 0});
  assert_frame(studio, ".rb. ..r.");
  fg_easel_nudge(studio->easel, 2, 0);
  assert_frame(studio, "..br ..b.");
  fg_easel_nudge(studio->easel, -3, 0);
  fg_easel_mirror(studio->easel, FALSE);
  assert_frame(studio, ".rb. r.b.");

  g_autoptr(cairo_surface_t) piece = fg_easel_copy(studio->easel);
  fg_easel_clear(studio->easel);
  assert_frame(studio, "..b. ..b.");
  fg_easel_add_frame(studio->easel, FALSE);
  fg_easel_paste(studio->easel, piece);
  assert_frame(studio, ".r.. r...");
  fg_easel_choose_frame(studio->easel, 0);
  fg_document_undo(studio->document);
  g_assert_cmpuint(studio->easel->frame, ==, 1);
}

static void test_states_follow_frames(Studio *studio, gconstpointer unused) {
  FgEasel *easel = studio->easel;
  fg_easel_add_frame(easel, FALSE);
  fg_easel_add_frame(easel, FALSE);
  FgState *walk = fg_document_find(studio->document, fg_edit_add_state(studio->document, studio->actor));
  FgState *all = fg_document_find(studio->document, fg_edit_add_state(studio->document, studio->actor));
  fg_set_text(&walk->frames, "3 2");
  fg_set_text(&walk->durations, "1 2");
  fg_set_text(&all->durations, "1 2 3");
  fg_easel_move_frame(easel, 0);
  g_assert_cmpstr(walk->frames, ==, "1 3");
  g_assert_cmpstr(all->durations, ==, "3 1 2");
  fg_easel_add_frame(easel, TRUE);
  g_assert_cmpstr(walk->frames, ==, "1 4");
  fg_easel_choose_wearer(easel, walk->record.id);
  fg_easel_choose_frame(easel, 3);
  fg_easel_add_frame(easel, TRUE);
  g_assert_cmpstr(walk->frames, ==, "1 4 5");
  fg_easel_choose_frame(easel, 0);
  fg_easel_delete_frame(easel);
  g_assert_cmpstr(walk->frames, ==, "3 4");
  g_assert_cmpstr(walk->durations, ==, "2 2");
  g_assert_cmpstr(all->frames, ==, "");
  g_assert_cmpint(fg_easel_get_picture(easel)->columns, ==, 4);
}

static void test_size_origin_and_shape(Studio *studio, gconstpointer unused) {
  get_actor(studio)->owner.width = 40;
  get_actor(studio)->owner.height = 20;
  stroke(studio, FG_ART_PENCIL, (FgPoint){0, 0}, (FgPoint){0, 0});
  stroke(studio, FG_ART_ORIGIN, (FgPoint){0, 0}, (FgPoint){2.1, 9});
  fg_easel_resize(studio->easel, 6, 3);
  assert_frame(studio, "...... .r.... ......");
  g_assert_cmpfloat(fg_easel_get_picture(studio->easel)->origin_y, ==, 1);
  g_assert_cmpfloat(get_actor(studio)->owner.width, ==, 60);
  stroke(studio, FG_ART_SHAPE, (FgPoint){6, 3}, (FgPoint){4.2, 0});
  g_assert_cmpfloat(get_actor(studio)->shape_width, ==, 20);
  g_assert_cmpfloat(get_actor(studio)->shape_height, ==, 30);
  fg_easel_resize(studio->easel, 8192, 8192);
  g_assert_cmpint(studio->notices, ==, 1);
  assert_frame(studio, "...... .r.... ......");
}

static void test_svg(Studio *studio, gconstpointer unused) {
  static const char svg[] = "<svg xmlns='http://www.w3.org/2000/svg' width='3' height='1'>"
                            "<rect width='2' height='1' fill='#00f'/></svg>";
  g_autoptr(GBytes) file = g_bytes_new_static(svg, strlen(svg));
  FgAsset *picture =
      fg_picture_add(fg_document_get_project(studio->document), "A.svg", file, NULL, NULL, NULL);
  open_picture(studio, fg_commit_addition(studio->document, &picture->record));
  stroke(studio, FG_ART_ORIGIN, (FgPoint){0, 0}, (FgPoint){0, 0});
  stroke(studio, FG_ART_PENCIL, (FgPoint){-1, 0}, (FgPoint){-1, 0});
  g_assert_cmpstr(picture->format, ==, "svg");
  for (int i = 0; i < 2; i++) {
    stroke(studio, FG_ART_PENCIL, (FgPoint){0, 0}, (FgPoint){0, 0});
    assert_frame(studio, "rb.");
    g_assert_cmpstr(fg_easel_get_picture(studio->easel)->format, ==, "png");
    g_assert_cmpint(studio->notices, ==, 1);
    fg_document_undo(studio->document);
    g_assert_true(g_bytes_equal(fg_easel_get_picture(studio->easel)->data, file));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add("/easel/steps", Studio, NULL, set_up, test_steps, tear_down);
  g_test_add("/easel/selection", Studio, NULL, set_up, test_selection, tear_down);
  g_test_add("/easel/states-follow-frames", Studio, NULL, set_up, test_states_follow_frames, tear_down);
  g_test_add("/easel/size-origin-and-shape", Studio, NULL, set_up, test_size_origin_and_shape, tear_down);
  g_test_add("/easel/svg", Studio, NULL, set_up, test_svg, tear_down);
  return g_test_run();
}

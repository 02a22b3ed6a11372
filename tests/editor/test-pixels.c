/* The picture editor's drawing operations. */
#include "editor/picture/frames.h"

#include "sketch.h"

static const FgNib pen = {RED, 1};

static void test_lines(void) {
  g_autoptr(cairo_surface_t) pixels = fg_pixels_new(5, 3);
  fg_pixels_line(pixels, pen, (FgPoint[]){{-2.5, 0.9}, {2.1, 0.2}, {4.9, 2.5}}, 3);
  assert_sketch(pixels, "rrr.. ...r. ....r");
  fg_pixels_line(pixels, (FgNib){BLUE, 3}, &(FgPoint){1.5, 1.5}, 1);
  assert_sketch(pixels, "rbr.. bbbr. .b..r");
  fg_pixels_line(pixels, (FgNib){0, 2}, &(FgPoint){0, 0}, 1);
  assert_sketch(pixels, "..r.. ..br. .b..r");
}

static void test_smooth(void) {
  g_autoptr(cairo_surface_t) pixels = fg_pixels_new(5, 3);
  fg_pixels_line(pixels, (FgNib){RED, 2, TRUE}, (FgPoint[]){{2.5, -1}, {2.5, 4}}, 2);
  assert_sketch(pixels, ".?r?. .?r?. .?r?.");
  fg_pixels_fill(pixels, (FgNib){BLUE, 1, TRUE}, (FgPoint){0, 0});
  assert_sketch(pixels, "b?r?. b?r?. b?r?.");
  g_assert_cmphex(fg_pixels_get(pixels, (FgPoint){1, 1}) & 0xff, ==, 0xff);
  fg_pixels_line(pixels, (FgNib){0, 12, TRUE}, &(FgPoint){2, 1}, 1);
  assert_sketch(pixels, "..... ..... .....");
}

static void test_figures(void) {
  g_autoptr(cairo_surface_t) pixels = fg_pixels_new(5, 5);
  fg_pixels_ellipse(pixels, pen, fg_area_between((FgPoint){4.9, 4}, (FgPoint){0, 0.5}));
  assert_sketch(pixels, ".rrr. r...r r...r r...r .rrr.");
  fg_pixels_fill(pixels, (FgNib){BLUE}, (FgPoint){2, 2});
  fg_pixels_fill(pixels, (FgNib){BLUE}, (FgPoint){-0.5, 0});
  assert_sketch(pixels, ".rrr. rbbbr rbbbr rbbbr .rrr.");
  fg_pixels_rectangle(pixels, (FgNib){0, 1}, (FgArea){2, 0, 9, 3});
  assert_sketch(pixels, ".r... rb.br rb... rbbbr .rrr.");
  fg_pixels_mirror(pixels, FALSE);
  fg_pixels_mirror(pixels, TRUE);
  assert_sketch(pixels, ".rrr. rbbbr ...br rb.br ...r.");
}

static void test_outlines_hold_a_fill(void) {
  for (int size = 1; size <= 3; size++)
    for (int width = 2 * size + 3; width < 24; width++)
      for (int height = 2 * size + 3; height < 24; height++) {
        g_autoptr(cairo_surface_t) outlined = fg_pixels_new(26, 26), filled = fg_pixels_new(26, 26);
        FgArea area = {1, 1, width, height};
        fg_pixels_ellipse(outlined, (FgNib){RED, size}, area);
        fg_pixels_ellipse(filled, (FgNib){RED, size, .is_filled = TRUE}, area);
        g_assert_false(fg_pixels_equal(outlined, filled));
        fg_pixels_fill(outlined, pen, (FgPoint){1 + width / 2.0, 1 + height / 2.0});
        g_assert_true(fg_pixels_equal(outlined, filled));
      }
}

static void test_sheets(void) {
  g_autoptr(FgProject) project = fg_project_new("");
  FgAsset *picture = fg_record_new(project, FG_RECORD_ASSET);
  g_ptr_array_add(project->assets, picture);
  g_autoptr(GPtrArray) whole = fg_frames_blank(5, 2);
  fg_pixels_line(whole->pdata[0], pen, (FgPoint[]){{2, 1}, {4, 1}}, 2);
  fg_frames_join(whole, picture);
  picture->columns = picture->rows = 2;
  g_autoptr(GPtrArray) frames = fg_frames_split(picture, NULL);
  assert_sketch(frames->pdata[2], "...");
  assert_sketch(frames->pdata[3], "rrr");
  fg_frames_join(frames, picture);
  g_assert_cmpint(picture->rows, ==, 2);

  g_autoptr(GPtrArray) wide = fg_pictures_new();
  for (int i = 0; i < 6; i++)
    g_ptr_array_add(wide, fg_pixels_new(4096, 1));
  fg_frames_join(wide, picture);
  g_assert_cmpint(picture->columns, ==, 3);

  g_autoptr(GError) error = NULL;
  picture->columns = picture->rows = 100;
  g_assert_null(fg_frames_split(picture, &error));
  g_assert_nonnull(strstr(error->message, "512 frames"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pixels/lines", test_lines);
  g_test_add_func("/pixels/smooth", test_smooth);
  g_test_add_func("/pixels/figures", test_figures);
  g_test_add_func("/pixels/outlines-hold-a-fill", test_outlines_hold_a_fill);
  g_test_add_func("/pixels/sheets", test_sheets);
  return g_test_run();
}

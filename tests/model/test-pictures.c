/* Picture files as users bring them. */
#include "model/picture.h"
#include "support/projects.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

static GBytes *encode(const char *type) {
  g_autoptr(GdkPixbuf) pixels = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 30, 20);
  char *file = NULL;
  gsize size = 0;
  gdk_pixbuf_fill(pixels, 0xff0000ff);
  g_assert_true(gdk_pixbuf_save_to_buffer(pixels, &file, &size, type, NULL, NULL));
  return g_bytes_new_take(file, size);
}

static GBytes *text_file(const char *text) {
  return g_bytes_new_static(text, strlen(text));
}

/* Takes `data`. The file's name says nothing of its format. */
static void assert_added(GBytes *data, const char *format, int width, int height) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) project = fg_project_new("");
  int found_width = 0, found_height = 0;
  FgAsset *asset = fg_picture_add(project, "art/Zoë's hero.BMP", data, &found_width, &found_height, &error);
  g_assert_no_error(error);
  g_assert_cmpstr(asset->name, ==, "Zoë's hero");
  g_assert_cmpstr(asset->format, ==, format);
  g_assert_cmpint(found_width, ==, width);
  g_assert_cmpint(found_height, ==, height);
  g_assert_true(fg_picture_add(project, "again.png", data, NULL, NULL, NULL) == asset);
  g_autoptr(GBytes) png = fg_picture_to_png(asset, NULL);
  g_assert_cmpstr(fg_picture_format(png), ==, "png");
  g_bytes_unref(data);
}

/* Takes `data`. */
static void assert_refused(GBytes *data, FgErrorCode code, const char *words) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) project = fg_project_new("");
  g_assert_null(fg_picture_add(project, "hero.png", data, NULL, NULL, &error));
  fg_test_assert_error(&error, code, words);
  g_assert_cmpuint(project->assets->len, ==, 0);
  g_bytes_unref(data);
}

#define SVG(attributes) "<svg xmlns='http://www.w3.org/2000/svg' " attributes "/>"

static void test_formats(void) {
  assert_added(encode("png"), "png", 30, 20);
  assert_added(encode("jpeg"), "jpg", 30, 20);
  assert_added(text_file(SVG("width='1in' height='48'")), "svg", 96, 48);
  assert_added(text_file("\xef\xbb\xbf<?xml version='1.0'?>\r\n" SVG("viewBox='0 0 40 10'")), "svg", 40, 10);
}

static void test_refusals(void) {
  const char *types[] = {"png", "jpeg"};
  for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
    g_autoptr(GBytes) whole = encode(types[i]);
    assert_refused(g_bytes_new_from_bytes(whole, 0, g_bytes_get_size(whole) - 14), FG_ERROR_DAMAGED,
                   "“hero.png” is damaged");
  }
  assert_refused(text_file("<svg"), FG_ERROR_DAMAGED, "is damaged");
  assert_refused(text_file(""), FG_ERROR_INVALID, "is not a PNG");
  assert_refused(text_file("<html><svg/></html>"), FG_ERROR_INVALID, "is not a PNG");
  assert_refused(text_file(SVG("width='20000' height='1'")), FG_ERROR_INVALID, "the limit is 16384");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pictures/formats", test_formats);
  g_test_add_func("/pictures/refusals", test_refusals);
  return g_test_run();
}

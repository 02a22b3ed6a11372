#include "paint/atlas.h"
#include "paint/canvas.h"
#include "paint/pictures.h"
#include "paint/viewport.h"
#include "pixels.h"

#include <math.h>

/* As a draw list writes them, and as they come out. */
#define OPAQUE(rgb) ((FgColor)(rgb) << 8 | 0xff)
#define SHOWING(index)                                                                                       \
  OPAQUE(WHITE), FG_FIGURE_PICTURE, .picture = (index), {                                                    \
    0, 0, 1, 1                                                                                               \
  }
enum { HALVES, DISC };

typedef struct {
  GPtrArray *pictures;
  FgCanvas *canvas;
  int width;
  GBytes *pixels;
} Fixture;

/* Red on the left and green on the right. */
static cairo_surface_t *draw_halves(void) {
  cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 16, 16);
  g_autoptr(cairo_t) cairo = cairo_create(picture);
  cairo_set_source_rgb(cairo, 0, 1, 0);
  cairo_paint(cairo);
  cairo_set_source_rgb(cairo, 1, 0, 0);
  cairo_rectangle(cairo, 0, 0, 8, 16);
  cairo_fill(cairo);
  return picture;
}

static cairo_surface_t *draw_white_disc(void) {
  cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 16, 16);
  g_autoptr(cairo_t) cairo = cairo_create(picture);
  cairo_set_source_rgb(cairo, 1, 1, 1);
  cairo_arc(cairo, 8, 8, 6, 0, 2 * G_PI);
  cairo_fill(cairo);
  return picture;
}

static void use_canvas(Fixture *fixture, int width, int height) {
  g_clear_pointer(&fixture->canvas, fg_canvas_free);
  fixture->canvas = fg_canvas_new(width, height);
  fixture->width = width;
}

static void set_up(Fixture *fixture, const void *unused) {
  fixture->pictures = fg_pictures_new();
  g_ptr_array_add(fixture->pictures, draw_halves());
  g_ptr_array_add(fixture->pictures, draw_white_disc());
  use_canvas(fixture, 100, 100);
}

static void tear_down(Fixture *fixture, const void *unused) {
  g_bytes_unref(fixture->pixels);
  fg_canvas_free(fixture->canvas);
  g_ptr_array_unref(fixture->pictures);
}

/* The game's window is always 100 by 100. */
static void paint(Fixture *fixture, uint32_t background, FgSprite *sprites, uint32_t count) {
  FgDrawList list = {.width = 100,
                     .height = 100,
                     .background = OPAQUE(background),
                     .sprites = sprites,
                     .sprite_count = count};
  fg_painter_paint(fg_canvas_painter(fixture->canvas), &list, fixture->pictures, NULL);
  g_bytes_unref(fixture->pixels);
  fixture->pixels = fg_canvas_read(fixture->canvas);
}

static void test_boxes(Fixture *fixture, const void *unused) {
  FgSprite sprites[] = {
      {30, 30, 20, 40, 0, OPAQUE(RED)}, {40, 50, 10, 10, 0, OPAQUE(GREEN)}, {80, 80, 10, 10, 0, 0xff000080}};
  paint(fixture, BLUE, sprites, FG_COUNT(sprites));
  assert_pixel(fixture, 20, 10, RED);
  assert_pixel(fixture, 19, 10, BLUE);
  assert_pixel(fixture, 39, 10, RED);
  assert_pixel(fixture, 40, 10, BLUE);
  assert_pixel(fixture, 37, 47, GREEN);
  assert_pixel(fixture, 80, 80, 0x80007f);
}

static void test_pictures(Fixture *fixture, const void *unused) {
  FgSprite sprites[] = {{50, 20, 80, 20, 0, SHOWING(HALVES)},
                        {50, 50, -80, 20, 0, SHOWING(HALVES)},
                        {50, 80, 10, 10, 0, SHOWING(7)}};
  paint(fixture, BLUE, sprites, FG_COUNT(sprites));
  assert_pixel(fixture, 10, 10, RED);
  assert_pixel(fixture, 89, 29, GREEN);
  assert_pixel(fixture, 90, 29, BLUE);
  assert_pixel(fixture, 10, 50, GREEN);
  assert_pixel(fixture, 50, 80, WHITE);
}

static void test_angles_go_clockwise(Fixture *fixture, const void *unused) {
  paint(fixture, BLUE, &(FgSprite){50, 50, 80, 20, 90, SHOWING(HALVES)}, 1);
  assert_pixel(fixture, 50, 15, RED);
  assert_pixel(fixture, 50, 85, GREEN);
  assert_pixel(fixture, 15, 50, BLUE);
  paint(fixture, BLUE, &(FgSprite){50, 50, 80, 10, 45 + 720, OPAQUE(RED)}, 1);
  assert_pixel(fixture, 72, 72, RED);
  assert_pixel(fixture, 72, 28, BLUE);
  /* Too large to be kept turned, so the renderer turns it. */
  paint(fixture, BLUE, &(FgSprite){50, 50, 300, 20, -45, SHOWING(HALVES)}, 1);
  assert_pixel(fixture, 10, 90, RED);
  assert_pixel(fixture, 90, 10, GREEN);
  assert_pixel(fixture, 10, 10, BLUE);
}

static void test_no_dark_fringes(Fixture *fixture, const void *unused) {
  FgSprite sprites[] = {{25, 25, 47, 43, 0, SHOWING(DISC)},
                        {75, 25, 7, 7, 0, SHOWING(DISC)},
                        {50, 50, 200, 30, 70, SHOWING(DISC)},
                        {25, 75, 40, 40, 33, SHOWING(DISC)},
                        {75, 75, 30, 20, 20, OPAQUE(WHITE)}};
  paint(fixture, WHITE, sprites, FG_COUNT(sprites));
  for (int i = 0; i < 100 * 100; i++)
    assert_pixel(fixture, i % 100, i / 100, WHITE);
}

static void test_bars(Fixture *fixture, const void *unused) {
  use_canvas(fixture, 400, 200);
  FgSprite sprites[] = {{0, 50, 40, 20, 0, OPAQUE(RED)}, {100, 50, 60, 20, 90, SHOWING(HALVES)}};
  paint(fixture, BLUE, sprites, FG_COUNT(sprites));
  assert_pixel(fixture, 99, 100, BLACK);
  assert_pixel(fixture, 100, 100, RED);
  assert_pixel(fixture, 139, 100, RED);
  assert_pixel(fixture, 140, 100, BLUE);
  assert_pixel(fixture, 299, 60, RED);
  assert_pixel(fixture, 300, 60, BLACK);
}

static void test_no_seams_at_any_zoom(Fixture *fixture, const void *unused) {
  FgSprite tiles[16];
  for (int side = 37; side < 300; side += 13) {
    for (int i = 0; i < 16; i++)
      tiles[i] = (FgSprite){(float)(i * 7 - side % 5 * 0.3),
                            50,
                            7,
                            20,
                            0,
                            OPAQUE(RED),
                            i % 3 ? FG_FIGURE_PICTURE : FG_FIGURE_BOX,
                            .picture = HALVES,
                            {0, 0, 1, 1}};
    use_canvas(fixture, side, side);
    paint(fixture, BLUE, tiles, FG_COUNT(tiles));
    for (int x = 0; x < side; x++)
      g_assert_cmphex(pixel(fixture, x, side / 2) & BLUE, ==, 0);
  }
}

static void test_giants(Fixture *fixture, const void *unused) {
  paint(fixture, BLUE, &(FgSprite){5050, 50, 10000, 1e6F, 0, SHOWING(HALVES)}, 1);
  assert_pixel(fixture, 48, 50, BLUE);
  assert_pixel(fixture, 52, 50, RED);
  paint(fixture, BLUE, &(FgSprite){50, 50, 1e30F, 10, 45, OPAQUE(GREEN)}, 1);
  assert_pixel(fixture, 5, 5, GREEN);
  assert_pixel(fixture, 95, 5, BLUE);
}

static void test_absurd_sprites_show_nothing(Fixture *fixture, const void *unused) {
  FgSprite sprites[] = {{INFINITY, 50, INFINITY, 9, 0, SHOWING(HALVES)},
                        {50, 50, 9, 9, INFINITY, SHOWING(HALVES)},
                        {50, 50, 0, 9, 0, SHOWING(HALVES)},
                        {-1e30F, 1e30F, 9, 9, 1, SHOWING(HALVES)}};
  paint(fixture, BLUE, sprites, FG_COUNT(sprites));
  assert_pixel(fixture, 50, 50, BLUE);
}

/* More sizes than one frame may scale, and in the end more than the cache may hold. */
static void test_many_sizes(Fixture *fixture, const void *unused) {
  enum { COUNT = 2500 };
  g_autofree FgSprite *sprites = g_new(FgSprite, COUNT);
  for (int frame = 0; frame < 6; frame++) {
    for (int i = 0; i < COUNT; i++)
      sprites[i] = (FgSprite){50, 50, (float)(20 + i % 50), (float)(2 + div(i, 50).quot), 0, SHOWING(HALVES)};
    cairo_surface_destroy(fixture->pictures->pdata[HALVES]);
    fixture->pictures->pdata[HALVES] = draw_halves();
    paint(fixture, BLUE, sprites, COUNT);
    assert_pixel(fixture, 18, 27, RED);
    assert_pixel(fixture, 82, 73, GREEN);
    assert_pixel(fixture, 12, 50, BLUE);
  }
}

static void test_lost_textures_come_back(Fixture *fixture, const void *unused) {
  FgSprite sprite = {50, 50, 40, 40, 10, SHOWING(DISC)};
  paint(fixture, BLUE, &sprite, 1);
  g_autoptr(GBytes) before = g_bytes_ref(fixture->pixels);
  fg_painter_forget_textures(fg_canvas_painter(fixture->canvas));
  paint(fixture, BLUE, &sprite, 1);
  assert_pixel(fixture, 50, 50, WHITE);
  g_assert_true(g_bytes_equal(before, fixture->pixels));
}

static void test_growing_picture_settles(Fixture *fixture, const void *unused) {
  use_canvas(fixture, 400, 400);
  FgSprite sprite = {50, 50, 90, 90, 0, SHOWING(DISC)};
  paint(fixture, BLUE, &sprite, 1);
  g_autoptr(GBytes) exact = g_bytes_ref(fixture->pixels);
  use_canvas(fixture, 400, 400);
  paint(fixture, BLUE, &(FgSprite){50, 50, 80, 80, 0, SHOWING(DISC)}, 1);
  paint(fixture, BLUE, &sprite, 1);
  g_assert_cmphex(pixel(fixture, 315, 200) & RED, >, 0xe00000);
  paint(fixture, BLUE, &sprite, 1);
  g_assert_true(g_bytes_equal(exact, fixture->pixels));
}

static void test_pixel_art(Fixture *fixture, const void *unused) {
  FgDrawList list = {.width = 100,
                     .height = 100,
                     .pixel_art = true,
                     .sprite_count = 1,
                     .sprites = &(FgSprite){50, 50, 100, 100, 0, SHOWING(HALVES)}};
  use_canvas(fixture, 237, 237);
  fg_painter_paint(fg_canvas_painter(fixture->canvas), &list, fixture->pictures, NULL);
  fixture->pixels = fg_canvas_read(fixture->canvas);
  for (int x = 0; x < 237; x++)
    if (x != 118)
      assert_pixel(fixture, x, 100, x < 118 ? RED : GREEN);
}

static void test_pointer(void) {
  FgViewport viewport = fg_viewport_fit(100, 50, 200, 300);
  double x = 50, y = 120;
  fg_viewport_to_game(&viewport, &x, &y);
  g_assert_true(x == 25 && y == 10);
  x = 500, y = 3;
  fg_viewport_to_game(&viewport, &x, &y);
  g_assert_true(x == 100 && y == 0);
}

static void test_damaged_picture(void) {
  g_autoptr(GError) error = NULL;
  g_assert_null(
      fg_picture_decode(&(FgCartridgeAsset){1, "Hero", (const uint8_t *)"\x89PNG\r\n\x1a\n", 8}, &error));
  g_assert_nonnull(strstr(error->message, "Hero"));
}

/* Patches share a few textures, and keep two pixels apart for their rims. */
static void test_atlas(void) {
  enum { COUNT = 250, SEED = 1 };
  SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 1, 1, 32, SDL_PIXELFORMAT_RGB888);
  SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
  FgAtlas *atlas = fg_atlas_new(renderer);
  g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
  g_autoptr(GHashTable) textures = g_hash_table_new(NULL, NULL);
  FgPatch patches[COUNT];
  for (int i = 0; i < COUNT; i++) {
    int width = g_rand_int_range(rand, 1, 120), height = g_rand_int_range(rand, 1, 120);
    patches[i] = fg_atlas_add(atlas, cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height));
    g_hash_table_add(textures, patches[i].texture);
    SDL_Rect room = {patches[i].part.x - 2, patches[i].part.y - 2, width + 4, height + 4}, page = {0};
    SDL_QueryTexture(patches[i].texture, NULL, NULL, &page.w, &page.h);
    g_assert_true(room.x + room.w - 1 <= page.w && room.y + room.h - 1 <= page.h);
    for (int j = 0; j < i; j++)
      g_assert_false(patches[j].texture == patches[i].texture &&
                     SDL_HasIntersection(&patches[j].part, &room));
  }
  g_assert_cmpuint(g_hash_table_size(textures), ==, 2);
  for (int i = 0; i < COUNT; i++)
    fg_patch_release(&patches[i]);
  fg_atlas_free(atlas);
  SDL_DestroyRenderer(renderer);
  SDL_FreeSurface(surface);
}

static void add(const char *path, void (*test)(Fixture *, const void *)) {
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add("/paint/boxes", test_boxes);
  add("/paint/pictures", test_pictures);
  add("/paint/angles-go-clockwise", test_angles_go_clockwise);
  add("/paint/no-dark-fringes", test_no_dark_fringes);
  add("/paint/bars", test_bars);
  add("/paint/no-seams-at-any-zoom", test_no_seams_at_any_zoom);
  add("/paint/pixel-art", test_pixel_art);
  add("/paint/growing-picture-settles", test_growing_picture_settles);
  add("/paint/giants", test_giants);
  add("/paint/absurd-sprites-show-nothing", test_absurd_sprites_show_nothing);
  add("/paint/many-sizes", test_many_sizes);
  add("/paint/lost-textures-come-back", test_lost_textures_come_back);
  g_test_add_func("/paint/atlas", test_atlas);
  g_test_add_func("/paint/pointer", test_pointer);
  g_test_add_func("/paint/damaged-picture", test_damaged_picture);
  return g_test_run();
}

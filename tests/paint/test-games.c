/* Plays the scenes of the gallery, whose window is 100 by 100, and looks at the pixels. */
#include "model/picture.h"
#include "model/text/folder.h"
#include "model/tiles.h"
#include "paint/canvas.h"
#include "paint/pictures.h"
#include "pixels.h"
#include "support/game.h"

#include <fontconfig/fontconfig.h>

typedef struct {
  FgProject *project;
  GBytes *bytes;
  FgCartridge *cartridge;
  GPtrArray *pictures;
  FgWorld *world;
  FgDrawList list;
  FgCanvas *canvas;
  int width;
  GBytes *pixels;
} Fixture;

static void set_up(Fixture *fixture, const void *unused) {
  g_autoptr(GError) error = NULL;
  fixture->project = fg_folder_read(g_test_get_filename(G_TEST_DIST, "gallery", NULL), &error);
  g_assert_no_error(error);
}

static void stop(Fixture *fixture) {
  g_clear_pointer(&fixture->canvas, fg_canvas_free);
  g_clear_pointer(&fixture->world, fg_world_free);
  g_clear_pointer(&fixture->pictures, g_ptr_array_unref);
  g_clear_pointer(&fixture->cartridge, fg_cartridge_free);
  g_clear_pointer(&fixture->bytes, g_bytes_unref);
}

static void tear_down(Fixture *fixture, const void *unused) {
  stop(fixture);
  g_bytes_unref(fixture->pixels);
  fg_draw_list_clear(&fixture->list);
  fg_project_free(fixture->project);
}

static void fail_on_error(void *data, const FgGameError *error) {
  g_error("%s: %s", error->where, error->message);
}

static FgScene *scene_named(Fixture *fixture, const char *name) {
  return fg_records_find_named(fixture->project->scenes, name);
}

static void step(Fixture *fixture, int frames) {
  for (int i = 0; i < frames; i++)
    fg_world_step(fixture->world);
  fg_world_draw(fixture->world, &fixture->list);
  fg_painter_paint(fg_canvas_painter(fixture->canvas), &fixture->list, fixture->pictures, fixture->cartridge);
  g_bytes_unref(fixture->pixels);
  fixture->pixels = fg_canvas_read(fixture->canvas);
}

/* Shows its first frame on a square canvas. */
static void play(Fixture *fixture, const char *scene, int side) {
  stop(fixture);
  g_autoptr(GPtrArray) problems = fg_problems_new();
  fixture->bytes = fg_compile(fixture->project, FG_COMPILE_WITH_MEDIA, problems);
  g_autofree char *mistakes = fg_test_problems_text(problems);
  g_assert_cmpstr(mistakes, ==, "");
  fixture->cartridge =
      fg_cartridge_open(g_bytes_get_data(fixture->bytes, NULL), g_bytes_get_size(fixture->bytes));
  fixture->pictures = fg_pictures_new();
  for (uint32_t i = 0; i < fg_cartridge_asset_count(fixture->cartridge); i++) {
    FgCartridgeAsset asset = fg_cartridge_asset(fixture->cartridge, i);
    g_ptr_array_add(fixture->pictures, fg_picture_decode(&asset, NULL));
  }
  fixture->world = fg_world_new(fixture->cartridge, 1, scene_named(fixture, scene)->owner.record.id,
                                &(FgHost){.error = fail_on_error});
  fixture->canvas = fg_canvas_new(side, side);
  fixture->width = side;
  step(fixture, 1);
}

static void press(Fixture *fixture, const char *key) {
  fg_world_input(fixture->world, &(FgInput){FG_INPUT_DOWN, .code = fg_key_from_name(key)});
  step(fixture, 1);
}

/* The box round the pixels in which all of those bits are set. */
static SDL_Rect bounds_of(const Fixture *fixture, uint32_t bits) {
  SDL_Rect bounds = {0};
  for (int y = 0; y < fixture->width; y++)
    for (int x = 0; x < fixture->width; x++)
      if ((pixel(fixture, x, y) & bits) == bits)
        SDL_UnionRect(&bounds, &(SDL_Rect){x, y, 1, 1}, &bounds);
  return bounds;
}

enum { REDDISH = 0x800000, GREENISH = 0x008000, BRIGHT = 0x808080 };

static void test_animation(Fixture *fixture, const void *unused) {
  play(fixture, "Animation", 100);
  assert_pixel(fixture, 10, 10, RED);
  assert_pixel(fixture, 29, 29, WHITE);
  assert_pixel(fixture, 30, 29, BLUE);
  assert_pixel(fixture, 89, 10, RED);
  assert_pixel(fixture, 70, 29, WHITE);
  assert_pixel(fixture, 10, 50, 0x00007f);
  assert_pixel(fixture, 49, 89, 0x00807f);
  step(fixture, 9);
  assert_pixel(fixture, 10, 10, RED);
  step(fixture, 1);
  assert_pixel(fixture, 10, 10, GREEN);
}

static void test_svg_is_sharp(Fixture *fixture, const void *unused) {
  play(fixture, "Animation", 1000);
  assert_pixel(fixture, 198, 200, RED);
  assert_pixel(fixture, 201, 200, WHITE);
}

static void test_picture_of_pixel_art(Fixture *fixture, const void *unused) {
  FgAsset *cells = fixture->project->assets->pdata[0];
  G_GNUC_UNUSED g_autoptr(GBytes) svg = cells->data;
  cells->data = fg_picture_to_png(cells, NULL);
  play(fixture, "Animation", 1000);
  g_assert_false(is_near(pixel(fixture, 198, 200), RED));
  cells->pixel_art = TRUE;
  play(fixture, "Animation", 1000);
  assert_pixel(fixture, 198, 200, RED);
  assert_pixel(fixture, 201, 200, WHITE);
}

static void test_shapes_and_bars(Fixture *fixture, const void *unused) {
  play(fixture, "Shapes", 100);
  assert_pixel(fixture, 6, 6, BLUE);
  assert_pixel(fixture, 9, 9, RED);
  assert_pixel(fixture, 59, 9, BLUE);
  assert_pixel(fixture, 62, 12, RED);
  assert_pixel(fixture, 6, 60, RED);
  assert_pixel(fixture, 43, 60, BLUE);
  g_assert_true((pixel(fixture, 25, 75) & RED) > 0x400000 && (pixel(fixture, 25, 75) & BLUE) > 0x40);
  assert_pixel(fixture, 64, 60, GREEN);
  assert_pixel(fixture, 65, 60, RED);
  assert_pixel(fixture, 75, 90, GREEN);
  assert_pixel(fixture, 75, 89, RED);
}

static void test_layers(Fixture *fixture, const void *unused) {
  play(fixture, "Layers", 100);
  assert_pixel(fixture, 25, 40, 0xff8080);
  assert_pixel(fixture, 35, 40, RED);
  assert_pixel(fixture, 45, 40, GREEN);
  assert_pixel(fixture, 70, 80, WHITE);
  assert_pixel(fixture, 69, 80, BLUE);
  assert_pixel(fixture, 80, 40, BLUE);
  for (int x = 1; x < 100; x += 4) {
    g_assert_cmphex(pixel(fixture, x, 1) & BRIGHT, ==, REDDISH);
    assert_pixel(fixture, x, 2, BLUE);
  }
  step(fixture, 6);
  g_assert_false(is_near(pixel(fixture, 35, 40), RED));
  assert_pixel(fixture, 10, 70, WHITE);
  assert_pixel(fixture, 29, 89, WHITE);
  step(fixture, 18);
  assert_pixel(fixture, 30, 30, RED);
  assert_pixel(fixture, 80, 40, WHITE);
}

static void test_tiles(Fixture *fixture, const void *unused) {
  static const SDL_Point red_corners[] = {{7, 2}, {2, 2}, {7, 7}, {2, 7}, {7, 7}};
  play(fixture, "Tiles", 100);
  for (int i = 0; i < (int)FG_COUNT(red_corners); i++)
    for (int x = 2; x < 10; x += 5)
      for (int y = 2; y < 10; y += 5)
        assert_pixel(fixture, i * 10 + x, y, x == red_corners[i].x && y == red_corners[i].y ? RED : WHITE);
  assert_pixel(fixture, 50, 0, GREEN);
  assert_pixel(fixture, 65, 5, BLACK);
  step(fixture, 10);
  assert_pixel(fixture, 59, 9, RED);
}

static void lay_floor(Fixture *fixture) {
  FgLayer *layer = scene_named(fixture, "Floor")->layers->pdata[0];
  g_autoptr(FgTileMap) map = fg_tile_map_read(layer, NULL);
  for (int i = 0; i < 64 * 64; i++)
    fg_tile_map_set(map, i % 64, i / 64, fg_tile_at(0, 0) | (FgTileId)(i % 7) << 29);
  fg_tile_map_write(map, fixture->project, layer);
}

static const int sides[] = {100, 125, 137, 150, 233};

/* The background and the tileset's spacing are the only blue. */
static void test_tiles_show_no_lines(Fixture *fixture, const void *unused) {
  lay_floor(fixture);
  for (size_t i = 0; i < 2 * FG_COUNT(sides); i++) {
    play(fixture, i % 2 ? "Zooming" : "Floor", sides[i / 2]);
    for (int frame = 0; frame < 40; frame++, step(fixture, 1))
      g_assert_cmpint(bounds_of(fixture, 0x10).w + bounds_of(fixture, 0x20).w + bounds_of(fixture, 0x40).w,
                      ==, 0);
    g_assert_cmpuint(fixture->list.sprite_count, <=, 11 * 11 + 1);
  }
}

static void test_target_stands_still(Fixture *fixture, const void *unused) {
  for (size_t i = 0; i < FG_COUNT(sides); i++) {
    play(fixture, "Floor", sides[i]);
    SDL_Rect first = bounds_of(fixture, GREENISH);
    g_assert_cmpint(first.w, >=, 7);
    for (int frame = 0; frame < 60; frame++, step(fixture, 1)) {
      SDL_Rect now = bounds_of(fixture, GREENISH);
      g_assert_true(SDL_RectEquals(&first, &now));
    }
  }
}

static void test_button(Fixture *fixture, const void *unused) {
  play(fixture, "Button", 100);
  assert_pixel(fixture, 50, 50, 0x808080);
  fg_world_input(fixture->world, &(FgInput){FG_INPUT_POINTER, .x = 60, .y = 55});
  step(fixture, 1);
  g_assert_cmphex(pixel(fixture, 50, 50) & BLUE, >, 0x90);
  press(fixture, "mouse_left");
  g_assert_cmphex(pixel(fixture, 50, 50) & BLUE, <, 0x70);
}

static SDL_Rect letter(Fixture *fixture, const char *text, int side) {
  fg_properties_set(fixture->project, fixture->project->properties, "Word", text, 0);
  play(fixture, "Sign", side);
  return bounds_of(fixture, REDDISH);
}

static FgLabel *label_of_sign(Fixture *fixture) {
  return ((FgActor *)fg_records_find_named(fixture->project->actors, "Sign"))->label;
}

static void test_labels(Fixture *fixture, const void *unused) {
  SDL_Rect word = letter(fixture, "HH", 100);
  g_assert_true(word.x >= 5 && word.x < 10 && word.y < 50 && word.y + word.h > 50);
  g_assert_cmpint(letter(fixture, "<b>HH</b>", 100).w, >, 2 * word.w);
  SDL_Rect wrapped = letter(fixture, "HH HH HH HH", 100), large = letter(fixture, "HH HH HH HH", 400);
  g_assert_true(wrapped.h > 2 * word.h && wrapped.w <= 90);
  g_assert_true(abs(large.w - 4 * wrapped.w) < 10 && abs(large.h - 4 * wrapped.h) < 10);
  g_assert_cmpint(letter(fixture, "שם", 100).x, >, 50);
  label_of_sign(fixture)->outline = 0x00ff00ff;
  letter(fixture, "HH", 100);
  g_assert_cmpint(bounds_of(fixture, GREENISH).h, >, word.h + 1);
  label_of_sign(fixture)->size = 1000;
  g_assert_cmpint(letter(fixture, "—\xff", 600).x, <, 600);
}

static GBytes *read_monospace_font(void) {
  FcPattern *pattern = FcNameParse((const FcChar8 *)"monospace");
  FcResult result;
  FcConfigSubstitute(NULL, pattern, FcMatchPattern);
  FcDefaultSubstitute(pattern);
  FcPattern *font = FcFontMatch(NULL, pattern, &result);
  FcChar8 *path = NULL;
  FcPatternGetString(font, FC_FILE, 0, &path);
  g_autoptr(GMappedFile) file = g_mapped_file_new((const char *)path, FALSE, NULL);
  FcPatternDestroy(font);
  FcPatternDestroy(pattern);
  return g_mapped_file_get_bytes(file);
}

static void test_own_font(Fixture *fixture, const void *unused) {
  int usual = letter(fixture, "iiii", 100).w;
  FgAsset *font = fg_record_new(fixture->project, FG_RECORD_FONT);
  fg_set_text(&font->name, "Mine");
  g_ptr_array_add(fixture->project->fonts, font);
  label_of_sign(fixture)->font = font->record.id;
  g_assert_cmpint(letter(fixture, "iiii", 100).w, ==, usual); /* Its file is empty. */
  g_bytes_unref(font->data);
  font->data = read_monospace_font();
  g_assert_cmpint(letter(fixture, "iiii", 100).w, >, usual * 3 / 2);
}

static int count_bright(const Fixture *fixture) {
  int count = 0;
  for (int i = 0; i < fixture->width * fixture->width; i++)
    count += (pixel(fixture, i, 0) & BRIGHT) == BRIGHT;
  return count;
}

static void test_dialogue_and_field(Fixture *fixture, const void *unused) {
  play(fixture, "Talk", 300);
  int at_first = count_bright(fixture);
  g_assert_cmpint(bounds_of(fixture, BRIGHT).y, >, 120);
  step(fixture, 10);
  int halfway = count_bright(fixture);
  step(fixture, 20);
  g_assert_true(at_first < halfway && halfway < count_bright(fixture));
  g_assert_true(fixture->list.field.width == 0);
  press(fixture, "space");
  g_assert_true(fixture->list.field.width > 50);
  int empty = count_bright(fixture);
  fg_world_input(fixture->world, &(FgInput){FG_INPUT_TYPE, .text = "Wilma Wombwell"});
  step(fixture, 1);
  g_assert_cmpint(count_bright(fixture), <, empty - 50);
  press(fixture, "enter");
  g_assert_true(fixture->list.field.width == 0 && count_bright(fixture) == 0);
}

static void test_particles(Fixture *fixture, const void *unused) {
  play(fixture, "Burst", 100);
  step(fixture, 12);
  SDL_Rect cloud = bounds_of(fixture, REDDISH);
  g_assert_true(cloud.x > 45 && cloud.x + cloud.w > 60 && bounds_of(fixture, GREENISH).w == 0);
  step(fixture, 60);
  g_assert_cmpuint(fixture->list.sprite_count, ==, 0);
}

static void test_overlay(Fixture *fixture, const void *unused) {
  play(fixture, "Covered", 100);
  step(fixture, 1);
  assert_pixel(fixture, 20, 20, 0x7f7f7f);
  assert_pixel(fixture, 50, 50, 0x00007f);
  assert_pixel(fixture, 80, 80, WHITE);
}

/* Each is half closed after 12 of its 60 frames, shut after 24, and half open after 42. */
static void test_transitions(Fixture *fixture, const void *unused) {
  static const struct {
    const char *style;
    uint32_t closing[2], opening[2]; /* at the left edge, and a little right of the middle */
  } cases[] = {{"fade", {0x7f0000, 0x7f0000}, {0x007f00, 0x007f00}},
               {"wipe", {BLACK, RED}, {GREEN, BLACK}},
               {"circle", {BLACK, RED}, {BLACK, GREEN}}};
  for (size_t i = 0; i < FG_COUNT(cases); i++) {
    play(fixture, cases[i].style, 100);
    step(fixture, 12);
    g_assert_cmpstr(fg_world_scene_name(fixture->world), ==, "Green");
    assert_pixel(fixture, 0, 50, cases[i].closing[0]);
    assert_pixel(fixture, 60, 50, cases[i].closing[1]);
    step(fixture, 12);
    assert_pixel(fixture, 50, 50, BLACK);
    step(fixture, 18);
    assert_pixel(fixture, 0, 50, cases[i].opening[0]);
    assert_pixel(fixture, 60, 50, cases[i].opening[1]);
    step(fixture, 18);
    assert_pixel(fixture, 99, 99, GREEN);
  }
}

static void add(const char *path, void (*test)(Fixture *, const void *)) {
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add("/games/animation", test_animation);
  add("/games/svg-is-sharp", test_svg_is_sharp);
  add("/games/picture-of-pixel-art", test_picture_of_pixel_art);
  add("/games/shapes-and-bars", test_shapes_and_bars);
  add("/games/layers", test_layers);
  add("/games/tiles", test_tiles);
  add("/games/pitfall-tiles-show-no-lines-at-any-zoom", test_tiles_show_no_lines);
  add("/games/pitfall-camera-does-not-shake-its-target", test_target_stands_still);
  add("/games/button", test_button);
  add("/games/labels", test_labels);
  add("/games/own-font", test_own_font);
  add("/games/dialogue-and-field", test_dialogue_and_field);
  add("/games/particles", test_particles);
  add("/games/overlay", test_overlay);
  add("/games/transitions", test_transitions);
  return g_test_run();
}

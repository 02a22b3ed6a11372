/* The library of pictures, tilesets and ready actors. */
#include "model/picture.h"
#include "model/text/folder.h"
#include "model/text/json.h"
#include "support/game.h"

typedef struct {
  const char *actor;
  double x, y;
} Place;

#define PLAY(input, ...) play(input, (const Place[]){__VA_ARGS__, {NULL}})
#define assert_number(game, path, comparison, value)                                                         \
  g_assert_cmpfloat(fg_test_game_number(game, path), comparison, value)
#define assert_count(game, actor, count) g_assert_cmpuint(fg_test_game_count(game, actor), ==, count)
#define assert_state(game, actor, state) g_assert_cmpstr(fg_test_game_text(game, actor ".State"), ==, state)

/* A "Wooden platform" at FLOOR has its top at 300. */
enum { FLOOR = 308, HERO_ON_FLOOR = 276, SLIME_ON_FLOOR = 284 };

static FgProject *library;

static char *library_path(const char *name) {
  return g_test_build_filename(G_TEST_DIST, "..", "..", "data", "library", name, NULL);
}

static FgTestGame *play(const char *input, const Place *places) {
  FgScene *scene = library->scenes->pdata[0];
  for (const Place *place = places; place->actor; place++) {
    const FgRecord *actor = fg_records_find_named(library->actors, place->actor);
    g_assert_nonnull(actor);
    FgInstance *instance = fg_record_new(library, FG_RECORD_INSTANCE);
    instance->actor = actor->id;
    instance->x = place->x;
    instance->y = place->y;
    g_ptr_array_add(scene->instances, instance);
  }
  FgTestGame *game = fg_test_game_start(library, 1);
  g_ptr_array_set_size(scene->instances, 0);
  fg_test_game_input(game, input);
  return game;
}

static void step(FgTestGame *game, guint frames) {
  fg_test_game_step(game, frames);
  g_assert_cmpstr(game->errors->str, ==, "");
}

static void test_checks_clean(void) {
  g_autoptr(GPtrArray) problems = fg_check(library);
  g_autofree char *text = fg_test_problems_text(problems);
  g_assert_cmpstr(text, ==, "");
}

static gboolean cell_shows(cairo_surface_t *surface, int left, int top, int width, int height) {
  const guchar *pixels = cairo_image_surface_get_data(surface);
  gsize stride = cairo_image_surface_get_stride(surface);
  for (int y = top; y < top + height; y++)
    for (int x = left; x < left + width; x++)
      if (((const guint32 *)(pixels + y * stride))[x])
        return TRUE;
  return FALSE;
}

static void assert_cells(const FgAsset *picture) {
  g_test_message("%s", picture->name);
  cairo_surface_t *surface = fg_picture_draw_svg(picture, 1);
  g_assert_nonnull(surface);
  cairo_surface_flush(surface);
  const FgOwner *actor = fg_records_find_named(library->actors, picture->name);
  gboolean is_tileset = fg_records_find_named(library->tilesets, picture->name) != NULL;
  int columns = is_tileset ? 8 : picture->columns, rows = is_tileset ? 8 : picture->rows;
  int width = is_tileset ? 32 : 960, height = is_tileset ? 32 : 540;
  if (actor) {
    width = (int)actor->width;
    height = (int)actor->height;
  }
  g_assert_cmpfloat(cairo_image_surface_get_width(surface) / (double)columns, ==, width);
  g_assert_cmpfloat(cairo_image_surface_get_height(surface) / (double)rows, ==, height);
  for (int cell = 0; cell < columns * rows; cell++)
    g_assert_true(cell_shows(surface, cell % columns * width, cell / columns * height, width, height));
  cairo_surface_destroy(surface);
}

static guint count_pictures(void) {
  g_autofree char *path = library_path("pictures");
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  guint count = 0;
  while (g_dir_read_name(folder))
    count++;
  return count;
}

static void test_pictures(void) {
  FG_EACH (FgAsset, asset, library->assets)
    assert_cells(asset);
  g_assert_cmpuint(library->assets->len, ==, count_pictures());
}

static const char *kind_of_entry(const char *name) {
  if (fg_records_find_named(library->actors, name))
    return "actor";
  if (fg_records_find_named(library->tilesets, name))
    return "tileset";
  return fg_records_find_named(library->assets, name) ? "picture" : NULL;
}

static void test_index(void) {
  g_autofree char *path = library_path("index.json");
  g_autoptr(JsonParser) parser = json_parser_new();
  g_assert_true(json_parser_load_from_file(parser, path, NULL));
  JsonArray *entries = json_node_get_array(json_parser_get_root(parser));
  g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < json_array_get_length(entries); i++) {
    JsonObject *entry = json_array_get_object_element(entries, i);
    const char *name = json_object_get_string_member(entry, "name");
    g_assert_true(g_hash_table_add(listed, (char *)name));
    g_assert_cmpstr(json_object_get_string_member(entry, "kind"), ==, kind_of_entry(name));
    g_assert_cmpstr(json_object_get_string_member(entry, "category"), !=, "");
    g_assert_cmpstr(json_object_get_string_member(entry, "words"), !=, "");
    g_assert_cmpstr(json_object_get_string_member(entry, "description"), !=, "");
  }
  FG_EACH (FgAsset, asset, library->assets)
    g_assert_true(g_hash_table_contains(listed, asset->name));
  FG_EACH (FgOwner, actor, library->actors)
    g_assert_true(g_hash_table_contains(listed, actor->name));
}

static void test_all_together(void) {
  g_autoptr(GArray) places = g_array_new(TRUE, TRUE, sizeof(Place));
  FG_EACH (FgOwner, actor, library->actors) {
    div_t cell = div((int)places->len, 16);
    Place place = {actor->name, 30 + cell.rem * 60, 30 + cell.quot * 60};
    g_array_append_val(places, place);
  }
  g_autoptr(FgTestGame) game =
      play("5 down x\n9 down right\n20 down space\n30 down up\n40 down f", (Place *)places->data);
  step(game, 240);
  g_assert_cmpstr(game->heard->str, !=, "");
}

static void test_hero_takes_a_coin(void) {
  g_autoptr(FgTestGame) game =
      PLAY("10 down right\n25 up right\n70 down space", {"Wooden platform", 100, FLOOR},
           {"Wooden platform", 196, FLOOR}, {"Mushroom", 100, HERO_ON_FLOOR}, {"Coin", 150, 280});
  step(game, 20);
  assert_state(game, "Mushroom", "run");
  step(game, 45);
  assert_state(game, "Mushroom", "idle");
  assert_number(game, "game.Score", ==, 1);
  assert_count(game, "Coin", 0);
  assert_count(game, "Sparkle", 0);
  step(game, 10);
  assert_state(game, "Mushroom", "jump");
}

static void test_bird_flaps_off_a_pipe(void) {
  g_autoptr(FgTestGame) game = PLAY("40 down space", {"Pipe", 100, 500}, {"Bird", 100, 250});
  step(game, 39);
  assert_number(game, "Bird.Y", ==, 288);
  step(game, 20);
  assert_number(game, "Bird.Y", <, 230);
}

static void test_slime_patrols(void) {
  g_autoptr(FgTestGame) game = PLAY("", {"Wooden platform", 100, FLOOR}, {"Slime", 100, SLIME_ON_FLOOR});
  step(game, 10);
  assert_number(game, "Slime.VX", >, 0);
  step(game, 60);
  assert_number(game, "Slime.VX", <, 0);
  assert_number(game, "Slime.Y", <, FLOOR);
}

static void test_slime_hurts(void) {
  g_autoptr(FgTestGame) game =
      PLAY("", {"Wooden platform", 100, FLOOR}, {"Slime", 90, SLIME_ON_FLOOR}, {"Fox", 125, HERO_ON_FLOOR});
  step(game, 18);
  assert_number(game, "Fox.Health", ==, 2);
  assert_state(game, "Fox", "hurt");
  step(game, 20);
  assert_state(game, "Fox", "idle");
}

static void test_slime_is_stomped(void) {
  g_autoptr(FgTestGame) game =
      PLAY("", {"Wooden platform", 100, FLOOR}, {"Slime", 90, SLIME_ON_FLOOR}, {"Fox", 100, 220});
  step(game, 22);
  assert_count(game, "Slime", 0);
  assert_count(game, "Puff", 1);
  assert_number(game, "Fox.Health", ==, 3);
}

static void test_spring(void) {
  g_autoptr(FgTestGame) game = PLAY("", {"Spring", 100, 400}, {"Robot", 100, 340});
  step(game, 40);
  assert_number(game, "Robot.Y", <, 200);
  assert_state(game, "Spring", "idle");
}

static void test_sword(void) {
  g_autoptr(FgTestGame) game =
      PLAY("1 down up\n3 up up\n10 down x\n11 up x", {"Adventurer", 300, 300}, {"Skeleton", 300, 220});
  step(game, 20);
  assert_state(game, "Adventurer", "swing up");
  assert_number(game, "Skeleton.Health", ==, 1);
  step(game, 12);
  assert_state(game, "Adventurer", "idle up");
}

static void test_door_needs_a_key(void) {
  g_autoptr(FgTestGame) game = PLAY("1 down right\n40 up right\n41 down left\n90 up left\n91 down right",
                                    {"Adventurer", 200, 300}, {"Door", 280, 300}, {"Gold key", 140, 300});
  step(game, 39);
  assert_state(game, "Door", "closed");
  assert_number(game, "Adventurer.X", <, 256);
  step(game, 140);
  assert_state(game, "Door", "open");
  assert_number(game, "Adventurer.X", >, 304);
  assert_number(game, "game.Keys", ==, 0);
}

static void test_asteroid_splits(void) {
  g_autoptr(FgTestGame) game = PLAY("1 down x\n2 up x", {"Ship", 200, 300}, {"Big asteroid", 340, 300});
  step(game, 30);
  assert_count(game, "Big asteroid", 0);
  assert_count(game, "Asteroid", 2);
}

static void test_tanks_have_their_own_keys(void) {
  g_autoptr(FgTestGame) game =
      PLAY("1 down f\n2 up f\n40 down up", {"Red tank", 200, 300}, {"Green tank", 340, 300});
  step(game, 70);
  assert_number(game, "Green tank.Health", ==, 2);
  assert_number(game, "Green tank.X", >, 360);
  assert_number(game, "Red tank.X", ==, 200);
}

static void test_ball_cracks_a_brick(void) {
  g_autoptr(FgTestGame) game =
      PLAY("", {"Ball", 200, 300}, {"Blue brick", 230, 230}, {"Paddle", 300, 350}, {"Red brick", 320, 230});
  step(game, 20);
  assert_state(game, "Blue brick", "crumbling");
  step(game, 50);
  assert_count(game, "Red brick", 0);
  assert_number(game, "game.Score", ==, 10);
}

static void test_paddle_stays_inside(void) {
  g_autoptr(FgTestGame) game = PLAY("1 down left", {"Paddle", 200, 500});
  step(game, 60);
  assert_number(game, "Paddle.X", ==, 56);
}

static void test_walk_past_props(void) {
  g_autoptr(FgTestGame) game = PLAY("1 down right", {"Adventurer", 100, 300}, {"Spikes", 150, 300},
                                    {"Heart", 240, 300}, {"Lever", 300, 300}, {"Chest", 360, 300});
  step(game, 25);
  assert_number(game, "Adventurer.Health", ==, 2);
  step(game, 90);
  assert_number(game, "Adventurer.Health", ==, 3);
  assert_state(game, "Lever", "on");
  assert_state(game, "Chest", "open");
  assert_number(game, "game.Score", ==, 25);
}

static void test_turret_shoots(void) {
  g_autoptr(FgTestGame) game = PLAY("", {"Turret", 400, 300}, {"Blue ship", 200, 300});
  step(game, 150);
  assert_number(game, "Blue ship.Health", <, 3);
  assert_number(game, "Turret.Health", ==, 3);
}

static void test_flag_cheers(void) {
  g_autoptr(FgTestGame) game = PLAY("", {"Flag", 400, 300}, {"Adventurer", 400, 300});
  step(game, 30);
  fg_assert_matches(game->heard->str, "* Fanfare*");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autoptr(GError) error = NULL;
  g_autofree char *path = library_path("game.json");
  library = fg_folder_read(path, &error);
  g_assert_no_error(error);
  g_test_add_func("/library/checks-clean", test_checks_clean);
  g_test_add_func("/library/pictures", test_pictures);
  g_test_add_func("/library/index", test_index);
  g_test_add_func("/library/all-together", test_all_together);
  g_test_add_func("/library/bird-flaps-off-a-pipe", test_bird_flaps_off_a_pipe);
  g_test_add_func("/library/hero-takes-a-coin", test_hero_takes_a_coin);
  g_test_add_func("/library/slime-patrols", test_slime_patrols);
  g_test_add_func("/library/slime-hurts", test_slime_hurts);
  g_test_add_func("/library/slime-is-stomped", test_slime_is_stomped);
  g_test_add_func("/library/spring", test_spring);
  g_test_add_func("/library/sword", test_sword);
  g_test_add_func("/library/door-needs-a-key", test_door_needs_a_key);
  g_test_add_func("/library/asteroid-splits", test_asteroid_splits);
  g_test_add_func("/library/tanks-have-their-own-keys", test_tanks_have_their_own_keys);
  g_test_add_func("/library/ball-cracks-a-brick", test_ball_cracks_a_brick);
  g_test_add_func("/library/paddle-stays-inside", test_paddle_stays_inside);
  g_test_add_func("/library/walk-past-props", test_walk_past_props);
  g_test_add_func("/library/turret-shoots", test_turret_shoots);
  g_test_add_func("/library/flag-cheers", test_flag_cheers);
  int status = g_test_run();
  fg_project_free(library);
  return status;
}

/* The protocol, with no sockets and a clock of the test's own. */
#include "net/wire/gesture.h"
#include "net/wire/protocol.h"
#include "net/wire/visit.h"
#include "paint/canvas.h"
#include "paint/pictures.h"
#include "support/game.h"

#include <math.h>

static const char GAME[] = FG_JSON({
  "format" : 1, "title" : "Drift", "window" : [ 200, 100 ],
  "commands" : [ {"name" : "say", "arguments" : ["words:string"]} ],
  "inputs" : [ {"description" : "Talk", "key" : "t", "modifiers" : "shift", "command" : "say a|b"} ],
  "actors" : [
    {"name" : "Glider", "properties" : {"VX" : 60, "Spin" : 100}},
    {"name" : "Post", "label" : {"text" : "é {floor(frame / 20)}"}, "behaviors" : [
      {"when" : {"event" : "timer", "seconds" : 0.4, "repeat" : true},
       "do" : [ {"action" : "particles", "style" : "sparks", "count" : 9}, {"action" : "camera_shake"} ]}]}],
  "scenes" : [
    {"name" : "Busy", "instances" : [ {"actor" : "Post", "x" : 90, "y" : 50}, {"actor" : "Glider", "x" : 0, "y" : 20},
                                      {"actor" : "Post", "x" : 30, "y" : 70} ]}]
});

static const FgSight NOTHING;

static FgWriter write_update(const FgSight *before, const FgSight *sight) {
  FgWriter writer = {0};
  fg_put_number(&writer, FG_TELL_UPDATE);
  fg_delta_write(&writer, before, sight);
  return writer;
}

static void assert_near(const FgDrawList *got, const FgDrawList *wanted) {
  g_assert_cmpuint(got->sprite_count, ==, wanted->sprite_count);
  g_assert_cmpmem(got->chars, got->char_count, wanted->chars, wanted->char_count);
  for (uint32_t i = 0; i < got->sprite_count; i++) {
    const FgSprite *a = &got->sprites[i], *b = &wanted->sprites[i];
    g_assert_true(a->figure == b->figure && a->color == b->color);
    g_assert_cmpfloat(fmaxf(fabsf(a->x - b->x), fabsf(a->y - b->y)), <, 0.07);
    g_assert_cmpfloat(fmaxf(fabsf(a->width - b->width), fabsf(remainderf(a->angle - b->angle, 360))), <,
                      0.07);
  }
}

static void test_updates_rebuild_each_frame(void) {
  g_autoptr(FgTestGame) game = fg_test_game_new(GAME);
  FgSight sent[2] = {0}, got[2] = {0};
  FgDrawList drawn = {0}, shown = {0};
  for (int i = 0; i < 80; i++) {
    fg_test_game_step(game, g_test_rand_int_range(1, 5));
    fg_world_draw(game->world, &drawn);
    fg_sight_take(&sent[i % 2], &drawn);
    FgWriter update = write_update(&sent[!(i % 2)], &sent[i % 2]);
    FgReader reader = {update.items + 1, update.count - 1};
    fg_delta_read(&reader, &got[!(i % 2)], &got[i % 2]);
    g_assert_true(!reader.failed && !reader.left);
    fg_sight_draw(NULL, &got[i % 2], 1, &shown);
    assert_near(&shown, &drawn);
    free(update.items);
  }
  for (int i = 0; i < 2; i++) {
    fg_sight_clear(&sent[i]);
    fg_sight_clear(&got[i]);
  }
  fg_draw_list_clear(&drawn);
  fg_draw_list_clear(&shown);
}

static void take_tiles(FgSight *sight, float left, float side) {
  FgSprite tiles[300];
  for (uint32_t i = 0; i < G_N_ELEMENTS(tiles); i++) {
    float from = floorf((left + side * (float)i) * 256) / 256,
          to = floorf((left + side * (float)(i + 1)) * 256) / 256;
    tiles[i] =
        (FgSprite){(from + to) / 2, 8, to - from, 16, 0, 0xffffffff, FG_FIGURE_TILE, .instance = i + 1};
  }
  fg_sight_take(sight, &(FgDrawList){.sprites = tiles, .sprite_count = G_N_ELEMENTS(tiles)});
}

static void test_scrolling_is_cheap_and_shows_no_seams(void) {
  FgSight before = {0}, after = {0};
  FgDrawList list = {0};
  take_tiles(&before, 0, 16);
  take_tiles(&after, -3.3F, 16);
  FgWriter update = write_update(&before, &after);
  g_assert_cmpuint(update.count, <, 16);
  take_tiles(&after, -3.3F, 16.037F);
  for (uint32_t i = 0; i < after.glyphs.count; i++)
    after.glyphs.items[i].origin = i;
  fg_sight_draw(&before, &after, 0.37, &list);
  g_assert_cmpfloat_with_epsilon(list.sprites[0].x, 8 - 3.3 * 0.37, 0.02);
  for (const FgSprite *tile = list.sprites + 1; tile < list.sprites + list.sprite_count; tile++)
    g_assert_cmpfloat(tile[-1].x + tile[-1].width / 2, ==, tile->x - tile->width / 2);
  free(update.items);
  fg_sight_clear(&before);
  fg_sight_clear(&after);
  fg_draw_list_clear(&list);
}

static void note_cue(void *heard, const FgCue *cue) {
  g_string_append_printf(heard, "%u:%d ", cue->kind, (int)cue->sound);
}

static void add_update(FgPlayout *playout, FgSight *sent, uint32_t number, double now) {
  FgSight *sight = &sent[number % 2];
  FgSprite box = {2.0F * (float)number, 0, 8, 8, 0, 0xffffffff, .instance = 1};
  fg_sight_take(sight, &(FgDrawList){.sprites = &box, .sprite_count = 1});
  sight->fields[FG_SIGHT_TIME] = UINT32_MAX - 5000 + number * 100 / 3;
  sight->music =
      fg_note_of(&(FgCue){FG_CUE_PLAY_MUSIC, .sound = 1, .loops = true, number < 200 ? 1 : 0.5F, 1});
  sight->notes.count = 0;
  if (number == 100)
    *FG_PUSH(sight->notes) = fg_note_of(&(FgCue){FG_CUE_PLAY_SOUND, .sound = 7});
  FgWriter update = write_update(&sent[!(number % 2)], sight);
  fg_playout_add(playout, &(FgReader){update.items + 1, update.count - 1}, now);
  free(update.items);
}

/* The box makes 1 px in each refresh, and the host's clock wraps on the way. */
static void test_jitter_is_smoothed_away(void) {
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  g_autoptr(GString) heard = g_string_new(NULL);
  FgPlayout playout = {0};
  FgSight sent[2] = {0};
  FgDrawList list = {0};
  double arrival = 100, last = 0;
  for (uint32_t refresh = 7, next = 0; refresh < 900; refresh++) {
    double now = refresh * 1000.0 / 60;
    while (arrival <= now) {
      add_update(&playout, sent, next++, arrival);
      arrival = fmax(arrival, next * 100.0 / 3 + g_rand_double_range(dice, 50, 150));
    }
    g_assert_true(fg_playout_draw(&playout, now, &list, note_cue, heard));
    if (refresh > 120) {
      g_assert_cmpfloat_with_epsilon(list.sprites[0].x - last, 1, 0.4);
      g_assert_cmpfloat(now - list.sprites[0].x * 1000 / 60, <, 200);
    }
    last = list.sprites[0].x;
  }
  g_assert_cmpstr(heard->str, ==, "2:1 0:7 3:1 ");
  fg_playout_clear(&playout);
  fg_sight_clear(&sent[0]);
  fg_sight_clear(&sent[1]);
  fg_draw_list_clear(&list);
}

/* A visit */

static void note_message(void *said, const uint8_t *bytes, uint32_t size, bool is_text) {
  FgTexts texts = {0};
  FgInput input;
  g_assert_true(fg_gesture_read(&(FgReader){bytes, size}, &input, &texts));
  g_string_append_printf(said, "%s %s;", fg_input_kinds[input.kind].name,
                         input.kind <= FG_INPUT_UP ? fg_key_at(input.code)->name : "");
  free(texts.items);
}

static void ignore_bill(void *data, const FgBill *bill, bool has_new_files) {}

static FgWriter write_bill(const FgCartridge *cartridge) {
  FgWriter bill = {0};
  fg_put_number(&bill, FG_TELL_GAME);
  fg_bill_write(&bill, cartridge, NULL);
  return bill;
}

static FgVisit *start_visit(const FgCartridge *cartridge, GString *said) {
  FgVisit *visit = fg_visit_new(&(FgVisitHost){said, note_message, ignore_bill});
  const char *tags[] = {"[W_LATER]|news", fg_cartridge_tag(cartridge, 0),
                        "[W_INPUT]|Fly|0|wings|down|none|fly"};
  FgWriter bill = write_bill(cartridge);
  fg_visit_connect(visit, 0);
  for (size_t i = 0; i < G_N_ELEMENTS(tags); i++)
    fg_visit_hear(visit, (const uint8_t *)tags[i], strlen(tags[i]), true, 0);
  fg_visit_hear(visit, bill.items, bill.count, false, 0);
  fg_visit_hear(visit, (uint8_t[]){FG_TELL_WELCOME, 1, 2, 1, 'k', 42}, 6, false, 0);
  fg_visit_hear(visit, (uint8_t[]){99, 1, 2}, 3, false, 0);
  fg_visit_hear(visit, (uint8_t[]){FG_TELL_STATUS, FG_STATUS_PLAYING}, 2, false, 0);
  free(bill.items);
  return visit;
}

static void test_a_guest_binds_its_keys_from_the_tags(void) {
  g_autoptr(FgTestGame) game = fg_test_game_new(GAME);
  g_autoptr(GString) said = g_string_new(NULL);
  FgVisit *visit = start_visit(game->cartridge, said);
  const FgCartridge *known = fg_visit_bill(visit)->cartridge;
  g_assert_cmpstr(fg_cartridge_title(known), ==, "Drift");
  g_assert_cmpuint(known->header.counts.rows, ==, 1);
  g_assert_cmpstr(fg_cartridge_string(known, known->rows->command), ==, "say a|b");
  const char *keys[] = {"shift", "q", "t", "control"};
  for (int i = 0; i < 100; i++)
    fg_visit_input(visit, &(FgInput){FG_INPUT_POINTER, .x = i});
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
    fg_visit_input(visit, &(FgInput){FG_INPUT_DOWN, .code = fg_key_from_name(keys[i])});
    fg_visit_input(visit, &(FgInput){FG_INPUT_UP, .code = fg_key_from_name(keys[i])});
  }
  fg_visit_input(visit, &(FgInput){FG_INPUT_CONSOLE, .text = "say hi"});
  g_assert_cmpstr(said->str, ==, "pointer ;down shift;up shift;down t;up t;");
  fg_visit_free(visit);
}

static void test_a_guest_tries_again_for_a_minute(void) {
  g_autoptr(FgTestGame) game = fg_test_game_new(GAME);
  FgVisit *visit = start_visit(game->cartridge, NULL);
  g_assert_true(!fg_visit_is_neglected(visit, 2000) && fg_visit_is_neglected(visit, 9000));
  double now = 9000;
  do
    now += fg_visit_lose(visit, 1006, now);
  while (fg_visit_state(visit) == FG_VISIT_RECONNECTING);
  g_assert_cmpint(fg_visit_state(visit), ==, FG_VISIT_LOST);
  g_assert_cmpfloat_with_epsilon(now, 71000, 2000);
  fg_visit_free(visit);
}

/* Whatever a damaged message leaves must be safe to paint. */
static void test_damaged_messages(void) {
  g_autoptr(FgTestGame) game = fg_test_game_new(GAME);
  g_autoptr(FgCanvas) canvas = fg_canvas_new(48, 24);
  g_autoptr(GPtrArray) pictures = fg_pictures_new();
  g_autoptr(GString) heard = g_string_new(NULL);
  FgDrawList list = {0};
  FgSight sight = {0};
  g_ptr_array_add(pictures, cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 4, 4));
  fg_test_game_step(game, 28);
  fg_world_draw(game->world, &list);
  fg_sight_take(&sight, &list);
  FgWriter messages[] = {write_bill(game->cartridge), write_update(&NOTHING, &sight)};
  int refused = 0, rounds = g_test_thorough() ? 100000 : 300;
  for (int round = 0; round < rounds; round++) {
    FgVisit *visit = start_visit(game->cartridge, NULL);
    const FgWriter *message = &messages[round % 8 != 0];
    g_autofree uint8_t *damaged = g_memdup2(message->items, message->count);
    for (int i = g_test_rand_int_range(1, 4); i > 0; i--)
      damaged[g_test_rand_int_range(1, (int)message->count)] ^= 1 << g_test_rand_int_range(0, 8);
    fg_visit_hear(visit, damaged, message->count, false, 0);
    fg_visit_draw(visit, 500, &list, note_cue, heard);
    fg_painter_paint(fg_canvas_painter(canvas), &list, pictures, NULL);
    refused += fg_visit_state(visit) == FG_VISIT_NONSENSE;
    fg_visit_free(visit);
  }
  g_assert_true(refused > 0 && refused < rounds);
  free(messages[0].items);
  free(messages[1].items);
  fg_sight_clear(&sight);
  fg_draw_list_clear(&list);
}

/* These are the bytes of docs/protocol.md's example, which every release must go on reading. */
static void test_the_documented_update(void) {
  static const uint8_t update[] = {0x0c, 0x90, 0x03, 0xc8, 0x01, 0x00, 0x00, 0x0b, 0x5f, 0xa0, 0x01,
                                   0xc0, 0x02, 0xfe, 0x03, 0x80, 0x01, 0x80, 0x01, 0xfe, 0x03, 0x00};
  FgReader reader = {update, sizeof update};
  FgSight sight = {0};
  FgDrawList list = {0};
  FgSprite box = {10, 20, 8, 8, 0, 0x0000ffff};
  fg_delta_read(&reader, &NOTHING, &sight);
  fg_sight_draw(NULL, &sight, 1, &list);
  g_assert_true(!reader.failed && list.width == 200 && list.height == 100);
  assert_near(&list, &(FgDrawList){.sprites = &box, .sprite_count = 1});
  fg_sight_clear(&sight);
  fg_draw_list_clear(&list);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/wire/updates-rebuild-each-frame", test_updates_rebuild_each_frame);
  g_test_add_func("/wire/scrolling", test_scrolling_is_cheap_and_shows_no_seams);
  g_test_add_func("/wire/jitter", test_jitter_is_smoothed_away);
  g_test_add_func("/wire/keys-from-tags", test_a_guest_binds_its_keys_from_the_tags);
  g_test_add_func("/wire/retrying", test_a_guest_tries_again_for_a_minute);
  g_test_add_func("/wire/damaged-messages", test_damaged_messages);
  g_test_add_func("/wire/documented-update", test_the_documented_update);
  return g_test_run();
}

/* What reaches the game and the host through the menu. */
#include "menu/menu.h"
#include "support/game.h"

#include <math.h>

#define ROWS                                                                                                 \
  "{'description': 'Jump', 'key': 'space', 'command': 'a'},"                                                 \
  "{'description': 'Jump', 'key': 'pad_a', 'command': 'a'},"                                                 \
  "{'description': 'Land', 'key': 'space', 'event': 'up', 'command': 'b'},"                                  \
  "{'key': 'w', 'event': 'held', 'command': 'b'},"                                                           \
  "{'description': 'Save', 'key': 's', 'modifiers': 'control', 'command': 'a'}"

typedef struct {
  FgTestGame *game;
  FgMenu *menu;
  FgMenuSurroundings surroundings;
  FgDrawList list;
  GString *heard; /* "+space -space" for the game, and "PAUSE" and so on for the host */
} Rig;

static void hear_input(void *data, const FgInput *input) {
  GString *heard = ((Rig *)data)->heard;
  if (input->kind == FG_INPUT_DOWN || input->kind == FG_INPUT_UP)
    g_string_append_printf(heard, "%c%s ", input->kind == FG_INPUT_DOWN ? '+' : '-',
                           fg_key_at(input->code)->name);
  else if (input->kind != FG_INPUT_POINTER)
    g_string_append(heard, input->kind == FG_INPUT_BLUR   ? "blur "
                           : input->kind == FG_INPUT_AXIS ? "axis "
                                                          : "text ");
}

static void hear_request(void *data, FgMenuRequest request) {
  static const char *const names[] = {"PAUSE ", "RESUME ", "FULL ", "QUIT ", "KEEP "};
  g_string_append(((Rig *)data)->heard, names[request]);
}

static void hear_party(void *data, FgPartyRequest request, uint32_t player) {
  static const char *const names[] = {"INVITE", "JOIN", "COPY", "RENEW", "NETWORK", "REMOVE", "STOP"};
  g_string_append_printf(((Rig *)data)->heard, player ? "%s%u " : "%s ", names[request], player);
}

static void update(Rig *rig, double now) {
  fg_menu_update(rig->menu, &rig->surroundings, now);
}

static Rig *rig_new(const char *rows) {
  g_autofree char *json = g_strdup_printf(
      "{'format': 1, 'title': 'Hop', 'author': 'Ada', 'credits': [{'title': 'Skip', 'author': 'Bo'}],"
      "'scenes': [{'name': 'S'}], 'inputs': [%s],"
      "'commands': [{'name': 'a'}, {'name': 'b', 'description': 'Walk'}]}",
      rows);
  Rig *rig = g_new(Rig, 1);
  *rig = (Rig){
      fg_test_game_new(g_strdelimit(json, "'", '"')), NULL, {960, 540, 1, 1}, .heard = g_string_new(NULL)};
  rig->menu =
      fg_menu_new(rig->game->cartridge, &(FgMenuHost){rig, hear_input, hear_request, NULL, true, true});
  update(rig, 0);
  return rig;
}

static void rig_free(Rig *rig) {
  fg_menu_free(rig->menu);
  fg_test_game_free(rig->game);
  fg_draw_list_clear(&rig->list);
  g_string_free(rig->heard, TRUE);
  g_free(rig);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rig, rig_free)

/* Takes words such as "+w", "-w", "w" for both, and "blur". Gives what was heard since the last call. */
static const char *act(Rig *rig, const char *script) {
  g_auto(GStrv) words = g_strsplit(script, " ", -1);
  for (char **word = words; *word; word++) {
    uint32_t key = fg_key_from_name(*word + strspn(*word, "+-"));
    if (**word != '-')
      fg_menu_input(rig->menu, &(FgInput){key == FG_NONE ? FG_INPUT_BLUR : FG_INPUT_DOWN,
                                          .code = key == FG_NONE ? 0 : key});
    if (**word != '+')
      fg_menu_input(rig->menu, &(FgInput){FG_INPUT_UP, .code = key});
  }
  const char *heard = g_intern_string(g_strchomp(rig->heard->str));
  g_string_truncate(rig->heard, 0);
  return heard;
}

#define assert_heard(rig, script, wanted) g_assert_cmpstr(act(rig, script), ==, wanted)
#define assert_focus(rig, wanted) g_assert_cmpstr(fg_menu_describe_focus((rig)->menu), ==, wanted)

static const FgSprite *find_words(Rig *rig, const char *words) {
  fg_menu_draw(rig->menu, &rig->list);
  for (const FgSprite *sprite = rig->list.sprites;
       sprite && sprite < rig->list.sprites + rig->list.sprite_count; sprite++)
    if (sprite->figure == FG_FIGURE_TEXT &&
        g_pattern_match_simple(words, rig->list.chars + rig->list.captions[sprite->caption].text))
      return sprite;
  return NULL;
}

static void point(Rig *rig, double x, double y) {
  fg_menu_input(rig->menu, &(FgInput){FG_INPUT_POINTER, .x = x, .y = y});
}

static const char *click(Rig *rig, const char *words) {
  const FgSprite *sprite = find_words(rig, words);
  g_assert_nonnull(sprite);
  point(rig, sprite->x, sprite->y);
  return act(rig, "mouse_left");
}

static void test_keyboard(void) {
  g_autoptr(Rig) rig = rig_new(ROWS);
  assert_heard(rig, "+space +space -space p", "+space -space +p -p");
  assert_heard(rig, "+w +escape +escape -escape -w", "+w blur PAUSE");
  g_assert_nonnull(find_words(rig, "Hop · by Ada"));
  assert_heard(rig, "down right +left +left -left", "KEEP KEEP");
  assert_focus(rig, "Volume: 80%");
  g_assert_cmpfloat_with_epsilon(fg_menu_gain(rig->menu), 0.64, 1e-9);
  assert_heard(rig, "tab enter +shift tab tab tab -shift enter", "FULL QUIT");
  assert_heard(rig, "down +space +space -space +f11 +f11", "RESUME FULL");
}

static void test_games_that_use_escape(void) {
  g_autoptr(Rig) rig = rig_new("{'key': 'escape', 'command': 'a'}, {'key': 'pad_start', 'command': 'a'}");
  g_assert_nonnull(find_words(rig, "Press P for*"));
  update(rig, 10);
  g_assert_null(find_words(rig, "*"));
  assert_heard(rig, "escape pad_start", "+escape -escape +pad_start -pad_start");
  g_assert_nonnull(find_words(rig, "Press P for*"));
  assert_heard(rig, "p p pad_back pad_back", "blur PAUSE RESUME blur PAUSE RESUME");
  g_autoptr(Rig) both = rig_new("{'key': 'escape', 'command': 'a'}, {'key': 'p', 'command': 'b'}");
  g_assert_nonnull(find_words(both, "Press F1 for*"));
  assert_heard(both, "p f1", "+p -p blur PAUSE");
}

static void test_rebinding(void) {
  g_autoptr(Rig) rig = rig_new(ROWS);
  act(rig, "escape up up enter");
  assert_focus(rig, "Jump: Space");
  g_assert_true(find_words(rig, "Walk") && find_words(rig, "Ctrl+S") && !find_words(rig, "Land"));
  assert_heard(rig, "enter escape enter pad_x enter f11 escape", "FULL");
  assert_heard(rig, "+enter +enter -enter w right pad_a pad_y", "KEEP KEEP");
  assert_focus(rig, "Jump: Gamepad Y");
  act(rig, "down");
  assert_focus(rig, "Walk: Space");
  assert_heard(rig, "escape escape w space pad_y", "RESUME +space -space +w -w +pad_a -pad_a");

  g_autoptr(Rig) later = rig_new(ROWS);
  fg_menu_restore_settings(later->menu, fg_menu_settings(rig->menu));
  assert_heard(later, "w space pad_y", "+space -space +w -w +pad_a -pad_a");
  act(later, "escape");
  click(later, "Controls");
  g_assert_cmpstr(click(later, "Reset Keys"), ==, "KEEP");
  assert_heard(later, "pad_start w", "RESUME +w -w");
}

static void test_damaged_settings(void) {
  g_autoptr(Rig) rig = rig_new(ROWS);
  fg_menu_restore_settings(
      rig->menu, "volume -3e9\nspace\nw\n\nspace pad_a\nmouse_left w\nnothing w\n\xff\nvolume x\ns j");
  g_assert_cmpstr(fg_menu_settings(rig->menu), ==, "volume 0\ns j\nj s\n");
}

static void test_typing_is_not_rebound(void) {
  g_autoptr(Rig) rig = rig_new("{'key': 'escape', 'command': 'a'}, {'key': 'w', 'command': 'b'}");
  fg_menu_restore_settings(rig->menu, "w backspace");
  assert_heard(rig, "+backspace", "+w");
  rig->surroundings.is_typing = true;
  update(rig, 0);
  assert_heard(rig, "-backspace +backspace +backspace p", "-w +backspace +backspace +p -p");
}

static void test_pitfall_stuck_keys(void) {
  g_autoptr(Rig) rig = rig_new(ROWS);
  assert_heard(rig, "+w blur blur", "+w -w blur PAUSE");
  assert_heard(rig, "enter +w", "RESUME +w");
}

static void test_pitfall_keyboard_layouts(void) {
  g_autoptr(Rig) rig = rig_new(ROWS);
  fg_menu_name_key(rig->menu, fg_key_from_name("w"), "Ц");
  fg_menu_name_key(rig->menu, fg_key_from_name("s"), "Dead");
  fg_menu_name_key(rig->menu, fg_key_from_name("space"), " ");
  act(rig, "escape up up enter");
  g_assert_true(find_words(rig, "Ц") && find_words(rig, "Ctrl+S") && find_words(rig, "Space"));
}

static void test_credits(void) {
  g_autoptr(Rig) rig = rig_new(ROWS);
  act(rig, "escape up up right enter");
  g_assert_nonnull(find_words(rig, "A remix of “Skip” by Bo"));
  click(rig, "Back");
  assert_focus(rig, "Credits");
}

static void test_loading(void) {
  g_autoptr(Rig) rig = rig_new(ROWS);
  float widths[2];
  for (int i = 0; i < 2; i++) {
    rig->surroundings.loaded = 0.25 * (i + 1);
    update(rig, 0);
    g_assert_nonnull(find_words(rig, "Hop"));
    widths[i] = rig->list.sprites[rig->list.sprite_count - 1].width;
  }
  g_assert_cmpfloat(widths[1], ==, 2 * widths[0]);
  assert_heard(rig, "blur", "");
  rig->surroundings.loaded = 1;
  update(rig, 0);
  assert_heard(rig, "", "blur PAUSE");
}

static void test_pointer_and_stick(void) {
  g_autoptr(Rig) rig = rig_new(ROWS);
  point(rig, 480, 30);
  assert_heard(rig, "mouse_left", "+mouse_left -mouse_left");
  point(rig, 481, 30);
  assert_heard(rig, "mouse_left", "blur PAUSE");
  g_assert_cmpstr(click(rig, "Volume"), ==, "");
  point(rig, 560, find_words(rig, "Volume")->y);
  act(rig, "+mouse_left");
  point(rig, 0, 0);
  act(rig, "-mouse_left");
  assert_focus(rig, "Volume: 0%");
  const double pushes[] = {0.6, 0.9, 0.1, 0.8};
  for (size_t i = 0; i < FG_COUNT(pushes); i++)
    fg_menu_input(rig->menu, &(FgInput){FG_INPUT_AXIS, 1, FG_AXIS_LEFT_Y, pushes[i]});
  assert_focus(rig, "Controls");
  g_assert_cmpstr(click(rig, "Resume"), ==, "RESUME axis");
}

static Rig *crowded_rig_new(void) {
  g_autoptr(GString) rows = g_string_new(ROWS);
  for (int i = 0; i < 23; i++)
    g_string_append_printf(rows, ", {'description': 'Do %d', 'key': '%c', 'command': 'a', 'player': %d}",
                           MIN(i, 17), 'a' + i, 1 + (i > 9));
  return rig_new(rows->str);
}

static void test_every_control_is_on_a_page(void) {
  g_autoptr(Rig) rig = crowded_rig_new();
  act(rig, "escape up up enter");
  for (int i = 0; i <= 17; i++) {
    g_autofree char *name = g_strdup_printf("Do %d", i);
    if (!find_words(rig, name))
      click(rig, "More*");
    g_assert_nonnull(find_words(rig, name));
  }
  click(rig, "More (3/3)");
  g_assert_nonnull(find_words(rig, "Jump"));
}

/* Whatever is done, all stays within the surface, and no key leaks from the open menu. */
static void test_at_random(void) {
  static const char *const keys[] = {"escape", "enter", "up", "down",  "left",
                                     "right",  "tab",   "w",  "pad_a", "mouse_left"};
  g_autoptr(Rig) rig = crowded_rig_new();
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int i = 0; i < 5000; i++) {
    if (i % 20 == 0) {
      rig->surroundings =
          (FgMenuSurroundings){g_rand_int_range(random, 50, 3000), g_rand_int_range(random, 50, 3000),
                               g_rand_int_range(random, 1, 4), 1, .is_touched = i % 3};
      update(rig, i);
      point(rig, rig->surroundings.width / 2, g_rand_double(random) * rig->surroundings.height);
    }
    g_autofree char *word = g_strconcat((const char *[]){"+", "-", "", ""}[g_rand_int_range(random, 0, 4)],
                                        keys[g_rand_int_range(random, 0, FG_COUNT(keys))], NULL);
    bool was_open = fg_menu_is_open(rig->menu);
    const char *heard = act(rig, word);
    g_assert_false(was_open && strpbrk(heard, "+-"));
    fg_menu_draw(rig->menu, &rig->list);
    for (uint32_t n = 0; n < rig->list.sprite_count; n++) {
      const FgSprite *sprite = &rig->list.sprites[n];
      g_assert_cmpfloat(fabs(2.0 * sprite->x - rig->list.width) + sprite->width, <=, rig->list.width + 2);
      g_assert_cmpfloat(fabs(2.0 * sprite->y - rig->list.height) + sprite->height, <=, rig->list.height + 2);
    }
  }
}

static void test_playing_together(void) {
  g_autoptr(Rig) rig = rig_new(ROWS);
  act(rig, "escape");
  g_assert_null(find_words(rig, "Play Together"));
  fg_menu_free(rig->menu);
  rig->menu = fg_menu_new(rig->game->cartridge,
                          &(FgMenuHost){rig, hear_input, hear_request, NULL, true, true, hear_party});
  update(rig, 0);
  act(rig, "escape");
  click(rig, "Play Together");
  assert_heard(rig, "enter down enter", "INVITE JOIN");

  FgMenuParty party = {"http://127.0.0.1:1/code", .guest_count = 12};
  for (uint32_t i = 0; i < party.guest_count; i++)
    party.guests[i] = (FgMenuGuest){i + 2, "Here"};
  fg_menu_set_party(rig->menu, &party);
  g_assert_nonnull(find_words(rig, party.link));
  assert_heard(rig, "enter right enter down enter", "COPY RENEW NETWORK");
  assert_focus(rig, "Let others on my network join: Off");
  click(rig, "More (1/3)");
  assert_heard(rig, "up enter", "REMOVE9");

  /* A second Enter must not remove whoever has moved into that place. */
  party.guests[7].player = 20;
  fg_menu_set_party(rig->menu, &party);
  assert_focus(rig, "Copy Link");
  party.guest_count = 1;
  fg_menu_set_party(rig->menu, &party);
  g_assert_nonnull(find_words(rig, "Player 2"));
  g_assert_cmpstr(click(rig, "Stop Sharing"), ==, "STOP");
  act(rig, "escape");
  assert_focus(rig, "Play Together");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/menu/keyboard", test_keyboard);
  g_test_add_func("/menu/games-that-use-escape", test_games_that_use_escape);
  g_test_add_func("/menu/rebinding", test_rebinding);
  g_test_add_func("/menu/damaged-settings", test_damaged_settings);
  g_test_add_func("/menu/typing-is-not-rebound", test_typing_is_not_rebound);
  g_test_add_func("/menu/pitfall-stuck-keys", test_pitfall_stuck_keys);
  g_test_add_func("/menu/pitfall-keyboard-layouts", test_pitfall_keyboard_layouts);
  g_test_add_func("/menu/credits", test_credits);
  g_test_add_func("/menu/loading", test_loading);
  g_test_add_func("/menu/pointer-and-stick", test_pointer_and_stick);
  g_test_add_func("/menu/every-control-is-on-a-page", test_every_control_is_on_a_page);
  g_test_add_func("/menu/at-random", test_at_random);
  g_test_add_func("/menu/playing-together", test_playing_together);
  return g_test_run();
}

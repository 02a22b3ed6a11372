/* The answers to “why?”, word for word, and the counts of a running game. */
#include "insight/counter.h"
#include "insight/games.h"
#include "insight/why.h"
#include "model/fields.h"
#include "model/scope.h"
#include "model/template.h"

typedef struct {
  const char *name;
  Parts parts;
  const char *input;
  guint frame;
  const char *question; /* a behavior's name, or OWNER.Property */
  const char *answer;
} Example;

#define SPACE "10 down space"
#define NOT_ALLOWED "Jump did not run: it needs CanJump = 1, but CanJump was 0. "
#define ACT(head) ROW("Act", head, LOG("1"))
#define ON_JUMP ACT(ON_COMMAND("jump"))
#define FILTERED(filter) ACT(ALWAYS ", `if`: [" filter "]")
#define TIMER "`when`: {`event`: `timer`, `seconds`: 0.5}"
#define WALK ROW("Walk", ALWAYS, SET("VX", "600"))
#define HITS_HERO ON_CONTACT("collision", "Hero", "any")
#define ROWS(more) "`inputs`: [{`key`: `space`, `command`: `jump`, " more "}],"
#define MORE_COINS "{`actor`: `Coin`, `x`: 100, `y`: 492}, {`actor`: `Coin`, `x`: 700, `y`: 492},"

/* clang-format off */
static const Example examples[] = {
    {"no-press", {ON_JUMP}, "", 10, "Act", "Act did not run: the command “jump” did not come, because nobody pressed Space."},
    {"wrong-key", {ON_JUMP}, "10 down x", 10, "Act", "Act did not run: the player pressed X, but no row sends the command “jump” for that. It needs Space."},
    {"no-row", {ON_JUMP, .lacks_row = TRUE}, SPACE, 10, "Act", "Act did not run: the player pressed Space, but no row of the input table sends the command “jump”."},
    {"no-row-and-no-press", {ON_JUMP, .lacks_row = TRUE}, "", 10, "Act", "Act did not run: the command “jump” did not come, and no row of the input table sends it."},
    {"key-is-held", {ON_JUMP}, SPACE, 11, "Act", "Act did not run: Space was still held, but sends the command “jump” only at the moment when it is pressed."},
    {"row-is-for-release", {ON_JUMP, .game_keys = ROWS("`event`: `up`")}, SPACE, 10, "Act", "Act did not run: Space was down, but sends the command “jump” only when it is let go."},
    {"lacks-a-modifier", {ON_JUMP, .game_keys = ROWS("`modifiers`: `shift`")}, SPACE, 10, "Act", "Act did not run: the player used Space, but the command “jump” needs Shift+Space."},
    {"dialogue-takes-the-key", {ON_JUMP ROW("Talk", ON("load"), "{`action`: `say`, `text`: `A rather long line.`}")}, SPACE, 10, "Act", "Act did not run: Space went to the dialogue box, and so did not send the command “jump”."},
    {"refused-again", {ON_JUMP}, "5 command jump 3\n10 command jump 3", 10, "Act", "Act did not run: its command did not get through. The command “jump” was refused: its number of arguments must be 0, not 1."},
    {"misspelt-command", {ON_JUMP}, "10 command jmup", 10, "Act", "Act did not run: the command “jump” did not come. The command “jmup” was refused: the game does not declare it."},
    {"another-player", {ROW("Begin", ON("load"), SET("Player", "2")) ON_JUMP}, SPACE, 10, "Act", "Act did not run: the command “jump” came from player 1, but Hero hears only player 2."},
    {"guest-has-the-number", {ON_JUMP, .game_keys = ROWS("`player`: 2")}, "5 join 2\n" SPACE, 10, "Act", "Act did not run: Space is a key of player 2, but a guest has that number, and uses player 1’s keys."},
    {"guest-joins", {ACT(ON("player_join"))}, "5 join 3", 5, "Act", "Act ran in frame 5: player 3 had joined."},
    {"guest-leaves", {ACT(ON("player_leave"))}, "5 join 3\n7 leave 3", 7, "Act", "Act ran in frame 7: player 3 had left."},
    {"nobody-joins", {ACT(ON("player_join"))}, "5 join 3", 6, "Act", "Act did not run: no player had just joined."},
    {"another-guest-leaves", {ROW("Begin", ON("load"), SET("Player", "2")) ACT(ON("player_leave"))}, "5 join 3\n7 leave 3", 7, "Act", "Act did not run: Hero hears only of player 2, who had not just left."},
    {"twice", {ON_JUMP}, "10 command jump\n10 command jump", 10, "Act", "Act ran 2 times in frame 10: the command “jump” came."},
    {"in-the-air", {RESET LAND JUMP}, SPACE "\n11 up space\n20 down space", 20, "Jump", NOT_ALLOWED "Reset changed it from 1 to 0 in frame 11. Before that, Land set it to 1 in frame 10."},
    {"never-landed", {ROW("Lift", ON("load"), SET("Y", "0")) RESET ROW("Land", ON_CONTACT("while_colliding", "Coin", "any"), SET("CanJump", "1")) JUMP}, SPACE, 10, "Jump", NOT_ALLOWED "Reset set it to 0, and it has never been anything else. Land could change it."},

    {"wrong-side", {ACT(ON_CONTACT("while_colliding", "@solid", "top"))}, "", 5, "Act", "Act did not run: Hero touched Ground on its own bottom side, but this needs its top side."},
    {"hit-on-the-wrong-side", {WALK ACT(ON_CONTACT("collision", "Coin", "left")), ROW("Take", HITS_HERO, VANISH)}, "", 17, "Act", "Act did not run: Hero touched Coin on its own right side, but this needs its left side."},
    {"no-contact", {ACT(ON_CONTACT("while_colliding", "Coin", "any"))}, "", 5, "Act", "Act did not run: Hero was not touching Coin."},
    {"nothing-to-touch", {ACT(ON_CONTACT("collision", "Coin", "any")), ROW("Go", ON("load"), VANISH)}, "", 5, "Act", "Act did not run: there was no Coin in the scene for Hero to touch."},
    {"hit", {WALK, ACT(HITS_HERO)}, "", 17, "Act", "Act ran in frame 17: Coin hit Hero."},
    {"contact-has-begun", {WALK, ACT(HITS_HERO)}, "", 18, "Act", "Act did not run: Coin was already touching Hero, and this runs only when a contact begins."},
    {"still-touching", {ACT(ON_CONTACT("uncollide", "@solid", "any"))}, "", 5, "Act", "Act did not run: Hero was still touching Ground."},
    {"removed-first", {WALK, ROW("Take", HITS_HERO, VANISH) ACT(HITS_HERO)}, "", 17, "Act", "Act did not run: Take had already made Coin disappear."},
    {"removed-in-its-turn", {ROW("Go", TIMER, VANISH) ACT(ALWAYS)}, "", 31, "Act", "Act did not run: Go had already made Hero disappear."},
    {"long-gone", {WALK, ROW("Take", HITS_HERO, VANISH) ACT(ALWAYS)}, "", 30, "Act", "Act did not run: there was no Coin in the scene One. Take made the last one disappear in frame 17."},

    {"blocked", {ROW("Call", ALWAYS, SEND("open", "@self")) ACT(ON_TRIGGER("open")), .hero_keys = SCRIPT("function trg_open() Block() end")}, "", 5, "Act", "Act did not run: the trigger “open” came, but the script Code blocked it."},
    {"trigger-is-late", {ACT(ON_TRIGGER("open")), ROW("Call", TIMER, SEND("open", "Hero"))}, "", 31, "Act", "Act did not run: the trigger “open” was sent after Hero had begun its turn, so it comes in the next frame."},
    {"trigger-is-delayed", {ACT(ON_TRIGGER("open")), .scene = ROW("Call", ON("load"), "{`action`: `send`, `trigger`: `open`, `to`: `Hero`, `delay`: 1}")}, "", 9, "Act", "Act did not run: the trigger “open” was sent with a delay, and was due in frame 61."},
    {"delayed-trigger-comes", {ACT(ON_TRIGGER("open")), .scene = ROW("Call", ON("load"), "{`action`: `send`, `trigger`: `open`, `to`: `Hero`, `delay`: 1}")}, "", 61, "Act", "Act ran in frame 61: the trigger “open” came."},
    {"trigger-goes-astray", {ACT(ON_TRIGGER("open")), ROW("Call", ALWAYS, SEND("open", "@scene"))}, "", 5, "Act", "Act did not run: Call of Coin sent the trigger “open” to One, not to Hero."},
    {"trigger-is-not-sent", {ACT(ON_TRIGGER("open")), ROW("Call", TIMER, SEND("open", "Hero"))}, "", 5, "Act", "Act did not run: nothing sent the trigger “open” to Hero. Call of Coin can send it."},

    {"timer-is-not-due", {ACT(TIMER)}, "", 16, "Act", "Act did not run: its timer had 0.25 s to go, and was due in frame 31."},
    {"timer-is-due", {ACT(TIMER)}, "", 31, "Act", "Act ran in frame 31: its time was up."},
    {"timer-is-spent", {ACT(TIMER)}, "", 32, "Act", "Act did not run: its time was up earlier, and its timer does not repeat."},
    {"loaded", {ACT(ON("load"))}, "", 2, "Act", "Act did not run: it runs only in the first turn of Hero."},
    {"before-the-start", {ACT(ALWAYS)}, "", 0, "Act", "Act did not run: the game had not begun its first frame."},
    {"switched-off", {ACT(ALWAYS ", `enabled`: false")}, "", 2, "Act", "Act did not run: it is switched off."},
    {"paused", {ACT(ALWAYS), .scene = ROW("Hold", ON("load"), "{`action`: `pause`}")}, "", 3, "Act", "Act did not run: the game was paused, so Hero stood still."},
    {"another-scene", {.scenes = "{`name`: `Two`, `behaviors`: [" ACT(ALWAYS) "]},"}, "", 3, "Act", "Act did not run: the game was in the scene One, not in Two."},
    {"under-an-overlay", {ACT(ALWAYS), .scene = ROW("Menu", ON("load"), "{`action`: `open_overlay`, `scene`: `Two`}"), .scenes = "{`name`: `Two`},"}, "", 3, "Act", "Act did not run: the scene Two was open on top, and everything under it stood still."},
    {"just-spawned", {WALK, ROW("Make", HITS_HERO, "{`action`: `spawn`, `actor`: `Spark`}"), .actors = "{`name`: `Spark`, `behaviors`: [" ACT(ON("load")) "]},"}, "", 17, "Act", "Act did not run: Spark had only just been spawned, and has its first turn in the next frame."},
    {"changed-back", {ROW("Up", ALWAYS, SET("A", "1")) ROW("Down", ALWAYS, SET("A", "0")) ACT(ON_CHANGE("A"))}, "", 5, "Act", "Act did not run: A was the same as a frame before. Down set it to 0 just after Up set it to 1."},
    {"click-missed", {ACT(ON("click"))}, "2 pointer 5 5\n3 down mouse_left", 3, "Act", "Act did not run: the click was not on Hero."},

    {"one-part-of-many", {FILTERED("`X > 5 and game.Score >= 2 and Y > 0`")}, "", 3, "Act", "Act did not run: it needs game.Score ≥ 2, but game.Score was 0. Nothing has changed it since the start."},
    {"either", {FILTERED("`A or not (X > -5)`")}, "", 3, "Act", "Act did not run: it needs A or not (X > -5), but A was 0 and X was 100."},
    {"two-properties", {ROW("Begin", ON("load"), SET("A", "-1")) FILTERED("`A > Ready`")}, "", 3, "Act", "Act did not run: it needs A > Ready, but A was -1 and Ready was 0. As for A: Begin changed it from 0 to -1 in frame 1."},
    {"changed-late", {WALK ROW("Take", ON_CONTACT("collision", "Coin", "any"), SET("A", "1")) ACT(ON_CHANGE("A"))}, "", 17, "Act", "Act did not run: A changed late in this frame, so that is noticed only in the next. Take changed it from 0 to 1 in frame 17."},
    {"none-touches", {NULL, ACT(ON_CONTACT("collision", "Ground", "any")), .instances = "{`actor`: `Coin`, `x`: 0, `y`: 0},"}, "", 3, "Act", "Act did not run for any of the 2 instances of Coin: Coin 1 *"},
    {"a-function", {FILTERED("`count(Coin) == 0`")}, "", 3, "Act", "Act did not run: it needs count(Coin) = 0, but count(Coin) was 1."},
    {"a-near-miss", {ROW("Begin", ON("load"), SET("A", "1.0001")) FILTERED("`A == 1`")}, "", 3, "Act", "Act did not run: it needs A = 1, but A was 1.0001. Begin changed it from 0 to 1.0001 in frame 1."},
    {"random", {FILTERED("`random(0, 1) > 2`")}, "", 3, "Act", "Act did not run: it needs random(0, 1) > 2, and this time that was not so."},
    {"once", {FILTERED("{`filter`: `once`}")}, "", 3, "Act", "Act did not run: it runs only once, and has done so already."},
    {"cooldown", {FILTERED("{`filter`: `cooldown`, `seconds`: 1}")}, "", 11, "Act", "Act did not run: it must not run too often, and had 50 more frames to wait."},
    {"chance", {FILTERED("{`filter`: `chance`, `percent`: 0}")}, "", 3, "Act", "Act did not run: it has a chance of 0 in 100, and this time had no luck."},
    {"nothing-near", {FILTERED("{`filter`: `nearest`, `actor`: `Coin`, `within`: 50}")}, "", 3, "Act", "Act did not run: there was no Coin within 50 px of Hero."},
    {"otherwise", {ACT(ALWAYS IF("frame < 0") ", `else`: [" LOG("0") "]")}, "", 3, "Act", "Act did not run: it needs frame < 0, but frame was 3. Its “otherwise” part was done instead."},
    {"bad-filter", {FILTERED("`1 / A`")}, "", 3, "Act", "Act did not run: one of its filters met an error. *zero*"},
    {"bad-action", {ROW("Act", ALWAYS, LOG("1") "," SET("X", "1 / A"))}, "", 3, "Act", "Act ran in frame 3, but not to its end: its action 2, “Set a property”, met an error. *zero*"},
    {"cut-short", {ROW("Act", ALWAYS, "{`action`: `only_if`, `value`: `A`}," LOG("1"))}, "", 3, "Act", "Act ran in frame 3: its event comes in every frame. It got only as far as “Go on only if”: it needs A to be true, but A was 0. Nothing has changed it since the start."},
    {"waits", {ROW("Act", ON("load"), WAIT "," LOG("1"))}, "", 1, "Act", "Act ran in frame 1: it was the first turn of Hero. The rest of its actions come after a wait."},
    {"goes-on", {ROW("Act", ON("load"), WAIT "," LOG("1"))}, "", 7, "Act", "Act went on in frame 7, after its wait."},
    {"undone", {WALK ROW("Stand still", ALWAYS, SET("VX", "0"))}, "", 3, "Walk", "Walk ran in frame 3: its event comes in every frame. It set VX to 600, and then “Stand still” set that to 0."},
    {"one-of-several", {NULL, ACT(ON_CONTACT("while_colliding", "Hero", "any")), .instances = MORE_COINS}, "", 3, "Act", "Act ran in frame 3 for 1 of the 3 instances of Coin: Coin 2 was touching Hero."},
    {"none-of-several", {NULL, ACT(ON_CONTACT("while_colliding", "Hero", "any") IF("other.A")), .instances = MORE_COINS}, "", 3, "Act", "Act did not run for any of the 3 instances of Coin. For Coin 2, it needs other.A to be true, but other.A was 0. Nothing has changed it since the start."},

    {"unchanged", {0}, "", 5, "Hero.A", "A is 0. Nothing has changed it since the start."},
    {"by-physics", {WALK}, "", 5, "Hero.X", "X is 150. Physics changed it from 140 to 150 in frame 5."},
    {"by-a-collision", {0}, "", 5, "Hero.VY", "VY is 0. A collision changed it from 15 to 0 in frame 5."},
    {"by-a-motion-action", {ROW("Push", ON("load"), "{`action`: `push`}")}, "", 5, "Hero.VX", "VX is 100. Push changed it from 0 to 100 in frame 1."},
    {"by-a-tween", {ROW("Fade", ON("load"), "{`action`: `tween`, `property`: `A`, `to`: 6, `seconds`: 0.1, `easing`: `linear`}")}, "", 20, "Hero.A", "A is 6. A tween changed it from 5 to 6 in frame 6."},
    {"by-another", {WALK, ROW("Take", HITS_HERO, SET("other.A", "'rich'"))}, "", 30, "Hero.A", "A is 'rich'. Take of Coin changed it from 0 to 'rich' in frame 17."},
    {"of-the-game", {WALK, ROW("Take", HITS_HERO, SET("game.Score", "5"))}, "", 30, "game.Score", "Score is 5. Take of Coin changed it from 0 to 5 in frame 17."},
    {"by-a-script", {.hero_keys = SCRIPT("function trg_tick() self.A = Frame() end")}, "", 5, "Hero.A", "A is 5. The script Code changed it from 4 to 5 in frame 5."},
    {"known-only-to-a-script", {.hero_keys = SCRIPT("function trg_tick() self.Mood = Min(Frame(), 3) end")}, "", 5, "Hero.Mood", "Mood is 3. The script Code changed it from 2 to 3 in frame 3."},
};
/* clang-format on */

static FgRecording *record(const FgProject *project, const char *input) {
  g_autoptr(FgTestGame) game = fg_test_game_start(project, 1);
  fg_test_game_input(game, input);
  return fg_recording_of_lines(game->bytes, 1, 0, game->input);
}

static FgSerial find_named(const FgRecording *recording, const char *name) {
  g_auto(FgReplay) replay = fg_replay_start(recording, NULL);
  return fg_world_find_named(replay.world, name);
}

static FgAnswer ask(const FgInquiry *inquiry, const char *question) {
  g_auto(GStrv) path = g_strsplit(question, ".", 2);
  if (path[1])
    return fg_why_changed(inquiry, find_named(inquiry->recording, path[0]), path[1]);
  g_autoptr(GPtrArray) owners = fg_scope_owners(inquiry->project);
  FG_EACH (FgOwner, owner, owners) {
    const FgRecord *behavior = fg_records_find_named(owner->behaviors, question);
    if (behavior)
      return fg_why_ran(inquiry, owner->record.id, behavior->id);
  }
  g_assert_not_reached();
}

static void assert_answer(const FgInquiry *inquiry, const char *question, const char *wanted) {
  g_auto(FgAnswer) answer = ask(inquiry, question);
  fg_assert_matches(answer.text, wanted);
}

static void test_example(const void *data) {
  const Example *example = data;
  g_autoptr(FgProject) project = new_game(&example->parts);
  g_autoptr(FgRecording) recording = record(project, example->input);
  assert_answer(&(FgInquiry){project, recording, example->frame}, example->question, example->answer);
}

static void test_six_orders(void) {
  const char *ran = "Jump ran in frame 10: the command “jump” came, and CanJump = 1 was true.";
  const char *wanted[] = {
      [RESET_LAND_JUMP] = ran,
      [RESET_JUMP_LAND] = NOT_ALLOWED "Reset set it to 0 after Land had set it to 1 in the frame before.",
      [LAND_RESET_JUMP] = NOT_ALLOWED "Reset set it to 0 just after Land set it to 1.",
      [LAND_JUMP_RESET] = ran,
      [JUMP_RESET_LAND] = ran,
      [JUMP_LAND_RESET] = NOT_ALLOWED "Reset set it to 0 just after Land set it to 1, in the frame before."};
  for (guint i = 0; i < 2 * G_N_ELEMENTS(jump_orders); i++) {
    char *(*spell)(const char *) = i % 2 ? disguise : g_strdup;
    g_autofree char *rows = spell(jump_orders[i / 2].hero), *answer = spell(wanted[i / 2]),
                    *jump = spell("Jump");
    g_autoptr(FgProject) project = new_game(&(Parts){rows});
    g_autoptr(FgRecording) recording = record(project, SPACE);
    assert_answer(&(FgInquiry){project, recording, 10}, jump, answer);
    g_auto(FgAnswer) later = ask(&(FgInquiry){project, recording, 40}, jump);
    g_assert_false(later.ran);
    g_assert_cmpuint(later.came, ==, 10);
  }
}

static void test_the_closest_frame_is_found(void) {
  const Example misses[] = {
      {"", {ON_JUMP}, "4 down x\n9 down mouse_left", 4},
      {"", {WALK ACT(ON_CONTACT("collision", "Coin", "left"))}, "", 17},
      {"", {ACT(ON_TRIGGER("open")), ROW("Call", TIMER, SEND("open", "@scene"))}, "", 31}};
  for (gsize i = 0; i < G_N_ELEMENTS(misses); i++) {
    g_autoptr(FgProject) project = new_game(&misses[i].parts);
    g_autoptr(FgRecording) recording = record(project, misses[i].input);
    g_auto(FgAnswer) answer = ask(&(FgInquiry){project, recording, 60}, "Act");
    g_assert_cmpuint(answer.came, ==, 0);
    g_assert_cmpuint(answer.came_close, ==, misses[i].frame);
  }
}

static void test_the_author_and_edits(void) {
  g_autoptr(FgProject) project = new_game(&(Parts){ACT(ALWAYS ", `enabled`: false")});
  g_autoptr(FgRecording) recording = record(project, "");
  FgOwner *hero = project->actors->pdata[1];
  ((FgBehavior *)hero->behaviors->pdata[0])->enabled = TRUE;
  fg_properties_set(project, hero->properties, "Ready", NULL, 7);
  g_autoptr(FgRecording) edited = record(project, "");
  fg_entries_add(recording->entries,
                 &(FgEntry){FG_ENTRY_SET, 3, .who = find_named(recording, "Hero"), "A", {.number = 2}});
  fg_entries_add(recording->entries, &(FgEntry){FG_ENTRY_EDIT, 5, .game = edited->game});
  assert_answer(&(FgInquiry){project, recording, 3}, "Hero.A",
                "A is 2. You changed it from 0 to 2 in frame 3.");
  assert_answer(&(FgInquiry){project, recording, 9}, "Hero.Ready",
                "Ready is 7. Your edit changed it from 0 to 7 in frame 5.");
  assert_answer(&(FgInquiry){project, recording, 5}, "Act",
                "Act did not run: it was added or switched on only after this frame.");
  assert_answer(&(FgInquiry){project, recording, 6}, "Act", "Act ran in frame 6: *");
}

static void count_break(void *breaks) {
  ++*(guint *)breaks;
}

static void test_counts_follow_the_timeline(void) {
  g_autoptr(FgProject) project = new_game(&jump_orders[RESET_LAND_JUMP]);
  const FgOwner *hero = project->actors->pdata[1];
  FgId reset = ((FgRecord *)hero->behaviors->pdata[0])->id,
       jump = ((FgRecord *)hero->behaviors->pdata[2])->id;
  guint breaks = 0;
  g_autoptr(FgCounter) counter = fg_counter_new(count_break, &breaks);
  FgObserver observer = fg_counter_observer(counter);
  fg_counter_set_break(counter, jump, TRUE);
  const char *plays[] = {"10 command jump\n20 command jump\n21 command jump", "10 command jump",
                         "10 command jump"};
  guint lengths[] = {30, 15, 25}, stops[] = {2, 2, 0};
  for (gsize i = 0; i < G_N_ELEMENTS(plays); i++) {
    g_autoptr(FgTestGame) game = fg_test_game_start(project, 1);
    fg_world_observe(game->world, &observer);
    fg_test_game_input(game, plays[i]);
    fg_test_game_step(game, lengths[i]);
    FgCounts counts = fg_counter_count(counter, jump, 25);
    g_assert_cmpuint(counts.runs, ==, 1);
    g_assert_cmpuint(counts.last_run, ==, 10);
    g_assert_cmpuint(counts.stops, ==, stops[i]);
    g_assert_cmpuint(counts.last_stop, ==, stops[i] ? 21 : 0);
    g_assert_cmpuint(fg_counter_count(counter, jump, 9).runs, ==, 0);
    g_assert_cmpuint(fg_counter_count(counter, reset, 22).runs, ==, 22);
    g_assert_cmpuint(breaks, ==, i + 1);
  }
}

/* Every behavior of a whole game gets an answer that agrees with the counts, and counting changes nothing. */
static void test_answers_agree_with_counts(void) {
  enum { FRAMES = 40 };
  const char *input = "2 down enter\n3 up enter\n5 down right\n39 down space";
  g_autoptr(FgProject) project = fg_template_load("platformer", NULL);
  project->start = ((FgRecord *)fg_records_find_named(project->scenes, "Sunny meadow"))->id;
  g_autoptr(FgRecording) recording = record(project, input);
  g_autoptr(FgCounter) counter = fg_counter_new(NULL, NULL);
  FgObserver observer = fg_counter_observer(counter);
  g_auto(FgReplay) counted = fg_replay_start(recording, NULL), plain = fg_replay_start(recording, NULL);
  fg_world_observe(counted.world, &observer);
  fg_replay_run_to(&counted, FRAMES);
  fg_replay_run_to(&plain, FRAMES);
  g_assert_cmpuint(fg_world_hash(counted.world), ==, fg_world_hash(plain.world));
  g_autoptr(GPtrArray) owners = fg_scope_owners(project);
  guint ran = 0;
  FG_EACH (FgOwner, owner, owners) {
    FG_EACH (FgBehavior, behavior, owner->behaviors) {
      g_auto(FgAnswer) answer =
          fg_why_ran(&(FgInquiry){project, recording, FRAMES}, owner->record.id, behavior->record.id);
      FgCounts counts = fg_counter_count(counter, behavior->record.id, FRAMES);
      g_test_message("%s", answer.text);
      g_assert_cmpint(answer.ran, ==, counts.last_run == FRAMES);
      g_assert_cmpuint(answer.came, ==, MAX(counts.last_run, counts.last_stop));
      g_assert_true(g_str_has_suffix(answer.text, "."));
      ran += answer.ran;
    }
  }
  g_assert_cmpuint(ran, >, 5);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  for (gsize i = 0; i < G_N_ELEMENTS(examples); i++) {
    g_autofree char *path = g_strconcat("/why/example/", examples[i].name, NULL);
    g_test_add_data_func(path, &examples[i], test_example);
  }
  g_test_add_func("/why/six-orders", test_six_orders);
  g_test_add_func("/why/closest-frame", test_the_closest_frame_is_found);
  g_test_add_func("/why/author-and-edits", test_the_author_and_edits);
  g_test_add_func("/why/whole-game", test_answers_agree_with_counts);
  g_test_add_func("/counter/timeline", test_counts_follow_the_timeline);
  return g_test_run();
}

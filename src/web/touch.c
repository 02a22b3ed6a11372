/* Chooses touch controls for the first player: a pad for the keys that steer, and a button for each thing
 * that is left to do. */
#include "menu/controls.h"
#include "web/page.h"

#include <string.h>

/* The first four are in the order of `steering_keys`. */
typedef enum { LEFT, RIGHT, UP, DOWN, BUTTON, SMALL_BUTTON, STICK } Role;

void FG_IN_PAGE(touchControl)(Role role, const char *description, uint32_t key, const char *key_label,
                              uint32_t modifiers);

static const char *const steering_keys[][4] = {
    {"left", "right", "up", "down"}, {"a", "d", "w", "s"}, {"pad_left", "pad_right", "pad_up", "pad_down"}};

typedef struct {
  FgControlList controls;
  FG_ARRAY(FgChord) offered;
} Choice;

static bool has_chord(const FgControl *control, FgChord chord) {
  return control->player == 1 && fg_control_has_chord(control, chord);
}

/* A finger on the game is the left mouse button. */
static bool is_within_reach(const Choice *choice, const FgControl *control) {
  FG_EACH_ITEM (chord, choice->offered)
    if (has_chord(control, *chord))
      return true;
  return control->player != 1 || has_chord(control, (FgChord){fg_key_from_name("mouse_left")});
}

/* Of the things that a key does, the shortest fits a button best. */
static const FgControl *best_control(const Choice *choice, FgChord chord) {
  const FgControl *best = NULL;
  FG_EACH_ITEM (control, choice->controls)
    if (has_chord(control, chord) &&
        (!best || best->goes_on ||
         (!control->goes_on && strlen(control->description) < strlen(best->description))))
      best = control;
  return best;
}

static void offer(Choice *choice, Role role, FgChord chord) {
  *FG_PUSH(choice->offered) = chord;
  page_touchControl(role, best_control(choice, chord)->description, chord.key, fg_key_at(chord.key)->label,
                    chord.modifiers);
}

/* Takes the first set of keys that the game has two of. One alone is more likely a jump than a way to go. */
static bool offer_pad(Choice *choice) {
  for (size_t set = 0; set < FG_COUNT(steering_keys); set++) {
    FgChord chords[DOWN + 1];
    int count = 0;
    for (Role way = LEFT; way <= DOWN; way++) {
      chords[way] = (FgChord){fg_key_from_name(steering_keys[set][way])};
      count += best_control(choice, chords[way]) != NULL;
    }
    for (Role way = LEFT; count >= 2 && way <= DOWN; way++)
      if (best_control(choice, chords[way]))
        offer(choice, way, chords[way]);
    if (count >= 2)
      return true;
  }
  return false;
}

static void offer_buttons(Choice *choice, bool going_on) {
  FG_EACH_ITEM (control, choice->controls) {
    uint32_t key = control->chords[0].key;
    bool is_aside = key == fg_key_from_name("escape") || key == fg_key_from_name("pad_start");
    if (control->goes_on == going_on && !is_within_reach(choice, control))
      offer(choice, is_aside ? SMALL_BUTTON : BUTTON, control->chords[0]);
  }
}

void fg_touch_describe(const FgCartridge *cartridge, bool reads_stick) {
  Choice choice = {fg_controls_list(cartridge)};
  if (!offer_pad(&choice) && reads_stick)
    page_touchControl(STICK, "", 0, "", 0);
  offer_buttons(&choice, false);
  offer_buttons(&choice, true);
  free(choice.controls.items);
  free(choice.offered.items);
}

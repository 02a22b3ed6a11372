#include "menu/controls.h"

#include "engine/behavior/catalog.h"
#include "engine/cartridge.h"
#include "engine/words.h"

#define EACH_ROW(row, cartridge)                                                                             \
  for (const FgCompiledRow *(row) = (cartridge)->rows;                                                       \
       (row) < (cartridge)->rows + (cartridge)->header.counts.rows; (row)++)

bool fg_controls_use_key(const FgCartridge *cartridge, uint32_t key) {
  EACH_ROW(row, cartridge) {
    /* The modifier keys are the first keys, in the order of their bits. */
    if (row->key == key || (key < 3 && row->modifiers & 1U << key))
      return true;
  }
  return false;
}

bool fg_controls_read_stick(const FgCartridge *cartridge) {
  for (uint32_t i = 0; i < cartridge->header.counts.code; i++) {
    const FgInstruction *code = &cartridge->code[i];
    if (code->opcode == FG_OP_CALL && (fg_functions[code->index] == &fg_function_stick_x ||
                                       fg_functions[code->index] == &fg_function_stick_y))
      return true;
  }
  for (uint32_t i = 0; i < cartridge->header.counts.scripts; i++) {
    const char *source = fg_cartridge_string(cartridge, cartridge->scripts[i].source);
    if (strstr(source, "StickX") || strstr(source, "StickY"))
      return true;
  }
  return false;
}

static bool only_ends_a_press(const FgCartridge *cartridge, const FgCompiledRow *row) {
  EACH_ROW(other, cartridge) {
    if (row->event == FG_KEY_UP && other->event != FG_KEY_UP && other->key == row->key)
      return true;
  }
  return false;
}

bool fg_control_has_chord(const FgControl *control, FgChord chord) {
  for (uint32_t i = 0; i < control->count; i++)
    if (control->chords[i].key == chord.key && control->chords[i].modifiers == chord.modifiers)
      return true;
  return false;
}

static void insert_chord(FgControl *control, FgChord chord) {
  uint32_t at = control->count++;
  for (; at > 0 && fg_key_at(control->chords[at - 1].key)->device > fg_key_at(chord.key)->device; at--)
    control->chords[at] = control->chords[at - 1];
  control->chords[at] = chord;
}

static void add_row(FgControlList *list, const FgCartridge *cartridge, const FgCompiledRow *row) {
  const char *description = fg_cartridge_string(cartridge, row->description);
  FgChord chord = {row->key, row->modifiers};
  FgControl *home = NULL;
  FG_EACH_ITEM (control, *list) {
    if (control->player != row->player || strcmp(control->description, description) != 0)
      continue;
    if (fg_control_has_chord(control, chord))
      return;
    if (control->count < FG_CONTROL_KEYS)
      home = control;
  }
  if (!home) {
    home = FG_PUSH(*list);
    *home = (FgControl){description, row->player,
                        fg_word_equal(fg_cartridge_string(cartridge, row->command), "go_on")};
  }
  insert_chord(home, chord);
}

FgControlList fg_controls_list(const FgCartridge *cartridge) {
  FgControlList list = {0};
  for (uint32_t player = 1; player <= FG_MAX_LOCAL_PLAYERS; player++) {
    EACH_ROW(row, cartridge) {
      if (row->player == player && !only_ends_a_press(cartridge, row))
        add_row(&list, cartridge, row);
    }
  }
  return list;
}

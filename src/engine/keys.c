#include "engine/keys.h"

#include "engine/words.h"

const FgChoice fg_key_events[] = {
    {"down", N_("Pressed")}, {"up", N_("Released")}, {"held", N_("Held")}, {NULL}};
const FgChoice fg_modifier_names[] = {
    {"shift", N_("Shift")}, {"control", N_("Ctrl")}, {"alt", N_("Alt")}, {NULL}};

#define KEY(name, label, usage, evdev)                                                                       \
  { name, label, FG_DEVICE_KEYBOARD, usage, evdev }
#define MOUSE(name, label, button)                                                                           \
  { name, label, FG_DEVICE_MOUSE, button, 0 }
#define PAD(name, label, button)                                                                             \
  { name, label, FG_DEVICE_GAMEPAD, button, 0 }

/* The modifiers come first, in the order of their bits. */
static const FgKey keys[] = {
    KEY("shift", N_("Shift"), 225, 42),
    KEY("control", N_("Ctrl"), 224, 29),
    KEY("alt", N_("Alt"), 226, 56),
    KEY("space", N_("Space"), 44, 57),
    KEY("enter", N_("Enter"), 40, 28),
    KEY("escape", N_("Escape"), 41, 1),
    KEY("left", N_("Left Arrow"), 80, 105),
    KEY("right", N_("Right Arrow"), 79, 106),
    KEY("up", N_("Up Arrow"), 82, 103),
    KEY("down", N_("Down Arrow"), 81, 108),
    KEY("tab", N_("Tab"), 43, 15),
    KEY("backspace", N_("Backspace"), 42, 14),
    KEY("insert", N_("Insert"), 73, 110),
    KEY("delete", N_("Del"), 76, 111),
    KEY("home", N_("Home"), 74, 102),
    KEY("end", N_("End"), 77, 107),
    KEY("page_up", N_("Page Up"), 75, 104),
    KEY("page_down", N_("Page Down"), 78, 109),
    KEY("a", "A", 4, 30),
    KEY("b", "B", 5, 48),
    KEY("c", "C", 6, 46),
    KEY("d", "D", 7, 32),
    KEY("e", "E", 8, 18),
    KEY("f", "F", 9, 33),
    KEY("g", "G", 10, 34),
    KEY("h", "H", 11, 35),
    KEY("i", "I", 12, 23),
    KEY("j", "J", 13, 36),
    KEY("k", "K", 14, 37),
    KEY("l", "L", 15, 38),
    KEY("m", "M", 16, 50),
    KEY("n", "N", 17, 49),
    KEY("o", "O", 18, 24),
    KEY("p", "P", 19, 25),
    KEY("q", "Q", 20, 16),
    KEY("r", "R", 21, 19),
    KEY("s", "S", 22, 31),
    KEY("t", "T", 23, 20),
    KEY("u", "U", 24, 22),
    KEY("v", "V", 25, 47),
    KEY("w", "W", 26, 17),
    KEY("x", "X", 27, 45),
    KEY("y", "Y", 28, 21),
    KEY("z", "Z", 29, 44),
    KEY("1", "1", 30, 2),
    KEY("2", "2", 31, 3),
    KEY("3", "3", 32, 4),
    KEY("4", "4", 33, 5),
    KEY("5", "5", 34, 6),
    KEY("6", "6", 35, 7),
    KEY("7", "7", 36, 8),
    KEY("8", "8", 37, 9),
    KEY("9", "9", 38, 10),
    KEY("0", "0", 39, 11),
    KEY("minus", "-", 45, 12),
    KEY("equals", "=", 46, 13),
    KEY("left_bracket", "[", 47, 26),
    KEY("right_bracket", "]", 48, 27),
    KEY("backslash", "\\", 49, 43),
    KEY("semicolon", ";", 51, 39),
    KEY("apostrophe", "'", 52, 40),
    KEY("grave", "`", 53, 41),
    KEY("comma", ",", 54, 51),
    KEY("period", ".", 55, 52),
    KEY("slash", "/", 56, 53),
    KEY("f1", "F1", 58, 59),
    KEY("f2", "F2", 59, 60),
    KEY("f3", "F3", 60, 61),
    KEY("f4", "F4", 61, 62),
    KEY("f5", "F5", 62, 63),
    KEY("f6", "F6", 63, 64),
    KEY("f7", "F7", 64, 65),
    KEY("f8", "F8", 65, 66),
    KEY("f9", "F9", 66, 67),
    KEY("f10", "F10", 67, 68),
    KEY("f11", "F11", 68, 87),
    KEY("f12", "F12", 69, 88),
    KEY("keypad_1", N_("Keypad 1"), 89, 79),
    KEY("keypad_2", N_("Keypad 2"), 90, 80),
    KEY("keypad_3", N_("Keypad 3"), 91, 81),
    KEY("keypad_4", N_("Keypad 4"), 92, 75),
    KEY("keypad_5", N_("Keypad 5"), 93, 76),
    KEY("keypad_6", N_("Keypad 6"), 94, 77),
    KEY("keypad_7", N_("Keypad 7"), 95, 71),
    KEY("keypad_8", N_("Keypad 8"), 96, 72),
    KEY("keypad_9", N_("Keypad 9"), 97, 73),
    KEY("keypad_0", N_("Keypad 0"), 98, 82),
    KEY("keypad_plus", N_("Keypad +"), 87, 78),
    KEY("keypad_minus", N_("Keypad -"), 86, 74),
    MOUSE("mouse_left", N_("Left Mouse Button"), 1),
    MOUSE("mouse_middle", N_("Middle Mouse Button"), 2),
    MOUSE("mouse_right", N_("Right Mouse Button"), 3),
    PAD("pad_a", N_("Gamepad A"), 0),
    PAD("pad_b", N_("Gamepad B"), 1),
    PAD("pad_x", N_("Gamepad X"), 2),
    PAD("pad_y", N_("Gamepad Y"), 3),
    PAD("pad_back", N_("Gamepad Back"), 4),
    PAD("pad_start", N_("Gamepad Start"), 6),
    PAD("pad_left_stick", N_("Gamepad Left Stick Press"), 7),
    PAD("pad_right_stick", N_("Gamepad Right Stick Press"), 8),
    PAD("pad_left_shoulder", N_("Gamepad Left Shoulder"), 9),
    PAD("pad_right_shoulder", N_("Gamepad Right Shoulder"), 10),
    PAD("pad_up", N_("Gamepad Up"), 11),
    PAD("pad_down", N_("Gamepad Down"), 12),
    PAD("pad_left", N_("Gamepad Left"), 13),
    PAD("pad_right", N_("Gamepad Right"), 14),
};

/* Other names for a key, and the keys on the right of the keyboard that double for one. */
static const struct {
  const char *alias, *name;
  uint16_t usage, evdev;
} aliases[] = {
    {"right_shift", "shift", 229, 54},
    {"right_control", "control", 228, 97},
    {"right_alt", "alt", 230, 100},
    {"keypad_enter", "enter", 88, 96},
    {"ctrl", "control"},
    {"return", "enter"},
    {"esc", "escape"},
    {"spacebar", "space"},
    {"del", "delete"},
    {"pageup", "page_up"},
    {"pagedown", "page_down"},
};

_Static_assert(FG_COUNT(keys) <= FG_MAX_KEYS, "FG_MAX_KEYS is too low");

uint32_t fg_key_count(void) {
  return FG_COUNT(keys);
}

const FgKey *fg_key_at(uint32_t key) {
  return &keys[key];
}

uint32_t fg_key_from_name(const char *name) {
  for (size_t i = 0; i < FG_COUNT(aliases); i++)
    if (fg_word_equal(aliases[i].alias, name))
      name = aliases[i].name;
  for (uint32_t key = 0; key < FG_COUNT(keys); key++)
    if (fg_word_equal(keys[key].name, name) || (!keys[key].label[1] && fg_word_equal(keys[key].label, name)))
      return key;
  return FG_NONE;
}

uint32_t fg_key_from_code(FgDevice device, unsigned code) {
  for (uint32_t key = 0; key < FG_COUNT(keys); key++)
    if (keys[key].device == device && keys[key].code == code)
      return key;
  for (size_t i = 0; device == FG_DEVICE_KEYBOARD && code && i < FG_COUNT(aliases); i++)
    if (aliases[i].usage == code)
      return fg_key_from_name(aliases[i].name);
  return FG_NONE;
}

uint32_t fg_key_from_evdev(unsigned evdev) {
  for (uint32_t key = 0; evdev && key < FG_COUNT(keys); key++)
    if (keys[key].evdev == evdev)
      return key;
  for (size_t i = 0; evdev && i < FG_COUNT(aliases); i++)
    if (aliases[i].evdev == evdev)
      return fg_key_from_name(aliases[i].name);
  return FG_NONE;
}

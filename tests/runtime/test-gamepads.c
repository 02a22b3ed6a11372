#include "engine/keys.h"
#include "runtime/gamepads.h"

#include <SDL.h>
#include <glib.h>

typedef struct {
  FgGamepads *gamepads;
  GString *heard;
} Fixture;

static void hear(void *heard, const FgInput *input) {
  if (input->kind == FG_INPUT_AXIS)
    g_string_append_printf(heard, "%u %s %.0f;", input->player, fg_axes[input->code].name, input->x * 100);
  else
    g_string_append_printf(heard, "%u %s %s;", input->player, input->kind == FG_INPUT_DOWN ? "down" : "up",
                           fg_key_at(input->code)->name);
}

static void set_up(Fixture *fixture, const void *unused) {
  fixture->heard = g_string_new(NULL);
  fixture->gamepads = fg_gamepads_new(hear, fixture->heard);
  g_assert_nonnull(fixture->gamepads);
}

static void tear_down(Fixture *fixture, const void *unused) {
  fg_gamepads_free(fixture->gamepads);
  g_string_free(fixture->heard, TRUE);
  SDL_Quit();
}

static void expect(Fixture *fixture, const char *inputs) {
  fg_gamepads_poll(fixture->gamepads);
  g_assert_cmpstr(fixture->heard->str, ==, inputs);
  g_string_truncate(fixture->heard, 0);
}

static SDL_Joystick *plug_in(Fixture *fixture) {
  int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 4, 15, 0);
  expect(fixture, "");
  return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
}

static void pull_out(SDL_Joystick *pad) {
  for (int device = 0; device < SDL_NumJoysticks(); device++)
    if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pad))
      SDL_JoystickDetachVirtual(device);
}

static void test_buttons_and_sticks(Fixture *fixture, const void *unused) {
  SDL_Joystick *pad = plug_in(fixture);
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
  expect(fixture, "1 down pad_a;");
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 0);
  expect(fixture, "1 up pad_a;");
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
  expect(fixture, "1 left_x -100;");
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 2000);
  expect(fixture, "1 left_x 0;");
}

static void test_pulling_out_lets_go(Fixture *fixture, const void *unused) {
  SDL_Joystick *pad = plug_in(fixture);
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
  expect(fixture, "1 down pad_left;");
  pull_out(pad);
  expect(fixture, "1 up pad_left;");
}

static void test_players_keep_their_numbers(Fixture *fixture, const void *unused) {
  SDL_Joystick *first = plug_in(fixture), *second = plug_in(fixture);
  pull_out(first);
  SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_B, 1);
  expect(fixture, "2 down pad_b;");
  SDL_JoystickSetVirtualButton(plug_in(fixture), SDL_CONTROLLER_BUTTON_X, 1);
  expect(fixture, "1 down pad_x;");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  /* Keeps the developer's own gamepads out: the virtual ones have no vendor. */
  g_setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000", TRUE);
  g_test_add("/gamepads/buttons-and-sticks", Fixture, NULL, set_up, test_buttons_and_sticks, tear_down);
  g_test_add("/gamepads/pitfall-stuck-keys-when-pulled-out", Fixture, NULL, set_up, test_pulling_out_lets_go,
             tear_down);
  g_test_add("/gamepads/players-keep-their-numbers", Fixture, NULL, set_up, test_players_keep_their_numbers,
             tear_down);
  return g_test_run();
}

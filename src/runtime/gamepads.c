#include "runtime/gamepads.h"

#include "engine/keys.h"
#include "runtime/subsystem.h"

#include <SDL.h>
#include <glib.h>
#include <math.h>

/* A stick that is let go seldom comes to rest exactly in the middle. */
static const double DEAD_ZONE = 0.15;

typedef struct {
  SDL_GameController *controller; /* NULL while the place is free */
  SDL_JoystickID id;
  uint32_t player;
  bool held[SDL_CONTROLLER_BUTTON_MAX];
  double axes[FG_AXIS_COUNT];
} Pad;

struct FgGamepads {
  FgInputFunc send;
  void *data;
  GAsyncQueue *events;
  Pad pads[FG_MAX_LOCAL_PLAYERS];
};

/* SDL has one state for the process, while each of the editor's windows has a runtime. */
G_LOCK_DEFINE_STATIC(sdl);

static void set_button(FgGamepads *gamepads, Pad *pad, unsigned button, bool held) {
  uint32_t key = fg_key_from_code(FG_DEVICE_GAMEPAD, button);
  if (key == FG_NONE || button >= FG_COUNT(pad->held) || pad->held[button] == held)
    return;
  pad->held[button] = held;
  gamepads->send(gamepads->data, &(FgInput){held ? FG_INPUT_DOWN : FG_INPUT_UP, pad->player, key});
}

static void set_axis(FgGamepads *gamepads, Pad *pad, unsigned axis, int position) {
  double beyond = fmin(fabs(position / (double)SDL_JOYSTICK_AXIS_MAX), 1) - DEAD_ZONE;
  double value = beyond > 0 ? copysign(beyond / (1 - DEAD_ZONE), position) : 0;
  if (axis >= FG_AXIS_COUNT || pad->axes[axis] == value)
    return;
  pad->axes[axis] = value;
  gamepads->send(gamepads->data, &(FgInput){FG_INPUT_AXIS, pad->player, axis, value});
}

static Pad *find_pad(FgGamepads *gamepads, SDL_JoystickID id) {
  for (Pad *pad = gamepads->pads; pad < gamepads->pads + FG_MAX_LOCAL_PLAYERS; pad++)
    if (pad->controller && pad->id == id)
      return pad;
  return NULL;
}

static void open_new_pads(FgGamepads *gamepads) {
  for (int device = 0; device < SDL_NumJoysticks(); device++) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    for (uint32_t place = 0; place < FG_MAX_LOCAL_PLAYERS; place++)
      if (!gamepads->pads[place].controller && SDL_IsGameController(device) && !find_pad(gamepads, id))
        gamepads->pads[place] = (Pad){SDL_GameControllerOpen(device), id, place + 1};
  }
}

static void close_pad(FgGamepads *gamepads, Pad *pad) {
  for (unsigned button = 0; button < FG_COUNT(pad->held); button++)
    set_button(gamepads, pad, button, false);
  for (unsigned axis = 0; axis < FG_AXIS_COUNT; axis++)
    set_axis(gamepads, pad, axis, 0);
  g_clear_pointer(&pad->controller, SDL_GameControllerClose);
}

static void handle(FgGamepads *gamepads, const SDL_Event *event) {
  Pad *pad = find_pad(gamepads, event->cdevice.which); /* every gamepad event has this field */
  if (event->type == SDL_CONTROLLERDEVICEADDED) {
    open_new_pads(gamepads);
  } else if (pad && event->type == SDL_CONTROLLERDEVICEREMOVED) {
    close_pad(gamepads, pad);
    open_new_pads(gamepads);
  } else if (pad && event->type == SDL_CONTROLLERAXISMOTION) {
    set_axis(gamepads, pad, event->caxis.axis, event->caxis.value);
  } else if (pad) {
    set_button(gamepads, pad, event->cbutton.button, event->cbutton.state == SDL_PRESSED);
  }
}

/* A watch sees every event, whoever takes it from SDL's one queue. */
static int note_event(void *data, SDL_Event *event) {
  FgGamepads *gamepads = data;
  if (event->type >= SDL_CONTROLLERAXISMOTION && event->type <= SDL_CONTROLLERDEVICEREMOVED)
    g_async_queue_push(gamepads->events, g_memdup2(event, sizeof *event));
  return 0;
}

FgGamepads *fg_gamepads_new(FgInputFunc send, void *data) {
  FgGamepads *gamepads = NULL;
  G_LOCK(sdl);
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  if (fg_subsystem_start(SDL_INIT_GAMECONTROLLER)) {
    gamepads = g_new(FgGamepads, 1);
    *gamepads = (FgGamepads){send, data, g_async_queue_new_full(g_free)};
    SDL_AddEventWatch(note_event, gamepads);
    open_new_pads(gamepads);
  }
  G_UNLOCK(sdl);
  return gamepads;
}

void fg_gamepads_free(FgGamepads *gamepads) {
  G_LOCK(sdl);
  SDL_DelEventWatch(note_event, gamepads);
  for (int place = 0; place < FG_MAX_LOCAL_PLAYERS; place++)
    close_pad(gamepads, &gamepads->pads[place]);
  fg_subsystem_quit(SDL_INIT_GAMECONTROLLER);
  G_UNLOCK(sdl);
  g_async_queue_unref(gamepads->events);
  g_free(gamepads);
}

void fg_gamepads_poll(FgGamepads *gamepads) {
  G_LOCK(sdl);
  SDL_GameControllerUpdate();
  SDL_FlushEvents(SDL_JOYAXISMOTION, SDL_CONTROLLERSENSORUPDATE);
  for (SDL_Event *event; (event = g_async_queue_try_pop(gamepads->events)); g_free(event))
    handle(gamepads, event);
  G_UNLOCK(sdl);
}

#include "runtime/window.h"

#include "paint/viewport.h"
#include "runtime/renderer.h"
#include "runtime/subsystem.h"

#include <glib/gi18n-lib.h>

enum { POLL_MILLISECONDS = 4 };

typedef struct {
  FgRuntime *runtime;
  SDL_Window *window;
  SDL_Renderer *output;
  FgPainter *painter;
  FgRenderer *renderer;
  double density; /* pixels for each unit in which the pointer moves */
} Window;

static void wake(void *redraw) {
  SDL_SemPost(redraw);
}

static void report_surface(Window *window) {
  FgSize size = {0, 0};
  int width = 0;
  SDL_GetRendererOutputSize(window->output, &size.width, &size.height);
  SDL_GetWindowSize(window->window, &width, NULL);
  window->density = (double)size.width / MAX(width, 1);
  fg_renderer_set_surface(window->renderer, window->painter, size);
}

static void follow_display_rate(Window *window) {
  SDL_DisplayMode mode;
  if (SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->window), &mode) == 0)
    fg_runtime_set_frame_rate(window->runtime, MAX(mode.refresh_rate, FG_FRAME_RATE));
}

static void handle_window_event(Window *window, const SDL_WindowEvent *event) {
  switch (event->event) {
  case SDL_WINDOWEVENT_EXPOSED:
  case SDL_WINDOWEVENT_RESTORED:
  case SDL_WINDOWEVENT_SIZE_CHANGED:
    report_surface(window);
    break;
  case SDL_WINDOWEVENT_MINIMIZED:
    fg_renderer_lose_surface(window->renderer);
    break;
  case SDL_WINDOWEVENT_DISPLAY_CHANGED:
    follow_display_rate(window);
    break;
  case SDL_WINDOWEVENT_FOCUS_LOST:
    fg_runtime_input(window->runtime, &(FgInput){FG_INPUT_BLUR});
    break;
  default:
    break;
  }
}

static void send_key(Window *window, FgDevice device, unsigned code, Uint8 state) {
  uint32_t key = fg_key_from_code(device, code);
  if (key != FG_NONE)
    fg_runtime_input(window->runtime,
                     &(FgInput){state == SDL_PRESSED ? FG_INPUT_DOWN : FG_INPUT_UP, .code = key});
}

static void paste(Window *window) {
  char *text = SDL_GetClipboardText();
  fg_runtime_input(window->runtime, &(FgInput){FG_INPUT_TYPE, .text = text});
  SDL_free(text);
}

static void handle_key(Window *window, const SDL_KeyboardEvent *event) {
  bool is_typing = SDL_IsTextInputActive();
  if (event->repeat && (!is_typing || event->keysym.scancode == SDL_SCANCODE_F11))
    return;
  if (is_typing && event->state == SDL_PRESSED && event->keysym.sym == SDLK_v &&
      (event->keysym.mod & KMOD_CTRL))
    paste(window);
  if (event->keysym.scancode != SDL_SCANCODE_F11) {
    send_key(window, FG_DEVICE_KEYBOARD, event->keysym.scancode, event->state);
  } else if (event->state == SDL_PRESSED) {
    bool is_full = SDL_GetWindowFlags(window->window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window->window, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
  }
}

static void handle(Window *window, const SDL_Event *event) {
  switch (event->type) {
  case SDL_KEYDOWN:
  case SDL_KEYUP:
    handle_key(window, &event->key);
    break;
  case SDL_TEXTINPUT:
    fg_runtime_input(window->runtime, &(FgInput){FG_INPUT_TYPE, .text = event->text.text});
    break;
  case SDL_TEXTEDITING:
    fg_runtime_input(window->runtime, &(FgInput){FG_INPUT_COMPOSE, .text = event->edit.text});
    break;
  case SDL_MOUSEBUTTONDOWN:
  case SDL_MOUSEBUTTONUP:
    send_key(window, FG_DEVICE_MOUSE, event->button.button, event->button.state);
    break;
  case SDL_MOUSEMOTION:
    fg_runtime_point(window->runtime, event->motion.x * window->density, event->motion.y * window->density);
    break;
  case SDL_WINDOWEVENT:
    handle_window_event(window, &event->window);
    break;
  case SDL_RENDER_DEVICE_RESET:
    fg_renderer_lose_surface(window->renderer);
    report_surface(window);
    break;
  default:
    break;
  }
}

/* False once the window is asked to close. */
static bool handle_waiting_events(Window *window) {
  for (SDL_Event event; SDL_PollEvent(&event);) {
    if (event.type == SDL_QUIT)
      return false;
    handle(window, &event);
  }
  return true;
}

static void follow_text_field(Window *window, const FgDrawList *list) {
  int width = 0, height = 0;
  SDL_GetWindowSize(window->window, &width, &height);
  FgTextField field = fg_viewport_find_field(list, width, height);
  if (field.width && !SDL_IsTextInputActive()) {
    SDL_SetTextInputRect(&(SDL_Rect){field.x, field.y, field.width, field.height});
    SDL_StartTextInput();
  } else if (!field.width && SDL_IsTextInputActive()) {
    SDL_StopTextInput();
  }
}

static void redraw_window(Window *window) {
  const FgDrawList *list = fg_renderer_paint(window->renderer);
  if (!list)
    return;
  SDL_RenderPresent(window->output);
  follow_text_field(window, list);
}

/* SDL_WaitEvent() is woken by an X11 message, which kills the program if it arrives after the window is gone.
 */
static void serve(Window *window) {
  SDL_sem *redraw = SDL_CreateSemaphore(0);
  window->painter = fg_painter_new(window->output);
  window->renderer = fg_renderer_new(window->runtime, wake, redraw);
  SDL_StopTextInput(); /* or an input method could take the game's keys */
  follow_display_rate(window);
  report_surface(window);
  while (handle_waiting_events(window))
    if (SDL_SemWaitTimeout(redraw, POLL_MILLISECONDS) == 0)
      redraw_window(window);
  fg_renderer_free(window->renderer);
  fg_painter_free(window->painter);
  SDL_DestroySemaphore(redraw);
}

/* With no display SDL falls back on drivers that show nothing, and the game would play on unseen. */
static bool start_video(void) {
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  if (!fg_subsystem_start(SDL_INIT_VIDEO))
    return false;
  const char *driver = SDL_GetCurrentVideoDriver();
  if (SDL_GetHint(SDL_HINT_VIDEODRIVER) ||
      !g_strv_contains((const char *[]){"offscreen", "dummy", "evdev", NULL}, driver))
    return true;
  SDL_SetError("%s", _("there is no display"));
  return false;
}

static bool open_window(Window *window, const char *title, int width, int height) {
  SDL_Rect room;
  if (SDL_GetDisplayUsableBounds(0, &room) == 0 && (width > room.w || height > room.h)) {
    FgViewport fitted = fg_viewport_fit(width, height, room.w * 9 / 10, room.h * 9 / 10);
    width = fitted.width;
    height = fitted.height;
  }
  /* Hidden at first, because SDL may make the window anew to suit the renderer. */
  window->window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                    SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
  window->output = window->window ? SDL_CreateRenderer(window->window, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
  if (window->output)
    SDL_ShowWindow(window->window);
  return window->output != NULL;
}

gboolean fg_window_run(FgRuntime *runtime, const char *title, int width, int height, GError **error) {
  Window window = {runtime};
  bool opened = start_video() && open_window(&window, title, width, height);
  if (opened)
    serve(&window);
  else
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NODEV, _("The game’s window could not be opened: %s."),
                SDL_GetError());
  g_clear_pointer(&window.output, SDL_DestroyRenderer);
  g_clear_pointer(&window.window, SDL_DestroyWindow);
  fg_subsystem_quit(SDL_INIT_VIDEO);
  return opened;
}

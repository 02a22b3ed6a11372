#include "runtime/window.h"

#include "paint/output.h"
#include "paint/pictures.h"
#include "paint/viewport.h"
#include "runtime/renderer.h"
#include "runtime/subsystem.h"
#include "runtime/window-input.h"

#include <glib/gi18n-lib.h>

enum { POLL_MILLISECONDS = 4 };

typedef struct {
  FgRuntime *runtime;
  const FgWindowGame *game;
  SDL_Window *window;
  SDL_Renderer *output;
  FgPainter *painter, *menu_painter;
  FgRenderer *renderer;
  FgMenu *menu;
  FgGame *menu_game; /* NULL while the menu has the cartridge that the window began with */
  FgMenuSurroundings surroundings;
  FgDrawList menu_list;
  bool is_minimised, is_closing;
} Window;

/* The menu */

static bool is_full_screen(const Window *window) {
  return SDL_GetWindowFlags(window->window) & SDL_WINDOW_FULLSCREEN;
}

/* Settings that cannot be kept still hold for this play. */
static void keep_settings(const Window *window) {
  g_autofree char *folder = g_path_get_dirname(window->game->settings_path);
  g_mkdir_with_parents(folder, 0700);
  g_file_set_contents(window->game->settings_path, fg_menu_settings(window->menu), -1, NULL);
  fg_runtime_set_volume(window->runtime, fg_menu_gain(window->menu));
}

static void obey_menu(void *data, FgMenuRequest request) {
  Window *window = data;
  switch (request) {
  case FG_MENU_PAUSE:
    if (!window->surroundings.is_shared)
      fg_runtime_pause(window->runtime);
    break;
  case FG_MENU_RESUME:
    fg_runtime_play(window->runtime);
    break;
  case FG_MENU_SWITCH_FULL_SCREEN:
    SDL_SetWindowFullscreen(window->window, is_full_screen(window) ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    break;
  case FG_MENU_QUIT:
    window->is_closing = true;
    break;
  case FG_MENU_KEEP_SETTINGS:
    keep_settings(window);
    break;
  }
}

static void ask_party(void *data, FgPartyRequest request, uint32_t player) {
  const FgWindowParty *party = &((Window *)data)->game->party;
  party->obey(party->data, request, player);
}

static void send_to_game(void *data, const FgInput *input) {
  const Window *window = data;
  if (input->kind == FG_INPUT_POINTER)
    fg_runtime_point(window->runtime, input->x, input->y);
  else
    fg_runtime_input(window->runtime, input);
}

static void send_to_menu(void *menu, const FgInput *input) {
  fg_menu_input(menu, input);
}

static const char *translate(const char *text) {
  return _(text);
}

static void start_menu(Window *window) {
  g_autofree char *settings = NULL;
  window->menu =
      fg_menu_new(window->game->cartridge,
                  &(FgMenuHost){window, send_to_game, obey_menu, translate, .can_quit = true,
                                .can_fill_screen = true, window->game->party.obey ? ask_party : NULL});
  if (g_file_get_contents(window->game->settings_path, &settings, NULL, NULL))
    fg_menu_restore_settings(window->menu, settings);
  fg_runtime_set_volume(window->runtime, fg_menu_gain(window->menu));
  fg_window_name_keys(window->menu);
  fg_renderer_divert_gamepads(window->renderer, send_to_menu, window->menu);
}

static void follow_game(Window *window) {
  FgGame *game = fg_renderer_get_game(window->renderer);
  if (!game || game == window->menu_game)
    return;
  fg_menu_set_cartridge(window->menu, game->cartridge);
  SDL_SetWindowTitle(window->window, fg_cartridge_title(game->cartridge));
  g_clear_pointer(&window->menu_game, fg_game_unref);
  window->menu_game = fg_game_ref(game);
}

static void follow_sharing(Window *window) {
  FgPartyState state = window->game->party.attend(window->game->party.data, window->menu);
  bool is_shared = state == FG_PLAYS_WITH_OTHERS;
  window->is_closing |= state == FG_PLAYS_ELSEWHERE;
  if (is_shared != window->surroundings.is_shared && fg_menu_is_open(window->menu))
    (is_shared ? fg_runtime_play : fg_runtime_pause)(window->runtime);
  window->surroundings.is_shared = is_shared;
}

static void update_menu(Window *window) {
  FgMenuSurroundings *surroundings = &window->surroundings;
  follow_game(window);
  follow_sharing(window);
  surroundings->loaded = window->game->loaded(window->game->data);
  surroundings->is_full_screen = is_full_screen(window);
  surroundings->is_typing = SDL_IsTextInputActive();
  window->is_closing |= surroundings->loaded < 0;
  fg_menu_update(window->menu, surroundings, (double)g_get_monotonic_time() / G_USEC_PER_SEC);
}

/* Events */

static void report_surface(Window *window) {
  FgSize size = {0, 0};
  int width = 0;
  SDL_GetRendererOutputSize(window->output, &size.width, &size.height);
  SDL_GetWindowSize(window->window, &width, NULL);
  window->surroundings.width = size.width;
  window->surroundings.height = size.height;
  window->surroundings.density = (double)size.width / MAX(width, 1);
  window->is_minimised = false;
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
    window->is_minimised = true;
    fg_renderer_lose_surface(window->renderer);
    break;
  case SDL_WINDOWEVENT_DISPLAY_CHANGED:
    follow_display_rate(window);
    break;
  default:
    break;
  }
}

static void handle(Window *window, const SDL_Event *event) {
  if (event->type == SDL_QUIT) {
    window->is_closing = true;
  } else if (event->type == SDL_WINDOWEVENT) {
    handle_window_event(window, &event->window);
  } else if (event->type == SDL_RENDER_DEVICE_RESET) {
    fg_painter_forget_textures(window->menu_painter);
    fg_renderer_lose_surface(window->renderer);
    report_surface(window);
  }
  fg_window_take_input(window->menu, event, &window->surroundings);
}

/* Painting */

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

/* The renderer also reads the gamepads, which must steer the menu while the game asks for no redraws. */
static void redraw(Window *window, bool is_asked) {
  bool has_menu_changed = fg_menu_draw(window->menu, &window->menu_list);
  if (has_menu_changed)
    fg_renderer_repeat_frame(window->renderer);
  else if (!is_asked && !fg_menu_is_open(window->menu))
    return;
  const FgDrawList *list = fg_renderer_paint(window->renderer);
  bool is_blank = !list && (has_menu_changed || (is_asked && window->surroundings.loaded < 1));
  if (window->is_minimised || (!list && !is_blank))
    return;
  if (is_blank) {
    SDL_SetRenderDrawColor(window->output, 0, 0, 0, 255);
    SDL_RenderClear(window->output);
  }
  fg_painter_paint_over(window->menu_painter, &window->menu_list);
  SDL_RenderPresent(window->output);
  if (list)
    follow_text_field(window, list);
}

static void wake(void *doorbell) {
  SDL_SemPost(doorbell);
}

/* SDL_WaitEvent() is woken by an X11 message, which kills the program if it arrives after the window is gone.
 */
static void serve(Window *window) {
  SDL_sem *doorbell = SDL_CreateSemaphore(0);
  window->painter = fg_painter_new(window->output);
  window->menu_painter = fg_painter_new(window->output);
  window->renderer = fg_renderer_new(window->runtime, wake, doorbell);
  SDL_StopTextInput(); /* or an input method could take the game's keys */
  start_menu(window);
  follow_display_rate(window);
  report_surface(window);
  while (!window->is_closing) {
    update_menu(window);
    redraw(window, SDL_SemWaitTimeout(doorbell, POLL_MILLISECONDS) == 0);
    for (SDL_Event event; SDL_PollEvent(&event);)
      handle(window, &event);
  }
  fg_renderer_free(window->renderer);
  fg_menu_free(window->menu);
  g_clear_pointer(&window->menu_game, fg_game_unref);
  fg_draw_list_clear(&window->menu_list);
  fg_painter_free(window->menu_painter);
  fg_painter_free(window->painter);
  SDL_DestroySemaphore(doorbell);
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

static void set_icon(SDL_Window *window, GBytes *file) {
  FgCartridgeAsset asset = {.name = "", g_bytes_get_data(file, NULL), g_bytes_get_size(file)};
  g_autoptr(cairo_surface_t) icon = fg_picture_decode(&asset, NULL);
  if (!icon)
    return;
  SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
      cairo_image_surface_get_data(icon), cairo_image_surface_get_width(icon),
      cairo_image_surface_get_height(icon), 32, cairo_image_surface_get_stride(icon),
      SDL_PIXELFORMAT_ARGB8888);
  SDL_SetWindowIcon(window, surface);
  SDL_FreeSurface(surface);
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
  window->output = window->window ? fg_output_new(window->window, SDL_RENDERER_PRESENTVSYNC) : NULL;
  if (window->output && window->game->icon)
    set_icon(window->window, window->game->icon);
  if (window->output)
    SDL_ShowWindow(window->window);
  return window->output != NULL;
}

gboolean fg_window_run(FgRuntime *runtime, const FgWindowGame *game, GError **error) {
  Window window = {runtime, game};
  uint32_t width, height;
  fg_cartridge_window(game->cartridge, &width, &height);
  bool opened =
      start_video() && open_window(&window, fg_cartridge_title(game->cartridge), (int)width, (int)height);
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

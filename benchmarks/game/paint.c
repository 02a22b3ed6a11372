/* Times whole frames of a game, from the step to the pixels, and prints what it found as JSON. `player`
 * paints into a window as the player does, but does not wait for the display. `preview` paints into memory as
 * the editor does.
 *
 *   paint player|preview GAME WARM-UP FRAMES */
#include "launch/load.h"
#include "paint/canvas.h"
#include "paint/output.h"
#include "paint/pictures.h"
#include "player/project.h"

#include <stdio.h>
#include <time.h>

typedef struct {
  FgCartridge *cartridge;
  FgWorld *world;
  GPtrArray *pictures;
  FgDrawList list;
  FgPainter *painter;
  FgCanvas *canvas;       /* for the preview */
  SDL_Renderer *renderer; /* for the player */
} Play;

static void run_frames(Play *play, long count) {
  for (long i = 0; i < count; i++) {
    fg_world_step(play->world);
    fg_world_draw(play->world, &play->list);
    fg_painter_paint(play->painter, &play->list, play->pictures, play->cartridge);
    if (play->canvas) {
      g_bytes_unref(fg_canvas_read(play->canvas));
    } else {
      SDL_RenderPresent(play->renderer);
      SDL_PumpEvents();
    }
  }
}

static const char *open_surface(Play *play, gboolean is_preview) {
  uint32_t width, height;
  fg_cartridge_window(play->cartridge, &width, &height);
  if (is_preview) {
    play->canvas = fg_canvas_new((int)width, (int)height);
    play->painter = fg_canvas_painter(play->canvas);
    return "memory";
  }
  SDL_Window *window = SDL_CreateWindow("Fungo", 0, 0, (int)width, (int)height, 0);
  SDL_RendererInfo info;
  play->renderer = window ? fg_output_new(window, 0) : NULL;
  if (SDL_GetRendererInfo(play->renderer, &info) != 0)
    g_error("No window could be opened: %s", SDL_GetError());
  play->painter = fg_painter_new(play->renderer);
  return info.name;
}

int main(int argc, char **argv) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) project = argc == 5 ? fg_load_game(argv[2], &error) : NULL;
  g_autoptr(GBytes) bytes = project ? fg_compile_and_report(project, FG_COMPILE_WITH_MEDIA) : NULL;
  if (!bytes) {
    g_printerr("%s\n", error ? error->message : "usage: paint player|preview GAME WARM-UP FRAMES");
    return 2;
  }
  Play play = {fg_cartridge_open(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)),
               .pictures = fg_pictures_new()};
  play.world = fg_world_new(play.cartridge, 1, 0, NULL);
  for (uint32_t i = 0; i < fg_cartridge_asset_count(play.cartridge); i++) {
    FgCartridgeAsset asset = fg_cartridge_asset(play.cartridge, i);
    g_ptr_array_add(play.pictures, fg_picture_decode(&asset, NULL));
  }
  const char *renderer = open_surface(&play, g_str_equal(argv[1], "preview"));
  long frames = strtol(argv[4], NULL, 10);
  run_frames(&play, strtol(argv[3], NULL, 10));
  clock_t start = clock();
  gint64 wall_start = g_get_monotonic_time();
  run_frames(&play, frames);
  printf("{\"ms\": %.4f, \"wall_ms\": %.4f, \"renderer\": \"%s\"}\n",
         (double)(clock() - start) * 1000 / CLOCKS_PER_SEC / (double)frames,
         (double)(g_get_monotonic_time() - wall_start) / 1000 / (double)frames, renderer);
  return 0;
}

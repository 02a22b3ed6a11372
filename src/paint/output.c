#include "paint/output.h"

#include <glib.h>

/* OpenGL's name for the name of its device. Its headers are not needed for anything else. */
enum { GL_RENDERER = 0x1f01 };

static gboolean is_imitated(SDL_Renderer *renderer) {
  static const char *const imitations[] = {"llvmpipe", "softpipe", "Software Rasterizer"};
  SDL_RendererInfo info;
  if (SDL_GetRendererInfo(renderer, &info) != 0 || !g_str_has_prefix(info.name, "opengl"))
    return FALSE;
  const char *(*get_string)(unsigned name) = SDL_GL_GetProcAddress("glGetString");
  const char *device = get_string ? get_string(GL_RENDERER) : NULL;
  for (gsize i = 0; device && i < G_N_ELEMENTS(imitations); i++)
    if (strstr(device, imitations[i]))
      return TRUE;
  return FALSE;
}

SDL_Renderer *fg_output_new(SDL_Window *window, Uint32 flags) {
  SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, flags);
  if (!renderer || SDL_GetHint(SDL_HINT_RENDER_DRIVER) || !is_imitated(renderer))
    return renderer;
  SDL_DestroyRenderer(renderer);
  /* On X11 the pixels need not go through OpenGL at all. Wayland leaves SDL no other way. */
  if (g_strcmp0(SDL_GetCurrentVideoDriver(), "x11") == 0)
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  renderer = SDL_CreateRenderer(window, -1, flags | SDL_RENDERER_SOFTWARE);
  return renderer ? renderer : SDL_CreateRenderer(window, -1, flags);
}

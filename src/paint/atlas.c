/* A page is filled row by row. Its room is never used twice, and it goes when its last patch does. */
#include "paint/atlas.h"

#include "paint/texture.h"

#include <glib.h>

/* A width that is no power of two keeps a patch's rows from competing for the processor's cache. */
enum { PAGE_WIDTH = 1008, PAGE_HEIGHT = 1024, MOST_PAGES = 16, LARGEST_SIDE = 190 };

/* A patch's outermost pixels are repeated round it, so that smoothing never reaches a neighbour. */
enum { RIM = 1 };

struct FgAtlasPage {
  FgAtlas *atlas;
  SDL_Texture *texture;
  int x, y, row_height;
  guint patch_count;
};

struct FgAtlas {
  SDL_Renderer *renderer;
  bool is_accelerated;
  FgAtlasPage *newest;
  guint page_count;
};

FgAtlas *fg_atlas_new(SDL_Renderer *renderer) {
  SDL_RendererInfo info = {0};
  SDL_GetRendererInfo(renderer, &info);
  FgAtlas *atlas = g_new(FgAtlas, 1);
  *atlas = (FgAtlas){renderer, info.flags & SDL_RENDERER_ACCELERATED};
  return atlas;
}

void fg_atlas_free(FgAtlas *atlas) {
  g_free(atlas);
}

static bool add_page(FgAtlas *atlas) {
  SDL_Texture *texture =
      atlas->page_count < MOST_PAGES ? fg_texture_new(atlas->renderer, PAGE_WIDTH, PAGE_HEIGHT) : NULL;
  if (!texture)
    return false;
  atlas->newest = g_new(FgAtlasPage, 1);
  *atlas->newest = (FgAtlasPage){atlas, texture};
  atlas->page_count++;
  return true;
}

static bool take_room(FgAtlasPage *page, SDL_Rect *room) {
  bool starts_row = page->x + room->w > PAGE_WIDTH;
  room->x = starts_row ? 0 : page->x;
  room->y = starts_row ? page->y + page->row_height : page->y;
  if (room->y + room->h > PAGE_HEIGHT)
    return false;
  page->x = room->x + room->w;
  page->y = room->y;
  page->row_height = starts_row ? room->h : MAX(page->row_height, room->h);
  page->patch_count++;
  return true;
}

static bool find_room(FgAtlas *atlas, SDL_Rect *room) {
  return (atlas->newest && take_room(atlas->newest, room)) ||
         (add_page(atlas) && take_room(atlas->newest, room));
}

static void upload_with_rim(SDL_Texture *texture, SDL_Rect room, const uint32_t *pixels) {
  int width = room.w - 2 * RIM, height = room.h - 2 * RIM;
  g_autofree uint32_t *rimmed = g_new(uint32_t, (gsize)room.w * room.h);
  for (int y = 0; y < room.h; y++)
    for (int x = 0; x < room.w; x++)
      rimmed[y * room.w + x] = pixels[CLAMP(y - RIM, 0, height - 1) * width + CLAMP(x - RIM, 0, width - 1)];
  SDL_UpdateTexture(texture, &room, rimmed, room.w * (int)sizeof *rimmed);
}

FgPatch fg_atlas_add(FgAtlas *atlas, cairo_surface_t *drawing) {
  FgPatch patch = {
      .part = {0, 0, cairo_image_surface_get_width(drawing), cairo_image_surface_get_height(drawing)}};
  SDL_Rect room = {0, 0, patch.part.w + 2 * RIM, patch.part.h + 2 * RIM};
  if (SDL_RectEmpty(&patch.part) || MAX(patch.part.w, patch.part.h) > LARGEST_SIDE ||
      !find_room(atlas, &room)) {
    patch.texture = fg_texture_from_drawing(atlas->renderer, drawing, &patch.is_opaque);
    return patch;
  }
  patch.page = atlas->newest;
  patch.texture = patch.page->texture;
  patch.part.x = room.x + RIM;
  patch.part.y = room.y + RIM;
  upload_with_rim(patch.texture, room, fg_texture_prepare(drawing, &patch.is_opaque));
  cairo_surface_destroy(drawing);
  /* A change of blending would end a run. */
  patch.is_opaque &= !atlas->is_accelerated;
  return patch;
}

void fg_patch_release(FgPatch *patch) {
  FgAtlasPage *page = patch->page;
  if (page && --page->patch_count > 0)
    return;
  g_clear_pointer(&patch->texture, SDL_DestroyTexture);
  if (!page)
    return;
  page->atlas->page_count--;
  if (page->atlas->newest == page)
    page->atlas->newest = NULL;
  g_free(page);
}

#include "engine/draw.h"

#include "engine/world/world.h"

static void reserve_sprites(FgDrawList *list, uint32_t count) {
  if (count > list->sprite_capacity)
    list->sprites = fg_grow(list->sprites, &list->sprite_capacity, count, sizeof *list->sprites);
}

void fg_draw_list_copy(FgDrawList *to, const FgDrawList *from) {
  reserve_sprites(to, from->sprite_count);
  FgDrawList copy = *from;
  copy.sprites = to->sprites;
  copy.sprite_capacity = to->sprite_capacity;
  if (from->sprite_count)
    memcpy(copy.sprites, from->sprites, from->sprite_count * sizeof *from->sprites);
  *to = copy;
}

void fg_draw_list_clear(FgDrawList *list) {
  free(list->sprites);
  *list = (FgDrawList){0};
}

static void draw_instance(const FgWorld *world, uint32_t slot, FgDrawList *list) {
  FgVector at = fg_cell_pair(world, slot, FG_X);
  FgVector size = fg_cell_pair(world, slot, FG_WIDTH);
  double reach = (fabs(size.x) + fabs(size.y)) / 2; /* however it is turned */
  if (at.x < -reach || at.y < -reach || at.x > list->width + reach || at.y > list->height + reach)
    return;
  const FgKind *kind = fg_owner_kind(world, slot);
  reserve_sprites(list, list->sprite_count + 1);
  list->sprites[list->sprite_count++] = (FgSprite){.x = (float)at.x,
                                                   .y = (float)at.y,
                                                   .width = (float)fabs(size.x),
                                                   .height = (float)fabs(size.y),
                                                   .angle = (float)fmod(*fg_cell(world, slot, FG_ANGLE), 360),
                                                   .color = kind->color,
                                                   .picture = fg_owner_state(world, slot)->picture,
                                                   .instance = fg_handle(world, slot).serial};
}

void fg_world_draw(const FgWorld *world, FgDrawList *list) {
  list->frame = world->frame;
  fg_cartridge_window(world->cartridge, &list->width, &list->height);
  list->background = fg_owner_kind(world, FG_SCENE_SLOT)->color;
  list->sprite_count = 0;
  FG_EACH_ITEM (slot, world->room.instances)
    if (fg_is_present(world, *slot) || world->frame == 0)
      draw_instance(world, *slot, list);
}

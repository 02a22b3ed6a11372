#include "engine/world/show.h"

#include "engine/behavior/evaluate.h"
#include "engine/maths.h"

/* No style of particle lasts longer. */
enum { LONGEST_BURST = 2 * FG_FRAME_RATE };

void fg_show_admit(FgWorld *world, uint32_t slot) {
  const FgFace *face = &fg_owner_kind(world, slot)->face;
  if (face->label.column || face->bar.column)
    *FG_PUSH(world->room.show.labelled) = (FgLabelled){slot, fg_handle(world, slot).serial};
}

/* After an error, a label or a bar stays as it was. */
static void update_face(FgWorld *world, uint32_t slot) {
  const FgFace *face = &fg_owner_kind(world, slot)->face;
  FgValue text, value = 0, maximum = 0;
  FgContext label = {world, &world->cartridge->rules[face->label.rule], slot};
  if (face->label.column && fg_evaluate(&label, &face->text, &text))
    *fg_cell(world, slot, face->label.column) = text;
  FgContext bar = {world, &world->cartridge->rules[face->bar.rule], slot};
  if (face->bar.column && fg_evaluate_number(&bar, &face->value, &value) &&
      fg_evaluate_number(&bar, &face->maximum, &maximum))
    *fg_cell(world, slot, face->bar.column) = maximum > 0 ? fg_clamp(value / maximum, 0, 1) : 0;
}

static void update_faces(FgWorld *world) {
  FgShow *show = &world->room.show;
  uint32_t kept = 0;
  FG_EACH_ITEM (labelled, show->labelled) {
    if (!fg_handle_is_alive(world, (FgHandle){labelled->slot, labelled->serial}))
      continue;
    update_face(world, labelled->slot);
    show->labelled.items[kept++] = *labelled;
    if (fg_heap_wants_sweep(&world->heap))
      fg_world_collect_garbage(world);
  }
  show->labelled.count = kept;
}

void fg_show_refresh(FgWorld *world) {
  uint64_t random = world->random;
  update_faces(world);
  world->random = random;
}

uint32_t fg_burst_age(const FgWorld *world, const FgBurst *burst) {
  return (burst->ignores_pause ? world->room.clock : world->room.play_clock) - burst->born;
}

static void drop_spent_bursts(FgWorld *world) {
  FgShow *show = &world->room.show;
  uint32_t kept = 0;
  FG_EACH_ITEM (burst, show->bursts)
    if (fg_burst_age(world, burst) < LONGEST_BURST)
      show->bursts.items[kept++] = *burst;
  show->bursts.count = kept;
}

void fg_show_step(FgWorld *world) {
  fg_camera_step(world);
  fg_talk_step(world);
  update_faces(world);
  drop_spent_bursts(world);
  if (world->transition.time.left)
    world->transition.time.left--;
}

bool fg_layer_is_shown(const FgWorld *world, uint32_t layer) {
  bool visible = world->cartridge->layers[layer].visible;
  FG_EACH_ITEM (switched, world->room.show.switched_layers)
    if (*switched == layer)
      return !visible;
  return visible;
}

static uint64_t hash_camera(const FgCamera *camera, uint64_t hash) {
  const double numbers[] = {
      camera->centre.x,      camera->centre.y,    camera->zoom,           camera->low.x,
      camera->low.y,         camera->high.x,      camera->high.y,         camera->steered,
      camera->target_serial, camera->smoothing,   camera->move_from.x,    camera->move_from.y,
      camera->move_to.x,     camera->move_to.y,   camera->zoom_from,      camera->zoom_to,
      camera->moving.length, camera->moving.left, camera->zooming.length, camera->zooming.left};
  for (size_t i = 0; i < FG_COUNT(numbers); i++)
    hash = fg_hash_add(hash, fg_value_bits(numbers[i]));
  return hash;
}

uint64_t fg_show_hash(const FgWorld *world, uint64_t hash) {
  hash = hash_camera(&world->room.camera, hash);
  FG_EACH_ITEM (own, world->room.own_cameras)
    hash = hash_camera(own, fg_hash_add(hash, own->player));
  FG_EACH_ITEM (layer, world->room.show.switched_layers)
    hash = fg_hash_add(hash, *layer);
  return fg_talk_hash(world, hash);
}

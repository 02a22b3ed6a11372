#include "large-project.h"

#include "model/fields.h"
#include "model/script.h"
#include "model/tiles.h"

enum { ACTORS = 200, SCENES = 50, INSTANCES = 5000, SIDE = 500, TILE = 32, STOREY = 10, PER_STOREY = 106 };

static void add_copies(FgProject *project, GPtrArray *owners, guint wanted) {
  for (guint i = 0; owners->len < wanted; i++) {
    FgOwner *copy = fg_record_copy(project, owners->pdata[i]);
    g_autofree char *name = fg_records_unused_name(owners, copy->name);
    fg_set_text(&copy->name, name);
    g_ptr_array_add(owners, copy);
  }
}

/* Storeys of ground below the level's own, with water in every other cell. */
static void paint(FgProject *project, FgLayer *layer) {
  g_autoptr(FgTileMap) map = fg_tile_map_read(layer, NULL);
  for (int row = 0; row < SIDE; row++)
    for (int column = 0; column < SIDE; column++)
      if (!fg_tile_map_get(map, column, row))
        fg_tile_map_set(map, column, row,
                        row > 2 * STOREY && row % STOREY == STOREY - 1 ? fg_tile_at(1, 3) : fg_tile_at(6, 5));
  fg_tile_map_write(map, project, layer);
}

/* What a level is filled with, and the copies of it. */
static GPtrArray *list_fillers(const FgProject *project) {
  static const char *const names[] = {"Coin", "Ruby",    "Slime", "Beetle", "Spikes",
                                      "Bush", "Flowers", "Tree",  "Torch",  "Fence"};
  GPtrArray *actors = g_ptr_array_new();
  FG_EACH (FgOwner, actor, project->actors)
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
      if (g_str_has_prefix(actor->name, names[i]) && !strstr(actor->name, "icon"))
        g_ptr_array_add(actors, actor);
  return actors;
}

/* A third of them have properties of their own. */
static void populate(FgProject *project, FgScene *level) {
  g_autoptr(GPtrArray) actors = list_fillers(project);
  for (guint i = 0; level->instances->len < INSTANCES; i++) {
    const FgOwner *actor = actors->pdata[i % actors->len];
    FgInstance *instance = fg_record_new(project, FG_RECORD_INSTANCE);
    guint storey = 3 + i / PER_STOREY;
    instance->actor = actor->record.id;
    instance->x = 80 + i % PER_STOREY * 150;
    instance->y = (storey * STOREY - 1) * TILE - actor->height / 2;
    if (i % 3 == 0) {
      fg_properties_set(project, instance->properties, "FlipX", NULL, i % 2);
      fg_properties_set(project, instance->properties, "Width", NULL, actor->width + 4);
    }
    g_ptr_array_add(level->instances, instance);
  }
}

/* One that runs and one that is only kept, since each makes the checker look through the game. */
static void add_scripts(FgProject *project, FgScene *level) {
  fg_script_attach(project, &level->owner, fg_script_add(project, "Clock", "function trg_tick() end"));
  fg_script_add(project, "Spare", "function trg_reset() end");
}

void grow_project(FgProject *project, FgScene *level) {
  add_copies(project, project->actors, ACTORS);
  add_copies(project, project->scenes, SCENES);
  level->owner.width = level->owner.height = SIDE * TILE;
  paint(project, fg_records_find_named(level->layers, "Ground"));
  populate(project, level);
  add_scripts(project, level);
}

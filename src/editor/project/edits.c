#include "editor/project/edits.h"

#include "editor/number-text.h"
#include "editor/project/asset-edits.h"
#include "editor/project/lookup.h"
#include "editor/project/textures.h"
#include "editor/scene/layer-edits.h"
#include "editor/scene/stack.h"
#include "editor/scripts/script-edits.h"
#include "import/take.h"
#include "model/fields.h"
#include "model/scope.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum { DEFAULT_SIDE = 32, SHRUNK_SIDE = 128, COPY_OFFSET = 16, MOST_NEW_ACTORS = 12 };

/* New actors take these in turn, so that plain boxes can be told apart. */
static const FgColor palette[] = {0x57a85bff, 0xed6a4aff, 0xf5c211ff, 0x3584e4ff,
                                  0xa56de2ff, 0x2ec4b6ff, 0xe66ba2ff, 0xb5835aff};

static void name_uniquely(char **name, const GPtrArray *siblings, const char *wanted) {
  char *unused = fg_records_unused_name(siblings, wanted);
  g_free(*name);
  *name = unused;
}

/* "Level 1" is followed by "Level 2", and not by "Level 1 2". */
static void name_next(char **name, const GPtrArray *siblings, const char *previous) {
  g_autoptr(GRegex) number = g_regex_new(" [0-9]+$", 0, 0, NULL);
  g_autofree char *stem = g_regex_replace_literal(number, previous, -1, 0, "", 0, NULL);
  g_clear_pointer(name, g_free);
  for (guint i = 2; !*name || fg_records_find_named(siblings, *name); i++) {
    g_free(*name);
    *name = g_strdup_printf("%s %u", stem, i);
  }
}

FgId fg_commit_addition(FgDocument *document, const FgRecord *record) {
  FgId id = record->id;
  fg_document_commit(document, NULL, _("Add %s"), fg_display_name(fg_document_get_project(document), record));
  return id;
}

/* Actors and groups share their names. The array borrows them. */
static GPtrArray *list_kinds(const FgProject *project) {
  GPtrArray *kinds = g_ptr_array_new();
  g_ptr_array_extend(kinds, project->actors, NULL, NULL);
  g_ptr_array_extend(kinds, project->groups, NULL, NULL);
  return kinds;
}

char *fg_unused_kind_name(const FgProject *project, const char *wanted) {
  g_autoptr(GPtrArray) kinds = list_kinds(project);
  return fg_records_unused_name(kinds, wanted);
}

FgActor *fg_append_actor(FgProject *project, const char *name) {
  FgActor *actor = fg_record_new(project, FG_RECORD_ACTOR);
  g_autoptr(GPtrArray) kinds = list_kinds(project);
  name_uniquely(&actor->owner.name, kinds, name);
  actor->owner.color = palette[project->actors->len % G_N_ELEMENTS(palette)];
  g_ptr_array_add(project->actors, actor);
  return actor;
}

FgId fg_edit_add_actor(FgDocument *document) {
  return fg_commit_addition(document,
                            &fg_append_actor(fg_document_get_project(document), _("Actor"))->owner.record);
}

FgScene *fg_append_scene(FgProject *project, const char *name) {
  FgScene *scene = fg_record_new(project, FG_RECORD_SCENE);
  const FgScene *start = fg_start_scene(project);
  name_uniquely(&scene->owner.name, project->scenes, name);
  scene->owner.width = project->window_width;
  scene->owner.height = project->window_height;
  if (start)
    scene->owner.color = start->owner.color;
  g_ptr_array_add(project->scenes, scene);
  return scene;
}

FgId fg_edit_add_scene(FgDocument *document) {
  FgProject *project = fg_document_get_project(document);
  g_autofree char *name = g_strdup_printf(_("Level %u"), project->scenes->len + 1);
  return fg_commit_addition(document, &fg_append_scene(project, name)->owner.record);
}

static FgInstance *append_instance(FgProject *project, FgId actor, FgScenePlace place) {
  FgScene *scene = fg_records_find(project->scenes, place.scene);
  FgInstance *instance = fg_record_new(project, FG_RECORD_INSTANCE);
  g_autoptr(GPtrArray) layers = fg_stack_list_layers(scene);
  const FgLayer *layer = fg_records_find(layers, place.layer);
  fg_set_text(&instance->layer, layer ? layer->name : "");
  instance->actor = actor;
  instance->x = place.x;
  instance->y = place.y;
  g_ptr_array_add(scene->instances, instance);
  return instance;
}

FgId fg_edit_place(FgDocument *document, FgId actor, FgScenePlace place) {
  FgProject *project = fg_document_get_project(document);
  const FgRecord *record = &append_instance(project, actor, place)->record;
  FgId id = record->id;
  fg_document_commit(document, NULL, _("Place %s"), fg_display_name(project, record));
  return id;
}

static GPtrArray *find_siblings(const FgProject *project, const FgRecord *record) {
  if (record->kind == FG_RECORD_ACTOR || record->kind == FG_RECORD_SCENE || record->kind == FG_RECORD_GROUP)
    return fg_project_list(project, record->kind);
  FG_EACH (FgScene, scene, project->scenes)
    if (fg_records_find(scene->instances, record->id))
      return scene->instances;
  return NULL;
}

static void set_copy_apart(FgRecord *copy, const FgRecord *original, const GPtrArray *siblings) {
  if (copy->kind != FG_RECORD_INSTANCE) {
    name_next(&((FgOwner *)copy)->name, siblings, fg_own_name(original));
    return;
  }
  FgInstance *instance = (FgInstance *)copy;
  instance->x += COPY_OFFSET;
  instance->y -= COPY_OFFSET;
  instance->name[0] = '\0'; /* a name picks out one instance */
}

FgId fg_edit_duplicate(FgDocument *document, FgId id) {
  FgProject *project = fg_document_get_project(document);
  const FgRecord *original = fg_document_find(document, id);
  GPtrArray *siblings = original ? find_siblings(project, original) : NULL;
  guint index = 0;
  if (!siblings || !g_ptr_array_find(siblings, original, &index))
    return 0;
  FgRecord *copy = fg_record_copy(project, original);
  FgId copy_id = copy->id;
  g_autoptr(GPtrArray) kinds = list_kinds(project);
  set_copy_apart(copy, original, copy->kind == FG_RECORD_SCENE ? siblings : kinds);
  g_ptr_array_insert(siblings, copy->kind == FG_RECORD_INSTANCE ? -1 : (int)index + 1, copy);
  fg_document_commit(document, NULL, _("Duplicate %s"), fg_display_name(project, original));
  return copy_id;
}

/* Adds the record to `heirs` if it sets a value of its own for `declared`, which `giver` has. */
static void add_heir(GPtrArray *heirs, const FgProject *project, FgRecord *record, const FgOwner *giver,
                     const FgProperty *declared) {
  const FgProperty *own = fg_records_find_named(fg_own_properties(record), declared->name);
  if (own && own != declared && fg_scope_is_member(fg_owner_of(project, record), giver))
    g_ptr_array_add(heirs, record);
}

/* The members and instances that give the property of an actor or group a value of their own. */
static GPtrArray *list_heirs(const FgProject *project, const FgProperty *declared) {
  GPtrArray *heirs = g_ptr_array_new();
  g_autoptr(GPtrArray) owners = fg_scope_owners(project);
  FG_EACH (FgOwner, giver, owners) {
    if (!fg_records_find(giver->properties, declared->record.id))
      continue;
    FG_EACH (FgRecord, actor, project->actors)
      add_heir(heirs, project, actor, giver, declared);
    FG_EACH (FgScene, scene, project->scenes)
      FG_EACH (FgRecord, instance, scene->instances)
        add_heir(heirs, project, instance, giver, declared);
  }
  return heirs;
}

void fg_edit_set_holding(FgDocument *document, FgId property, FgHolding holding) {
  FgProject *project = fg_document_get_project(document);
  FgProperty *declared = fg_document_find(document, property);
  if (!declared || holding == fg_property_get_holding(declared))
    return;
  g_autoptr(GPtrArray) heirs = list_heirs(project, declared);
  fg_property_set_holding(project, declared, holding);
  FG_EACH (FgRecord, heir, heirs)
    fg_property_set_holding(project, fg_records_find_named(fg_own_properties(heir), declared->name), holding);
  fg_document_commit(document, NULL, _("Change %s"), declared->name);
}

/* A member keeps its own value, and with it the property. */
static void remove_property(FgProject *project, const FgProperty *declared) {
  g_autoptr(GPtrArray) heirs = list_heirs(project, declared);
  g_autofree char *name = g_strdup(declared->name);
  fg_project_remove(project, declared->record.id);
  FG_EACH (FgRecord, heir, heirs)
    if (heir->kind == FG_RECORD_INSTANCE && !fg_inherited_property(project, heir, name, NULL))
      g_ptr_array_remove(fg_own_properties(heir), fg_records_find_named(fg_own_properties(heir), name));
}

void fg_edit_delete(FgDocument *document, FgId id) {
  FgProject *project = fg_document_get_project(document);
  const FgRecord *record = fg_document_find(document, id);
  g_autofree char *name = g_strdup(fg_display_name(project, record));
  if (record->kind == FG_RECORD_PROPERTY)
    remove_property(project, (const FgProperty *)record);
  else if (record->kind == FG_RECORD_SCRIPT)
    fg_script_remove(project, (const FgScript *)record);
  else if (record->kind == FG_RECORD_LAYER)
    fg_layer_remove(project, (const FgLayer *)record);
  else
    fg_project_remove(project, id);
  fg_document_commit(document, NULL, _("Delete %s"), name);
}

void fg_edit_set_start(FgDocument *document, FgId scene) {
  fg_document_get_project(document)->start = scene;
  fg_document_commit(document, NULL, _("Start in %s"), fg_own_name(fg_document_find(document, scene)));
}

/* A photograph would hide the whole scene, so what does not fit the window is shrunk. */
static void take_picture_size(FgDocument *document, FgActor *actor) {
  const FgProject *project = fg_document_get_project(document);
  const FgTexture *texture = fg_textures_get(fg_art_of(document), actor->picture);
  if (!texture)
    return;
  const FgAsset *picture = fg_records_find(project->assets, actor->picture);
  double width = (double)texture->width / picture->columns, height = (double)texture->height / picture->rows;
  gboolean fits = width <= project->window_width && height <= project->window_height;
  double scale = fits ? 1 : SHRUNK_SIDE / fmax(width, height);
  actor->owner.width = fmax(1, round(width * scale));
  actor->owner.height = fmax(1, round(height * scale));
}

static FgActor *append_actor_with_picture(FgDocument *document, const FgAsset *asset) {
  FgActor *actor = fg_append_actor(fg_document_get_project(document), asset->name);
  actor->picture = asset->record.id;
  take_picture_size(document, actor);
  return actor;
}

FgId fg_edit_add_actor_with_picture(FgDocument *document, FgId asset) {
  const FgAsset *picture = fg_records_find(fg_document_get_project(document)->assets, asset);
  return picture ? fg_commit_addition(document, &append_actor_with_picture(document, picture)->owner.record)
                 : 0;
}

void fg_edit_set_picture(FgDocument *document, FgId actor, FgId asset) {
  FgActor *record = fg_document_find(document, actor);
  gboolean unsized =
      !record->picture && record->owner.width == DEFAULT_SIDE && record->owner.height == DEFAULT_SIDE;
  record->picture = asset;
  if (unsized)
    take_picture_size(document, record);
  fg_document_commit(document, NULL, _("Change the picture of %s"), record->owner.name);
}

FgId fg_edit_import_picture_for(FgDocument *document, FgId actor, GFile *file, GError **error) {
  const FgAsset *asset = fg_append_file(fg_document_get_project(document), FG_RECORD_ASSET, file, error);
  if (!asset)
    return 0;
  fg_edit_set_picture(document, actor, asset->record.id);
  return actor;
}

static const FgRecord *find_actor_for(FgDocument *document, const FgAsset *picture) {
  FG_EACH (FgActor, actor, fg_document_get_project(document)->actors)
    if (actor->picture == picture->record.id)
      return &actor->owner.record;
  return &append_actor_with_picture(document, picture)->owner.record;
}

FgId fg_append_arrivals(FgDocument *document, const GArray *arrivals, gboolean as_actors,
                        FgScenePlace place) {
  FgProject *project = fg_document_get_project(document);
  g_autoptr(GHashTable) placed = g_hash_table_new(NULL, NULL);
  FgId shown = 0;
  for (guint i = 0; i < arrivals->len; i++) {
    FgId id = g_array_index(arrivals, FgArrival, i).id;
    if (fg_records_find(project->scenes, id))
      return id;
    as_actors &= !fg_records_find(project->tilesets, id);
    shown = id;
  }
  for (guint i = 0; as_actors && arrivals->len <= MOST_NEW_ACTORS && i < arrivals->len; i++) {
    const FgArrival *arrival = &g_array_index(arrivals, FgArrival, i);
    const FgRecord *record = fg_project_find(project, arrival->id);
    if (record->kind == FG_RECORD_ASSET && arrival->how != FG_ARRIVAL_UPDATED)
      record = find_actor_for(document, (const FgAsset *)record);
    if (record->kind != FG_RECORD_ACTOR || arrival->how == FG_ARRIVAL_UPDATED ||
        !g_hash_table_add(placed, (gpointer)record))
      continue;
    shown = fg_records_find(project->scenes, place.scene)
                ? append_instance(project, record->id, place)->record.id
                : record->id;
    place.x += ((const FgOwner *)record)->width;
  }
  return shown;
}

/* Each backdrop stands in front of the earlier ones, and moves more. */
FgRecord *fg_append_scenery(FgProject *project, FgScene *scene, const FgRecord *record) {
  static const double parallaxes[] = {0, 0.2, 0.5};
  FgLayer *layer = fg_record_new(project, FG_RECORD_LAYER);
  guint depth = 0;
  name_uniquely(&layer->name, scene->layers, fg_record_name(record));
  while (depth < scene->layers->len && ((FgLayer *)scene->layers->pdata[depth])->picture)
    depth++;
  if (record->kind == FG_RECORD_TILESET) {
    layer->tileset = record->id;
  } else {
    layer->picture = record->id;
    layer->parallax_x = parallaxes[MIN(depth, G_N_ELEMENTS(parallaxes) - 1)];
    layer->parallax_y = 0;
  }
  g_ptr_array_insert(scene->layers, layer->tileset ? -1 : (int)depth, layer);
  return &layer->record;
}

#include "editor/scene/clip.h"

#include "editor/project/lookup.h"
#include "editor/scene/arrange.h"
#include "editor/scene/snap.h"
#include "editor/scene/stack.h"
#include "import/import.h"
#include "import/take.h"
#include "model/error.h"
#include "model/fields.h"
#include "model/shortcuts/gather.h"
#include "model/text/text.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* The game that it came from, the ids that its actors have there, and the files of a text form whose first
 * scene holds the instances. */
#define CLIP_TYPE "(sa{sx}a{say})"

static const char *fixed_layer_or_own(const GPtrArray *layers, const FgInstance *instance) {
  const FgLayer *layer = fg_records_find_named(layers, instance->layer);
  return layer && layer->place == FG_LAYER_FIXED ? FG_HUD_LAYER : "";
}

/* It has a bare layer for each of the scene's, so that a paste can tell which were fixed on the screen. */
static FgScene *make_carrier(FgProject *kit, FgSelection *selection) {
  FgScene *carrier = fg_record_new(kit, FG_RECORD_SCENE);
  g_autoptr(GPtrArray) instances = fg_selection_list_instances(selection);
  g_free(carrier->owner.name);
  carrier->owner.name = fg_records_unused_name(kit->scenes, "Clipboard");
  FG_EACH (FgInstance, instance, instances)
    g_ptr_array_add(carrier->instances, fg_record_copy(kit, instance));
  FG_EACH (FgTier, tier, fg_selection_get_stack(selection)) {
    if (tier->layer->record.id < 0 || fg_records_find_named(carrier->layers, tier->layer->name))
      continue;
    FgLayer *layer = fg_record_new(kit, FG_RECORD_LAYER);
    fg_set_text(&layer->name, tier->layer->name);
    layer->place = tier->layer->place;
    g_ptr_array_add(carrier->layers, layer);
  }
  return carrier;
}

static gboolean add_file(gpointer path, gpointer bytes, gpointer files) {
  g_variant_builder_add(files, "{s@ay}", path,
                        g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, bytes, TRUE));
  return FALSE;
}

static void add_clones(GPtrArray *records, GPtrArray *expected) {
  g_ptr_array_extend(records, expected, (GCopyFunc)(GCallback)fg_record_clone, NULL);
}

GBytes *fg_clip_copy(FgSelection *selection) {
  g_autoptr(FgProject) kit = fg_record_clone(fg_selection_get_project(selection));
  g_autoptr(FgProject) nowhere = fg_project_new("");
  FgScene *carrier = make_carrier(kit, selection);
  g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(FgId));
  g_array_append_val(ids, carrier->owner.record.id);
  g_ptr_array_insert(kit->scenes, 0, carrier);
  kit->start = kit->icon = 0;
  FgScene *expected = fg_gather_records(kit, ids, nowhere);
  add_clones(carrier->owner.properties, expected->owner.properties);
  add_clones(carrier->paths, expected->paths);
  fg_record_free(expected);

  g_auto(GVariantBuilder) actors = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{sx}"));
  g_auto(GVariantBuilder) files = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{say}"));
  g_autoptr(GTree) text = fg_text_write(kit);
  g_autofree char *origin = fg_import_origin(fg_document_get_path(fg_selection_get_document(selection)));
  FG_EACH (FgOwner, actor, kit->actors)
    g_variant_builder_add(&actors, "{sx}", actor->name, (gint64)actor->record.id);
  g_tree_foreach(text, add_file, &files);
  g_autoptr(GVariant) clip = g_variant_ref_sink(g_variant_new(CLIP_TYPE, origin, &actors, &files));
  return g_variant_get_data_as_bytes(clip);
}

typedef struct {
  FgSelection *selection;
  FgProject *project, *kit;
  const char *origin;
  GVariant *ids;
  gboolean is_home;
} Paste;

static FgProject *read_kit(GVariant *entries, GError **error) {
  g_autoptr(GTree) files = fg_files_new();
  GVariantIter iter;
  const char *path = NULL;
  g_variant_iter_init(&iter, entries);
  for (GVariant *bytes = NULL; g_variant_iter_loop(&iter, "{&s@ay}", &path, &bytes);)
    g_tree_insert(files, g_strdup(path), g_variant_get_data_as_bytes(bytes));
  g_autoptr(FgProject) kit = fg_text_read(fg_files_get, files, FG_TEXT_MAIN_FILE, error);
  if (kit && (!kit->scenes->len || !((FgScene *)kit->scenes->pdata[0])->instances->len)) {
    fg_fail(error, FG_ERROR_INVALID, _("What was copied holds no instance."));
    return NULL;
  }
  return g_steal_pointer(&kit);
}

/* In its own game an actor is found even if it has been renamed, and comes back if it has been deleted. */
static FgId bring_actor(const Paste *paste, const FgOwner *actor, GError **error) {
  gint64 id = 0;
  for (gsize i = 0; paste->is_home && i < g_variant_n_children(paste->ids); i++) {
    const char *name = NULL;
    g_variant_get_child(paste->ids, i, "{&sx}", &name, &id);
    if (g_str_equal(name, actor->name) && fg_records_find(paste->project->actors, id))
      return id;
  }
  return fg_import_borrow(paste->project, paste->kit, paste->origin, actor->record.id, error);
}

/* Gives, for each instance, its actor's id in the game. */
static FgId *bring_actors(const Paste *paste, const GPtrArray *instances, GError **error) {
  g_autofree FgId *actors = g_new(FgId, instances->len);
  g_autoptr(GHashTable) brought = g_hash_table_new(g_int64_hash, g_int64_equal);
  for (guint i = 0; i < instances->len; i++) {
    FgInstance *instance = instances->pdata[i];
    const FgId *known = g_hash_table_lookup(brought, &instance->actor);
    actors[i] =
        known ? *known : bring_actor(paste, fg_records_find(paste->kit->actors, instance->actor), error);
    if (!actors[i])
      return NULL;
    g_hash_table_insert(brought, &instance->actor, &actors[i]);
  }
  return g_steal_pointer(&actors);
}

static void drop_unknown_properties(const FgProject *project, FgInstance *instance) {
  for (guint i = instance->properties->len; i-- > 0;) {
    const char *name = ((FgProperty *)instance->properties->pdata[i])->name;
    if (fg_builtin_index(name) == FG_NONE && !fg_inherited_property(project, &instance->record, name, NULL))
      g_ptr_array_remove_index(instance->properties, i);
  }
}

static FgInstance *adopt(const Paste *paste, const FgInstance *original, FgId actor,
                         const GPtrArray *layers) {
  const FgScene *carrier = paste->kit->scenes->pdata[0], *scene = fg_selection_get_scene(paste->selection);
  FgInstance *instance = fg_record_copy(paste->project, original);
  const FgLayer *layer = fg_records_find_named(layers, instance->layer);
  instance->actor = actor;
  drop_unknown_properties(paste->project, instance);
  if (!layer || layer->locked || !layer->visible)
    fg_set_text(&instance->layer, fixed_layer_or_own(carrier->layers, instance));
  if (*instance->name && fg_records_find_named(scene->instances, instance->name))
    instance->name[0] = '\0';
  return instance;
}

static gboolean is_occupied(const FgScene *scene, const FgInstance *newcomer, FgPoint offset) {
  FG_EACH (FgInstance, instance, scene->instances)
    if (instance->actor == newcomer->actor && instance->x == fg_tidy(newcomer->x + offset.x) &&
        instance->y == fg_tidy(newcomer->y + offset.y))
      return TRUE;
  return FALSE;
}

/* Whole squares of the grid, so that what was lined up with it stays so. */
static FgPoint choose_offset(const Paste *paste, const GPtrArray *instances, const FgPoint *at,
                             FgExtent sight) {
  FgExtent frame = fg_extent_of_instance(paste->project, instances->pdata[0]);
  FG_EACH (FgInstance, instance, instances)
    frame = fg_extent_union(frame, fg_extent_of_instance(paste->project, instance));
  FgPoint target = at ? *at : (FgPoint){sight.x, sight.y}, offset = {0, 0};
  if (at || !fg_extent_overlaps(frame, sight))
    offset = (FgPoint){round((target.x - frame.x) / FG_GRID) * FG_GRID,
                       round((target.y - frame.y) / FG_GRID) * FG_GRID};
  const FgScene *scene = fg_selection_get_scene(paste->selection);
  for (guint i = 0; i < scene->instances->len && is_occupied(scene, instances->pdata[0], offset); i++)
    offset = (FgPoint){offset.x + FG_GRID, offset.y - FG_GRID};
  return offset;
}

static void put_down(const Paste *paste, const FgId *actors, const FgPoint *at, FgExtent sight) {
  const GPtrArray *originals = ((FgScene *)paste->kit->scenes->pdata[0])->instances;
  g_autoptr(GPtrArray) instances = g_ptr_array_new();
  g_autoptr(GPtrArray) layers = g_ptr_array_new();
  FG_EACH (FgTier, tier, fg_selection_get_stack(paste->selection))
    g_ptr_array_add(layers, (gpointer)tier->layer);
  for (guint i = 0; i < originals->len; i++)
    g_ptr_array_add(instances, adopt(paste, originals->pdata[i], actors[i], layers));
  FgPoint offset = choose_offset(paste, instances, at, sight);
  FG_EACH (FgInstance, instance, instances) {
    instance->x = fg_tidy(instance->x + offset.x);
    instance->y = fg_tidy(instance->y + offset.y);
    g_ptr_array_add(fg_selection_get_scene(paste->selection)->instances, instance);
  }
  g_autofree char *name = fg_instances_name(paste->project, instances->pdata[0], instances->len);
  fg_document_commit(fg_selection_get_document(paste->selection), NULL, _("Paste %s"), name);
  fg_selection_select_instances(paste->selection, instances);
}

gboolean fg_clip_paste(FgSelection *selection, GBytes *clip, const FgPoint *at, FgExtent sight,
                       GError **error) {
  FgDocument *document = fg_selection_get_document(selection);
  g_autoptr(GVariant) parts =
      g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(CLIP_TYPE), clip, FALSE));
  g_autoptr(GVariant) ids = NULL;
  g_autoptr(GVariant) files = NULL;
  g_autofree char *home = fg_import_origin(fg_document_get_path(document));
  const char *origin = NULL;
  if (!fg_selection_get_scene(selection))
    return fg_fail(error, FG_ERROR_INVALID, _("Add a scene to paste into."));
  g_variant_get(parts, "(&s@a{sx}@a{say})", &origin, &ids, &files);
  g_autoptr(FgProject) kit = read_kit(files, error);
  if (!kit)
    return FALSE;
  Paste paste = {selection, fg_document_get_project(document), kit, origin, ids, g_str_equal(origin, home)};
  g_autofree FgId *actors = bring_actors(&paste, ((FgScene *)kit->scenes->pdata[0])->instances, error);
  if (actors)
    put_down(&paste, actors, at, sight);
  else /* Some of the actors may have come, and must not slip into the next edit's step. */
    fg_document_commit(document, NULL, "%s", _("Paste"));
  return actors != NULL;
}

/* Objects become instances, and lines become paths. */
#include "import/tiled/tiled.h"
#include "model/fields.h"
#include "model/names.h"

#include <glib/gstdio.h>
#include <math.h>

enum { MARKER_SIDE = 16, USUAL_TEXT_SIZE = 16 };

typedef struct {
  JsonObject *tree;
  GArray *ranges;
  gsize size; /* of its file */
} Template;

typedef struct {
  JsonObject *own, *template, *tile; /* each may give what the one before lacks; the last two may be NULL */
  FgTiledSet *set;                   /* NULL unless it shows a tile */
  guint32 number, flips;
  char *origin;
} Object;

void fg_tiled_template_free(gpointer data) {
  Template *template = data;
  json_object_unref(template->tree);
  g_array_unref(template->ranges);
  g_free(template);
}

static const Template *open_template(FgTiledMap *map, const char *named, GError **error) {
  Template *template = g_hash_table_lookup(map->templates, named);
  g_autofree char *path = template ? NULL : fg_reading_locate(map->reading, map->path, named, error);
  g_autoptr(JsonObject) tree = path ? fg_import_load_tree(path, error) : NULL;
  GArray *ranges = tree ? fg_tiled_read_ranges(map, path, tree, error) : NULL;
  if (ranges) {
    template = g_new(Template, 1);
    GStatBuf status = {0};
    g_stat(path, &status);
    *template = (Template){g_steal_pointer(&tree), ranges, (gsize)status.st_size};
    g_hash_table_insert(map->templates, (gpointer)named, template);
  }
  return template;
}

static JsonObject *holder_of(const Object *object, const char *key) {
  return fg_member(object->own, key) ? object->own : object->template;
}

static double number_of(const Object *object, const char *key, double fallback) {
  return fg_tree_number(holder_of(object, key), key, fallback);
}

static const char *class_of(const Object *object) {
  JsonObject *holders[] = {object->own, object->template, object->tile};
  for (gsize i = 0; i < G_N_ELEMENTS(holders); i++) {
    const char *class = fg_member_text(holders[i], fg_member(holders[i], "class") ? "class" : "type");
    if (*class)
      return class;
  }
  return "";
}

static gboolean is_shape(const Object *object, const char *key) {
  JsonObject *holder = holder_of(object, key);
  return fg_member_flag(holder, key) || fg_tree_child(holder, key);
}

static gboolean is_solid(const Object *object) {
  return fg_tiled_says_solid(object->own) || fg_tiled_says_solid(object->template) ||
         fg_tiled_says_solid(object->tile);
}

/* A name picks out one instance or path, so the second "door" is "door 2". */
static void name_uniquely(const FgTiledMap *map, char **field, const char *wanted) {
  g_autofree char *folded = fg_name_fold(wanted);
  guint count = GPOINTER_TO_UINT(g_hash_table_lookup(map->names, folded)) + 1;
  g_hash_table_insert(map->names, g_steal_pointer(&folded), GUINT_TO_POINTER(count));
  g_autofree char *numbered = g_strdup_printf("%s %u", wanted, count);
  if (count == 1 || !*wanted)
    fg_set_text(field, wanted);
  else
    name_uniquely(map, field, numbered);
}

/* Where a point that is given from the object's own place lies in the scene. */
static void place_point(const Object *object, const FgTiledLayer *layer, double *x, double *y) {
  double angle = number_of(object, "rotation", 0) * G_PI / 180, across = *x, down = *y;
  *x = round((layer->x + number_of(object, "x", 0) + across * cos(angle) - down * sin(angle)) * 1000) / 1000;
  *y = round((layer->y + number_of(object, "y", 0) + across * sin(angle) + down * cos(angle)) * 1000) / 1000;
}

/* Paths */

GArray *fg_tiled_points(JsonObject *object, const char *key) {
  GArray *numbers = g_array_new(FALSE, FALSE, sizeof(double));
  FG_EACH_OBJECT(point, object, key) {
    if (!fg_member(point, "points"))
      g_array_append_vals(numbers, (double[]){fg_tree_number(point, "x", 0), fg_tree_number(point, "y", 0)},
                          2);
    g_auto(GStrv) words = g_strsplit_set(fg_member_text(point, "points"), ", ", -1);
    double number = 0;
    for (char **word = words; *word; word++)
      if (fg_number_from_text(*word, &number) && fabs(number) <= G_MAXINT)
        g_array_append_val(numbers, number);
  }
  return g_array_set_size(numbers, numbers->len & ~1U);
}

static void add_path(const FgTiledMap *map, const FgTiledLayer *layer, const Object *object,
                     const char *key) {
  g_autoptr(GArray) points = fg_tiled_points(holder_of(object, key), key);
  const char *name = fg_member_text(holder_of(object, "name"), "name");
  if (!points->len)
    return;
  for (guint i = 0; i < points->len; i += 2)
    place_point(object, layer, &g_array_index(points, double, i), &g_array_index(points, double, i + 1));
  FgPath *path = fg_record_new(map->reading->parcel, FG_RECORD_PATH);
  name_uniquely(map, &path->name, *name ? name : _("Path"));
  fg_set_text(&path->record.imported_from, object->origin);
  g_free(path->points);
  path->points = fg_numbers_join((const double *)points->data, points->len);
  path->closed = g_str_equal(key, "polygon");
  g_ptr_array_add(map->scene->paths, path);
  if (fg_member(object->own, "properties"))
    fg_reading_note(map->reading, _("“%s” became a path, which has no properties and stops nothing."),
                    path->name);
}

/* Actors */

static FgFrames *read_frames(const FgTiledMap *map, const Object *object, GError **error) {
  g_autoptr(FgFrames) frames = fg_frames_new();
  guint count = 0;
  do {
    JsonObject *frame = fg_node_object(fg_member_element(object->tile, "animation", count));
    GdkPixbuf *pixels =
        fg_tiled_tile_pixels(map, object->set, fg_tree_int(frame, "tileid", (int)object->number), error);
    if (!pixels)
      return NULL;
    g_ptr_array_add(frames->pixels, pixels);
    g_array_append_vals(frames->seconds, &(double){fg_tree_number(frame, "duration", 0) / 1000}, 1);
  } while (count < FG_MOST_FRAMES && fg_member_element(object->tile, "animation", ++count));
  return g_steal_pointer(&frames);
}

static FgActor *add_tile_actor(const FgTiledMap *map, const Object *object, const char *origin,
                               GError **error) {
  const char *class = class_of(object);
  g_autoptr(FgFrames) frames = read_frames(map, object, error);
  if (!frames)
    return NULL;
  if (frames->pixels->len > 1 || !fg_tiled_has_picture(object->tile) ||
      fg_tree_int(object->tile, "width", 0)) {
    g_autofree char *name =
        *class ? g_strdup(class) : g_strdup_printf("%s %u", object->set->name, object->number);
    FgActor *actor = fg_reading_add_animated(map->reading, name, origin, frames, error);
    if (actor && frames->pixels->len > 1)
      fg_reading_add_state(map->reading, actor, NULL, frames, NULL);
    return actor;
  }
  const FgAsset *picture = fg_tiled_add_picture(map, object->set->path, object->tile, error);
  if (!picture)
    return NULL;
  FgActor *actor = fg_reading_add(map->reading, FG_RECORD_ACTOR, *class ? class : picture->name, origin);
  actor->picture = picture->record.id;
  actor->owner.width = gdk_pixbuf_get_width(frames->pixels->pdata[0]);
  actor->owner.height = gdk_pixbuf_get_height(frames->pixels->pdata[0]);
  return actor;
}

static void set_label(FgLabel *label, JsonObject *text) {
  g_autoptr(GString) words =
      g_string_new(fg_member_text(text, fg_member(text, "text") ? "text" : FG_TREE_TEXT));
  const char *align = fg_member_text(text, "halign");
  g_string_replace(words, "{", "{{", 0);
  g_string_replace(words, "}", "}}", 0);
  fg_set_text(&label->text, words->str);
  label->size = CLAMP(fg_tree_number(text, "pixelsize", USUAL_TEXT_SIZE), 1, 1000);
  label->color = fg_tiled_color(text, "color", 0x000000ff);
  label->bold = fg_tree_int(text, "bold", 0) != 0;
  label->align = g_str_equal(align, "center")  ? FG_ALIGN_CENTRE
                 : g_str_equal(align, "right") ? FG_ALIGN_RIGHT
                                               : FG_ALIGN_LEFT;
}

/* Shapes mark places for the game's rules, and do not show. */
static FgActor *add_shape_actor(const FgTiledMap *map, const Object *object, const char *name,
                                const char *origin) {
  FgActor *actor = fg_reading_add(map->reading, FG_RECORD_ACTOR, name, origin);
  actor->owner.color = 0;
  actor->owner.width = actor->owner.height = MARKER_SIDE;
  actor->shape = is_shape(object, "ellipse") ? FG_SHAPE_CIRCLE : FG_SHAPE_BOX;
  if (is_shape(object, "text"))
    set_label(actor->label, fg_tree_child(holder_of(object, "text"), "text"));
  return actor;
}

/* Objects of one class and one look share an actor, in all maps. */
static FgActor *find_actor(const FgTiledMap *map, const Object *object, GError **error) {
  const char *class = class_of(object);
  const char *shape = is_shape(object, "text")    ? N_("Text")
                      : is_solid(object)          ? N_("Wall")
                      : is_shape(object, "point") ? N_("Point")
                                                  : N_("Area");
  g_autofree char *look = object->set ? g_strdup_printf("%s tile %u", object->set->origin, object->number)
                          : is_shape(object, "text")
                              ? g_strconcat(map->scene->owner.record.imported_from, " ", object->origin, NULL)
                              : g_strdup(is_shape(object, "ellipse") ? "ellipse" : "box");
  g_autofree char *origin =
      g_strdup_printf("%s%s%s %s", *class ? FG_IMPORT_CLASS : "", class, *class ? "" : shape, look);
  FgActor *actor = fg_reading_find(map->reading, FG_RECORD_ACTOR, origin);
  if (actor)
    return actor;
  actor = object->set ? add_tile_actor(map, object, origin, error)
                      : add_shape_actor(map, object, *class ? class : _(shape), origin);
  if (actor) {
    actor->body = is_solid(object) ? FG_BODY_FIXED : FG_BODY_GHOST;
    actor->solid = is_solid(object) ? FG_ALL_SIDES : 0;
  }
  return actor;
}

/* Instances */

static void set_builtin(const FgTiledMap *map, FgInstance *instance, FgBuiltinIndex builtin, double value,
                        double usual) {
  if (value != usual)
    fg_properties_set(map->reading->parcel, instance->properties, fg_builtins[builtin].name, NULL, value);
}

/* The actor declares each of the instance's own properties, as 0 or an empty text. */
static void give_properties(const FgTiledMap *map, const Object *object, FgActor *actor,
                            FgInstance *instance) {
  JsonObject *holders[] = {object->tile, object->template, object->own};
  for (gsize i = 0; i < G_N_ELEMENTS(holders); i++)
    fg_tiled_read_properties(map, holders[i], FG_RECORD_ACTOR, instance->properties);
  FG_EACH (FgProperty, property, instance->properties)
    if (fg_builtin_index(property->name) == FG_NONE &&
        !fg_index_find_named(map->reading->index, actor->owner.properties, property->name))
      fg_properties_set(map->reading->parcel, actor->owner.properties, property->name,
                        property->text ? "" : NULL, 0);
}

/* A shape hangs from its top left corner. A tile stands on its bottom left, unless its tileset says
 * otherwise. */
static void give_place(const FgTiledMap *map, const FgTiledLayer *layer, const Object *object,
                       const FgActor *actor, FgInstance *instance) {
  double width = number_of(object, "width", 0), height = number_of(object, "height", 0);
  gboolean has_size = width > 0 && height > 0;
  width = has_size ? width : actor->owner.width;
  height = has_size ? height : actor->owner.height;
  if (object->set) {
    const char *anchor = fg_member_text(object->set->tree, "objectalignment");
    anchor = *anchor && !g_str_equal(anchor, "unspecified") ? anchor : "bottomleft";
    JsonObject *offset = fg_tree_child(object->set->tree, "tileoffset");
    instance->x = width * (!!strstr(anchor, "left") - !!strstr(anchor, "right")) / 2 +
                  fg_tree_number(offset, "x", 0) * width / actor->owner.width;
    instance->y = height * (!!strstr(anchor, "top") - !!strstr(anchor, "bottom")) / 2 +
                  fg_tree_number(offset, "y", 0) * height / actor->owner.height;
  } else if (has_size) {
    instance->x = width / 2;
    instance->y = height / 2;
  }
  place_point(object, layer, &instance->x, &instance->y);
  set_builtin(map, instance, FG_WIDTH, width, actor->owner.width);
  set_builtin(map, instance, FG_HEIGHT, height, actor->owner.height);
  set_builtin(map, instance, FG_ANGLE, number_of(object, "rotation", 0), 0);
}

static gboolean add_instance(const FgTiledMap *map, const FgTiledLayer *layer, const char *layer_name,
                             const Object *object, GError **error) {
  FgActor *actor = find_actor(map, object, error);
  if (!actor)
    return FALSE;
  FgInstance *instance = fg_record_new(map->reading->parcel, FG_RECORD_INSTANCE);
  g_ptr_array_add(map->scene->instances, instance);
  instance->actor = actor->owner.record.id;
  fg_set_text(&instance->record.imported_from, object->origin);
  fg_set_text(&instance->layer, layer_name);
  name_uniquely(map, &instance->name, fg_member_text(holder_of(object, "name"), "name"));
  give_place(map, layer, object, actor, instance);
  set_builtin(map, instance, FG_FLIP_X, (object->flips & FG_TILE_FLIP_X) != 0, 0);
  set_builtin(map, instance, FG_FLIP_Y, (object->flips & FG_TILE_FLIP_Y) != 0, 0);
  set_builtin(map, instance, FG_OPACITY, number_of(object, "visible", 1) * number_of(object, "opacity", 1),
              1);
  g_autofree char *tint = g_strdup_printf("#%08x", layer->tint);
  if (layer->tint != G_MAXUINT32)
    fg_properties_set(map->reading->parcel, instance->properties, fg_builtins[FG_TINT].name, tint, 0);
  give_properties(map, object, actor, instance);
  return TRUE;
}

/* Each object gets a copy of all that its template and its tile say. */
static gboolean check_weight(FgTiledMap *map, const Template *template, GError **error) {
  enum { MOST_RECORDS = 2000000, MOST_MEGABYTES = 256 };
  map->template_bytes += template ? template->size : 0;
  return (map->reading->parcel->last_id <= MOST_RECORDS && map->template_bytes >> 20 < MOST_MEGABYTES) ||
         fg_fail(error, FG_ERROR_INVALID,
                 _("%s: One import can make %d objects and properties, from %d MB of templates, at most."),
                 map->reading->name, MOST_RECORDS, MOST_MEGABYTES);
}

static gboolean read_object(FgTiledMap *map, const FgTiledLayer *layer, const char *layer_name,
                            JsonObject *tree, GError **error) {
  const char *named = fg_member_text(tree, "template");
  const Template *template = *named ? open_template(map, named, error) : NULL;
  if (*named && !template)
    return FALSE;
  if (++map->object_count > FG_MAX_INSTANCES)
    return fg_fail(error, FG_ERROR_INVALID, _("%s: A scene holds at most %d instances."), map->reading->name,
                   FG_MAX_INSTANCES);
  if (!check_weight(map, template, error))
    return FALSE;
  g_autofree char *origin = g_strdup_printf("object %d", fg_tree_int(tree, "id", (int)map->object_count));
  Object object = {tree, .origin = origin};
  if (template)
    object.template =
        fg_tree_child(template->tree, fg_member(template->tree, "object") ? "object" : "objects");
  guint32 gid = fg_tiled_gid(holder_of(&object, "gid"));
  if (gid) {
    object.set = fg_tiled_find_set(map, template && !fg_member(tree, "gid") ? template->ranges : map->ranges,
                                   gid, &object.number, error);
    if (!object.set)
      return FALSE;
    object.tile = fg_tiled_tile(object.set, object.number);
    object.flips = gid & FG_TILE_FLIPS;
  }
  if (!is_shape(&object, "polygon") && !is_shape(&object, "polyline"))
    return add_instance(map, layer, layer_name, &object, error);
  add_path(map, layer, &object, is_shape(&object, "polygon") ? "polygon" : "polyline");
  return TRUE;
}

static int compare_heights(gconstpointer left, gconstpointer right) {
  double a = fg_tree_number(*(JsonObject *const *)left, "y", 0),
         b = fg_tree_number(*(JsonObject *const *)right, "y", 0);
  return a < b ? -1 : a > b;
}

gboolean fg_tiled_read_objects(FgTiledMap *map, const FgTiledLayer *layer, const char *layer_name,
                               GError **error) {
  g_autoptr(GPtrArray) objects = g_ptr_array_new();
  FG_EACH_OBJECT(object, layer->tree, "objects")
  g_ptr_array_add(objects, object);
  if (!g_str_equal(fg_member_text(layer->tree, "draworder"), "index"))
    g_ptr_array_sort(objects, compare_heights);
  FG_EACH (JsonObject, object, objects)
    if (g_cancellable_set_error_if_cancelled(map->reading->options->cancellable, error) ||
        !read_object(map, layer, layer_name, object, error))
      return FALSE;
  return TRUE;
}

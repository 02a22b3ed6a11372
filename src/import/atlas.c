/* Lists of rectangles in one picture. With durations, as Aseprite writes them, they are an actor's frames.
 * Without, each is a picture of its own. */
#include "import/reading.h"

typedef struct {
  const char *name;
  int x, y, width, height;                  /* in the atlas */
  gboolean is_turned;                       /* it lies there a quarter turn clockwise */
  int left, top, whole_width, whole_height; /* where it stood before its clear edges were trimmed */
  int milliseconds;
} Region;

/* XML atlases come with long and with short names for the same things. */
static int either(JsonObject *entry, const char *key, const char *short_key) {
  return fg_tree_int(entry, key, fg_tree_int(entry, short_key, 0));
}

static Region read_xml_region(JsonObject *entry) {
  return (Region){fg_member_text(entry, fg_member(entry, "name") ? "name" : "n"),
                  fg_tree_int(entry, "x", 0),
                  fg_tree_int(entry, "y", 0),
                  either(entry, "width", "w"),
                  either(entry, "height", "h"),
                  fg_tree_int(entry, "rotated", 0) || g_str_equal(fg_member_text(entry, "r"), "y"),
                  fg_tree_int(entry, "oX", -fg_tree_int(entry, "frameX", 0)),
                  fg_tree_int(entry, "oY", -fg_tree_int(entry, "frameY", 0)),
                  either(entry, "frameWidth", "oW"),
                  either(entry, "frameHeight", "oH")};
}

static Region read_json_region(const char *name, JsonObject *entry) {
  JsonObject *box = fg_member_object(entry, "frame"), *place = fg_member_object(entry, "spriteSourceSize"),
             *whole = fg_member_object(entry, "sourceSize");
  gboolean is_turned = fg_member_flag(entry, "rotated");
  return (Region){name,
                  fg_tree_int(box, "x", 0),
                  fg_tree_int(box, "y", 0),
                  fg_tree_int(box, is_turned ? "h" : "w", 0),
                  fg_tree_int(box, is_turned ? "w" : "h", 0),
                  is_turned,
                  fg_tree_int(place, "x", 0),
                  fg_tree_int(place, "y", 0),
                  fg_tree_int(whole, "w", 0),
                  fg_tree_int(whole, "h", 0),
                  fg_tree_int(entry, "duration", 0)};
}

/* The number in "hero 12.aseprite", and how much comes before it. */
static guint64 frame_number(const char *name, gsize *start) {
  const char *dot = strrchr(name, '.');
  gsize end = dot ? (gsize)(dot - name) : strlen(name);
  for (*start = end; *start > 0 && g_ascii_isdigit(name[*start - 1]);)
    --*start;
  return g_ascii_strtoull(name + *start, NULL, 10);
}

static int compare_frame_names(gconstpointer left, gconstpointer right) {
  gsize start = 0;
  guint64 a = frame_number(left, &start), b = frame_number(right, &start);
  return a < b ? -1 : a > b;
}

/* A program that has rewritten the file may have shuffled the keys. */
static GList *list_names(JsonObject *hash) {
  GList *names = json_object_get_members(hash);
  for (const GList *name = names; name && name->next; name = name->next) {
    gsize start = 0, next_start = 0;
    frame_number(name->data, &start);
    frame_number(name->next->data, &next_start);
    if (start != next_start || strncmp(name->data, name->next->data, start) != 0)
      return names;
  }
  return g_list_sort(names, compare_frame_names);
}

static GArray *list_regions(JsonObject *atlas) {
  GArray *regions = g_array_new(FALSE, FALSE, sizeof(Region));
  FG_EACH_OBJECT(entry, atlas, "frames") {
    Region region = fg_member(entry, FG_TREE_TAG)
                        ? read_xml_region(entry)
                        : read_json_region(fg_member_text(entry, "filename"), entry);
    g_array_append_val(regions, region);
  }
  JsonObject *hash = fg_member_object(atlas, "frames");
  g_autoptr(GList) names = hash ? list_names(hash) : NULL;
  for (const GList *name = names; name; name = name->next) {
    Region region = read_json_region(name->data, fg_member_object(hash, name->data));
    g_array_append_val(regions, region);
  }
  return regions;
}

static GdkPixbuf *cut(FgReading *reading, GdkPixbuf *sheet, const Region *region, GError **error) {
  int width = gdk_pixbuf_get_width(sheet), height = gdk_pixbuf_get_height(sheet);
  if (MIN(region->x, region->y) < 0 || MIN(region->width, region->height) < 1 ||
      region->x + region->width > width || region->y + region->height > height) {
    fg_fail(error, FG_ERROR_INVALID, _("%s: “%s” does not lie within the picture, which is %d by %d pixels."),
            reading->name, region->name, width, height);
    return NULL;
  }
  g_autoptr(GdkPixbuf) part =
      gdk_pixbuf_new_subpixbuf(sheet, region->x, region->y, region->width, region->height);
  if (!fg_pixels_check_copy(reading->name, part, error))
    return NULL;
  g_autoptr(GdkPixbuf) upright = region->is_turned
                                     ? gdk_pixbuf_rotate_simple(part, GDK_PIXBUF_ROTATE_COUNTERCLOCKWISE)
                                     : g_object_ref(part);
  GdkPixbuf *whole = fg_reading_new_pixels(
      reading, region->whole_width ? region->whole_width : gdk_pixbuf_get_width(upright),
      region->whole_height ? region->whole_height : gdk_pixbuf_get_height(upright), error);
  if (whole)
    fg_pixels_put(upright, whole, region->left, region->top);
  return whole;
}

/* An atlas that names no picture, or one that has been renamed with it, goes with its namesake. */
static GdkPixbuf *load_sheet(const FgReading *reading, const char *path, JsonObject *atlas, GError **error) {
  const char *named = fg_member_text(atlas, "imagePath");
  named = *named ? named : fg_member_text(fg_member_object(atlas, "meta"), "image");
  g_autofree char *stem = fg_import_stem(path);
  g_autofree char *namesake = g_strconcat(stem, ".png", NULL);
  g_autofree char *found = fg_reading_locate(reading, path, named, NULL);
  found = found ? found : fg_reading_locate(reading, path, namesake, NULL);
  found = found ? found : fg_reading_locate(reading, path, *named ? named : namesake, error);
  return found ? fg_import_load_pixels(found, error) : NULL;
}

static GArray *order_frames(JsonObject *tag, guint first, guint last) {
  const char *direction = fg_member_text(tag, "direction");
  GArray *order = g_array_new(FALSE, FALSE, sizeof(guint));
  guint span = last - first, steps = g_str_has_prefix(direction, "pingpong") && span ? 2 * span : span + 1;
  for (guint i = 0; i < steps; i++) {
    guint step = i <= span ? i : 2 * span - i;
    g_array_append_vals(order, &(guint){g_str_has_suffix(direction, "reverse") ? last - step : first + step},
                        1);
  }
  return order;
}

static gboolean add_states(const FgReading *reading, FgActor *actor, JsonObject *meta, const FgFrames *frames,
                           GError **error) {
  if (fg_member_element(meta, "frameTags", FG_MOST_FRAMES))
    return fg_fail(error, FG_ERROR_INVALID, _("“%s” has more than %d tags."), reading->name, FG_MOST_FRAMES);
  FG_EACH_OBJECT(tag, meta, "frameTags") {
    const char *name = fg_member_text(tag, "name");
    int first = fg_tree_int(tag, "from", 0), last = fg_tree_int(tag, "to", 0),
        plays = fg_tree_int(tag, "repeat", 0);
    if (first < 0 || last < first || last >= (int)frames->pixels->len)
      return fg_fail(error, FG_ERROR_INVALID,
                     _("%s: The tag “%s” goes from frame %d to %d, but the frames go from 0 to %u."),
                     reading->name, name, first, last, frames->pixels->len - 1);
    g_autoptr(GArray) order = order_frames(tag, first, last);
    fg_reading_add_state(reading, actor, name, frames, order)->loops = plays != 1;
    if (plays > 1)
      fg_reading_note(reading, _("The tag “%s” repeats for ever, and not %d times."), name, plays);
  }
  if (!actor->states->len)
    fg_reading_add_state(reading, actor, NULL, frames, NULL);
  if (fg_member_element(meta, "slices", 0))
    fg_reading_note(reading, _("Slices are not supported, and were left out."));
  return TRUE;
}

static gboolean add_picture(const FgReading *reading, const char *origin, const Region *region,
                            GdkPixbuf *pixels, GError **error) {
  g_autofree char *own_origin = g_strconcat(origin, "#", region->name, NULL);
  g_autofree char *name = g_strdup(region->name);
  char *dot = strrchr(name, '.');
  if (dot && g_ascii_isalpha(dot[1]) && strlen(dot) <= strlen(".jpeg"))
    *dot = '\0';
  return fg_reading_add_pixels(reading, name, own_origin, pixels, error) != NULL;
}

gboolean fg_atlas_read(FgReading *reading, const char *path, JsonObject *atlas, GError **error) {
  g_autoptr(GArray) regions = list_regions(atlas);
  if (!regions->len || regions->len > FG_MOST_FRAMES)
    return fg_fail(error, FG_ERROR_INVALID, _("“%s” lists %u pictures, and an atlas takes from 1 to %d."),
                   reading->name, regions->len, FG_MOST_FRAMES);
  g_autoptr(GdkPixbuf) sheet = load_sheet(reading, path, atlas, error);
  if (!sheet)
    return FALSE;
  g_autoptr(FgFrames) frames = fg_frames_new();
  g_autofree char *origin = fg_import_origin(path);
  gboolean is_animation = g_array_index(regions, Region, 0).milliseconds > 0;
  for (guint i = 0; i < regions->len; i++) {
    const Region *region = &g_array_index(regions, Region, i);
    g_autoptr(GdkPixbuf) pixels = fg_reading_advance(reading, (double)i / regions->len, error)
                                      ? cut(reading, sheet, region, error)
                                      : NULL;
    if (!pixels || (!is_animation && !add_picture(reading, origin, region, pixels, error)))
      return FALSE;
    g_ptr_array_add(frames->pixels, g_steal_pointer(&pixels));
    g_array_append_vals(frames->seconds, &(double){region->milliseconds / 1000.0}, 1);
  }
  if (!is_animation)
    return TRUE;
  g_autofree char *name = fg_import_stem(path);
  FgActor *actor = fg_reading_add_animated(reading, name, origin, frames, error);
  if (actor)
    ((FgAsset *)fg_records_find(reading->parcel->assets, actor->picture))->pixel_art = TRUE;
  return actor && add_states(reading, actor, fg_member_object(atlas, "meta"), frames, error);
}

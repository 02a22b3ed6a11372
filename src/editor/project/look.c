#include "editor/project/look.h"

#include "editor/digest.h"
#include "editor/project/lookup.h"
#include "editor/project/starting-look.h"
#include "editor/widgets.h"
#include "paint/lettering.h"

#include <math.h>

enum { MAX_THUMBNAIL_ZOOM = 3, THINNEST_THUMBNAIL = 6, LARGEST_TEXT = 2000, MOST_KEPT_TEXTS = 1000 };

static void draw_cell(GtkSnapshot *snapshot, const FgTexture *texture, const FgAsset *picture, int cell,
                      graphene_rect_t bounds) {
  double stretch = fmax(bounds.size.width * (double)picture->columns / texture->width,
                        bounds.size.height * (double)picture->rows / texture->height);
  GdkTexture *pixels = fg_texture_for_width(texture, texture->width * stretch);
  if (picture->columns * picture->rows == 1) {
    gtk_snapshot_append_texture(snapshot, pixels, &bounds);
    return;
  }
  int column = (cell - 1) % picture->columns, row = (cell - 1) / picture->columns;
  graphene_size_t size = bounds.size;
  gtk_snapshot_push_clip(snapshot, &bounds);
  gtk_snapshot_append_texture(snapshot, pixels,
                              &GRAPHENE_RECT_INIT(bounds.origin.x - (float)column * size.width,
                                                  bounds.origin.y - (float)row * size.height,
                                                  size.width * (float)picture->columns,
                                                  size.height * (float)picture->rows));
  gtk_snapshot_pop(snapshot);
}

void fg_look_trace_shape(cairo_t *cairo, FgShapeKind shape, graphene_rect_t bounds) {
  double left = bounds.origin.x, top = bounds.origin.y, width = bounds.size.width,
         height = bounds.size.height;
  if (shape == FG_SHAPE_BOX) {
    cairo_rectangle(cairo, left, top, width, height);
  } else if (shape == FG_SHAPE_CIRCLE) {
    cairo_arc(cairo, left + width / 2, top + height / 2, fmin(width, height) / 2, 0, 2 * G_PI);
  } else {
    cairo_move_to(cairo, left, top + height);
    cairo_line_to(cairo, left + width, top + height);
    cairo_line_to(cairo, shape == FG_SHAPE_SLOPE_LEFT ? left : left + width, top);
    cairo_close_path(cairo);
  }
}

static void fill_rounded(GtkSnapshot *snapshot, FgColor color, graphene_rect_t bounds, double radius,
                         double part) {
  GdkRGBA rgba = fg_color_to_rgba(color);
  GskRoundedRect outline;
  if (radius > 0)
    gtk_snapshot_push_rounded_clip(
        snapshot,
        gsk_rounded_rect_init_from_rect(
            &outline, &bounds, (float)fmin(radius, fmin(bounds.size.width, bounds.size.height) / 2)));
  bounds.size.width *= (float)part;
  gtk_snapshot_append_color(snapshot, &rgba, &bounds);
  if (radius > 0)
    gtk_snapshot_pop(snapshot);
}

static void fill_shape(GtkSnapshot *snapshot, FgColor color, FgShapeKind shape, graphene_rect_t bounds) {
  GdkRGBA rgba = fg_color_to_rgba(color);
  cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &bounds);
  gdk_cairo_set_source_rgba(cairo, &rgba);
  fg_look_trace_shape(cairo, shape, bounds);
  cairo_fill(cairo);
  cairo_destroy(cairo);
}

typedef struct {
  FgFonts *fonts;
  GPtrArray *files;  /* the GBytes of the project's fonts that they were made from */
  GHashTable *drawn; /* from the digest of some words and their style and place to a GskRenderNode */
} Typefaces;

static void typefaces_free(gpointer data) {
  Typefaces *typefaces = data;
  fg_fonts_free(typefaces->fonts);
  g_ptr_array_unref(typefaces->files);
  g_hash_table_unref(typefaces->drawn);
  g_free(typefaces);
}

static gboolean are_current(const Typefaces *typefaces, const GPtrArray *fonts) {
  gboolean same = typefaces && typefaces->files->len == fonts->len;
  for (guint i = 0; same && i < fonts->len; i++)
    same = typefaces->files->pdata[i] == ((const FgAsset *)fonts->pdata[i])->data;
  return same;
}

static Typefaces *get_typefaces(FgArt art) {
  static const char key[] = "fg-fonts";
  const GPtrArray *fonts = art.project->fonts;
  Typefaces *typefaces = g_object_get_data(art.keeper, key);
  if (are_current(typefaces, fonts))
    return typefaces;
  g_autofree FgCartridgeAsset *files = g_new0(FgCartridgeAsset, fonts->len);
  typefaces = g_new(Typefaces, 1);
  typefaces->files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
  for (guint i = 0; i < fonts->len; i++) {
    GBytes *data = ((const FgAsset *)fonts->pdata[i])->data;
    files[i].bytes = g_bytes_get_data(data, &files[i].size);
    g_ptr_array_add(typefaces->files, g_bytes_ref(data));
  }
  typefaces->drawn =
      g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, (GDestroyNotify)gsk_render_node_unref);
  typefaces->fonts = fg_fonts_new_from_files(files, fonts->len);
  g_object_set_data_full(art.keeper, key, typefaces, typefaces_free);
  return typefaces;
}

static GskRenderNode *letter(FgFonts *fonts, const FgTextStyle *style, const char *text,
                             graphene_point_t corner) {
  g_auto(FgLettering) lettering = fg_lettering_set(fonts, style, text);
  cairo_rectangle_t ink = lettering.ink;
  GskRenderNode *node = gsk_cairo_node_new(&GRAPHENE_RECT_INIT(
      corner.x + (float)ink.x, corner.y + (float)ink.y, (float)ink.width, (float)ink.height));
  cairo_t *cairo = gsk_cairo_node_get_draw_context(node);
  cairo_translate(cairo, corner.x, corner.y);
  fg_lettering_draw(&lettering, cairo);
  cairo_destroy(cairo);
  return node;
}

/* As the game letters it, so that the lines break alike. */
static void draw_text(GtkSnapshot *snapshot, FgArt art, const FgLabel *label, const char *text, double zoom,
                      graphene_rect_t bounds) {
  guint font = FG_NONE;
  g_ptr_array_find(art.project->fonts, fg_records_find(art.project->fonts, label->font), &font);
  FgCaption caption = {.font = font,
                       .size = (float)fmin(label->size * zoom, LARGEST_TEXT),
                       .outline = label->outline,
                       .align = label->align,
                       .style = label->bold ? FG_CAPTION_BOLD : 0,
                       .shown = FG_NONE,
                       .caret = FG_NONE};
  if (caption.size < 1)
    return;
  const double looks[] = {font, caption.size, label->outline, label->align, label->bold, label->color};
  guint64 digest =
      fg_digest_bytes(fg_digest_bytes(fg_digest_text(0, text), looks, sizeof looks), &bounds, sizeof bounds);
  Typefaces *typefaces = get_typefaces(art);
  GskRenderNode *node = g_hash_table_lookup(typefaces->drawn, &digest);
  if (!node) {
    if (g_hash_table_size(typefaces->drawn) >= MOST_KEPT_TEXTS)
      g_hash_table_remove_all(typefaces->drawn);
    node =
        letter(typefaces->fonts, &(FgTextStyle){caption, label->color, bounds.size.width, bounds.size.height},
               text, bounds.origin);
    g_hash_table_insert(typefaces->drawn, g_memdup2(&digest, sizeof digest), node);
  }
  gtk_snapshot_append_node(snapshot, node);
}

graphene_rect_t fg_look_place(const FgProject *project, FgPose pose, graphene_rect_t bounds) {
  const FgActor *actor = fg_actor_of(project, pose.record);
  const FgState *state = pose.state;
  const FgAsset *picture = fg_state_get_picture(project, actor, state);
  if (!state && !picture)
    return bounds;
  double width =
      bounds.size.width *
      (state && state->width > 0 && actor->owner.width > 0 ? state->width / actor->owner.width : 1);
  double height =
      bounds.size.height *
      (state && state->height > 0 && actor->owner.height > 0 ? state->height / actor->owner.height : 1);
  return GRAPHENE_RECT_INIT(
      (float)(bounds.origin.x + bounds.size.width / 2 - width * (picture ? picture->origin_x : 0.5)),
      (float)(bounds.origin.y + bounds.size.height / 2 - height * (picture ? picture->origin_y : 0.5)),
      (float)width, (float)height);
}

/* Text and corners keep their size on an instance that has been stretched. */
static double get_zoom(const FgProject *project, FgPose pose, graphene_rect_t bounds) {
  const FgInstance *instance =
      pose.record->kind == FG_RECORD_INSTANCE ? (const FgInstance *)pose.record : NULL;
  return bounds.size.width /
         fmax(1e-3, fg_builtin_value(fg_actor_of(project, pose.record), instance, FG_WIDTH));
}

void fg_look_draw_pose(GtkSnapshot *snapshot, FgArt art, FgPose pose, graphene_rect_t bounds) {
  const FgActor *actor = fg_actor_of(art.project, pose.record);
  const FgAsset *picture = fg_state_get_picture(art.project, actor, pose.state);
  const FgTexture *texture = picture ? fg_textures_get(art, picture->record.id) : NULL;
  FgShapeKind shape = fg_state_get_shape(actor, pose.state);
  graphene_rect_t placed = fg_look_place(art.project, pose, bounds);
  double zoom = actor->corners > 0 || *actor->label->text ? get_zoom(art.project, pose, bounds) : 1;
  if (texture)
    draw_cell(snapshot, texture, picture, fg_state_get_cell(pose.state, picture, pose.seconds), placed);
  else if (shape == FG_SHAPE_BOX || shape == FG_SHAPE_CIRCLE)
    fill_rounded(snapshot, actor->owner.color, placed,
                 shape == FG_SHAPE_CIRCLE ? INFINITY : actor->corners * zoom, 1);
  else
    fill_shape(snapshot, actor->owner.color, shape, placed);
  if (*actor->bar->value)
    fill_rounded(snapshot, actor->bar->color, placed, actor->corners * zoom,
                 fg_starting_fullness(art.project, pose.record, actor->bar));
  if (!*actor->label->text)
    return;
  g_autofree char *text = fg_starting_text(art.project, pose.record, actor->label->text);
  draw_text(snapshot, art, actor->label, text, zoom, bounds);
}

void fg_look_draw(GtkSnapshot *snapshot, FgArt art, const FgActor *actor, const FgInstance *instance,
                  graphene_rect_t bounds) {
  const FgRecord *record = instance ? &instance->record : &actor->owner.record;
  fg_look_draw_pose(snapshot, art, (FgPose){record, fg_starting_state(art.project, record)}, bounds);
}

static graphene_rect_t fit(double own_width, double own_height, int width, int height) {
  double zoom = fmin(MAX_THUMBNAIL_ZOOM, fmin(width / own_width, height / own_height));
  float across = (float)fmax(THINNEST_THUMBNAIL, own_width * zoom),
        down = (float)fmax(THINNEST_THUMBNAIL, own_height * zoom);
  return GRAPHENE_RECT_INIT(-across / 2, -down / 2, across, down);
}

/* Words with nothing behind them would be too small to read, so two letters stand for them. */
static void draw_fitted_actor(GtkSnapshot *snapshot, FgArt art, const FgActor *actor, int width, int height) {
  enum { LEAST_LEGIBLE_WIDTH = 64 };
  FgPose pose = {&actor->owner.record, fg_starting_state(art.project, &actor->owner.record)};
  if (*actor->label->text && !(actor->owner.color & 0xff) &&
      !fg_state_get_picture(art.project, actor, pose.state) && width < LEAST_LEGIBLE_WIDTH) {
    FgLabel sample = *actor->label;
    sample.align = FG_ALIGN_CENTRE;
    /* Grey keeps white letters visible in the light style, and black ones in the dark. */
    sample.outline = sample.outline & 0xff ? sample.outline : 0x808080ff;
    draw_text(snapshot, art, &sample, "Aa", height * 0.6 / sample.size, fit(width, height, width, height));
    return;
  }
  graphene_rect_t bounds =
      fit(fg_builtin_value(actor, NULL, FG_WIDTH), fg_builtin_value(actor, NULL, FG_HEIGHT), width, height);
  graphene_point_t centre;
  graphene_rect_t placed = fg_look_place(art.project, pose, bounds);
  graphene_rect_get_center(&placed, &centre);
  graphene_rect_offset(&bounds, -centre.x, -centre.y);
  gtk_snapshot_push_clip(
      snapshot, &GRAPHENE_RECT_INIT((float)-width / 2, (float)-height / 2, (float)width, (float)height));
  fg_look_draw_pose(snapshot, art, pose, bounds);
  gtk_snapshot_pop(snapshot);
}

void fg_look_draw_fitted(GtkSnapshot *snapshot, FgArt art, const FgRecord *record, int width, int height) {
  const FgActor *actor = fg_actor_of(art.project, record);
  gboolean is_tileset = record->kind == FG_RECORD_TILESET;
  const FgTexture *texture =
      fg_textures_get(art, is_tileset ? ((const FgTileset *)record)->picture : record->id);
  if (actor) {
    draw_fitted_actor(snapshot, art, actor, width, height);
  } else if (texture) {
    const FgAsset *grid = is_tileset ? &(FgAsset){.columns = 1, .rows = 1} : (const FgAsset *)record;
    draw_cell(
        snapshot, texture, grid, 1,
        fit((double)texture->width / grid->columns, (double)texture->height / grid->rows, width, height));
  }
}

#include "editor/scene/flattener.h"

#include "editor/digest.h"
#include "editor/project/textures.h"

#include <math.h>

enum { SIDE = 96 };

typedef struct {
  guint64 digest, wanted;
  GdkTexture *texture;
  GPtrArray *nodes; /* those that reach into it */
} Patch;

struct FgFlattener {
  GArray *patches;
  int columns, rows, scale;
  GskRenderNode
      *last; /* keeps its nodes and textures alive, so that no new one can have the address of one */
};

static void clear_patch(gpointer patch) {
  g_clear_object(&((Patch *)patch)->texture);
  g_clear_pointer(&((Patch *)patch)->nodes, g_ptr_array_unref);
}

FgFlattener *fg_flattener_new(void) {
  FgFlattener *self = g_new0(FgFlattener, 1);
  self->patches = g_array_new(FALSE, TRUE, sizeof(Patch));
  g_array_set_clear_func(self->patches, clear_patch);
  return self;
}

void fg_flattener_free(FgFlattener *self) {
  g_array_unref(self->patches);
  g_clear_pointer(&self->last, gsk_render_node_unref);
  g_free(self);
}

static graphene_rect_t bounds_of(GskRenderNode *node) {
  graphene_rect_t bounds;
  gsk_render_node_get_bounds(node, &bounds);
  return bounds;
}

static cairo_matrix_t matrix_of(GskRenderNode *node) {
  float xx = 1, yx = 0, xy = 0, yy = 1, x = 0, y = 0;
  gsk_transform_to_2d(gsk_transform_node_get_transform(node), &xx, &yx, &xy, &yy, &x, &y);
  return (cairo_matrix_t){xx, yx, xy, yy, x, y};
}

static guint64 digest_node(GskRenderNode *node);

static guint64 digest_parent(GskRenderNode *child, gconstpointer own, gsize size) {
  return fg_digest_bytes(digest_node(child), own, size);
}

/* A kind of node that cannot be looked into goes by its address. */
static guint64 digest_content(GskRenderNode *node) {
  guint64 digest = 0;
  switch (gsk_render_node_get_node_type(node)) {
  case GSK_COLOR_NODE:
    return fg_digest_bytes(0, gsk_color_node_get_color(node), sizeof(GdkRGBA));
  case GSK_TEXTURE_NODE:
    return (guintptr)gsk_texture_node_get_texture(node);
  case GSK_CLIP_NODE:
    return digest_node(gsk_clip_node_get_child(node));
  case GSK_ROUNDED_CLIP_NODE:
    return digest_parent(gsk_rounded_clip_node_get_child(node), gsk_rounded_clip_node_get_clip(node),
                         sizeof(GskRoundedRect));
  case GSK_OPACITY_NODE:
    return digest_parent(gsk_opacity_node_get_child(node), &(float){gsk_opacity_node_get_opacity(node)},
                         sizeof(float));
  case GSK_COLOR_MATRIX_NODE:
    return digest_parent(gsk_color_matrix_node_get_child(node), gsk_color_matrix_node_get_color_matrix(node),
                         sizeof(graphene_matrix_t));
  case GSK_REPEAT_NODE:
    return digest_node(gsk_repeat_node_get_child(node));
  case GSK_TRANSFORM_NODE:
    return digest_parent(gsk_transform_node_get_child(node), (cairo_matrix_t[]){matrix_of(node)},
                         sizeof(cairo_matrix_t));
  case GSK_CONTAINER_NODE:
    for (guint i = 0; i < gsk_container_node_get_n_children(node); i++)
      digest = fg_digest(digest, digest_node(gsk_container_node_get_child(node, i)));
    return digest;
  default:
    return (guintptr)node;
  }
}

static guint64 digest_node(GskRenderNode *node) {
  graphene_rect_t bounds = bounds_of(node);
  return fg_digest_bytes(fg_digest(gsk_render_node_get_node_type(node), digest_content(node)), &bounds,
                         sizeof bounds);
}

static int patch_at(double place, int count) {
  return (int)CLAMP(floor(place / SIDE), -1, count);
}

static void deal_out(FgFlattener *self, GskRenderNode *node) {
  if (gsk_render_node_get_node_type(node) == GSK_CONTAINER_NODE) {
    for (guint i = 0; i < gsk_container_node_get_n_children(node); i++)
      deal_out(self, gsk_container_node_get_child(node, i));
    return;
  }
  graphene_rect_t bounds = bounds_of(node);
  guint64 digest = digest_node(node);
  int left = MAX(0, patch_at(bounds.origin.x, self->columns)),
      top = MAX(0, patch_at(bounds.origin.y, self->rows));
  int right = MIN(self->columns - 1, patch_at(bounds.origin.x + bounds.size.width - 0.01, self->columns));
  int bottom = MIN(self->rows - 1, patch_at(bounds.origin.y + bounds.size.height - 0.01, self->rows));
  for (int row = top; row <= bottom; row++)
    for (int column = left; column <= right; column++) {
      Patch *patch = &g_array_index(self->patches, Patch, row * self->columns + column);
      patch->wanted = fg_digest(patch->wanted, digest);
      g_ptr_array_add(patch->nodes, node);
    }
}

static void paint_texture(cairo_t *cairo, GskRenderNode *node, cairo_surface_t *pixels) {
  graphene_rect_t bounds = bounds_of(node);
  cairo_rectangle(cairo, bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height);
  cairo_translate(cairo, bounds.origin.x, bounds.origin.y);
  cairo_scale(cairo, bounds.size.width / (double)cairo_image_surface_get_width(pixels),
              bounds.size.height / (double)cairo_image_surface_get_height(pixels));
  cairo_set_source_surface(cairo, pixels, 0, 0);
  cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR);
  cairo_fill(cairo);
}

static gboolean shows(cairo_t *cairo, graphene_rect_t bounds) {
  double left = 0, top = 0, right = 0, bottom = 0;
  cairo_clip_extents(cairo, &left, &top, &right, &bottom);
  return bounds.size.width > 0 && bounds.size.height > 0 && bounds.origin.x < right &&
         bounds.origin.y < bottom && bounds.origin.x + bounds.size.width > left &&
         bounds.origin.y + bounds.size.height > top;
}

/* Goes down to the textures, to paint them from where they are. */
static void paint_node(cairo_t *cairo, GskRenderNode *node) {
  GskRenderNodeType type = gsk_render_node_get_node_type(node);
  graphene_rect_t bounds = bounds_of(node);
  if (!shows(cairo, bounds))
    return;
  cairo_surface_t *pixels =
      type == GSK_TEXTURE_NODE ? fg_texture_peek_surface(gsk_texture_node_get_texture(node)) : NULL;
  cairo_save(cairo);
  if (pixels) {
    paint_texture(cairo, node, pixels);
  } else if (type == GSK_CONTAINER_NODE) {
    for (guint i = 0; i < gsk_container_node_get_n_children(node); i++)
      paint_node(cairo, gsk_container_node_get_child(node, i));
  } else if (type == GSK_CLIP_NODE) {
    cairo_rectangle(cairo, bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height);
    cairo_clip(cairo);
    paint_node(cairo, gsk_clip_node_get_child(node));
  } else if (type == GSK_TRANSFORM_NODE) {
    cairo_transform(cairo, (cairo_matrix_t[]){matrix_of(node)});
    paint_node(cairo, gsk_transform_node_get_child(node));
  } else if (type == GSK_OPACITY_NODE) {
    cairo_push_group(cairo);
    paint_node(cairo, gsk_opacity_node_get_child(node));
    cairo_pop_group_to_source(cairo);
    cairo_paint_with_alpha(cairo, gsk_opacity_node_get_opacity(node));
  } else {
    gsk_render_node_draw(node, cairo);
  }
  cairo_restore(cairo);
}

static void paint_patch(const FgFlattener *self, Patch *patch, graphene_point_t corner) {
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE * self->scale, SIDE * self->scale);
  cairo_t *cairo = cairo_create(surface);
  cairo_scale(cairo, self->scale, self->scale);
  cairo_translate(cairo, -corner.x, -corner.y);
  FG_EACH (GskRenderNode, node, patch->nodes)
    paint_node(cairo, node);
  cairo_destroy(cairo);
  g_clear_object(&patch->texture);
  patch->texture = fg_texture_take_surface(surface);
  patch->digest = patch->wanted;
}

static void lay_out(FgFlattener *self, GtkWidget *widget) {
  int columns = (gtk_widget_get_width(widget) + SIDE - 1) / SIDE,
      rows = (gtk_widget_get_height(widget) + SIDE - 1) / SIDE;
  if (columns != self->columns || self->scale != gtk_widget_get_scale_factor(widget))
    g_array_set_size(self->patches, 0);
  self->columns = columns;
  self->rows = rows;
  self->scale = gtk_widget_get_scale_factor(widget);
  g_array_set_size(self->patches, columns * rows);
  for (guint i = 0; i < self->patches->len; i++) {
    Patch *patch = &g_array_index(self->patches, Patch, i);
    patch->nodes = patch->nodes ? patch->nodes : g_ptr_array_new();
    patch->wanted = 1;
    g_ptr_array_set_size(patch->nodes, 0);
  }
}

void fg_flattener_append(FgFlattener *self, GtkSnapshot *snapshot, GskRenderNode *drawing,
                         GtkWidget *widget) {
  lay_out(self, widget);
  deal_out(self, drawing);
  for (int i = 0; i < (int)self->patches->len; i++) {
    Patch *patch = &g_array_index(self->patches, Patch, i);
    int column = i % self->columns, row = i / self->columns;
    graphene_rect_t bounds = GRAPHENE_RECT_INIT((float)(column * SIDE), (float)(row * SIDE), SIDE, SIDE);
    if (patch->digest != patch->wanted)
      paint_patch(self, patch, bounds.origin);
    if (patch->nodes->len)
      gtk_snapshot_append_texture(snapshot, patch->texture, &bounds);
  }
  g_clear_pointer(&self->last, gsk_render_node_unref);
  self->last = gsk_render_node_ref(drawing);
}

#include "editor/scene/canvas-private.h"

#include "editor/browser/tile.h"
#include "editor/resources.h"
#include "editor/scene/arrange.h"
#include "editor/scene/drawing.h"
#include "editor/scene/keys.h"
#include "editor/scene/overlay.h"
#include "editor/scene/stamp-tool.h"
#include "editor/scripts/script-drag.h"

#include <adwaita.h>
#include <math.h>

G_DEFINE_FINAL_TYPE(FgSceneCanvas, fg_scene_canvas, GTK_TYPE_WIDGET)

enum { PROP_SNAPS = 1, PROP_ZOOM, PROP_COUNT };
static GParamSpec *properties[PROP_COUNT];

FgPoint fg_scene_canvas_middle(FgSceneCanvas *self) {
  return (FgPoint){gtk_widget_get_width(GTK_WIDGET(self)) / 2.0,
                   gtk_widget_get_height(GTK_WIDGET(self)) / 2.0};
}

static void announce_zoom(gpointer data) {
  FgSceneCanvas *self = data;
  self->announcement = 0;
  self->announced_zoom = self->board.view.zoom;
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ZOOM]);
}

/* All of a long level would be too small to work on, so at first only its start is shown. */
static FgPoint part_to_fit(FgSceneCanvas *self, const FgScene *scene) {
  const FgProject *project = fg_selection_get_project(self->board.selection);
  FgPoint size = {scene->owner.width, scene->owner.height};
  if (self->board.fits_all || (size.x <= 2 * project->window_width && size.y <= 2 * project->window_height))
    return size;
  return (FgPoint){MIN(size.x, project->window_width), MIN(size.y, 2 * project->window_height)};
}

/* The zoom is announced later, because this also runs during layout, when no label may change. */
void fg_scene_canvas_redraw(FgSceneCanvas *self) {
  const FgScene *scene = fg_selection_get_scene(self->board.selection);
  if (scene && self->board.follows_size)
    self->board.view = fg_viewpoint_fit(part_to_fit(self, scene), 2 * fg_scene_canvas_middle(self).x,
                                        2 * fg_scene_canvas_middle(self).y);
  if (self->board.view.zoom != self->announced_zoom && !self->announcement)
    self->announcement = g_idle_add_once(announce_zoom, self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void fg_scene_canvas_describe(FgSceneCanvas *self) {
  g_autofree char *description = fg_keys_describe(&self->board);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

/* The stamp stays where the keys have put it when another actor is chosen. */
static void follow_stamp(FgBoard *board) {
  const FgActor *actor = fg_selection_get_stamp(board->selection);
  FgPoint at = fg_viewpoint_to_canvas(&board->view, (FgPoint){board->arrival.x, board->arrival.y});
  if (!actor)
    board->arriving = 0;
  else if (board->arriving && board->arriving != actor->owner.record.id)
    fg_stamp_tool_aim(board, at);
}

static void refresh(FgSceneCanvas *self) {
  const FgScene *scene = fg_selection_get_scene(self->board.selection);
  FgId id = scene ? scene->owner.record.id : 0;
  self->board.follows_size |= id != self->shown_scene;
  self->board.fits_all &= id == self->shown_scene;
  self->shown_scene = id;
  follow_stamp(&self->board);
  fg_scene_canvas_describe(self);
  fg_scene_canvas_redraw(self);
}

/* A drag began from the project as it stood, so it cannot go on after an undo. */
static void drop_stale_drag(FgSceneCanvas *self) {
  fg_drag_cancel(&self->drag, &self->board);
}

void fg_scene_canvas_bind(FgSceneCanvas *self, FgSelection *selection) {
  g_signal_connect_object(fg_selection_get_document(selection), "changed", G_CALLBACK(drop_stale_drag), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(adw_style_manager_get_default(), "notify::high-contrast",
                          G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  self->board.selection = selection;
  fg_selection_watch(selection, G_CALLBACK(refresh), self);
}

void fg_scene_canvas_zoom_about(FgSceneCanvas *self, double zoom, FgPoint anchor) {
  self->board.follows_size = FALSE;
  fg_viewpoint_zoom_to(&self->board.view, zoom, anchor);
  fg_scene_canvas_redraw(self);
}

void fg_scene_canvas_pan(FgSceneCanvas *self, double x, double y) {
  self->board.follows_size = FALSE;
  self->board.view.origin.x -= x;
  self->board.view.origin.y -= y;
  fg_scene_canvas_redraw(self);
}

void fg_scene_canvas_zoom_to(FgSceneCanvas *self, double zoom) {
  fg_scene_canvas_zoom_about(self, zoom, fg_scene_canvas_middle(self));
}

void fg_scene_canvas_zoom_step(FgSceneCanvas *self, gboolean closer) {
  fg_scene_canvas_zoom_to(self, fg_viewpoint_next_zoom(&self->board.view, closer));
}

void fg_scene_canvas_zoom_to_fit(FgSceneCanvas *self) {
  self->board.follows_size = self->board.fits_all = TRUE;
  fg_scene_canvas_redraw(self);
}

void fg_scene_canvas_zoom_to_selection(FgSceneCanvas *self) {
  self->board.follows_size = FALSE;
  self->board.view =
      fg_viewpoint_around(fg_arrange_frame(self->board.selection), 2 * fg_scene_canvas_middle(self).x,
                          2 * fg_scene_canvas_middle(self).y);
  fg_scene_canvas_redraw(self);
}

FgExtent fg_scene_canvas_get_sight(FgSceneCanvas *self) {
  const FgViewpoint *view = &self->board.view;
  return fg_extent_between(fg_viewpoint_to_scene(view, (FgPoint){0, 0}),
                           fg_viewpoint_to_scene(view, (FgPoint){2 * fg_scene_canvas_middle(self).x,
                                                                 2 * fg_scene_canvas_middle(self).y}));
}

gboolean fg_scene_canvas_get_menu_place(FgSceneCanvas *self, FgPoint *place) {
  if (self->menu_has_place)
    *place = fg_viewpoint_to_scene(&self->board.view, self->pointer);
  return self->menu_has_place;
}

/* How far to pan so that the box comes into sight with room around it. One that is too large only has to
 * show. */
static double find_pan(FgExtent box, FgExtent sight, FgDimension axis) {
  double size = fg_extent_edge(sight, axis, 1) - fg_extent_edge(sight, axis, -1), room = size / 8;
  double low = fg_extent_edge(box, axis, -1), high = fg_extent_edge(box, axis, 1);
  int side = high - low > size - 2 * room ? -1 : 1;
  double before = fg_extent_edge(box, axis, -side) - fg_extent_edge(sight, axis, -1);
  double beyond = fg_extent_edge(box, axis, side) - fg_extent_edge(sight, axis, 1);
  return before < 0 ? before - room : beyond > 0 ? beyond + room : 0;
}

void fg_scene_canvas_reveal_selection(FgSceneCanvas *self) {
  FgExtent box, sight = fg_scene_canvas_get_sight(self);
  if (fg_scene_canvas_middle(self).x == 0 || !fg_keys_locate(&self->board, &box))
    return;
  FgPoint shift = {find_pan(fg_extent_bounds(box), sight, FG_ACROSS),
                   find_pan(fg_extent_bounds(box), sight, FG_DOWN)};
  if (shift.x != 0 || shift.y != 0)
    fg_scene_canvas_pan(self, round(shift.x * self->board.view.zoom), round(shift.y * self->board.view.zoom));
}

static FgScenePlace place_on_active_layer(FgSceneCanvas *self, double x, double y) {
  return (FgScenePlace){self->shown_scene, x, y,
                        fg_selection_get_active_layer(self->board.selection)->record.id};
}

static void place_at(FgSceneCanvas *self, const FgActor *actor, FgPoint at) {
  FgExtent box = fg_tools_arrival(&self->board, actor, at);
  FgId instance = fg_edit_place(fg_selection_get_document(self->board.selection), actor->owner.record.id,
                                place_on_active_layer(self, box.x, box.y));
  fg_selection_select(self->board.selection, instance);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

static const FgActor *find_placeable(FgSceneCanvas *self, FgId actor) {
  return self->shown_scene ? fg_records_find(fg_selection_get_project(self->board.selection)->actors, actor)
                           : NULL;
}

void fg_scene_canvas_place(FgSceneCanvas *self, FgId actor, const graphene_point_t *at) {
  if (find_placeable(self, actor))
    place_at(self, find_placeable(self, actor), at ? (FgPoint){at->x, at->y} : fg_scene_canvas_middle(self));
}

gboolean fg_scene_canvas_locate(FgSceneCanvas *self, GtkWidget *from, double x, double y,
                                FgScenePlace *place) {
  graphene_point_t at;
  if (!self->shown_scene || !gtk_widget_get_mapped(GTK_WIDGET(self)) ||
      !gtk_widget_compute_point(from, GTK_WIDGET(self), &GRAPHENE_POINT_INIT((float)x, (float)y), &at) ||
      !gtk_widget_contains(GTK_WIDGET(self), at.x, at.y))
    return FALSE;
  FgPoint point = fg_viewpoint_to_scene(&self->board.view, (FgPoint){at.x, at.y});
  *place = place_on_active_layer(self, round(point.x), round(point.y));
  return TRUE;
}

/* An id means nothing in another project, so a tile from another window is refused. */
static const FgActor *find_dragged(FgSceneCanvas *self, const GValue *value) {
  GtkWidget *tile = value ? g_value_get_object(value) : NULL;
  if (!tile || gtk_widget_get_root(tile) != gtk_widget_get_root(GTK_WIDGET(self)))
    return NULL;
  return find_placeable(self, fg_tile_get_id(FG_TILE(tile)));
}

static GdkDragAction on_drop_motion(FgSceneCanvas *self, double x, double y) {
  const FgActor *actor = find_dragged(self, gtk_drop_target_get_value(self->drop_target));
  self->board.arriving = actor ? actor->owner.record.id : 0;
  if (actor)
    self->board.arrival = fg_tools_arrival(&self->board, actor, (FgPoint){x, y});
  fg_scene_canvas_redraw(self);
  return GDK_ACTION_COPY;
}

void fg_scene_canvas_cancel_drag(FgSceneCanvas *self) {
  self->board.arriving = 0;
  fg_drag_cancel(&self->drag, &self->board);
  fg_scene_canvas_redraw(self);
}

static gboolean on_drop(FgSceneCanvas *self, const GValue *value, double x, double y) {
  const FgActor *actor = find_dragged(self, value);
  fg_scene_canvas_cancel_drag(self);
  if (actor)
    place_at(self, actor, (FgPoint){x, y});
  return actor != NULL;
}

static FgId find_owner_at(gpointer canvas, double x, double y) {
  FgSceneCanvas *self = canvas;
  const FgStanding *under = fg_tools_pick(&self->board, (FgPoint){x, y});
  return under ? under->instance->actor : self->shown_scene;
}

static void fg_scene_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  const FgBoard *board = &FG_SCENE_CANVAS(widget)->board;
  if (!fg_selection_get_scene(board->selection))
    return;
  GtkSnapshot *scene = gtk_snapshot_new();
  fg_draw_board(scene, board, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
  g_autoptr(GskRenderNode) drawing = gtk_snapshot_free_to_node(scene);
  if (drawing && GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(gtk_widget_get_native(widget))))
    fg_flattener_append(FG_SCENE_CANVAS(widget)->flattener, snapshot, drawing, widget);
  else if (drawing)
    gtk_snapshot_append_node(snapshot, drawing);
  fg_draw_overlay(snapshot, board, widget);
}

static void fg_scene_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  fg_scene_canvas_redraw(FG_SCENE_CANVAS(widget));
  gtk_popover_present(GTK_POPOVER(FG_SCENE_CANVAS(widget)->menu));
}

static void fg_scene_canvas_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  if (id == PROP_SNAPS)
    g_value_set_boolean(value, FG_SCENE_CANVAS(object)->board.snaps);
  else
    g_value_set_double(value, FG_SCENE_CANVAS(object)->board.view.zoom);
}

static void fg_scene_canvas_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  FG_SCENE_CANVAS(object)->board.snaps = g_value_get_boolean(value);
  gtk_widget_queue_draw(GTK_WIDGET(object));
}

static void fg_scene_canvas_dispose(GObject *object) {
  FgSceneCanvas *self = FG_SCENE_CANVAS(object);
  g_clear_handle_id(&self->announcement, g_source_remove);
  fg_drag_cancel(&self->drag, &self->board);
  g_clear_pointer(&self->flattener, fg_flattener_free);
  gtk_widget_dispose_template(GTK_WIDGET(self), FG_TYPE_SCENE_CANVAS);
  G_OBJECT_CLASS(fg_scene_canvas_parent_class)->dispose(object);
}

static void bind_template(GtkWidgetClass *class) {
  gtk_widget_class_set_template_from_resource(class, FG_RESOURCES "/scene/canvas.ui");
  gtk_widget_class_bind_template_child(class, FgSceneCanvas, menu);
  gtk_widget_class_bind_template_child(class, FgSceneCanvas, drop_target);
  gtk_widget_class_bind_template_callback(class, fg_scene_canvas_cancel_drag);
  gtk_widget_class_bind_template_callback(class, on_drop);
  gtk_widget_class_bind_template_callback(class, on_drop_motion);
  gtk_widget_class_bind_template_child(class, FgSceneCanvas, instance_menu);
  gtk_widget_class_bind_template_child(class, FgSceneCanvas, scene_menu);
  gtk_widget_class_bind_template_child(class, FgSceneCanvas, guide_menu);
  fg_scene_canvas_class_bind_events(class);
}

static void fg_scene_canvas_class_init(FgSceneCanvasClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = fg_scene_canvas_get_property;
  object_class->set_property = fg_scene_canvas_set_property;
  object_class->dispose = fg_scene_canvas_dispose;
  properties[PROP_SNAPS] = g_param_spec_boolean("snaps", NULL, NULL, TRUE, G_PARAM_READWRITE);
  properties[PROP_ZOOM] = g_param_spec_double("zoom", NULL, NULL, 0, G_MAXDOUBLE, 1, G_PARAM_READABLE);
  g_object_class_install_properties(object_class, PROP_COUNT, properties);

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->snapshot = fg_scene_canvas_snapshot;
  widget_class->size_allocate = fg_scene_canvas_size_allocate;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  bind_template(widget_class);
}

static void fg_scene_canvas_init(FgSceneCanvas *self) {
  self->board = (FgBoard){.view.zoom = 1, .follows_size = TRUE, .snaps = TRUE};
  self->flattener = fg_flattener_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drop_target_set_gtypes(self->drop_target, (GType[]){FG_TYPE_TILE}, 1);
  fg_widget_take_scripts(self, find_owner_at);
}

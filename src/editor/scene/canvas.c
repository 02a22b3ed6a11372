#include "editor/scene/canvas.h"

#include "editor/browser/tile.h"
#include "editor/project/lookup.h"
#include "editor/resources.h"
#include "editor/scene/drawing-keys.h"
#include "editor/scene/drawing.h"
#include "editor/scene/paint-tool.h"
#include "editor/scene/stack.h"
#include "editor/scene/tools.h"
#include "editor/scripts/script-drag.h"
#include "editor/tiles/sheet.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum { WHEEL_STEP = 48 };

struct _FgSceneCanvas {
  GtkWidget parent_instance;
  GtkPopover *menu;
  GtkDropTarget *drop_target;
  FgBoard board;
  FgDrag drag;
  FgId shown_scene;
  FgPoint pointer;
  double zoom_before_pinch, announced_zoom;
  guint announcement;
  gboolean pressed_to_draw;
};

G_DEFINE_FINAL_TYPE(FgSceneCanvas, fg_scene_canvas, GTK_TYPE_WIDGET)

enum { PROP_SNAPS = 1, PROP_ZOOM, PROP_COUNT };
static GParamSpec *properties[PROP_COUNT];

static FgPoint middle(FgSceneCanvas *self) {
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
static void redraw(FgSceneCanvas *self) {
  const FgScene *scene = fg_selection_get_scene(self->board.selection);
  if (scene && self->board.follows_size)
    self->board.view = fg_viewpoint_fit(part_to_fit(self, scene), 2 * middle(self).x, 2 * middle(self).y);
  if (self->board.view.zoom != self->announced_zoom && !self->announcement)
    self->announcement = g_idle_add_once(announce_zoom, self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void describe_selection(FgSceneCanvas *self) {
  const FgInstance *instance = fg_selection_get_instance(self->board.selection);
  const FgProject *project = fg_selection_get_project(self->board.selection);
  g_autofree char *description =
      instance ? g_strdup_printf(_("%s is selected"), fg_display_name(project, &instance->record))
               : g_strdup(_("Page Down selects the next instance"));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static void refresh(FgSceneCanvas *self) {
  const FgScene *scene = fg_selection_get_scene(self->board.selection);
  FgId id = scene ? scene->owner.record.id : 0;
  self->board.follows_size |= id != self->shown_scene;
  self->board.fits_all &= id == self->shown_scene;
  self->shown_scene = id;
  describe_selection(self);
  redraw(self);
}

/* A stroke or a path was read from the project as it stood, so it cannot go on after an undo. */
static void drop_stale_drawing(FgSceneCanvas *self) {
  if (self->board.stroke || self->board.points)
    fg_drag_cancel(&self->drag, &self->board);
}

void fg_scene_canvas_bind(FgSceneCanvas *self, FgSelection *selection) {
  g_signal_connect_object(fg_selection_get_document(selection), "changed", G_CALLBACK(drop_stale_drawing),
                          self, G_CONNECT_SWAPPED);
  self->board.selection = selection;
  fg_selection_watch(selection, G_CALLBACK(refresh), self);
}

static void zoom_about(FgSceneCanvas *self, double zoom, FgPoint anchor) {
  self->board.follows_size = FALSE;
  fg_viewpoint_zoom_to(&self->board.view, zoom, anchor);
  redraw(self);
}

static void pan(FgSceneCanvas *self, double x, double y) {
  self->board.follows_size = FALSE;
  self->board.view.origin.x -= x;
  self->board.view.origin.y -= y;
  redraw(self);
}

void fg_scene_canvas_zoom_to(FgSceneCanvas *self, double zoom) {
  zoom_about(self, zoom, middle(self));
}

void fg_scene_canvas_zoom_step(FgSceneCanvas *self, gboolean closer) {
  fg_scene_canvas_zoom_to(self, fg_viewpoint_next_zoom(&self->board.view, closer));
}

void fg_scene_canvas_zoom_to_fit(FgSceneCanvas *self) {
  self->board.follows_size = self->board.fits_all = TRUE;
  redraw(self);
}

void fg_scene_canvas_reveal_selection(FgSceneCanvas *self) {
  const FgInstance *instance = fg_selection_get_instance(self->board.selection);
  if (!instance || middle(self).x == 0)
    return;
  FgPoint at = fg_viewpoint_to_canvas(&self->board.view, (FgPoint){instance->x, instance->y});
  if (!gtk_widget_contains(GTK_WIDGET(self), at.x, at.y))
    pan(self, at.x - middle(self).x, at.y - middle(self).y);
}

static FgScenePlace place_on_active_layer(FgSceneCanvas *self, double x, double y) {
  return (FgScenePlace){self->shown_scene, x, y,
                        fg_selection_get_active_layer(self->board.selection)->record.id};
}

static void place_at(FgSceneCanvas *self, const FgActor *actor, FgPoint at) {
  FgDraft draft = fg_tools_arrival(&self->board, actor, at);
  FgScenePlace place = place_on_active_layer(self, draft.box.x, draft.box.y);
  FgId instance = fg_edit_place(fg_selection_get_document(self->board.selection), draft.actor, place);
  fg_selection_select(self->board.selection, instance);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

static const FgActor *find_placeable(FgSceneCanvas *self, FgId actor) {
  return self->shown_scene ? fg_records_find(fg_selection_get_project(self->board.selection)->actors, actor)
                           : NULL;
}

void fg_scene_canvas_place(FgSceneCanvas *self, FgId actor, const graphene_point_t *at) {
  if (find_placeable(self, actor))
    place_at(self, find_placeable(self, actor), at ? (FgPoint){at->x, at->y} : middle(self));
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
  self->board.draft = actor ? fg_tools_arrival(&self->board, actor, (FgPoint){x, y}) : (FgDraft){0};
  redraw(self);
  return GDK_ACTION_COPY;
}

static void cancel_drag(FgSceneCanvas *self) {
  fg_drag_cancel(&self->drag, &self->board);
  redraw(self);
}

static gboolean on_drop(FgSceneCanvas *self, const GValue *value, double x, double y) {
  const FgActor *actor = find_dragged(self, value);
  cancel_drag(self);
  if (actor)
    place_at(self, actor, (FgPoint){x, y});
  return actor != NULL;
}

static FgId find_owner_at(gpointer canvas, double x, double y) {
  FgSceneCanvas *self = canvas;
  const FgScene *scene = fg_selection_get_scene(self->board.selection);
  const FgInstance *instance =
      scene ? fg_instance_at(fg_selection_get_project(self->board.selection), scene,
                             fg_viewpoint_to_scene(&self->board.view, (FgPoint){x, y}), 0)
            : NULL;
  return instance ? instance->actor : self->shown_scene;
}

static gboolean holds(gpointer controller, GdkModifierType modifier) {
  return (gtk_event_controller_get_current_event_state(controller) & modifier) != 0;
}

static void show_menu(FgSceneCanvas *self, FgPoint at) {
  if (!fg_selection_get_instance(self->board.selection))
    return;
  gtk_popover_set_pointing_to(self->menu, &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
  gtk_popover_popup(self->menu);
}

static void on_drag_begin(FgSceneCanvas *self, double x, double y, GtkGestureSingle *gesture) {
  guint button = gtk_gesture_single_get_current_button(gesture);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  FgDragKind kind = button == GDK_BUTTON_SECONDARY ? FG_DRAG_SECONDARY : FG_DRAG_PRIMARY;
  self->pressed_to_draw = fg_tools_are_drawing(&self->board);
  fg_drag_begin(&self->drag, &self->board, (FgPoint){x, y}, button == GDK_BUTTON_MIDDLE ? FG_DRAG_PAN : kind);
  redraw(self);
}

static void on_drag_update(FgSceneCanvas *self, double x, double y, GtkGestureDrag *gesture) {
  FgPoint at = {self->drag.start.x + x, self->drag.start.y + y};
  fg_drag_update(&self->drag, &self->board, at, holds(gesture, GDK_CONTROL_MASK));
  redraw(self);
}

static void on_drag_end(FgSceneCanvas *self) {
  fg_drag_end(&self->drag, &self->board);
  redraw(self);
}

static void on_released(FgSceneCanvas *self, int presses, double x, double y, GtkGestureSingle *gesture) {
  guint button = gtk_gesture_single_get_current_button(gesture);
  if (self->pressed_to_draw)
    return;
  if (button == GDK_BUTTON_SECONDARY) {
    fg_tools_select_at(&self->board, (FgPoint){x, y});
    show_menu(self, (FgPoint){x, y});
  } else if (button == GDK_BUTTON_PRIMARY && presses == 2 &&
             fg_selection_get_instance(self->board.selection)) {
    fg_widget_activate_for(self, "win.behaviors", 0);
  }
}

static void on_motion(FgSceneCanvas *self, double x, double y) {
  self->pointer = (FgPoint){x, y};
  if (!self->drag.tool)
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), fg_tools_cursor(&self->board, self->pointer));
  if (!fg_selection_get_painted_layer(self->board.selection))
    return;
  /* The keys of the tools work as soon as the pointer is back from the palette. */
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  if (FG_IS_TILE_SHEET(focus))
    gtk_widget_grab_focus(GTK_WIDGET(self));
  FgCell cell = fg_paint_tool_cell(&self->board, self->pointer);
  if (!self->board.shows_cell || cell.column != self->board.cell.column || cell.row != self->board.cell.row)
    redraw(self);
  self->board.cell = cell;
  self->board.shows_cell = TRUE;
}

static void on_leave(FgSceneCanvas *self) {
  self->board.shows_cell = FALSE;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean on_scroll(FgSceneCanvas *self, double x, double y, GtkEventControllerScroll *scroll) {
  double step = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_STEP : 1;
  if (holds(scroll, GDK_CONTROL_MASK))
    zoom_about(self, self->board.view.zoom * pow(1.2, -y * step / WHEEL_STEP), self->pointer);
  else if (holds(scroll, GDK_SHIFT_MASK))
    pan(self, (x + y) * step, 0);
  else
    pan(self, x * step, y * step);
  return TRUE;
}

static void on_pinch_begin(FgSceneCanvas *self) {
  self->zoom_before_pinch = self->board.view.zoom;
}

static void on_pinch(FgSceneCanvas *self, double scale, GtkGesture *gesture) {
  FgPoint centre = self->pointer;
  gtk_gesture_get_bounding_box_center(gesture, &centre.x, &centre.y);
  zoom_about(self, self->zoom_before_pinch * scale, centre);
}

static void on_arrow(FgSceneCanvas *self, int x, int y, GdkModifierType state) {
  if (!fg_selection_get_instance(self->board.selection) || state & GDK_CONTROL_MASK) {
    pan(self, x * WHEEL_STEP, y * WHEEL_STEP);
    return;
  }
  double step = state & GDK_SHIFT_MASK ? FG_GRID : 1;
  fg_tools_nudge(&self->board, x * step, y * step);
}

static void select_neighbour(FgSceneCanvas *self, gboolean next) {
  const FgScene *scene = fg_selection_get_scene(self->board.selection);
  guint count = scene ? scene->instances->len : 0, index = next ? count - 1 : 0;
  if (count == 0)
    return;
  g_ptr_array_find(scene->instances, fg_selection_get_instance(self->board.selection), &index);
  const FgRecord *neighbour = scene->instances->pdata[(index + (next ? 1 : count - 1)) % count];
  fg_selection_select(self->board.selection, neighbour->id);
  fg_scene_canvas_reveal_selection(self);
}

static gboolean on_key_pressed(FgSceneCanvas *self, guint key, guint code, GdkModifierType state) {
  int x = (key == GDK_KEY_Right) - (key == GDK_KEY_Left), y = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  if (!gtk_widget_is_focus(GTK_WIDGET(self)))
    return FALSE;
  if (fg_drawing_keys_press(&self->drag, &self->board, key, state, middle(self)))
    redraw(self);
  else if (x || y)
    on_arrow(self, x, y, state);
  else if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
    select_neighbour(self, key == GDK_KEY_Page_Down);
  else if (key == GDK_KEY_Escape && self->drag.tool)
    cancel_drag(self);
  else if (key == GDK_KEY_Escape)
    fg_selection_select(self->board.selection, 0);
  else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && state & GDK_SHIFT_MASK))
    show_menu(self, middle(self));
  else /* These would otherwise delete the selected scene or actor, which is not on the canvas to be seen. */
    return (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete || key == GDK_KEY_BackSpace) &&
           !fg_selection_get_instance(self->board.selection);
  return TRUE;
}

static void fg_scene_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  fg_draw_board(snapshot, &FG_SCENE_CANVAS(widget)->board, gtk_widget_get_width(widget),
                gtk_widget_get_height(widget));
}

static void fg_scene_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  redraw(FG_SCENE_CANVAS(widget));
  gtk_popover_present(FG_SCENE_CANVAS(widget)->menu);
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
  gtk_widget_dispose_template(GTK_WIDGET(self), FG_TYPE_SCENE_CANVAS);
  G_OBJECT_CLASS(fg_scene_canvas_parent_class)->dispose(object);
}

static void bind_template(GtkWidgetClass *class) {
  gtk_widget_class_set_template_from_resource(class, FG_RESOURCES "/scene/canvas.ui");
  gtk_widget_class_bind_template_child(class, FgSceneCanvas, menu);
  gtk_widget_class_bind_template_child(class, FgSceneCanvas, drop_target);
  gtk_widget_class_bind_template_callback(class, cancel_drag);
  gtk_widget_class_bind_template_callback(class, on_drop);
  gtk_widget_class_bind_template_callback(class, on_drop_motion);
  gtk_widget_class_bind_template_callback(class, on_drag_begin);
  gtk_widget_class_bind_template_callback(class, on_drag_update);
  gtk_widget_class_bind_template_callback(class, on_drag_end);
  gtk_widget_class_bind_template_callback(class, on_released);
  gtk_widget_class_bind_template_callback(class, on_motion);
  gtk_widget_class_bind_template_callback(class, on_leave);
  gtk_widget_class_bind_template_callback(class, on_scroll);
  gtk_widget_class_bind_template_callback(class, on_pinch_begin);
  gtk_widget_class_bind_template_callback(class, on_pinch);
  gtk_widget_class_bind_template_callback(class, on_key_pressed);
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
  gtk_widget_init_template(GTK_WIDGET(self));
  fg_widget_bind_record_keys(self, 0);
  gtk_drop_target_set_gtypes(self->drop_target, (GType[]){FG_TYPE_TILE}, 1);
  fg_widget_take_scripts(self, find_owner_at);
}

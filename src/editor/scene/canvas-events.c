/* Turns the canvas's events into calls of tools.h and keys.h, and into actions. */
#include "editor/scene/canvas-private.h"

#include "editor/help/commands.h"
#include "editor/scene/keys.h"
#include "editor/scene/paint-tool.h"
#include "editor/scene/stamp-tool.h"
#include "editor/tiles/sheet.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum { WHEEL_STEP = 48 };

/* These stand in for the keys that the lists have for a record. */
static const char *const bindings[][2] = {
    {"Delete|KP_Delete|BackSpace", "win.delete-instances"},
    {"<Control>d", "win.duplicate-instances"},
    {"F2", "win.rename(int64 0)"},
    {"<Control>p", "win.edit-picture(int64 0)"},
};

static FgHeld held_in(gpointer controller) {
  return fg_held_from_state(gtk_event_controller_get_current_event_state(controller));
}

static void show_menu(FgSceneCanvas *self, GMenuModel *model, FgPoint at) {
  if (!self->shown_scene)
    return;
  if (!model)
    model = fg_selection_count(self->board.selection) ? self->instance_menu : self->scene_menu;
  gtk_popover_menu_set_menu_model(self->menu, model);
  gtk_popover_set_pointing_to(GTK_POPOVER(self->menu), &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
  gtk_popover_popup(GTK_POPOVER(self->menu));
}

static void show_menu_at_pointer(FgSceneCanvas *self, FgPoint at) {
  gboolean is_guide = fg_tools_find_guide(&self->board, at, &self->board.guide);
  if (!is_guide)
    fg_tools_select_at(&self->board, at);
  show_menu(self, is_guide ? self->guide_menu : NULL, at);
  self->pointer = at;
  self->menu_has_place = TRUE;
}

static void show_menu_at_selection(FgSceneCanvas *self) {
  FgExtent box;
  FgPoint at = fg_scene_canvas_middle(self);
  fg_scene_canvas_reveal_selection(self);
  if (fg_keys_locate(&self->board, &box))
    at = fg_viewpoint_to_canvas(&self->board.view, (FgPoint){box.x, box.y});
  show_menu(self, NULL,
            gtk_widget_contains(GTK_WIDGET(self), at.x, at.y) ? at : fg_scene_canvas_middle(self));
}

static void on_remove_guide(GtkWidget *widget, const char *action, GVariant *parameter) {
  FgBoard *board = &FG_SCENE_CANVAS(widget)->board;
  fg_guides_remove(fg_selection_get_scene(board->selection), board->guide);
  fg_document_commit(fg_selection_get_document(board->selection), NULL, "%s", _("Remove a guide"));
}

static void on_drag_begin(FgSceneCanvas *self, double x, double y, GtkGestureSingle *gesture) {
  guint button = gtk_gesture_single_get_current_button(gesture);
  FgDragKind kind = button == GDK_BUTTON_SECONDARY ? FG_DRAG_SECONDARY : FG_DRAG_PRIMARY;
  gtk_widget_grab_focus(GTK_WIDGET(self));
  self->menu_has_place = FALSE;
  self->pressed_to_draw = fg_tools_are_drawing(&self->board);
  if (fg_selection_get_stamp(self->board.selection))
    fg_stamp_tool_aim(&self->board, (FgPoint){x, y});
  fg_drag_begin(&self->drag, &self->board, (FgPoint){x, y},
                button == GDK_BUTTON_MIDDLE || self->space_pans ? FG_DRAG_PAN : kind, held_in(gesture));
  fg_scene_canvas_redraw(self);
}

static void on_drag_update(FgSceneCanvas *self, double x, double y, GtkGestureDrag *gesture) {
  FgPoint at = {self->drag.start.x + x, self->drag.start.y + y};
  fg_drag_update(&self->drag, &self->board, at, held_in(gesture));
  fg_scene_canvas_redraw(self);
}

static void on_drag_end(FgSceneCanvas *self) {
  fg_drag_end(&self->drag, &self->board);
  fg_scene_canvas_redraw(self);
}

static void on_released(FgSceneCanvas *self, int presses, double x, double y, GtkGestureSingle *gesture) {
  guint button = gtk_gesture_single_get_current_button(gesture);
  FgHeld held = held_in(gesture);
  if (self->pressed_to_draw)
    return;
  if (button == GDK_BUTTON_SECONDARY)
    show_menu_at_pointer(self, (FgPoint){x, y});
  else if (button == GDK_BUTTON_PRIMARY && presses == 2 && !held.shift && !held.control &&
           fg_selection_count(self->board.selection) == 1)
    fg_widget_activate_for(self, "win.behaviors", 0);
}

static void aim_brush(FgSceneCanvas *self) {
  /* The keys of the tools work as soon as the pointer is back from the palette. */
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  if (FG_IS_TILE_SHEET(focus))
    gtk_widget_grab_focus(GTK_WIDGET(self));
  FgCell cell = fg_paint_tool_cell(&self->board, self->pointer);
  if (!self->board.shows_cell || cell.column != self->board.cell.column || cell.row != self->board.cell.row)
    fg_scene_canvas_redraw(self);
  self->board.cell = cell;
  self->board.shows_cell = TRUE;
}

/* GTK repeats the pointer's place after a layout, which must not take the brush from where the keys have put
 * it. */
static void on_motion(FgSceneCanvas *self, double x, double y) {
  if ((x == self->pointer.x && y == self->pointer.y) || gtk_widget_get_visible(GTK_WIDGET(self->menu)))
    return;
  self->pointer = (FgPoint){x, y};
  self->menu_has_place = FALSE;
  if (self->drag.tool)
    return;
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                  self->space_pans ? "grab" : fg_tools_cursor(&self->board, self->pointer));
  if (fg_selection_get_painted_layer(self->board.selection)) {
    aim_brush(self);
  } else if (fg_selection_get_stamp(self->board.selection)) {
    fg_stamp_tool_aim(&self->board, self->pointer);
    fg_scene_canvas_redraw(self);
  }
}

static void on_leave(FgSceneCanvas *self) {
  if (self->drag.tool)
    return;
  self->board.shows_cell = FALSE;
  self->board.arriving = 0;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean on_scroll(FgSceneCanvas *self, double x, double y, GtkEventControllerScroll *scroll) {
  double step = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_STEP : 1;
  if (held_in(scroll).control)
    fg_scene_canvas_zoom_about(self, self->board.view.zoom * pow(1.2, -y * step / WHEEL_STEP), self->pointer);
  else if (held_in(scroll).shift)
    fg_scene_canvas_pan(self, (x + y) * step, 0);
  else
    fg_scene_canvas_pan(self, x * step, y * step);
  return TRUE;
}

static void on_pinch_begin(FgSceneCanvas *self) {
  self->zoom_before_pinch = self->board.view.zoom;
}

static void on_pinch(FgSceneCanvas *self, double scale, GtkGesture *gesture) {
  FgPoint centre = self->pointer;
  gtk_gesture_get_bounding_box_center(gesture, &centre.x, &centre.y);
  fg_scene_canvas_zoom_about(self, self->zoom_before_pinch * scale, centre);
}

static void set_space_pans(FgSceneCanvas *self, gboolean pans) {
  self->space_pans = pans;
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), pans ? "grab" : NULL);
}

static void on_key_released(FgSceneCanvas *self, guint key) {
  if (key == GDK_KEY_space && self->space_pans)
    set_space_pans(self, FALSE);
}

static void on_focus_left(FgSceneCanvas *self) {
  set_space_pans(self, FALSE);
}

static gboolean on_key_pressed(FgSceneCanvas *self, guint key, guint code, GdkModifierType state) {
  int x = (key == GDK_KEY_Right) - (key == GDK_KEY_Left), y = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  FgHeld held = fg_held_from_state(state);
  if (!gtk_widget_is_focus(GTK_WIDGET(self)))
    return FALSE;
  self->menu_has_place = FALSE;
  if (fg_keys_press(&self->drag, &self->board, key, held, fg_scene_canvas_middle(self))) {
    fg_scene_canvas_reveal_selection(self);
    fg_scene_canvas_describe(self);
    fg_scene_canvas_redraw(self);
  } else if (x || y) {
    fg_scene_canvas_pan(self, x * WHEEL_STEP, y * WHEEL_STEP);
  } else if (key == GDK_KEY_space) {
    set_space_pans(self, TRUE);
  } else if (key == GDK_KEY_Escape && self->drag.tool) {
    fg_scene_canvas_cancel_drag(self);
  } else if (key == GDK_KEY_Escape) {
    self->board.marked = 0;
    fg_selection_select(self->board.selection, 0);
    fg_scene_canvas_redraw(self);
  } else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && held.shift)) {
    show_menu_at_selection(self);
  } else {
    return FALSE;
  }
  return TRUE;
}

void fg_scene_canvas_class_bind_events(GtkWidgetClass *class) {
  for (gsize i = 0; i < G_N_ELEMENTS(bindings); i++)
    fg_widget_class_bind_keys(class, bindings[i][0], bindings[i][1]);
  FG_EACH_COMMAND (section, command)
    if (command->binding == FG_KEYS_OF_CANVAS)
      fg_widget_class_bind_keys(class, command->keys, command->action);
  gtk_widget_class_install_action(class, "canvas.remove-guide", NULL, on_remove_guide);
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
  gtk_widget_class_bind_template_callback(class, on_key_released);
  gtk_widget_class_bind_template_callback(class, on_focus_left);
}

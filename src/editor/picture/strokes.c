/* What each tool does between a press and its release. */
#include "editor/picture/easel-private.h"

#include "editor/project/starting-look.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static const char *const step_labels[FG_ART_TOOL_COUNT] = {
    [FG_ART_PENCIL] = N_("Draw on %s"),
    [FG_ART_ERASER] = N_("Erase part of %s"),
    [FG_ART_FILL] = N_("Fill part of %s"),
    [FG_ART_LINE] = N_("Draw a line on %s"),
    [FG_ART_RECTANGLE] = N_("Draw a rectangle on %s"),
    [FG_ART_ELLIPSE] = N_("Draw an ellipse on %s"),
    [FG_ART_SELECT] = N_("Move part of %s"),
};

static FgPoint make_even(FgPoint from, FgPoint to, gboolean may_be_level) {
  double across = floor(to.x) - floor(from.x), down = floor(to.y) - floor(from.y);
  double side = fmax(fabs(across), fabs(down));
  return (FgPoint){from.x + (may_be_level && fabs(across) < side / 2 ? 0 : copysign(side, across)),
                   from.y + (may_be_level && fabs(down) < side / 2 ? 0 : copysign(side, down))};
}

static cairo_surface_t *start_again(FgEasel *self) {
  fg_easel_set_frame(self, fg_pixels_copy(self->stroke.before));
  return fg_easel_get_frame(self);
}

/* A smooth line is drawn whole each time, or its joints would be darker. */
static void draw_freehand(FgEasel *self) {
  const GArray *points = self->stroke.points;
  if (self->stroke.nib.is_smooth)
    fg_pixels_line(start_again(self), self->stroke.nib, (const FgPoint *)points->data, points->len);
  else
    fg_pixels_line(fg_easel_get_frame(self), self->stroke.nib,
                   &g_array_index(points, FgPoint, points->len - 2), 2);
}

static FgPoint keep_inside(FgPoint point, FgArea area) {
  return (FgPoint){CLAMP(point.x, 0, area.width - 1), CLAMP(point.y, 0, area.height - 1)};
}

static void drag_selection(FgEasel *self, FgPoint from, FgPoint to) {
  FgArea area = fg_pixels_area(self->stroke.before);
  if (self->stroke.carries)
    fg_easel_carry(self, self->stroke.selection.x + (int)(floor(to.x) - floor(from.x)),
                   self->stroke.selection.y + (int)(floor(to.y) - floor(from.y)));
  else if (from.x != to.x || from.y != to.y)
    self->selection = fg_area_between(keep_inside(from, area), keep_inside(to, area));
}

static gboolean is_circle(FgEasel *self) {
  FgWearer wearer = fg_easel_get_wearer(self);
  return wearer.actor && fg_state_get_shape(wearer.actor, wearer.state) == FG_SHAPE_CIRCLE;
}

/* Its edges land between pixels. */
static void drag_shape(FgEasel *self, FgPoint to) {
  double across = fabs(round(to.x) - self->origin.x), down = fabs(round(to.y) - self->origin.y);
  if (is_circle(self)) {
    self->shape.x = self->shape.y = fmax(1, round(2 * hypot(across, down)));
    return;
  }
  self->shape.x = self->stroke.keeps_width ? self->shape.x : fmax(1, 2 * across);
  self->shape.y = self->stroke.keeps_height ? self->shape.y : fmax(1, 2 * down);
}

void fg_easel_drag(FgEasel *self, FgPoint point, gboolean is_even) {
  if (!self->stroke.points)
    return;
  g_array_append_val(self->stroke.points, point);
  FgPoint from = g_array_index(self->stroke.points, FgPoint, 0);
  FgPoint to = is_even ? make_even(from, point, self->tool == FG_ART_LINE) : point;
  FgArea area = fg_pixels_area(self->stroke.before);
  FgColor color = fg_pixels_get(self->stroke.before, point);
  switch (self->tool) {
  case FG_ART_PENCIL:
  case FG_ART_ERASER:
    draw_freehand(self);
    break;
  case FG_ART_LINE:
    fg_pixels_line(start_again(self), self->stroke.nib, (FgPoint[]){from, to}, 2);
    break;
  case FG_ART_RECTANGLE:
    fg_pixels_rectangle(start_again(self), self->stroke.nib, fg_area_between(from, to));
    break;
  case FG_ART_ELLIPSE:
    fg_pixels_ellipse(start_again(self), self->stroke.nib, fg_area_between(from, to));
    break;
  case FG_ART_PICKER:
    self->nib.color = color ? color : self->nib.color;
    break;
  case FG_ART_SELECT:
    drag_selection(self, from, point);
    break;
  case FG_ART_ORIGIN:
    self->origin = (FgPoint){CLAMP(round(point.x * 2) / 2, 0, area.width),
                             CLAMP(round(point.y * 2) / 2, 0, area.height)};
    break;
  case FG_ART_SHAPE:
    drag_shape(self, point);
    break;
  default:
    break;
  }
  fg_easel_announce(self);
}

void fg_easel_press(FgEasel *self, FgPoint point, gboolean erases, double reach) {
  if (self->stroke.points || (self->tool == FG_ART_SHAPE && !self->wearer))
    return;
  self->stroke.carries = fg_area_holds(self->selection, point);
  if (!self->stroke.carries)
    fg_easel_settle(self);
  gboolean at_side = fabs(fabs(point.x - self->origin.x) - self->shape.x / 2) <= reach;
  gboolean at_end = fabs(fabs(point.y - self->origin.y) - self->shape.y / 2) <= reach;
  self->stroke.keeps_width = at_end && !at_side;
  self->stroke.keeps_height = at_side && !at_end;
  self->stroke.selection = self->selection;
  self->stroke.before = fg_pixels_copy(fg_easel_get_frame(self));
  self->stroke.nib = self->nib;
  if (erases || self->tool == FG_ART_ERASER)
    self->stroke.nib.color = 0;
  self->stroke.points = g_array_new(FALSE, FALSE, sizeof(FgPoint));
  g_array_append_val(self->stroke.points, point);
  if (self->tool == FG_ART_FILL)
    fg_pixels_fill(fg_easel_get_frame(self), self->stroke.nib, point);
  fg_easel_drag(self, point, FALSE);
}

static void store_origin(FgEasel *self, FgArea area) {
  FgAsset *picture = fg_easel_get_picture(self);
  picture->origin_x = self->origin.x / area.width;
  picture->origin_y = self->origin.y / area.height;
  fg_document_commit(self->document, NULL, _("Move the origin of %s"), picture->name);
}

static double to_hundredths(double length) {
  return fmax(1, round(length * 100) / 100);
}

static void store_shape(FgEasel *self, FgArea area) {
  FgWearer wearer = fg_easel_get_wearer(self);
  if (!wearer.actor)
    return;
  FgPoint drawn = fg_wearer_drawn_size(wearer);
  *(wearer.state ? &wearer.state->shape_width : &wearer.actor->shape_width) =
      to_hundredths(self->shape.x * drawn.x / area.width);
  *(wearer.state ? &wearer.state->shape_height : &wearer.actor->shape_height) =
      to_hundredths(self->shape.y * drawn.y / area.height);
  fg_document_commit(self->document, NULL, _("Change the shape of %s"), wearer.actor->owner.name);
}

void fg_easel_release(FgEasel *self) {
  if (!self->stroke.points)
    return;
  g_autoptr(cairo_surface_t) before = g_steal_pointer(&self->stroke.before);
  g_clear_pointer(&self->stroke.points, g_array_unref);
  if (self->tool == FG_ART_ORIGIN)
    store_origin(self, fg_pixels_area(before));
  else if (self->tool == FG_ART_SHAPE)
    store_shape(self, fg_pixels_area(before));
  else if (self->tool == FG_ART_PICKER)
    fg_easel_choose_tool(self, self->tool_before > FG_ART_ERASER && self->tool_before < FG_ART_PICKER
                                   ? self->tool_before
                                   : FG_ART_PENCIL);
  else
    fg_easel_store_change(
        self, before,
        _(step_labels[self->stroke.nib.color || self->tool == FG_ART_SELECT ? self->tool : FG_ART_ERASER]));
}

void fg_easel_cancel(FgEasel *self) {
  if (!self->stroke.points)
    return;
  g_clear_pointer(&self->stroke.points, g_array_unref);
  fg_easel_set_frame(self, g_steal_pointer(&self->stroke.before));
  self->selection = self->stroke.selection;
  fg_easel_read_marks(self);
}

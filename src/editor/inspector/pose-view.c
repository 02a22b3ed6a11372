#include "editor/inspector/pose-view.h"

#include "editor/fields/views.h"
#include "editor/project/look.h"
#include "editor/project/starting-look.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum { HEIGHT = 124, MARGIN = 14, MOST_ZOOM = 4, SOLID_WIDTH = 4 };

struct _FgPoseView {
  GtkWidget parent_instance;
  FgDocument *document;
  FgId actor, state;
  gint64 start;
  double seconds;
  int cell;
  guint tick;
};

G_DEFINE_FINAL_TYPE(FgPoseView, fg_pose_view, GTK_TYPE_WIDGET)

static const FgActor *get_actor(FgPoseView *self) {
  return self->document ? fg_records_find(fg_document_get_project(self->document)->actors, self->actor)
                        : NULL;
}

static FgPose get_pose(FgPoseView *self, const FgActor *actor) {
  const FgState *state = fg_records_find(actor->states, self->state);
  return (FgPose){&actor->owner.record,
                  state ? state
                        : fg_starting_state(fg_document_get_project(self->document), &actor->owner.record),
                  self->seconds};
}

static const FgAsset *get_picture(FgPoseView *self, const FgActor *actor) {
  return fg_state_get_picture(fg_document_get_project(self->document), actor, get_pose(self, actor).state);
}

static graphene_rect_t centred(double width, double height) {
  return GRAPHENE_RECT_INIT((float)(-width / 2), (float)(-height / 2), (float)width, (float)height);
}

static double first_set(double states, double actors, double whole) {
  if (states > 0)
    return states;
  return actors > 0 ? actors : whole;
}

static void trace_edges(cairo_t *cairo, FgSides solid, graphene_rect_t box) {
  double x = box.size.width / 2, y = box.size.height / 2;
  const struct {
    FgSides side;
    double from_x, from_y, to_x, to_y;
  } edges[] = {{FG_SIDE_TOP, -x, -y, x, -y},
               {FG_SIDE_BOTTOM, -x, y, x, y},
               {FG_SIDE_LEFT, -x, -y, -x, y},
               {FG_SIDE_RIGHT, x, -y, x, y}};
  for (gsize i = 0; i < G_N_ELEMENTS(edges); i++)
    if (solid & edges[i].side) {
      cairo_move_to(cairo, edges[i].from_x, edges[i].from_y);
      cairo_line_to(cairo, edges[i].to_x, edges[i].to_y);
    }
}

/* White under a colour shows on any picture. */
static void stroke(cairo_t *cairo, double width) {
  cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
  cairo_set_source_rgba(cairo, 1, 1, 1, 0.8);
  cairo_set_line_width(cairo, width + 2);
  cairo_stroke_preserve(cairo);
  cairo_set_source_rgb(cairo, 0.88, 0.11, 0.55);
  cairo_set_line_width(cairo, width);
  cairo_stroke(cairo);
}

static void draw_shape(GtkSnapshot *snapshot, const FgActor *actor, const FgState *state,
                       graphene_rect_t box) {
  graphene_rect_t area;
  graphene_rect_inset_r(&box, -SOLID_WIDTH, -SOLID_WIDTH, &area);
  FgSides solid = state && state->solid != FG_SAME_SOLID ? (FgSides)state->solid : actor->solid;
  cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &area);
  fg_look_trace_shape(cairo, fg_state_get_shape(actor, state), box);
  stroke(cairo, solid == FG_ALL_SIDES ? SOLID_WIDTH : 1.5);
  trace_edges(cairo, solid == FG_ALL_SIDES ? 0 : solid, box);
  stroke(cairo, SOLID_WIDTH);
  cairo_destroy(cairo);
}

static void fg_pose_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  FgPoseView *self = FG_POSE_VIEW(widget);
  const FgActor *actor = get_actor(self);
  if (!actor || actor->owner.width <= 0 || actor->owner.height <= 0)
    return;
  FgArt art = fg_art_of(self->document);
  const FgState *state = fg_records_find(actor->states, self->state);
  double shape_width = first_set(state ? state->shape_width : 0, actor->shape_width, actor->owner.width);
  double shape_height = first_set(state ? state->shape_height : 0, actor->shape_height, actor->owner.height);
  graphene_rect_t all =
      fg_look_place(art.project, get_pose(self, actor), centred(actor->owner.width, actor->owner.height));
  graphene_rect_t shape = centred(shape_width, shape_height);
  graphene_rect_union(&all, &shape, &all);
  double width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
  double zoom =
      fmin(MOST_ZOOM, fmin((width - 2 * MARGIN) / all.size.width, (height - 2 * MARGIN) / all.size.height));
  gtk_snapshot_translate(
      snapshot, &GRAPHENE_POINT_INIT((float)round(width / 2 - (all.origin.x + all.size.width / 2) * zoom),
                                     (float)round(height / 2 - (all.origin.y + all.size.height / 2) * zoom)));
  fg_look_draw_pose(snapshot, art, get_pose(self, actor),
                    centred(actor->owner.width * zoom, actor->owner.height * zoom));
  draw_shape(snapshot, actor, state, centred(shape_width * zoom, shape_height * zoom));
}

static gboolean advance(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  FgPoseView *self = FG_POSE_VIEW(widget);
  const FgActor *actor = get_actor(self);
  self->seconds = (double)(g_get_monotonic_time() - self->start) / G_USEC_PER_SEC;
  int cell =
      actor ? fg_state_get_cell(get_pose(self, actor).state, get_picture(self, actor), self->seconds) : 0;
  if (cell != self->cell)
    gtk_widget_queue_draw(widget);
  self->cell = cell;
  return G_SOURCE_CONTINUE;
}

/* The clock runs only while there is an animation to see. */
static void settle_clock(FgPoseView *self) {
  const FgActor *actor = gtk_widget_get_mapped(GTK_WIDGET(self)) ? get_actor(self) : NULL;
  const FgAsset *picture = actor ? get_picture(self, actor) : NULL;
  if (self->tick)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
  self->tick = picture && picture->columns * picture->rows > 1
                   ? gtk_widget_add_tick_callback(GTK_WIDGET(self), advance, NULL, NULL)
                   : 0;
}

void fg_pose_view_show(FgPoseView *self, FgDocument *document, FgId actor, FgId state) {
  if (actor != self->actor || state != self->state)
    self->start = g_get_monotonic_time();
  self->document = document;
  self->actor = actor;
  self->state = state;
  fg_view_name(self, _("Preview of %s"), get_actor(self)->owner.name);
  settle_clock(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void fg_pose_view_class_init(FgPoseViewClass *class) {
  GTK_WIDGET_CLASS(class)->snapshot = fg_pose_view_snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void fg_pose_view_init(FgPoseView *self) {
  g_object_set(self, "height-request", HEIGHT, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "showcase");
  g_signal_connect_after(self, "map", G_CALLBACK(settle_clock), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(settle_clock), NULL);
}

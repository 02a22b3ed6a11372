#include "editor/scene/stamp-tool.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum { MOST_STAMPS = 2000 };

static gboolean is_stamped(const FgBoard *board, FgExtent box) {
  for (guint i = 0; i < board->stamps->len; i++)
    if (fg_extent_contains(g_array_index(board->stamps, FgExtent, i), (FgPoint){box.x, box.y}, -0.5))
      return TRUE;
  return FALSE;
}

static gboolean is_taken(const FgBoard *board, FgExtent box) {
  FG_EACH (FgTier, tier, fg_selection_get_stack(board->selection))
    FG_EACH_STANDING (standing, tier)
      if (standing->instance->actor == board->arriving && !standing->is_included &&
          fg_extent_contains(standing->box, (FgPoint){box.x, box.y}, -0.5))
        return TRUE;
  return FALSE;
}

static void stamp(FgBoard *board, FgExtent box) {
  board->arrival = box;
  if (board->stamps->len < MOST_STAMPS && !is_stamped(board, box) &&
      (board->stamps_erase || !is_taken(board, box)))
    g_array_append_val(board->stamps, box);
}

gboolean fg_stamp_tool_erases(const FgBoard *board, const FgStanding *standing) {
  if (!board->stamps || !board->stamps_erase || standing->instance->actor != board->arriving ||
      !standing->is_reachable)
    return FALSE;
  return is_stamped(board, standing->box) ||
         fg_extent_contains(standing->box, (FgPoint){board->arrival.x, board->arrival.y}, -0.5);
}

/* A quick hand skips places between two events. */
static void update(const FgDrag *drag, FgBoard *board) {
  FgExtent last = board->arrival;
  FgPoint step = fg_stamp_step(last), to = fg_viewpoint_to_scene(&board->view, drag->at);
  FgPoint places = {round((to.x - last.x) / step.x), round((to.y - last.y) / step.y)};
  int count = (int)fmin(fmax(fabs(places.x), fabs(places.y)), MOST_STAMPS);
  for (int i = 1; i <= count; i++) {
    FgExtent box = last;
    box.x = fg_tidy(last.x + round(places.x * i / count) * step.x);
    box.y = fg_tidy(last.y + round(places.y * i / count) * step.y);
    stamp(board, box);
  }
}

FgPoint fg_stamp_step(FgExtent box) {
  FgExtent upright = fg_extent_bounds(box);
  return (FgPoint){fmax(1, upright.width), fmax(1, upright.height)};
}

static void erase(FgBoard *board, GPtrArray *instances) {
  FG_EACH (FgTier, tier, fg_selection_get_stack(board->selection))
    FG_EACH_STANDING (standing, tier)
      if (fg_stamp_tool_erases(board, standing))
        g_ptr_array_remove(instances, (gpointer)standing->instance);
}

static void place(FgBoard *board, GPtrArray *instances) {
  const char *layer = fg_selection_get_active_layer(board->selection)->name;
  for (guint i = 0; i < board->stamps->len; i++) {
    FgInstance *instance = fg_record_new(fg_selection_get_project(board->selection), FG_RECORD_INSTANCE);
    instance->actor = board->arriving;
    instance->x = g_array_index(board->stamps, FgExtent, i).x;
    instance->y = g_array_index(board->stamps, FgExtent, i).y;
    fg_set_text(&instance->layer, layer);
    g_ptr_array_add(instances, instance);
  }
}

static void commit(const FgDrag *drag, FgBoard *board) {
  const FgActor *actor = fg_selection_get_stamp(board->selection);
  if (!actor || actor->owner.record.id != board->arriving)
    return;
  (board->stamps_erase ? erase : place)(board, fg_selection_get_scene(board->selection)->instances);
  fg_document_commit(fg_selection_get_document(board->selection), NULL,
                     board->stamps_erase ? _("Erase %s") : _("Stamp %s"), actor->owner.name);
}

const FgTool *fg_stamp_tool_begin(FgDrag *drag, FgBoard *board, gboolean erases) {
  static const FgTool tool = {update, commit};
  board->stamps = g_array_new(FALSE, FALSE, sizeof(FgExtent));
  board->stamps_erase = erases;
  stamp(board, board->arrival);
  return &tool;
}

void fg_stamp_tool_aim(FgBoard *board, FgPoint at) {
  const FgActor *actor = fg_selection_get_stamp(board->selection);
  board->arriving = actor->owner.record.id;
  board->arrival = fg_tools_arrival(board, actor, at);
}

#include "editor/scene/arrange.h"

#include "editor/project/lookup.h"
#include "editor/project/settings.h"
#include "editor/scene/stack.h"
#include "model/fields.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Copies of their FgStanding, from back to front. */
static GArray *list_standings(FgSelection *selection) {
  GArray *standings = g_array_new(FALSE, FALSE, sizeof(FgStanding));
  FG_EACH (FgTier, tier, fg_selection_get_stack(selection))
    FG_EACH_STANDING (standing, tier)
      if (fg_selection_has(selection, standing->instance->record.id))
        g_array_append_vals(standings, standing, 1);
  return standings;
}

static FgExtent frame_of(const GArray *standings) {
  FgExtent frame = g_array_index(standings, FgStanding, 0).box;
  for (guint i = 1; i < standings->len; i++)
    frame = fg_extent_union(frame, g_array_index(standings, FgStanding, i).box);
  return frame;
}

FgExtent fg_arrange_frame(FgSelection *selection) {
  g_autoptr(GArray) standings = list_standings(selection);
  return frame_of(standings);
}

char *fg_instances_name(const FgProject *project, const FgInstance *one, guint count) {
  if (count == 1)
    return g_strdup(fg_display_name(project, &one->record));
  return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u instance", "%u instances", count), count);
}

char *fg_arrange_name(FgSelection *selection) {
  return fg_instances_name(fg_selection_get_project(selection), fg_selection_get_instance(selection),
                           fg_selection_count(selection));
}

/* `label` has a %s for their name. */
static void commit(FgSelection *selection, const char *run, const char *label) {
  g_autofree char *name = fg_arrange_name(selection);
  fg_document_commit(fg_selection_get_document(selection), run, label, name);
}

/* An instance that is as its actor again follows the actor from then on. */
static void set_builtin(FgProject *project, const FgStanding *standing, FgBuiltinIndex builtin,
                        double value) {
  GPtrArray *properties = standing->instance->properties;
  FgProperty *own = fg_properties_set(project, properties, fg_builtins[builtin].name, NULL, value);
  if (value == fg_builtin_value(standing->actor, NULL, builtin))
    g_ptr_array_remove(properties, own);
}

static void put(FgProject *project, const FgStanding *standing, FgExtent box) {
  FgInstance *instance = (FgInstance *)standing->instance;
  double scale = fabs(standing->scale);
  instance->x = box.x;
  instance->y = box.y;
  if (box.width != standing->box.width && isfinite(box.width / scale))
    set_builtin(project, standing, FG_WIDTH, box.width / scale);
  if (box.height != standing->box.height && isfinite(box.height / scale))
    set_builtin(project, standing, FG_HEIGHT, box.height / scale);
  if (box.angle != standing->box.angle)
    set_builtin(project, standing, FG_ANGLE, box.angle);
}

static void shift(const FgStanding *standing, FgDimension axis, double distance) {
  FgInstance *instance = (FgInstance *)standing->instance;
  double *place = axis == FG_ACROSS ? &instance->x : &instance->y;
  *place = fg_tidy(*place + distance);
}

void fg_arrange_carry(FgSelection *selection, FgExtent to, const char *run) {
  g_autoptr(GArray) standings = list_standings(selection);
  FgExtent from = frame_of(standings);
  for (guint i = 0; i < standings->len; i++) {
    const FgStanding *standing = &g_array_index(standings, FgStanding, i);
    put(fg_selection_get_project(selection), standing, fg_extent_carry(standing->box, from, to));
  }
  if (to.angle != from.angle)
    commit(selection, run, _("Rotate %s"));
  else
    commit(selection, run,
           to.width != from.width || to.height != from.height ? _("Resize %s") : _("Move %s"));
}

void fg_arrange_duplicate(FgSelection *selection, FgPoint offset) {
  g_autoptr(GPtrArray) instances = fg_selection_list_instances(selection);
  for (guint i = 0; i < instances->len; i++) {
    FgInstance *copy = fg_record_copy(fg_selection_get_project(selection), instances->pdata[i]);
    copy->x = fg_tidy(copy->x + offset.x);
    copy->y = fg_tidy(copy->y + offset.y);
    copy->name[0] = '\0'; /* a name picks out one instance */
    g_ptr_array_add(fg_selection_get_scene(selection)->instances, copy);
    instances->pdata[i] = copy;
  }
  commit(selection, NULL, _("Duplicate %s"));
  fg_selection_select_instances(selection, instances);
}

void fg_arrange_delete(FgSelection *selection) {
  g_autofree char *name = fg_arrange_name(selection);
  GPtrArray *instances = fg_selection_get_scene(selection)->instances;
  for (guint i = instances->len; i-- > 0;)
    if (fg_selection_has(selection, ((FgRecord *)instances->pdata[i])->id))
      g_ptr_array_remove_index(instances, i);
  fg_document_commit(fg_selection_get_document(selection), NULL, _("Delete %s"), name);
}

static double edge_of(const FgStanding *standing, FgDimension axis, int side) {
  return fg_extent_edge(fg_extent_bounds(standing->box), axis, side);
}

void fg_arrange_align(FgSelection *selection, FgDimension axis, int side) {
  g_autoptr(GArray) standings = list_standings(selection);
  const FgOwner *scene = &fg_selection_get_scene(selection)->owner;
  FgExtent frame = standings->len > 1
                       ? frame_of(standings)
                       : fg_extent_between((FgPoint){0, 0}, (FgPoint){scene->width, scene->height});
  for (guint i = 0; i < standings->len; i++) {
    const FgStanding *standing = &g_array_index(standings, FgStanding, i);
    shift(standing, axis, fg_extent_edge(frame, axis, side) - edge_of(standing, axis, side));
  }
  commit(selection, NULL, _("Align %s"));
}

static int compare_middles(gconstpointer a, gconstpointer b, gpointer axis) {
  double difference = edge_of(a, GPOINTER_TO_UINT(axis), 0) - edge_of(b, GPOINTER_TO_UINT(axis), 0);
  return (difference > 0) - (difference < 0);
}

void fg_arrange_distribute(FgSelection *selection, FgDimension axis) {
  g_autoptr(GArray) standings = list_standings(selection);
  g_array_sort_with_data(standings, compare_middles, GUINT_TO_POINTER(axis));
  const FgStanding *first = (const FgStanding *)standings->data, *last = first + standings->len - 1;
  double place = edge_of(first, axis, 1), room = edge_of(last, axis, -1) - place;
  for (const FgStanding *inner = first + 1; inner < last; inner++)
    room -= edge_of(inner, axis, 1) - edge_of(inner, axis, -1);
  for (const FgStanding *inner = first + 1; inner < last; inner++) {
    double distance = place + room / (standings->len - 1) - edge_of(inner, axis, -1);
    shift(inner, axis, distance);
    place = edge_of(inner, axis, 1) + distance;
  }
  commit(selection, NULL, _("Distribute %s"));
}

void fg_arrange_mirror(FgSelection *selection, FgDimension axis) {
  FgProject *project = fg_selection_get_project(selection);
  g_autoptr(GArray) standings = list_standings(selection);
  double middle = fg_extent_edge(frame_of(standings), axis, 0);
  for (guint i = 0; i < standings->len; i++) {
    const FgStanding *standing = &g_array_index(standings, FgStanding, i);
    shift(standing, axis, 2 * (middle - edge_of(standing, axis, 0)));
    set_builtin(project, standing, axis == FG_ACROSS ? FG_FLIP_X : FG_FLIP_Y,
                !(axis == FG_ACROSS ? standing->flips_x : standing->flips_y));
    if (standing->box.angle != 0)
      set_builtin(project, standing, FG_ANGLE, fg_tidy(fmod(360 - fmod(standing->box.angle, 360), 360)));
  }
  commit(selection, NULL, axis == FG_ACROSS ? _("Mirror %s") : _("Turn %s upside down"));
}

/* The unselected instance of the tier that the selected ones are to pass, or NULL. Those that pass it are
 * added to `passing`, nearest to it last. */
static const FgStanding *find_obstacle(FgSelection *selection, const FgTier *tier, gboolean forward,
                                       gboolean all_the_way, GPtrArray *passing) {
  const FgStanding *obstacle = NULL;
  guint count = tier->instances->len, passing_count = 0;
  FgExtent frame = {0};
  for (guint i = 0; i < count && (all_the_way || !obstacle); i++) {
    const FgStanding *standing = &g_array_index(tier->instances, FgStanding, forward ? i : count - 1 - i);
    if (fg_selection_has(selection, standing->instance->record.id)) {
      frame = passing->len ? fg_extent_union(frame, standing->box) : standing->box;
      g_ptr_array_add(passing, (gpointer)standing);
    } else if (passing->len && !standing->is_included &&
               (all_the_way || fg_extent_overlaps(frame, standing->box))) {
      obstacle = standing;
      passing_count = passing->len;
    }
  }
  g_ptr_array_set_size(passing, (int)passing_count);
  return obstacle;
}

/* The game draws by Z and then in the scene's order. So each takes the obstacle's Z, and the place beside it.
 */
static void pass(FgSelection *selection, const GPtrArray *passing, const FgStanding *obstacle,
                 gboolean forward) {
  GPtrArray *instances = fg_selection_get_scene(selection)->instances;
  for (guint i = passing->len; i-- > 0;) {
    const FgStanding *standing = passing->pdata[i];
    guint from = 0, to = 0;
    g_ptr_array_find(instances, standing->instance, &from);
    g_ptr_array_find(instances, obstacle->instance, &to);
    fg_records_move(instances, from, to - (from < to) + (forward ? 1 : 0));
    if (standing->z != obstacle->z)
      set_builtin(fg_selection_get_project(selection), standing, FG_Z, obstacle->z);
  }
}

void fg_arrange_restack(FgSelection *selection, gboolean forward, gboolean all_the_way) {
  FG_EACH (FgTier, tier, fg_selection_get_stack(selection)) {
    g_autoptr(GPtrArray) passing = g_ptr_array_new();
    pass(selection, passing, find_obstacle(selection, tier, forward, all_the_way, passing), forward);
  }
  commit(selection, NULL, forward ? _("Move %s forward") : _("Move %s back"));
}

char *fg_arrange_read_setting(FgSelection *selection, const GPtrArray *instances, const char *key,
                              gboolean *differs) {
  g_autofree char *shared = NULL;
  *differs = FALSE;
  FG_EACH (FgRecord, instance, instances) {
    g_autofree char *text = fg_setting_read(fg_selection_get_project(selection), instance, key);
    if (!text)
      return NULL;
    *differs |= shared && !g_str_equal(text, shared);
    if (!shared)
      shared = g_steal_pointer(&text);
  }
  return *differs ? g_strdup("") : g_steal_pointer(&shared);
}

gboolean fg_arrange_write_setting(FgSelection *selection, const char *key, const char *text, GError **error) {
  FgProject *project = fg_selection_get_project(selection);
  g_autoptr(GPtrArray) instances = fg_selection_list_instances(selection);
  FG_EACH (FgRecord, instance, instances) {
    FgRecord *trial = fg_record_clone(instance);
    gboolean fits = fg_setting_write(project, trial, key, text, error);
    fg_record_free(trial);
    if (!fits)
      return FALSE;
  }
  FG_EACH (FgRecord, instance, instances)
    fg_setting_write(project, instance, key, text, NULL);
  commit(selection, NULL, _("Change %s"));
  return TRUE;
}

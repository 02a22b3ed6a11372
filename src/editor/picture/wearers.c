#include "editor/picture/wearers.h"

#include "editor/picture/frames.h"
#include "editor/project/edits.h"
#include "model/fields.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum { USUAL_SIDE = 32, LARGEST_NEW_SIDE = 1024 };

FgWearer fg_wearer_find(const FgProject *project, FgId id) {
  FG_EACH (FgActor, actor, project->actors) {
    FgState *state = fg_records_find(actor->states, id);
    if (state || actor->owner.record.id == id)
      return (FgWearer){actor, state};
  }
  return (FgWearer){0};
}

static gboolean shows(const FgActor *actor, const FgState *state, FgId picture) {
  return (state->picture ? state->picture : actor->picture) == picture;
}

GPtrArray *fg_wearers_of(const FgProject *project, FgId picture) {
  GPtrArray *wearers = g_ptr_array_new();
  FG_EACH (FgActor, actor, project->actors) {
    if (actor->picture == picture)
      g_ptr_array_add(wearers, actor);
    FG_EACH (FgState, state, actor->states)
      if (shows(actor, state, picture))
        g_ptr_array_add(wearers, state);
  }
  return wearers;
}

static FgPoint unless_set(FgPoint size, double width, double height) {
  return (FgPoint){width > 0 ? width : size.x, height > 0 ? height : size.y};
}

FgPoint fg_wearer_drawn_size(FgWearer wearer) {
  FgPoint size = {wearer.actor->owner.width, wearer.actor->owner.height};
  return wearer.state ? unless_set(size, wearer.state->width, wearer.state->height) : size;
}

FgPoint fg_wearer_shape_size(FgWearer wearer) {
  const FgActor *actor = wearer.actor;
  FgPoint size =
      unless_set((FgPoint){actor->owner.width, actor->owner.height}, actor->shape_width, actor->shape_height);
  return wearer.state ? unless_set(size, wearer.state->shape_width, wearer.state->shape_height) : size;
}

static char *name_picture(const FgProject *project, FgWearer wearer) {
  g_autofree char *wanted = wearer.state ? g_strjoin(" ", wearer.actor->owner.name, wearer.state->name, NULL)
                                         : g_strdup(wearer.actor ? wearer.actor->owner.name : _("Picture"));
  return fg_records_unused_name(project->assets, wanted);
}

/* States that named cells of the picture that was there would be mistakes. */
static void wear(FgWearer wearer, FgId picture) {
  *(wearer.state ? &wearer.state->picture : &wearer.actor->picture) = picture;
  FG_EACH (FgState, state, wearer.actor->states)
    if (shows(wearer.actor, state, picture)) {
      fg_set_text(&state->frames, "");
      fg_set_text(&state->durations, "");
    }
}

FgId fg_edit_add_blank_picture(FgDocument *document, FgId wearer_id) {
  FgProject *project = fg_document_get_project(document);
  FgWearer wearer = fg_wearer_find(project, wearer_id);
  FgPoint size = wearer.actor ? fg_wearer_drawn_size(wearer) : (FgPoint){USUAL_SIDE, USUAL_SIDE};
  double scale = fmin(1, LARGEST_NEW_SIDE / fmax(size.x, size.y));
  g_autoptr(GPtrArray) frames =
      fg_frames_blank((int)fmax(1, round(size.x * scale)), (int)fmax(1, round(size.y * scale)));
  g_autofree char *name = name_picture(project, wearer);
  FgAsset *picture = fg_record_new(project, FG_RECORD_ASSET);
  fg_set_text(&picture->name, name);
  fg_frames_join(frames, picture);
  picture->pixel_art = TRUE;
  g_ptr_array_add(project->assets, picture);
  if (wearer.actor)
    wear(wearer, picture->record.id);
  return fg_commit_addition(document, &picture->record);
}

static double renumber(double cell, FgFrameMove move) {
  if (cell == move.from)
    return move.to;
  cell -= move.from && cell > move.from;
  return cell + (move.to && cell >= move.to);
}

typedef struct {
  double cell, seconds; /* 0 seconds for the state's rate */
} Showing;

static int compare_cells(gconstpointer a, gconstpointer b) {
  return (int)(((const Showing *)a)->cell - ((const Showing *)b)->cell);
}

static void set_numbers(char **field, const double *numbers, guint count) {
  g_free(*field);
  *field = fg_numbers_join(numbers, count);
}

static void write_showings(FgState *state, const GArray *showings) {
  g_autofree double *cells = g_new(double, showings->len), *seconds = g_new(double, showings->len);
  guint timed = 0;
  for (guint i = 0; i < showings->len; i++) {
    Showing showing = g_array_index(showings, Showing, i);
    cells[i] = showing.cell;
    seconds[i] = showing.seconds > 0 ? showing.seconds : 1 / state->rate;
    timed = showing.seconds > 0 ? i + 1 : timed;
  }
  set_numbers(&state->frames, cells, *state->frames ? showings->len : 0);
  set_numbers(&state->durations, seconds, timed);
}

static void follow_frames(FgState *state, FgFrameMove move, gboolean is_chosen) {
  g_autoptr(GArray) cells = fg_numbers_parse(state->frames), durations = fg_numbers_parse(state->durations);
  g_autoptr(GArray) showings = g_array_new(FALSE, FALSE, sizeof(Showing));
  gboolean gains = !move.from && (is_chosen || !cells->len);
  for (guint i = 0; i < (cells->len ? cells->len : (guint)move.count); i++) {
    Showing showing = {renumber(cells->len ? g_array_index(cells, double, i) : i + 1, move),
                       i < durations->len ? g_array_index(durations, double, i) : 0};
    if (showing.cell)
      g_array_append_val(showings, showing);
    if (gains && showing.cell == move.to - 1) {
      showing.cell = move.to;
      g_array_append_val(showings, showing);
      gains = FALSE;
    }
  }
  if (!showings->len)
    g_array_append_vals(showings, &(Showing){MAX(1, move.from - 1)}, 1);
  if (!cells->len)
    g_array_sort(showings, compare_cells);
  write_showings(state, showings);
}

void fg_wearers_follow_frames(FgProject *project, FgId picture, FgFrameMove move, FgId chosen) {
  FG_EACH (FgActor, actor, project->actors)
    FG_EACH (FgState, state, actor->states)
      if (shows(actor, state, picture))
        follow_frames(state, move, state->record.id == chosen);
}

static void scale_property(GPtrArray *properties, FgBuiltinIndex builtin, double factor) {
  FgProperty *property = fg_records_find_named(properties, fg_builtins[builtin].name);
  if (property)
    property->number *= factor;
}

static void scale_actor(FgProject *project, FgActor *actor, FgPoint factor) {
  actor->owner.width *= factor.x;
  actor->owner.height *= factor.y;
  FG_EACH (FgScene, scene, project->scenes)
    FG_EACH (FgInstance, instance, scene->instances)
      if (instance->actor == actor->owner.record.id) {
        scale_property(instance->properties, FG_WIDTH, factor.x);
        scale_property(instance->properties, FG_HEIGHT, factor.y);
      }
}

void fg_wearers_follow_size(FgProject *project, FgId picture, FgPoint factor) {
  FG_EACH (FgActor, actor, project->actors) {
    gboolean actor_grows = actor->picture == picture;
    FG_EACH (FgState, state, actor->states) {
      gboolean grows = shows(actor, state, picture);
      FgPoint size = fg_wearer_drawn_size((FgWearer){actor, state}), by = grows ? factor : (FgPoint){1, 1};
      if (state->width > 0 || grows != actor_grows)
        state->width = size.x * by.x;
      if (state->height > 0 || grows != actor_grows)
        state->height = size.y * by.y;
    }
    if (actor_grows)
      scale_actor(project, actor, factor);
  }
}

#include "editor/project/starting-look.h"

#include "editor/fields/typing.h"
#include "editor/number-text.h"
#include "editor/project/lookup.h"
#include "model/fields.h"

#include <math.h>

static const double rest_seconds = 0.8, unknown_fullness = 0.7;

const FgState *fg_starting_state(const FgProject *project, const FgRecord *record) {
  const GPtrArray *states = fg_actor_of(project, record)->states;
  if (states->len < 2)
    return states->len ? states->pdata[0] : NULL;
  const FgProperty *named = fg_property_of(project, record, fg_builtins[FG_STATE].name);
  const FgState *state = named && named->text ? fg_records_find_named(states, named->text) : NULL;
  return state ? state : states->pdata[0];
}

const FgAsset *fg_state_get_picture(const FgProject *project, const FgActor *actor, const FgState *state) {
  return fg_records_find(project->assets, state && state->picture ? state->picture : actor->picture);
}

FgShapeKind fg_state_get_shape(const FgActor *actor, const FgState *state) {
  return state && state->shape != FG_SAME_SHAPE ? (FgShapeKind)state->shape : actor->shape;
}

static double get_duration(const FgState *state, const GArray *durations, guint frame) {
  return frame < durations->len ? fmax(1.0 / FG_FRAME_RATE, g_array_index(durations, double, frame))
                                : 1 / state->rate;
}

int fg_state_get_cell(const FgState *state, const FgAsset *picture, double seconds) {
  enum { MOST_FRAMES = 4096 };
  if (!picture || (seconds == 0 && (!state || !*state->frames)))
    return 1;
  if (seconds == 0)
    return (int)CLAMP(g_ascii_strtod(state->frames, NULL), 1, picture->columns * picture->rows);
  const FgState *shown = state ? state : &(FgState){.frames = "", .durations = "", .rate = 10, .loops = TRUE};
  g_autoptr(GArray) cells = fg_numbers_parse(shown->frames);
  g_autoptr(GArray) durations = fg_numbers_parse(shown->durations);
  int cell_count = picture->columns * picture->rows;
  guint count = MIN(cells->len ? cells->len : (guint)cell_count, MOST_FRAMES), frame = 0;
  double length = shown->loops ? 0 : rest_seconds;
  for (guint i = 0; i < count; i++)
    length += get_duration(shown, durations, i);
  double left = fmod(seconds, length);
  while (frame + 1 < count && (left -= get_duration(shown, durations, frame)) >= 0)
    frame++;
  double cell = cells->len ? g_array_index(cells, double, frame) : frame + 1;
  return (int)CLAMP(cell, 1, cell_count);
}

static const FgProperty *find_named(const FgProject *project, const FgRecord *record,
                                    const char *expression) {
  g_autofree char *name = g_strstrip(g_strdup(expression));
  if (g_ascii_strncasecmp(name, "game.", strlen("game.")) == 0)
    return fg_records_find_named(project->properties, name + strlen("game."));
  if (g_ascii_strncasecmp(name, "scene.", strlen("scene.")) != 0)
    return fg_property_of(project, record, name);
  FG_EACH (FgOwner, scene, project->scenes)
    if (fg_records_find_named(scene->properties, name + strlen("scene.")))
      return fg_records_find_named(scene->properties, name + strlen("scene."));
  return NULL;
}

static void append_words(GString *shown, const char *words, gssize length) {
  g_autoptr(GString) plain = g_string_new_len(words, length);
  g_string_replace(plain, "{{", "{", 0);
  g_string_append(shown, plain->str);
}

char *fg_starting_text(const FgProject *project, const FgRecord *record, const char *text) {
  GString *shown = g_string_new(NULL);
  for (const char *start, *end; (start = fg_typing_find_braces(text, &end)); text = *end ? end + 1 : end) {
    g_autofree char *expression = g_strndup(start, end - start);
    const FgProperty *property = find_named(project, record, expression);
    g_autofree char *number =
        property && !property->is_list ? fg_number_show(property->number) : g_strdup("…");
    append_words(shown, text, start - 1 - text);
    g_string_append(shown, property && property->text ? property->text : number);
  }
  append_words(shown, text, -1);
  return g_string_free(shown, FALSE);
}

static double starting_number(const FgProject *project, const FgRecord *record, const char *expression) {
  const FgProperty *property = find_named(project, record, expression);
  double number = property ? property->number : NAN;
  fg_number_read_typed(expression, &number);
  return number;
}

double fg_starting_fullness(const FgProject *project, const FgRecord *record, const FgBar *bar) {
  double part = starting_number(project, record, bar->value) / starting_number(project, record, bar->maximum);
  return isnan(part) ? unknown_fullness : CLAMP(part, 0, 1);
}

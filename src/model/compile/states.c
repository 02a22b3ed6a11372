#include "model/compile/states.h"

#include "model/compile/layout.h"
#include "model/fields.h"
#include "model/scope.h"

#include <math.h>

enum { MOST_FRAMES = 4096 };

void fg_compile_frame(FgCompiler *compiler, guint32 first, guint32 cell, double elapsed) {
  const GArray *frames = compiler->tables.frames;
  guint32 start = frames->len > first ? g_array_index(frames, FgCompiledFrame, frames->len - 1).end : 0;
  (void)FG_EMIT(compiler, frames, FgCompiledFrame, cell,
                (guint32)fmax(start + 1, fmin(round(elapsed * FG_FRAME_RATE), G_MAXINT)));
}

static FgSpan compile_frames(FgCompiler *compiler, const FgState *state, const FgAsset *picture) {
  g_autoptr(GArray) cells = fg_numbers_parse(state->frames);
  g_autoptr(GArray) durations = fg_numbers_parse(state->durations);
  guint32 first = compiler->tables.frames->len;
  guint cell_count = picture ? (guint)(picture->columns * picture->rows) : 1;
  guint count = cells->len ? cells->len : cell_count;
  double elapsed = 0;
  if (count > MOST_FRAMES)
    fg_compiler_error(compiler, _("An animation has at most %d frames."), MOST_FRAMES);
  for (guint i = 0; i < MIN(count, MOST_FRAMES); i++) {
    double cell = cells->len ? g_array_index(cells, double, i) : i + 1;
    if (picture && (cell < 1 || cell > cell_count || cell != floor(cell)))
      fg_compiler_error(compiler, _("Frame %u is not one of the picture’s cells, which go from 1 to %u."),
                        i + 1, cell_count);
    elapsed += i < durations->len ? g_array_index(durations, double, i) : 1 / state->rate;
    fg_compile_frame(compiler, first, (guint32)CLAMP(cell, 1, cell_count) - 1, elapsed);
  }
  return FG_SPAN_SINCE(compiler, frames, first);
}

static double fraction(double own, double actors, double whole) {
  double length = own > 0 ? own : actors;
  return length > 0 && whole > 0 ? length / whole : 1;
}

static void compile_state(FgCompiler *compiler, const FgActor *actor, const FgState *state) {
  FgId picture = state->picture ? state->picture : actor->picture;
  FgCompiledState compiled;
  memset(&compiled, 0, sizeof compiled);
  compiled.width = fraction(state->width, 0, actor->owner.width);
  compiled.height = fraction(state->height, 0, actor->owner.height);
  compiled.shape_width = fraction(state->shape_width, actor->shape_width, actor->owner.width);
  compiled.shape_height = fraction(state->shape_height, actor->shape_height, actor->owner.height);
  compiled.spelling = fg_compiler_literal(compiler, state->name);
  compiled.name = *state->name ? fg_compiler_name(compiler, state->name) : FG_NONE;
  compiled.picture = fg_compiler_index(compiler, picture);
  compiled.frames = compile_frames(compiler, state, fg_records_find(compiler->project->assets, picture));
  compiled.loops = state->loops;
  compiled.shape = state->shape == FG_SAME_SHAPE ? actor->shape : (guint32)state->shape;
  compiled.solid = state->solid == FG_SAME_SOLID ? actor->solid : (guint32)state->solid;
  g_array_append_val(compiler->tables.states, compiled);
  FgKind *kind = fg_compiler_kind(compiler, &actor->owner);
  compiler->header.has_slopes |= compiled.shape >= FG_SHAPE_SLOPE_LEFT;
  kind->ever_solid |= compiled.solid != 0;
  kind->always_solid &= compiled.solid != 0;
}

void fg_check_starting_state(FgCompiler *compiler, const FgActor *actor, const GPtrArray *properties) {
  const FgProperty *state =
      actor->states->len ? fg_records_find_named(properties, fg_builtins[FG_STATE].name) : NULL;
  if (state && state->text && *state->text)
    fg_compiler_require_name(compiler, _("There is no state called “%s”."), state->text,
                             fg_scope_states(compiler->project, &actor->owner));
}

void fg_compile_states(FgCompiler *compiler, const FgActor *actor) {
  const FgOwner *owner = &actor->owner;
  g_autoptr(GHashTable) names = fg_compiler_new_name_table();
  guint32 first = compiler->tables.states->len;
  fg_compiler_kind(compiler, owner)->always_solid = TRUE;
  fg_check_starting_state(compiler, actor, owner->properties);
  FG_EACH (FgState, state, actor->states) {
    fg_compiler_go_to(compiler, (FgSpot){owner->record.id, state->record.id}, _("%s, state %s"), owner->name,
                      state->name);
    fg_compiler_claim_name(compiler, names, state);
    compile_state(compiler, actor, state);
  }
  if (!actor->states->len) {
    FgState *plain = fg_record_alloc(FG_RECORD_STATE, 0);
    compile_state(compiler, actor, plain);
    fg_record_free(plain);
  }
  fg_compiler_kind(compiler, owner)->states = FG_SPAN_SINCE(compiler, states, first);
}

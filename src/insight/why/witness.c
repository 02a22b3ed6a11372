#include "insight/why/witness.h"

#include "engine/studio/probe.h"

#include <math.h>

static void on_step(void *data, const FgWorld *world, FgFrameStep step) {
  FgWitness *witness = data;
  witness->step = step;
  witness->cartridge = world->cartridge;
  witness->frame = world->frame;
  witness->moment++;
}

static void note_work(FgWitness *witness, const FgCause *begun) {
  if (begun)
    g_array_append_val(witness->at_work, *begun);
  else
    g_array_set_size(witness->at_work, witness->at_work->len - 1);
  witness->moment++;
}

static void on_behavior(void *data, const FgContext *context, FgRunMoment moment) {
  FgCause cause = {FG_CAUSE_BEHAVIOR, context->world->frame,
                   fg_witness_get_setting(data, context->self, context->rule)};
  if (moment != FG_RUN_HOLDS && moment != FG_RUN_STOPPED)
    note_work(data, moment == FG_RUN_ENDS ? NULL : &cause);
}

/* An action's code is part of its behavior. */
static void on_script(void *data, const FgContext *context, uint32_t index, bool begins) {
  const FgCartridge *cartridge = context->world->cartridge;
  const FgCompiledScript *script = &cartridge->scripts[index];
  FgCause cause = {script->id ? FG_CAUSE_SCRIPT : FG_CAUSE_BEHAVIOR, context->world->frame,
                   fg_witness_get_setting(data, context->self, &cartridge->rules[script->rule]),
                   fg_cartridge_string(cartridge, script->name)};
  ((FgWitness *)data)->last_script = cause.script;
  note_work(data, begins ? &cause : NULL);
}

static const char *translate(const char *text) {
  return _(text);
}

void fg_witness_init(FgWitness *witness, const FgInquiry *inquiry, FgObserver observer, const FgHost *host) {
  FgHost translating = host ? *host : (FgHost){0};
  translating.translate = translate;
  *witness = (FgWitness){inquiry,
                         fg_replay_start(inquiry->recording, &translating),
                         observer,
                         {witness, on_step, .behavior = on_behavior, .script = on_script},
                         g_array_new(FALSE, FALSE, sizeof(FgCause)),
                         FG_STEP_DONE,
                         inquiry->recording->game->cartridge};
  witness->first.next = &witness->own;
  fg_world_observe(witness->replay.world, &witness->first);
}

void fg_witness_clear(FgWitness *witness) {
  fg_world_observe(witness->replay.world, NULL);
  fg_replay_clear(&witness->replay);
  g_array_unref(witness->at_work);
}

void fg_witness_run_to(FgWitness *witness, guint32 frame) {
  while (witness->replay.world->frame < frame && !g_cancellable_is_cancelled(witness->inquiry->cancellable))
    fg_replay_step(&witness->replay);
}

FgCause fg_witness_get_cause(const FgWitness *witness) {
  const FgWorld *world = witness->replay.world;
  if (witness->at_work->len)
    return g_array_index(witness->at_work, FgCause, witness->at_work->len - 1);
  if (witness->step == FG_STEP_DONE)
    return (FgCause){world->cartridge == witness->cartridge ? FG_CAUSE_AUTHOR : FG_CAUSE_EDIT,
                     witness->frame};
  return (FgCause){witness->step == FG_STEP_SCENE        ? FG_CAUSE_SCENE
                   : witness->step == FG_STEP_COLLISIONS ? FG_CAUSE_COLLISION
                                                         : FG_CAUSE_PHYSICS,
                   world->frame};
}

FgSetting fg_witness_get_setting(const FgWitness *witness, guint32 slot, const FgRule *rule) {
  const FgWorld *world = witness->replay.world;
  return (FgSetting){witness->inquiry->project, world->cartridge,
                     slot == FG_NONE ? FG_NONE : fg_owner(world, slot)->kind, rule};
}

char *fg_cause_name(const FgCause *cause, FgId home, gboolean is_inside) {
  const FgSetting *setting = &cause->setting;
  switch (cause->kind) {
  case FG_CAUSE_BEHAVIOR:
    return fg_naming_behavior(setting,
                              setting->cartridge->kinds[setting->kind].id == home ? setting->kind : FG_NONE);
  case FG_CAUSE_SCRIPT:
    return g_strdup_printf(is_inside ? _("the script %s") : _("The script %s"), cause->script);
  case FG_CAUSE_TWEEN:
    /* Translators: these start a sentence such as “A tween changed it from 1 to 2 in frame 5.” */
    return g_strdup(_("A tween"));
  case FG_CAUSE_COLLISION:
    return g_strdup(_("A collision"));
  case FG_CAUSE_SCENE:
    return g_strdup(_("The change of scene"));
  case FG_CAUSE_AUTHOR:
    return g_strdup(_("You"));
  case FG_CAUSE_EDIT:
    return g_strdup(_("Your edit"));
  default:
    return g_strdup(_("Physics"));
  }
}

char *fg_witness_name_owner(const FgWorld *world, guint32 slot) {
  FgWhoIs about;
  if (fg_is_tiles(world, slot))
    return g_strdup(_("a tile"));
  if (!fg_world_describe(world, fg_handle(world, slot).serial, &about) || about.count < 2)
    return g_strdup(fg_kind_name(world->cartridge, fg_owner(world, slot)->kind));
  return *about.name ? g_strdup(about.name) : g_strdup_printf("%s %u", about.actor, about.number);
}

FgSample fg_sample_peek(const FgWorld *world, FgValue value) {
  char unused[FG_NUMBER_TEXT_SIZE];
  uint32_t length;
  if (fg_is_number(value))
    return (FgSample){value};
  return (FgSample){0, (char *)fg_heap_spell(&world->heap, value, unused, &length),
                    fg_heap_is_list(&world->heap, value)};
}

void fg_sample_copy(FgSample *to, FgSample from) {
  from.text = g_strdup(from.text);
  g_free(to->text);
  *to = from;
}

void fg_sample_clear(FgSample *sample) {
  g_clear_pointer(&sample->text, g_free);
}

gboolean fg_sample_equal(FgSample a, FgSample b) {
  return a.number == b.number && a.is_list == b.is_list && g_strcmp0(a.text, b.text) == 0;
}

char *fg_sample_spell(FgSample sample, double rival) {
  if (sample.text)
    return fg_naming_text(sample.text);
  double rounded = fabs(sample.number) < 1e9 ? round(sample.number * 100) / 100 : sample.number;
  if (rounded == sample.number || (rounded != round(rounded) && rounded != round(rival * 100) / 100))
    return fg_naming_number(rounded);
  g_autofree char *close = fg_naming_number(sample.number),
                  *other = fg_naming_number(isnan(rival) ? 0 : rival);
  char exact[G_ASCII_DTOSTR_BUF_SIZE];
  return g_str_equal(close, other) && sample.number != rival
             ? g_strdup(g_ascii_dtostr(exact, sizeof exact, sample.number))
             : g_steal_pointer(&close);
}

#include "insight/why/history.h"

#include "engine/script/scripts.h"
#include "insight/warnings/uses.h"
#include "model/names.h"

#include <math.h>

typedef struct {
  FgWitness witness;
  const FgLead *lead;
  /* Where the property is, while its holder is in the current scene. The slot is FG_NONE for the game, and
   * the column is FG_NONE for a property that only scripts know. */
  const FgCartridge *cartridge;
  guint32 slot, column, kind;
  gboolean is_here, was_seen;
  FgSample value, previous;
  FgCause last_write; /* whether or not it changed anything */
  FgCause change, before_change;
} History;

static void locate(History *history, const FgWorld *world) {
  FgSerial who = history->lead->who;
  guint32 slot = who == FG_GAME ? FG_NONE : fg_world_slot_of(world, who);
  history->is_here = who == FG_GAME || slot != FG_NONE;
  if (!history->is_here)
    return;
  history->cartridge = world->cartridge;
  history->slot = slot;
  history->kind = slot == FG_NONE ? FG_NONE : fg_owner(world, slot)->kind;
  history->column = fg_find_column(world->cartridge, history->kind, history->lead->property);
}

static gboolean is_over(const History *history) {
  return history->witness.moment > history->lead->moment;
}

/* A tween that has just ended is no errand any more, but nothing else in step 3 changes the later columns. */
static gboolean is_tweened(const History *history, const FgWorld *world) {
  FG_EACH_ITEM (errand, world->room.motion.errands)
    if (errand->type == FG_ERRAND_TWEEN && errand->slot == history->slot &&
        errand->tween.index == history->column)
      return TRUE;
  return history->slot == FG_NONE || history->column >= FG_MASS;
}

static void note(History *history, FgSample value, gboolean is_write) {
  gboolean changes = history->was_seen && !fg_sample_equal(value, history->value);
  FgCause cause = changes || is_write ? fg_witness_get_cause(&history->witness) : history->last_write;
  if (changes && cause.kind == FG_CAUSE_PHYSICS && is_tweened(history, history->witness.replay.world))
    cause.kind = FG_CAUSE_TWEEN;
  if (changes) {
    history->before_change = history->last_write;
    history->change = cause;
    fg_sample_copy(&history->previous, history->value);
  }
  if (changes || !history->was_seen)
    fg_sample_copy(&history->value, value);
  history->last_write = cause;
  history->was_seen = TRUE;
}

static void note_added(void *data, const char *name, FgReading value) {
  History *history = data;
  if (fg_name_equal(name, history->lead->property))
    note(history, (FgSample){value.number, (char *)value.text}, !history->was_seen);
}

/* Much changes a property without an action's write, so it is looked at whenever another takes over. */
static void look(History *history, const FgWorld *world, gboolean may_ask_scripts) {
  if (is_over(history))
    return;
  gboolean is_new = !history->cartridge && history->lead->who <= world->last_serial;
  if (is_new || (history->is_here && history->cartridge != world->cartridge))
    locate(history, world);
  if (!history->is_here)
    return;
  if (history->column != FG_NONE) {
    FgValue value = history->slot == FG_NONE ? world->game[history->column]
                                             : *fg_cell(world, history->slot, history->column);
    if (!fg_is_unset(value))
      note(history, fg_sample_peek(world, value), FALSE);
  } else if (world->scripts && may_ask_scripts) {
    fg_scripts_inspect(world, history->slot, &(FgInspector){history, .property = note_added});
  }
}

static void on_step(void *data, const FgWorld *world, FgFrameStep step) {
  History *history = data;
  if (!is_over(history) && (step == FG_STEP_SCENE || step == FG_STEP_INPUT || step == FG_STEP_DONE))
    locate(history, world);
  look(history, world, TRUE);
}

static void on_behavior(void *data, const FgContext *context, FgRunMoment moment) {
  look(data, context->world, FALSE);
}

static void on_script(void *data, const FgContext *context, uint32_t script, bool begins) {
  look(data, context->world, !begins);
}

static void on_write(void *data, const FgContext *context, uint32_t slot, uint32_t column, double value) {
  History *history = data;
  look(history, context->world, FALSE);
  /* A state's name is stored as it is declared, and may be refused. */
  gboolean is_stored = !fg_is_unset(value) && (slot == FG_NONE || column != FG_STATE);
  if (!is_over(history) && history->is_here && slot == history->slot && column == history->column &&
      is_stored)
    note(history, fg_sample_peek(context->world, value), TRUE);
}

static void follow(History *history, const FgInquiry *inquiry, const FgLead *lead) {
  *history = (History){.lead = lead};
  fg_witness_init(
      &history->witness, inquiry,
      (FgObserver){history, on_step, .behavior = on_behavior, .script = on_script, .write = on_write}, NULL);
  FgWorld *world = history->witness.replay.world;
  locate(history, world);
  look(history, world, TRUE);
  fg_witness_run_to(&history->witness, inquiry->frame);
  fg_replay_catch_up(&history->witness.replay, true);
  if (history->is_here)
    locate(history, world);
  look(history, world, TRUE);
}

static void clear(History *history) {
  fg_witness_clear(&history->witness);
  fg_sample_clear(&history->value);
  fg_sample_clear(&history->previous);
}

/* The behaviors that could have given it another value, or NULL. */
static char *list_idle_writers(const History *history, FgId home) {
  const FgCartridge *cartridge = history->cartridge;
  FgOperand property = {history->slot == FG_NONE ? FG_SCOPE_GAME : FG_SCOPE_OWN, history->column};
  FgVariable variable = fg_variable_of(cartridge, history->kind, property);
  const FgRule *busy = history->last_write.setting.rule;
  g_autoptr(GPtrArray) names = fg_phrases_new();
  FgUses uses;
  fg_uses_init(&uses, cartridge);
  FG_EACH_VALUE (FgUse, use, uses.all) {
    FgCause cause = {FG_CAUSE_BEHAVIOR, .setting = {history->witness.inquiry->project, cartridge, use->kind,
                                                    &cartridge->rules[use->rule]}};
    gboolean is_same =
        (use->flags & FG_USE_KNOWN) && !history->value.text && use->value == history->value.number;
    if ((use->flags & FG_USE_WRITES) && variable.holder && fg_use_may_reach(use, variable) && !is_same &&
        (use->variable.holder != FG_HOLDER_SELF || use->kind == history->kind) &&
        (!busy || busy->id != cause.setting.rule->id))
      fg_phrases_take(names, fg_cause_name(&cause, home, TRUE));
  }
  fg_uses_clear(&uses);
  return names->len ? fg_phrases_join(names, TRUE) : NULL;
}

static char *tell_of_no_change(const History *history, const char *value, FgId home) {
  g_autofree char *writer =
      history->last_write.kind ? fg_cause_name(&history->last_write, home, FALSE) : NULL;
  g_autofree char *idle = history->column == FG_NONE ? NULL : list_idle_writers(history, home);
  g_autofree char *story =
      writer ? g_strdup_printf(_("%s set it to %s, and it has never been anything else."), writer, value)
             : g_strdup(_("Nothing has changed it since the start."));
  /* Translators: a sentence, and then one or more behaviors: “Land or Climb”. */
  return idle ? g_strdup_printf(_("%s %s could change it."), story, idle) : g_steal_pointer(&story);
}

static char *tell(const History *history, FgId home) {
  const FgCause *change = &history->change, *before = &history->before_change;
  guint32 now = history->witness.inquiry->frame;
  g_autofree char *value = fg_sample_spell(history->value, change->kind ? history->previous.number : NAN);
  if (!change->kind)
    return tell_of_no_change(history, value, home);
  g_autofree char *previous = fg_sample_spell(history->previous, history->value.number);
  g_autofree char *changer = fg_cause_name(change, home, FALSE);
  gboolean has_rival = fg_cause_is_written(before) && before->setting.rule != change->setting.rule;
  g_autofree char *rival = has_rival ? fg_cause_name(before, home, TRUE) : NULL;
  if (has_rival && fg_cause_is_written(change) && before->frame + 1 >= now)
    /* Translators: a behavior and a value, and then another of each. */
    return g_strdup_printf(before->frame == now ? _("%s set it to %s just after %s set it to %s.")
                           : change->frame == now
                               ? _("%s set it to %s after %s had set it to %s in the frame before.")
                               : _("%s set it to %s just after %s set it to %s, in the frame before."),
                           changer, value, rival, previous);
  g_autofree char *story =
      g_strdup_printf(_("%s changed it from %s to %s in frame %u."), changer, previous, value, change->frame);
  /* Translators: the first %s is a sentence. */
  return has_rival ? g_strdup_printf(_("%s Before that, %s set it to %s in frame %u."), story, rival,
                                     previous, before->frame)
                   : g_steal_pointer(&story);
}

char *fg_history_tell(const FgInquiry *inquiry, const FgLead *lead, FgId home) {
  History history;
  follow(&history, inquiry, lead);
  char *story = history.was_seen && (history.change.kind || !lead->is_aside) ? tell(&history, home) : NULL;
  clear(&history);
  return story;
}

FgAnswer fg_why_changed(const FgInquiry *inquiry, FgSerial who, const char *property) {
  History history;
  FgLead lead = {who, (char *)property, G_MAXUINT64};
  follow(&history, inquiry, &lead);
  FgAnswer answer = {.came = history.change.frame};
  if (history.was_seen) {
    g_autofree char *value =
        fg_sample_spell(history.value, history.change.kind ? history.previous.number : NAN);
    g_autofree char *story =
        tell(&history, history.kind == FG_NONE ? 0 : history.cartridge->kinds[history.kind].id);
    /* Translators: a property, its value, and sentences about who changed it. */
    answer.text = g_strdup_printf(_("%s is %s. %s"), property, value, story);
  } else {
    answer.text = g_strdup_printf(_("%s has had no value so far."), property);
  }
  clear(&history);
  return answer;
}

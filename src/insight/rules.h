/* Walking the rules of a cartridge. */
#pragma once

#include "engine/behavior/catalog.h"

#include <glib.h>

#define FG_EACH_INDEX(index, span)                                                                           \
  for (guint32 index = (span).first, index##_end = (index) + (span).count; (index) < index##_end; (index)++)

/* Walks a GArray of structs. */
#define FG_EACH_VALUE(Type, item, array)                                                                     \
  for (Type *item = (Type *)(array)->data; (item) && (item) < (Type *)(array)->data + (array)->len; (item)++)

static inline gboolean fg_span_has(FgSpan span, guint32 index) {
  return index - span.first < span.count;
}

/* Those of every phase. */
static inline FgSpan fg_kind_rules(const FgCartridge *cartridge, guint32 kind) {
  const FgSpan *phases = cartridge->kinds[kind].rules, *last = &phases[FG_PHASE_COUNT - 1];
  return (FgSpan){phases->first, last->first + last->count - phases->first};
}

/* Its actions, and then those for when a filter fails. */
static inline FgSpan fg_rule_all_actions(const FgRule *rule) {
  return (FgSpan){rule->actions.first, rule->actions.count + rule->otherwise.count};
}

static inline const FgDescriptor *fg_action_at(const FgCartridge *cartridge, guint32 call) {
  return fg_actions[cartridge->calls[call].descriptor];
}

static inline const FgOperand *fg_operands_at(const FgCartridge *cartridge, guint32 call) {
  return &cartridge->operands[cartridge->calls[call].operands];
}

static inline const FgOperand *fg_event_operands(const FgCartridge *cartridge, const FgRule *rule) {
  return &cartridge->operands[rule->event.operands];
}

static inline gboolean fg_action_waits(const FgDescriptor *action) {
  return action == &fg_action_wait || action == &fg_action_say;
}

static inline gboolean fg_action_loops(const FgDescriptor *action) {
  return action == &fg_action_repeat || action == &fg_action_for_each;
}

/* Whether the actions after it may be put off, repeated or left out. */
static inline gboolean fg_action_governs(const FgDescriptor *action) {
  return fg_action_waits(action) || fg_action_loops(action) || action == &fg_action_only_if;
}

/* The operand that an action is given for its first parameter of that type, or NULL. */
static inline const FgOperand *fg_action_operand(const FgCartridge *cartridge, guint32 call,
                                                 FgParameterType type) {
  const FgParameter *parameters = fg_action_at(cartridge, call)->parameters;
  for (guint i = 0; parameters[i].name; i++)
    if (parameters[i].type == type && fg_operands_at(cartridge, call)[i].index != FG_NONE)
      return &fg_operands_at(cartridge, call)[i];
  return NULL;
}

static inline const char *fg_cartridge_name(const FgCartridge *cartridge, guint32 name) {
  return fg_cartridge_string(cartridge, cartridge->names[name]);
}

/* `command` is spelt as it is declared, as it also is in a row. */
static inline gboolean fg_row_sends(const FgCartridge *cartridge, const FgCompiledRow *row,
                                    const char *command) {
  const char *text = fg_cartridge_string(cartridge, row->command);
  return g_str_has_prefix(text, command) && (text[strlen(command)] == '\0' || text[strlen(command)] == ' ');
}

/* For an action that names a trigger. */
static inline FgOperand fg_trigger_receiver(const FgCartridge *cartridge, guint32 call) {
  return fg_action_at(cartridge, call) == &fg_action_send ? fg_operands_at(cartridge, call)[1]
                                                          : (FgOperand){FG_WHO_ANY};
}

/* `from` and `to` are kinds. */
static inline gboolean fg_trigger_may_reach(const FgCartridge *cartridge, guint32 from, guint32 call,
                                            guint32 to) {
  FgOperand receiver = fg_trigger_receiver(cartridge, call);
  guint32 actors = cartridge->header.actor_count;
  if (receiver.form == FG_WHO_SELF || (receiver.form == FG_WHO_SCENE && from >= actors))
    return to == from;
  if (receiver.form == FG_WHO_KIND)
    return fg_kind_is(cartridge, to, receiver.index);
  return receiver.form == FG_WHO_ANY || (to < actors) == (receiver.form == FG_WHO_OTHER);
}

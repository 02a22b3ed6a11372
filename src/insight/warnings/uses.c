#include "insight/warnings/uses.h"

#include "insight/naming.h"

#define ALL_BUILTINS ((1U << FG_BUILTIN_COUNT) - 1)
#define SHAPE_BUILTINS                                                                                       \
  (1U << FG_Y | 1U << FG_WIDTH | 1U << FG_HEIGHT | 1U << FG_SCALE | 1U << FG_GRAVITY | 1U << FG_STATE)

FgVariable fg_variable_of(const FgCartridge *cartridge, guint32 kind, FgOperand property) {
  gboolean of_actor = kind < cartridge->header.actor_count, of_game = property.form == FG_SCOPE_GAME;
  if (property.form == FG_SCOPE_SCENE || property.form == FG_SCOPE_OTHER)
    return (FgVariable){property.form == FG_SCOPE_SCENE ? FG_HOLDER_SCENE : FG_HOLDER_OTHER,
                        FG_BUILTIN_COUNT + property.index};
  if (property.form == FG_SCOPE_OTHER_BUILTIN)
    return (FgVariable){FG_HOLDER_OTHER, property.index};
  if (!of_game && of_actor && property.index < FG_BUILTIN_COUNT)
    return (FgVariable){FG_HOLDER_SELF, property.index};
  const FgNamedColumn *named = fg_naming_find_column(cartridge, of_game ? FG_NONE : kind, property.index);
  return named ? (FgVariable){of_game    ? FG_HOLDER_GAME
                              : of_actor ? FG_HOLDER_SELF
                                         : FG_HOLDER_SCENE,
                              FG_BUILTIN_COUNT + named->name}
               : (FgVariable){FG_HOLDER_NONE};
}

const char *fg_variable_name(const FgCartridge *cartridge, FgVariable variable) {
  return fg_variable_is_builtin(variable)
             ? fg_builtins[variable.name].name
             : fg_cartridge_string(cartridge, cartridge->names[variable.name - FG_BUILTIN_COUNT]);
}

FgUse fg_use_of_value(const FgCartridge *cartridge, FgVariable variable, FgValue value) {
  gboolean is_known = !fg_is_unset(value);
  for (guint32 i = 0; !fg_is_number(value) && i < cartridge->header.counts.lists; i++)
    is_known &= cartridge->lists[i].literal != fg_heap_index(value);
  return (FgUse){variable, .flags = FG_USE_WRITES | (is_known ? FG_USE_KNOWN : 0), .rule = FG_NONE,
                 .value = value};
}

static gpointer key_of(FgVariable variable) {
  return GUINT_TO_POINTER(variable.name * (FG_HOLDER_GAME + 1) + variable.holder);
}

static void add(FgUses *uses, FgUse use) {
  if (use.variable.holder > FG_HOLDER_SELF) {
    GArray *indices = g_hash_table_lookup(uses->foreign, key_of(use.variable));
    if (!indices)
      g_hash_table_insert(uses->foreign, key_of(use.variable),
                          indices = g_array_new(FALSE, FALSE, sizeof(guint32)));
    g_array_append_val(indices, uses->all->len);
  }
  g_array_append_val(uses->all, use);
}

/* In this file a `place` is a use that says only where the next ones are. */
static FgUse use_at_place(const FgUses *uses, FgUse place, FgOperand property, FgUseFlags flags) {
  place.variable = fg_variable_of(uses->cartridge, place.kind, property);
  place.operand = property;
  place.flags |= flags;
  return place;
}

static void add_effect(FgUses *uses, FgUse place, guint32 builtins, FgUseFlags flags) {
  place.builtins = builtins;
  place.flags |= flags;
  if (builtins || flags)
    add(uses, place);
}

/* What only works on its values, or on what is no instance's. */
static gboolean is_bodiless(const FgDescriptor *descriptor) {
  static const char *const categories[] = {FG_CATEGORY_NUMBERS,  FG_CATEGORY_TEXT,       FG_CATEGORY_LISTS,
                                           FG_CATEGORY_TIME,     FG_CATEGORY_FLOW,       FG_CATEGORY_SOUND,
                                           FG_CATEGORY_MESSAGES, FG_CATEGORY_PROPERTIES, NULL};
  return g_strv_contains(categories, descriptor->category);
}

static guint32 builtins_of(const FgDescriptor *descriptor) {
  if (descriptor == &fg_events[FG_EVENT_COMMAND])
    return 1U << FG_PLAYER;
  if (g_str_equal(descriptor->category, FG_CATEGORY_STATES))
    return SHAPE_BUILTINS;
  /* The contacts were found before any behavior of this step ran. */
  gboolean is_contact = descriptor >= fg_events && descriptor < fg_events + FG_EVENT_COUNT;
  return is_contact || is_bodiless(descriptor) ? 0 : ALL_BUILTINS;
}

/* `write` is NULL, or the use that the expression's value is for. */
static void add_expression(FgUses *uses, FgUse place, guint32 first, FgUse *write) {
  for (guint32 i = first; first != FG_NONE && uses->cartridge->code[i].opcode != FG_OP_END; i++) {
    const FgInstruction *at = &uses->cartridge->code[i];
    if (at->opcode == FG_OP_CALL)
      add_effect(uses, place, builtins_of(fg_functions[at->index]), 0);
    if (at->opcode != FG_OP_OWN && at->opcode != FG_OP_PROPERTY)
      continue;
    FgUse read = use_at_place(uses, place, (FgOperand){at->detail, at->index}, FG_USE_READS);
    if (write && fg_variable_equal(read.variable, write->variable))
      write->flags |= FG_USE_BUILDS_ON;
    else
      add(uses, read);
  }
}

static void note_value(const FgCartridge *cartridge, FgUse *write, guint32 first) {
  const FgInstruction *code = &cartridge->code[first];
  gboolean is_negated = code[1].opcode == FG_OP_NEGATE && fg_is_number(code->constant);
  if (code->opcode == FG_OP_CONSTANT && code[1 + is_negated].opcode == FG_OP_END) {
    write->flags |= FG_USE_KNOWN;
    write->value = is_negated ? 0 - code->constant : code->constant;
  }
}

static void add_start(FgUses *uses, guint32 actor, guint32 column, FgValue value, guint32 code) {
  if (column < FG_BUILTIN_COUNT)
    return;
  FgUse start = fg_use_of_value(
      uses->cartridge, fg_variable_of(uses->cartridge, actor, (FgOperand){FG_SCOPE_OWN, column}), value);
  if (code != FG_NONE)
    note_value(uses->cartridge, &start, code);
  g_array_append_val(uses->starts[actor], start);
}

static void add_list(FgUses *uses, FgUse place, FgParameterType type, const FgOperand *list, guint32 actor) {
  const FgOperand *items = &uses->cartridge->operands[list->index];
  gboolean has_pairs = type == FG_PARAMETER_STARTING_VALUES;
  for (guint32 i = has_pairs; i < list->count; i += 1 + has_pairs) {
    add_expression(uses, place, items[i].index, NULL);
    if (has_pairs)
      add_start(uses, actor, items[i - 1].index, FG_UNSET, items[i].index);
  }
}

static void add_write(FgUses *uses, FgUse write, const FgDescriptor *action, const FgOperand *operands) {
  if (action == &fg_action_set) {
    note_value(uses->cartridge, &write, operands[1].index);
  } else if (action == &fg_action_tween) {
    write.flags |= FG_USE_READS | FG_USE_BUILDS_ON;
    add(uses, write);
    write.flags = (write.flags & ~FG_USE_IN_TURN) | FG_USE_LATER;
  } else {
    write.flags |= FG_USE_BUILDS_ON;
  }
  add(uses, write);
}

static void add_call(FgUses *uses, FgUse place, FgRole role, const FgCompiledCall *call) {
  const FgDescriptor *descriptor = fg_descriptor_at(role, call->descriptor);
  const FgOperand *operands = &uses->cartridge->operands[call->operands];
  gboolean has_property =
      descriptor->parameters->name && descriptor->parameters->type == FG_PARAMETER_PROPERTY;
  gboolean writes = has_property && role == FG_ROLE_ACTION;
  FgUse use =
      has_property ? use_at_place(uses, place, *operands, writes ? FG_USE_WRITES : FG_USE_READS) : place;
  for (guint i = 0; descriptor->parameters[i].name; i++) {
    FgParameterType type = descriptor->parameters[i].type;
    if (type == FG_PARAMETER_VALUE || type == FG_PARAMETER_NUMBER || type == FG_PARAMETER_TEMPLATE)
      add_expression(uses, place, operands[i].index, writes ? &use : NULL);
    else if (type == FG_PARAMETER_VALUES || type == FG_PARAMETER_STARTING_VALUES)
      add_list(uses, place, type, &operands[i], operands->index);
  }
  if (writes)
    add_write(uses, use, descriptor, operands);
  else if (has_property)
    add(uses, use);
  FgUseFlags flags = descriptor == &fg_action_disappear                       ? FG_USE_REMOVES
                     : g_str_equal(descriptor->category, FG_CATEGORY_SCRIPTS) ? FG_USE_RUNS_CODE
                                                                              : 0;
  add_effect(uses, place, builtins_of(descriptor), flags);
}

static void add_actions(FgUses *uses, FgUse place, FgSpan actions) {
  /* A loop that waits runs even its first actions later, from its second round on. */
  gboolean is_in_loop = FALSE;
  FgUse later = place;
  later.flags = (place.flags & ~FG_USE_IN_TURN) | FG_USE_LATER;
  guint32 loop = 0;
  FG_EACH_INDEX (call, actions) {
    const FgDescriptor *action = fg_action_at(uses->cartridge, call);
    place.call = call;
    add_call(uses, place, FG_ROLE_ACTION, &uses->cartridge->calls[call]);
    place.stretch += fg_action_governs(action);
    loop = is_in_loop ? loop : call;
    is_in_loop |= fg_action_loops(action);
    if (!fg_action_waits(action) || (place.flags & FG_USE_LATER))
      continue;
    place.flags = later.flags;
    for (place.call = loop + 1; place.call <= call; place.call++)
      add_call(uses, place, FG_ROLE_ACTION, &uses->cartridge->calls[place.call]);
  }
}

static void add_rule(FgUses *uses, guint32 kind, guint32 index) {
  const FgRule *rule = &uses->cartridge->rules[index];
  FgUse place = {.flags = fg_event_phase(rule->event.descriptor) == FG_PHASE_TURN ? FG_USE_IN_TURN : 0,
                 .kind = kind,
                 .rule = index,
                 .call = FG_NONE};
  guint32 first = uses->all->len;
  add_call(uses, place, FG_ROLE_EVENT, &rule->event);
  FG_EACH_INDEX (call, rule->filters) {
    place.call = call;
    add_call(uses, place, FG_ROLE_FILTER, &uses->cartridge->calls[call]);
  }
  add_actions(uses, place, rule->actions);
  place.flags |= FG_USE_OTHERWISE;
  add_actions(uses, place, rule->otherwise);
  uses->of_rule[index] = (FgSpan){first, uses->all->len - first};
}

static void add_kind(FgUses *uses, guint32 kind) {
  const FgFace *face = &uses->cartridge->kinds[kind].face;
  guint32 first = uses->all->len;
  FG_EACH_INDEX (rule, fg_kind_rules(uses->cartridge, kind))
    add_rule(uses, kind, rule);
  if (face->label.column)
    add_expression(uses, (FgUse){.kind = kind, face->label.rule, FG_NONE}, face->text.index, NULL);
  if (face->bar.column) {
    add_expression(uses, (FgUse){.kind = kind, face->bar.rule, FG_NONE}, face->value.index, NULL);
    add_expression(uses, (FgUse){.kind = kind, face->bar.rule, FG_NONE}, face->maximum.index, NULL);
  }
  uses->of_kind[kind] = (FgSpan){first, uses->all->len - first};
}

void fg_uses_init(FgUses *uses, const FgCartridge *cartridge) {
  const FgCartridgeHeader *header = &cartridge->header;
  *uses = (FgUses){cartridge,
                   g_array_new(FALSE, FALSE, sizeof(FgUse)),
                   g_new0(FgSpan, header->counts.rules),
                   g_new0(FgSpan, header->counts.kinds),
                   g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
                   g_new(GArray *, header->actor_count)};
  for (guint32 actor = 0; actor < header->actor_count; actor++)
    uses->starts[actor] = g_array_new(FALSE, FALSE, sizeof(FgUse));
  for (guint32 kind = 0; kind < header->actor_count + header->scene_count; kind++)
    add_kind(uses, kind);
  for (guint32 i = 0; i < header->counts.placements; i++)
    FG_EACH_INDEX (at, cartridge->placements[i].overrides)
      add_start(uses, cartridge->placements[i].kind, cartridge->overrides[at].column,
                cartridge->overrides[at].value, FG_NONE);
}

void fg_uses_clear(FgUses *uses) {
  for (guint32 actor = 0; actor < uses->cartridge->header.actor_count; actor++)
    g_array_unref(uses->starts[actor]);
  g_free(uses->starts);
  g_hash_table_unref(uses->foreign);
  g_free(uses->of_kind);
  g_free(uses->of_rule);
  g_array_unref(uses->all);
}

GPtrArray *fg_uses_list_outside(const FgUses *uses, guint32 kind, FgVariable variable) {
  GPtrArray *found = g_ptr_array_new();
  guint32 actors = uses->cartridge->header.actor_count;
  gboolean is_own = variable.holder == FG_HOLDER_SELF;
  FG_EACH_INDEX (i, is_own ? uses->of_kind[kind] : (FgSpan){0})
    if (fg_variable_equal(fg_use_at(uses, i)->variable, variable) &&
        !(fg_use_at(uses, i)->flags & FG_USE_IN_TURN))
      g_ptr_array_add(found, (gpointer)fg_use_at(uses, i));
  const GArray *foreign = g_hash_table_lookup(
      uses->foreign, key_of(is_own ? (FgVariable){FG_HOLDER_OTHER, variable.name} : variable));
  for (guint i = 0; foreign && i < foreign->len; i++) {
    const FgUse *use = fg_use_at(uses, g_array_index(foreign, guint32, i));
    gboolean of_another_scene =
        variable.holder == FG_HOLDER_SCENE && kind >= actors && use->kind >= actors && use->kind != kind;
    if (!of_another_scene && (is_own || use->kind != kind || !(use->flags & FG_USE_IN_TURN)))
      g_ptr_array_add(found, (gpointer)use);
  }
  return found;
}

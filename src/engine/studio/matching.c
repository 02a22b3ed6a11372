#include "engine/studio/matching.h"

#include "engine/words.h"

/* Tells whether the old cartridge's item `a` is the new one's item `b`. */
typedef bool (*Likeness)(const FgMatching *matching, uint32_t a, uint32_t b);

static uint32_t *new_map(uint32_t count) {
  return memset(fg_allocate(count, sizeof(uint32_t)), 0xff, count * sizeof(uint32_t));
}

/* Each search goes on from the last find, since most edits leave the order alone. `map` is for all of the
 * table. */
static void match(const FgMatching *matching, FgSpan from, FgSpan to, Likeness is_same, uint32_t *map) {
  uint32_t next = 0;
  for (uint32_t a = from.first; a < from.first + from.count; a++) {
    for (uint32_t tried = 0; tried < to.count && map[a] == FG_NONE; tried++) {
      uint32_t b = to.first + (next + tried) % to.count;
      if (is_same(matching, a, b))
        map[a] = b;
    }
    next = map[a] == FG_NONE ? next : map[a] - to.first + 1;
  }
}

static uint32_t *match_all(const FgMatching *matching, uint32_t from, uint32_t to, Likeness is_same) {
  uint32_t *map = new_map(from);
  match(matching, (FgSpan){0, from}, (FgSpan){0, to}, is_same, map);
  return map;
}

#define MATCH_TABLE(matching, table, is_same)                                                                \
  match_all(matching, (matching)->from->header.counts.table, (matching)->to->header.counts.table, is_same)

static bool is_same_word(const FgMatching *matching, FgString a, FgString b) {
  return fg_word_equal_in_any_script(fg_cartridge_string(matching->from, a),
                                     fg_cartridge_string(matching->to, b));
}

static bool is_same_kind(const FgMatching *matching, uint32_t a, uint32_t b) {
  return matching->from->kinds[a].id == matching->to->kinds[b].id;
}

static bool is_same_name(const FgMatching *matching, uint32_t a, uint32_t b) {
  return is_same_word(matching, matching->from->names[a], matching->to->names[b]);
}

static bool is_same_command(const FgMatching *matching, uint32_t a, uint32_t b) {
  const FgCompiledCommand *old = &matching->from->commands[a], *new = &matching->to->commands[b];
  return is_same_word(matching, old->name, new->name) && old->arguments.count == new->arguments.count;
}

/* An action's code has no id of its own. */
static bool is_same_script(const FgMatching *matching, uint32_t a, uint32_t b) {
  const FgCartridge *from = matching->from, *to = matching->to;
  const FgCompiledScript *old = &from->scripts[a], *new = &to->scripts[b];
  return old->id == new->id && (old->id || (from->rules[old->rule].id == to->rules[new->rule].id &&
                                            strcmp(fg_cartridge_string(from, old->source),
                                                   fg_cartridge_string(to, new->source)) == 0));
}

static bool is_same_placement(const FgMatching *matching, uint32_t a, uint32_t b) {
  const FgPlacement *old = &matching->from->placements[a], *new = &matching->to->placements[b];
  return old->id == new->id && matching->kinds[old->kind] == new->kind;
}

static uint32_t count_calls(const FgRule *rule) {
  return rule->filters.count + rule->actions.count + rule->otherwise.count;
}

static bool is_same_rule(const FgMatching *matching, uint32_t a, uint32_t b) {
  const FgRule *old = &matching->from->rules[a], *new = &matching->to->rules[b];
  return old->id == new->id && old->fingerprint == new->fingerprint &&count_calls(old) == count_calls(new);
}

/* By name, or else by id, which a renamed property keeps. */
static void match_properties(const FgMatching *matching, FgSpan from, FgSpan to, uint32_t *columns) {
  for (uint32_t a = from.first; a < from.first + from.count; a++) {
    const FgNamedColumn *old = &matching->from->properties[a];
    for (uint32_t b = to.first; b < to.first + to.count; b++) {
      const FgNamedColumn *new = &matching->to->properties[b];
      if (matching->names.items[old->name] == new->name ||
          (old->id && old->id == new->id &&columns[old->column] == FG_NONE))
        columns[old->column] = new->column;
    }
  }
}

static void match_hidden(uint32_t *columns, uint32_t old, uint32_t new) {
  if (old && new)
    columns[old] = new;
}

static void match_calls(FgMatching *matching, uint32_t rule, uint32_t *columns) {
  const FgRule *old = &matching->from->rules[rule], *new = &matching->to->rules[matching->rules[rule]];
  matching->kept_rules[matching->rules[rule]] = true;
  match_hidden(columns, old->event.memory, new->event.memory);
  for (uint32_t i = 0; i < count_calls(old); i++) {
    uint32_t a = old->filters.first + i, b = matching->calls[a] = new->filters.first + i;
    match_hidden(columns, matching->from->calls[a].memory, matching->to->calls[b].memory);
  }
}

static void match_kind(FgMatching *matching, uint32_t kind) {
  const FgKind *old = &matching->from->kinds[kind], *new = &matching->to->kinds[matching->kinds[kind]];
  uint32_t *columns = matching->columns[kind] = new_map(old->starts.count);
  for (uint32_t column = 0; column < FG_BUILTIN_COUNT; column++)
    columns[column] = column;
  match_properties(matching, old->properties, new->properties, columns);
  match_hidden(columns, old->face.label.column, new->face.label.column);
  match_hidden(columns, old->face.bar.column, new->face.bar.column);
  match(matching, old->placements, new->placements, is_same_placement, matching->placements);
  for (FgPhase phase = 0; phase < FG_PHASE_COUNT; phase++) {
    FgSpan rules = old->rules[phase];
    match(matching, rules, new->rules[phase], is_same_rule, matching->rules);
    for (uint32_t rule = rules.first; rule < rules.first + rules.count; rule++)
      if (matching->rules[rule] != FG_NONE)
        match_calls(matching, rule, columns);
  }
}

void fg_matching_init(FgMatching *matching, const FgCartridge *from, const FgCartridge *to) {
  *matching = (FgMatching){from, to};
  matching->kinds = MATCH_TABLE(matching, kinds, is_same_kind);
  matching->commands = MATCH_TABLE(matching, commands, is_same_command);
  matching->scripts = MATCH_TABLE(matching, scripts, is_same_script);
  matching->names.items = MATCH_TABLE(matching, names, is_same_name);
  matching->names.count = matching->names.capacity = from->header.counts.names;
  matching->placements = new_map(from->header.counts.placements);
  matching->rules = new_map(from->header.counts.rules);
  matching->calls = new_map(from->header.counts.calls);
  matching->kept_rules = fg_allocate(to->header.counts.rules, sizeof(bool));
  matching->game_columns = new_map(from->header.game_starts.count);
  match_properties(matching, from->header.game_properties, to->header.game_properties,
                   matching->game_columns);
  matching->columns = fg_allocate(from->header.counts.kinds, sizeof(uint32_t *));
  for (uint32_t kind = 0; kind < from->header.counts.kinds; kind++)
    if (matching->kinds[kind] != FG_NONE)
      match_kind(matching, kind);
}

void fg_matching_clear(FgMatching *matching) {
  for (uint32_t kind = 0; kind < matching->from->header.counts.kinds; kind++)
    free(matching->columns[kind]);
  void *blocks[] = {matching->kinds,        matching->placements, matching->commands,    matching->scripts,
                    matching->rules,        matching->calls,      matching->names.items, matching->columns,
                    matching->game_columns, matching->kept_rules};
  for (size_t i = 0; i < FG_COUNT(blocks); i++)
    free(blocks[i]);
}

uint32_t fg_matching_kind(const FgMatching *matching, uint32_t kind) {
  return kind < matching->from->header.counts.kinds ? matching->kinds[kind] : FG_NONE;
}

uint32_t fg_matching_name(const FgMatching *matching, uint32_t name) {
  return name < matching->names.count ? matching->names.items[name] : FG_NONE;
}

uint32_t fg_matching_picture(const FgMatching *matching, uint32_t picture) {
  for (uint32_t i = 0; picture != FG_NONE && i < matching->to->header.counts.assets; i++)
    if (matching->to->assets[i].id == matching->from->assets[picture].id)
      return i;
  return FG_NONE;
}

uint32_t fg_matching_layer(const FgMatching *matching, const FgKind *owner, uint32_t layer) {
  for (uint32_t i = owner->layers.first; i < owner->layers.first + owner->layers.count; i++)
    if (matching->to->layers[i].name == fg_matching_name(matching, matching->from->layers[layer].name))
      return i;
  return FG_NONE;
}

uint32_t fg_matching_path(const FgMatching *matching, const FgKind *owner, uint32_t path) {
  for (uint32_t i = owner->paths.first; i < owner->paths.first + owner->paths.count; i++)
    if (matching->to->paths[i].name == fg_matching_name(matching, matching->from->paths[path].name))
      return i;
  return FG_NONE;
}

uint32_t fg_matching_state(const FgMatching *matching, uint32_t old_kind, uint32_t state) {
  FgSpan old = matching->from->kinds[old_kind].states;
  FgSpan new = matching->to->kinds[matching->kinds[old_kind]].states;
  for (uint32_t i = new.first; old.count &&i < new.first + new.count; i++)
    if (matching->to->states[i].name == fg_matching_name(matching, matching->from->states[state].name))
      return i;
  return new.first + (old.count == new.count ? state - old.first : 0); /* It was renamed. */
}

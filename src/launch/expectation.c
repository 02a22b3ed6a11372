/* Which instance a name means is known only once the game has run, so an expectation is not part of the
 * cartridge. Its names are read from the world, and the rest is left to the engine's evaluator. */
#include "launch/expectation.h"

#include "engine/behavior/evaluate.h"
#include "engine/studio/probe.h"
#include "engine/world/reading.h"
#include "engine/world/rooms.h"
#include "model/expression.h"
#include "model/names.h"
#include "model/text/json.h"

#include <glib/gi18n-lib.h>

typedef struct {
  FgWorld *world;
  char *mistake; /* the first; it is one even where `and` or `or` would skip it */
  char *absence; /* the first name that the world does not have now */
} Assembly;

G_GNUC_PRINTF(2, 3) static FgInstruction refuse(char **complaint, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  *complaint = *complaint ? *complaint : g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return (FgInstruction){FG_OP_PROPERTY, FG_SCOPE_OTHER_BUILTIN}; /* It fails, as there is no other. */
}

typedef struct {
  FgHeap *heap;
  const char *name;
  FgValue value;
  gboolean is_found;
} Search;

static void look_at_property(void *data, const char *name, FgReading reading) {
  Search *search = data;
  if (fg_name_equal(name, search->name))
    search->is_found = fg_reading_to_value(search->heap, &reading, &search->value);
}

static FgInstruction assemble_name(Assembly *assembly, const FgTerm *term) {
  if (!term->prefix && fg_name_equal(term->text, "frame"))
    return (FgInstruction){FG_OP_FRAME};
  if (!term->prefix)
    return refuse(&assembly->mistake, _("Say whose “%s” it is, as in game.%s."), term->text, term->text);
  FgSerial who = fg_world_find_named(assembly->world, term->prefix);
  Search search = {&assembly->world->heap, term->text};
  if (who == FG_NOBODY)
    return refuse(&assembly->absence, _("There is no “%s” in the scene %s."), term->prefix,
                  fg_world_scene_name(assembly->world));
  fg_world_inspect_one(assembly->world, who, &(FgInspector){&search, .property = look_at_property});
  return search.is_found
             ? (FgInstruction){FG_OP_CONSTANT, .constant = search.value}
             : refuse(&assembly->absence, _("%s has no property “%s”."), term->prefix, term->text);
}

static FgInstruction assemble_kind(Assembly *assembly, const FgTerm *term) {
  const FgCartridge *cartridge = assembly->world->cartridge;
  for (guint32 kind = 0; kind < fg_cartridge_tile_kind(cartridge); kind++)
    if (kind - cartridge->header.actor_count >= cartridge->header.scene_count &&
        fg_name_equal(fg_kind_name(cartridge, kind), term->text))
      return (FgInstruction){FG_OP_CONSTANT, .constant = fg_who_to_value((FgOperand){FG_WHO_KIND, kind})};
  return refuse(&assembly->mistake, _("There is no actor called “%s”."), term->text);
}

static FgInstruction assemble_call(Assembly *assembly, const FgTerm *term) {
  guint32 index = fg_descriptor_index(FG_ROLE_FUNCTION, term->text);
  if (index == FG_NONE)
    return refuse(&assembly->mistake, _("There is no function called “%s”."), term->text);
  const FgDescriptor *function = fg_descriptor_at(FG_ROLE_FUNCTION, index);
  guint least = 0, most = 0;
  for (; function->parameters[most].name; most++)
    least += function->parameters[most].required;
  if (function->traits & FG_TRAIT_NEEDS_INSTANCE)
    return refuse(&assembly->mistake, _("“%s” is for actors, and a test cannot use it."), term->text);
  if (term->count < least || term->count > (function->traits & FG_TRAIT_VARIADIC ? FG_MAX_ARGUMENTS : most))
    return refuse(&assembly->mistake, _("%s() has the wrong number of values."), function->name);
  return (FgInstruction){FG_OP_CALL, term->count, index};
}

static FgInstruction assemble(Assembly *assembly, const FgTerm *term) {
  FgInstruction constant = {FG_OP_CONSTANT, .constant = term->number};
  switch (term->kind) {
  case FG_TERM_NUMBER:
    return constant;
  case FG_TERM_TEXT:
    fg_reading_to_value(&assembly->world->heap, &(FgReading){term->text}, &constant.constant);
    return constant;
  case FG_TERM_NAME:
    return assemble_name(assembly, term);
  case FG_TERM_KIND:
    return assemble_kind(assembly, term);
  case FG_TERM_CALL:
    return assemble_call(assembly, term);
  default:
    return (FgInstruction){term->opcode, .index = term->count};
  }
}

/* Evaluates the first `count` terms. Gives NULL, or why it could not. */
static char *evaluate(FgWorld *world, const GArray *terms, guint count, FgValue *value) {
  if (count > FG_STACK_SIZE)
    return g_strdup_printf(_("The expression holds more than %d values at once."), FG_STACK_SIZE);
  Assembly assembly = {world};
  g_autofree FgInstruction *code = g_new0(FgInstruction, count + 1);
  for (guint i = 0; i < count; i++)
    code[i] = assemble(&assembly, &g_array_index(terms, FgTerm, i));
  g_autofree char *absence = assembly.absence;
  if (assembly.mistake)
    return assembly.mistake;
  const FgCartridge *own = world->cartridge;
  FgCartridge borrowed = *own;
  char complaint[FG_COMPLAINT_SIZE] = "";
  borrowed.code = code;
  world->cartridge = &borrowed;
  gboolean succeeded = fg_evaluate(&(FgContext){world, &(FgRule){0}, FG_SCENE_SLOT, .complaint = complaint},
                                   &(FgOperand){0}, value);
  world->cartridge = own;
  return succeeded ? NULL : g_strdup(absence ? absence : complaint);
}

/* In a comparison with a plain number or text, how many terms the other side has. Otherwise 0. */
static guint count_subject(const GArray *terms) {
  const FgTerm *first = &g_array_index(terms, FgTerm, 0), *last = first + terms->len - 1;
  if (last->kind != FG_TERM_OPERATOR || last->opcode < FG_OP_EQUAL || last->opcode > FG_OP_GREATER_EQUAL)
    return 0;
  last -= last[-1].kind == FG_TERM_OPERATOR && last[-1].opcode == FG_OP_NEGATE ? 2 : 1;
  return last->kind == FG_TERM_NUMBER || last->kind == FG_TERM_TEXT ? (guint)(last - first) : 0;
}

static char *spell(FgReading reading) {
  return reading.text ? fg_expression_quote(reading.text) : fg_number_to_text(reading.number);
}

char *fg_expectation_check(FgWorld *world, const char *expression) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GArray) terms = fg_expression_parse(expression, &error);
  FgValue value = 0;
  g_autofree char *trouble = terms ? evaluate(world, terms, terms->len, &value) : g_strdup(error->message);
  if (trouble)
    return g_strdup_printf(_("Expected %s. %s"), expression, trouble);
  if (fg_heap_is_true(&world->heap, value))
    return NULL;
  if (!count_subject(terms) || (trouble = evaluate(world, terms, count_subject(terms), &value)))
    return g_strdup_printf(_("Expected %s, but that is not so."), expression);
  FgReading reading = fg_reading_of(&world->heap, value);
  g_autofree char *found = spell(reading);
  fg_reading_clear(&reading);
  return g_strdup_printf(_("Expected %s, but it is %s."), expression, found);
}

/* Suggestions */

typedef struct {
  FgWorld *world;
  GPtrArray *suggestions;
  const char *holder; /* of the properties that are being told of */
} Suggester;

static void free_suggestion(void *data) {
  g_free(((FgSuggestion *)data)->expression);
  g_free(((FgSuggestion *)data)->sentence);
  g_free(data);
}

/* Takes the strings. What cannot be written as an expression, such as a name with a space, is left out. */
static void suggest(const Suggester *suggester, FgSuggestion suggestion) {
  g_autofree char *fault = fg_expectation_check(suggester->world, suggestion.expression);
  g_ptr_array_add(suggester->suggestions, g_memdup2(&suggestion, sizeof suggestion));
  if (fault)
    g_ptr_array_remove_index(suggester->suggestions, suggester->suggestions->len - 1);
}

static gboolean has_changed(const FgWorld *world, const char *game_property) {
  const FgCartridge *cartridge = world->cartridge;
  guint32 column = fg_find_column(cartridge, FG_NONE, game_property);
  return column == FG_NONE || !fg_heap_equal(&world->heap, world->game[column],
                                             cartridge->values[cartridge->header.game_starts.first + column]);
}

static void suggest_property(void *data, const char *name, FgReading reading) {
  const Suggester *suggester = data;
  gboolean of_game = g_str_equal(suggester->holder, "game");
  guint32 builtin = of_game ? FG_NONE : fg_builtin_index(name);
  if (reading.items ||
      (builtin > FG_Y && builtin != FG_NONE && !(builtin == FG_STATE && reading.text && *reading.text)))
    return;
  gboolean is_rounded = !reading.text && reading.number != round(reading.number);
  reading.number = round(reading.number);
  g_autofree char *value = spell(reading), *path = g_strconcat(suggester->holder, ".", name, NULL);
  g_autofree char *subject =
      of_game ? g_strdup(name) : g_strdup_printf(_("%s of %s"), name, suggester->holder);
  suggest(suggester,
          (FgSuggestion){g_strdup_printf(is_rounded ? "round(%s) == %s" : "%s == %s", path, value),
                         g_strdup_printf(is_rounded ? _("%s is about %s") : _("%s is %s"), subject, value),
                         of_game && !is_rounded && has_changed(suggester->world, name)});
}

static void suggest_counts(const Suggester *suggester) {
  const FgWorld *world = suggester->world;
  const FgCartridge *cartridge = world->cartridge;
  FgSpan placements = fg_owner_kind(world, FG_SCENE_SLOT)->placements;
  g_autofree guint *placed = g_new0(guint, cartridge->header.counts.kinds),
                   *alive = g_new0(guint, cartridge->header.counts.kinds);
  for (guint32 i = placements.first; i < placements.first + placements.count; i++)
    placed[cartridge->placements[i].kind]++;
  FG_EACH_ITEM (slot, world->room.instances)
    alive[fg_owner(world, *slot)->kind] += fg_is_alive(world, *slot);
  for (guint32 kind = 0; kind < cartridge->header.actor_count; kind++) {
    const char *name = fg_kind_name(cartridge, kind);
    g_autofree char *quoted = name[fg_name_span(name)] ? fg_expression_quote(name) : g_strdup(name);
    if (placed[kind] && placed[kind] != alive[kind])
      suggest(suggester, (FgSuggestion){g_strdup_printf("count(%s) == %u", quoted, alive[kind]),
                                        g_strdup_printf(_("The number of %s is %u"), name, alive[kind])});
  }
}

GPtrArray *fg_expectations_suggest(FgWorld *world) {
  Suggester suggester = {world, g_ptr_array_new_with_free_func(free_suggestion), "game"};
  FgInspector inspector = {&suggester, .property = suggest_property};
  const char *scene = fg_kind_name(world->cartridge, fg_rooms_base_scene(world));
  g_autofree char *quoted = fg_expression_quote(scene);
  suggest(&suggester, (FgSuggestion){g_strdup_printf("scene_name() == %s", quoted),
                                     g_strdup_printf(_("The scene is %s"), scene), TRUE});
  fg_world_inspect_one(world, FG_GAME, &inspector);
  suggest_counts(&suggester);
  FgWhoIs hero;
  if (fg_world_describe(world, fg_world_find_hero(world), &hero)) {
    suggester.holder = *hero.name ? hero.name : hero.actor;
    fg_world_inspect_one(world, fg_world_find_hero(world), &inspector);
  }
  return suggester.suggestions;
}

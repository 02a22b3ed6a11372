/* Makes records of what a script declares, for script.h. The text form's reader checks them. */
#include "engine/declare.h"
#include "model/fields.h"
#include "model/names.h"
#include "model/script.h"
#include "model/text/json.h"
#include "model/text/text.h"

#include <glib/gi18n-lib.h>

enum { MOST_DECLARATIONS = 1000, IDS_PER_SCRIPT = 1 << 18 };

typedef struct {
  FgDeclarations *declarations;
  FgProject *scratch;
  GPtrArray *flags;
  char *complaint;
  guint count;
} Collector;

static const char *complain(Collector *collector, char *message) {
  g_free(collector->complaint);
  return collector->complaint = message;
}

static const char *count_one(Collector *collector) {
  if (++collector->count <= MOST_DECLARATIONS)
    return NULL;
  return complain(collector,
                  g_strdup_printf(_("A script can declare at most %d things."), MOST_DECLARATIONS));
}

static JsonNode *new_text(const char *word) {
  g_autofree char *valid = g_utf8_make_valid(word, -1);
  return fg_json_new_string(valid);
}

/* Takes `node`. */
static const char *add_record(Collector *collector, GPtrArray *records, FgRecordKind kind, JsonNode *node,
                              const char *function) {
  G_GNUC_UNUSED g_autoptr(JsonNode) taken = node;
  g_autoptr(GError) error = NULL;
  if (count_one(collector))
    return collector->complaint;
  gpointer record = fg_text_read_record(collector->scratch, kind, node, function, NULL, NULL, &error);
  if (!record)
    return complain(collector, g_strdup(error->message));
  g_ptr_array_add(records, record);
  return NULL;
}

static const char *add_input(void *data, const char *const *words, uint32_t count) {
  static const char *const keys[] = {"description", "key", "event", "modifiers", "command", "player"};
  Collector *collector = data;
  JsonNode *node = fg_json_new_object();
  double player = 0;
  for (guint i = 0; i < MIN(count, G_N_ELEMENTS(keys)); i++)
    json_object_set_member(json_node_get_object(node), keys[i],
                           i == 5 && fg_number_from_text(words[i], &player) ? fg_json_new_number(player)
                                                                            : new_text(words[i]));
  return add_record(collector, collector->declarations->inputs, FG_RECORD_INPUT_ROW, node, "MakeInput");
}

static const char *add_command(void *data, const char *const *words, uint32_t count, const char *privilege) {
  Collector *collector = data;
  JsonNode *node = fg_json_new_object(), *arguments = fg_json_new_array();
  JsonObject *object = json_node_get_object(node);
  json_object_set_member(object, "name", new_text(words[0]));
  json_object_set_member(object, "description", new_text(count > 1 ? words[1] : ""));
  json_object_set_member(object, "privilege", new_text(privilege ? privilege : "player"));
  for (guint i = 2; i < count; i++)
    json_array_add_element(json_node_get_array(arguments), new_text(words[i]));
  json_object_set_member(object, "arguments", arguments);
  return add_record(collector, collector->declarations->commands, FG_RECORD_COMMAND, node, "MakeCommand");
}

static const char *add_exposed(void *data, const char *name, const char *label) {
  Collector *collector = data;
  FgExposedProperty exposed = {g_utf8_make_valid(name, -1), g_utf8_make_valid(label, -1)};
  g_ptr_array_add(collector->declarations->exposed, g_memdup2(&exposed, sizeof exposed));
  return count_one(collector);
}

/* One whose name no expression could spell stays the script's own. */
static const char *add_property(void *data, const char *name, const char *text, double number, bool is_flag) {
  Collector *collector = data;
  g_autofree char *mistake = g_utf8_validate(name, -1, NULL) ? fg_name_explain_invalid(name) : g_strdup("");
  g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
  FgProperty *property = mistake ? NULL
                                 : fg_properties_set(collector->scratch, collector->declarations->properties,
                                                     name, valid, number);
  if (property && is_flag)
    g_ptr_array_add(collector->flags, property);
  return count_one(collector);
}

static void add_handler(void *data, const char *name) {
  g_ptr_array_add(((Collector *)data)->declarations->handlers, g_utf8_make_valid(name, -1));
}

static void note_error(void *data, uint32_t line, const char *message) {
  FgDeclarations *declarations = ((Collector *)data)->declarations;
  const char *conflict = fg_text_explain_conflict(declarations->source, line);
  declarations->error = g_utf8_make_valid(conflict ? conflict : message, -1);
  declarations->error_line = line;
}

static const char *translate(const char *text) {
  return _(text);
}

static void free_exposed(gpointer data) {
  FgExposedProperty *exposed = data;
  g_free(exposed->name);
  g_free(exposed->label);
  g_free(exposed);
}

/* A property that is exposed but given no default starts at 0. */
static void complete_exposed(Collector *collector) {
  FG_EACH (FgExposedProperty, exposed, collector->declarations->exposed) {
    const FgProperty *property = fg_records_find_named(collector->declarations->properties, exposed->name);
    exposed->is_flag = property && g_ptr_array_find(collector->flags, property, NULL);
    if (!property && fg_builtin_index(exposed->name) == FG_NONE)
      add_property(collector, exposed->name, NULL, 0, FALSE);
  }
}

static FgDeclarations *declare(const FgScript *script) {
  FgDeclarations *declarations = g_new(FgDeclarations, 1);
  *declarations = (FgDeclarations){g_strdup(script->source),
                                   g_ptr_array_new_with_free_func(fg_record_free),
                                   g_ptr_array_new_with_free_func(fg_record_free),
                                   g_ptr_array_new_with_free_func(fg_record_free),
                                   g_ptr_array_new_with_free_func(free_exposed),
                                   g_ptr_array_new_with_free_func(g_free)};
  g_autoptr(FgProject) scratch = fg_project_new("");
  g_autoptr(GPtrArray) flags = g_ptr_array_new();
  Collector collector = {declarations, scratch, flags};
  scratch->last_id = -(script->record.id % G_MAXINT + 1) * IDS_PER_SCRIPT;
  fg_script_declare(script->source, &(FgDeclarer){&collector, add_input, add_command, add_exposed,
                                                  add_property, add_handler, note_error, translate});
  complete_exposed(&collector);
  g_free(collector.complaint);
  return declarations;
}

const FgDeclarations *fg_script_declarations(const FgScript *script) {
  if (!script->declarations || !g_str_equal(script->declarations->source, script->source)) {
    fg_declarations_free(script->declarations);
    ((FgScript *)script)->declarations = declare(script);
  }
  return script->declarations;
}

void fg_declarations_free(FgDeclarations *declarations) {
  if (!declarations)
    return;
  GPtrArray *lists[] = {declarations->commands, declarations->inputs, declarations->properties,
                        declarations->exposed, declarations->handlers};
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
    g_ptr_array_unref(lists[i]);
  g_free(declarations->source);
  g_free(declarations->error);
  g_free(declarations);
}

char *fg_script_explain_syntax(const char *source, guint *line) {
  FgDeclarations found = {(char *)source};
  fg_script_check(source, &(FgDeclarer){&(Collector){&found}, .error = note_error, .translate = translate});
  *line = found.error_line;
  return found.error;
}

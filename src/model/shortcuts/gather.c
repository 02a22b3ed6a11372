#include "model/shortcuts/gather.h"

#include "model/expression.h"
#include "model/fields.h"
#include "model/fold.h"
#include "model/names.h"
#include "model/scope.h"
#include "model/shortcuts/file.h"
#include "model/shortcuts/keys.h"
#include "model/text/calls.h"
#include "model/text/text.h"

#include <glib/gi18n-lib.h>

typedef struct {
  FgProject *kit;       /* a clone of the project, which is cut down to what is needed */
  const FgOwner *owner; /* NULL while going through an actor that comes along whole */
  GHashTable *needed;   /* records of the kit's own lists */
  FgActor *own;         /* carries the part for the owner */
  FgScene *scene;       /* and this the part for every scene */
  /* The game that whole actors and scenes are to join, or NULL for a shortcut. */
  const FgProject *destination;
  GPtrArray *asked_of_others; /* the NAME of each other.NAME, or NULL for a shortcut */
  FgIndex *index;
  GPtrArray *waiting; /* those that are needed, and have yet to be gone through */
} Gathering;

static void need(const Gathering *gathering, gpointer record) {
  if (record && g_hash_table_add(gathering->needed, record))
    g_ptr_array_add(gathering->waiting, record);
}

static void need_named(const Gathering *gathering, FgRecordKind kind, const char *name) {
  /* Or else a door would bring the whole game with it. */
  if (kind == FG_RECORD_SCENE && gathering->destination &&
      fg_index_find_named(gathering->index, gathering->destination->scenes, name))
    return;
  need(gathering, fg_index_find_named(gathering->index, fg_project_list(gathering->kit, kind), name));
  if (kind == FG_RECORD_ACTOR)
    need(gathering, fg_index_find_named(gathering->index, gathering->kit->groups, name));
}

static void carry_property(const Gathering *gathering, FgOwner *carrier, const FgOwner *holder,
                           const char *name) {
  g_autoptr(GPtrArray) parts = fg_scope_parts(gathering->kit, holder);
  for (guint i = parts->len; i-- > 0 && !fg_records_find_named(carrier->properties, name);) {
    const FgProperty *property = fg_records_find_named(((FgOwner *)parts->pdata[i])->properties, name);
    if (property)
      g_ptr_array_add(carrier->properties, fg_record_copy(gathering->kit, property));
  }
}

static void carry_state(const Gathering *gathering, const char *name) {
  if (!gathering->owner || gathering->owner->record.kind != FG_RECORD_ACTOR)
    return;
  const FgState *state = fg_records_find_named(((FgActor *)gathering->owner)->states, name);
  if (!state || fg_records_find_named(gathering->own->states, name))
    return;
  g_ptr_array_add(gathering->own->states, fg_record_copy(gathering->kit, state));
  need(gathering, fg_records_find(gathering->kit->assets, state->picture));
}

static void carry_path(const Gathering *gathering, const char *name) {
  FG_EACH (FgScene, scene, gathering->kit->scenes) {
    const FgPath *path = fg_records_find_named(scene->paths, name);
    if (path && !fg_records_find_named(gathering->scene->paths, name))
      g_ptr_array_add(gathering->scene->paths, fg_record_copy(gathering->kit, path));
  }
}

static void need_property(const Gathering *gathering, const FgTerm *term) {
  const FgOwner *owner = gathering->owner;
  if (fg_term_has_prefix(term, "game")) {
    need_named(gathering, FG_RECORD_PROPERTY, term->text);
  } else if (fg_term_has_prefix(term, "scene") && !(owner && owner->record.kind == FG_RECORD_SCENE)) {
    FG_EACH (FgOwner, scene, gathering->kit->scenes)
      carry_property(gathering, &gathering->scene->owner, scene, term->text);
  } else if (owner && gathering->own && !fg_term_has_prefix(term, "other")) {
    carry_property(gathering, &gathering->own->owner, owner, term->text);
  } else if (gathering->asked_of_others && fg_term_has_prefix(term, "other")) {
    g_ptr_array_add(gathering->asked_of_others, g_strdup(term->text));
  }
}

gboolean fg_code_mentions(const char *code, const char *before, const char *name, const char *after) {
  g_autofree char *folded = fg_name_fold(name);
  g_autofree char *words = g_strconcat(before, folded, after, NULL);
  for (const char *at = strstr(code, words); at; at = strstr(at + 1, words))
    if (*after || !(g_ascii_isalnum(at[strlen(words)]) || at[strlen(words)] == '_'))
      return TRUE;
  return FALSE;
}

/* Whatever stands between two such quotes may be a name. */
static void scan_quotations(const Gathering *gathering, const char *code, char quote) {
  for (const char *start = strchr(code, quote), *end; start && (end = strchr(start + 1, quote));
       start = end) {
    g_autofree char *name = g_strndup(start + 1, (gsize)(end - start - 1));
    FG_EACH_FIELD (field, FG_RECORD_PROJECT)
      if (field->type == FG_FIELD_CHILDREN && field->kind != FG_RECORD_PLAY_TEST &&
          field->kind != FG_RECORD_PROPERTY && field->kind != FG_RECORD_COMMAND)
        need_named(gathering, field->kind, name);
  }
}

static void scan_prefixed(const Gathering *gathering, const char *code, const char *prefix,
                          FgRecordKind kind) {
  for (const char *at = code; (at = strstr(at, prefix));) {
    at += strlen(prefix);
    g_autofree char *name = g_strndup(at, fg_name_span(at));
    need_named(gathering, kind, name);
  }
}

/* Lua names things in quotes, as game.NAME, and as cmd_NAME. */
static void scan_code(const Gathering *gathering, const char *source) {
  g_autofree char *code = fg_name_fold(source);
  scan_quotations(gathering, code, '\'');
  scan_quotations(gathering, code, '"');
  scan_prefixed(gathering, code, "game.", FG_RECORD_PROPERTY);
  scan_prefixed(gathering, code, "cmd_", FG_RECORD_COMMAND);
}

static void scan_text(const Gathering *gathering, FgParameterType type, const char *text) {
  if (fg_scope_record_kind(type) != FG_RECORD_KIND_COUNT)
    need_named(gathering, fg_scope_record_kind(type), text);
  else if (type == FG_PARAMETER_STATE)
    carry_state(gathering, text);
  else if (type == FG_PARAMETER_PLACE)
    carry_path(gathering, text);
  else if (type == FG_PARAMETER_CODE)
    scan_code(gathering, text);
  g_autoptr(GArray) terms = type == FG_PARAMETER_TEMPLATE ? fg_expression_parse_template(text, NULL)
                            : type == FG_PARAMETER_PROPERTY || fg_parameter_takes_expressions(type)
                                ? fg_expression_parse(text, NULL)
                                : NULL;
  for (guint i = 0; terms && i < terms->len; i++) {
    const FgTerm *term = &g_array_index(terms, FgTerm, i);
    if (term->kind == FG_TERM_NAME)
      need_property(gathering, term);
    else if (term->kind == FG_TERM_KIND)
      need_named(gathering, FG_RECORD_ACTOR, term->text);
  }
}

static void scan_call(const Gathering *gathering, FgRole role, const FgCall *call) {
  const FgDescriptor *descriptor = fg_descriptor_find(role, call->name);
  FG_EACH (FgArgument, argument, call->arguments) {
    const FgParameter *parameter =
        descriptor ? fg_descriptor_find_parameter(descriptor, argument->parameter) : NULL;
    if (parameter)
      scan_text(gathering, parameter->type, argument->text);
  }
}

static gboolean scan(FgRecord *record, gpointer data) {
  const Gathering *gathering = data;
  FG_EACH_FIELD (field, record->kind) {
    guint count = 0;
    FgRecord **children = fg_field_children(field, record, &count);
    for (guint i = 0; field->kind == FG_RECORD_CALL && i < count; i++)
      scan_call(gathering, field->role, (FgCall *)children[i]);
    if (field->type == FG_FIELD_REFERENCE)
      need(gathering,
           fg_records_find(fg_project_list(gathering->kit, field->kind), FG_FIELD(FgId, record, field)));
    else if (field->traits & FG_FIELD_EXPRESSION)
      scan_text(gathering, FG_PARAMETER_NUMBER, FG_FIELD(char *, record, field));
  }
  if (record->kind == FG_RECORD_LABEL)
    scan_text(gathering, FG_PARAMETER_TEMPLATE, ((FgLabel *)record)->text);
  else if (record->kind == FG_RECORD_SCRIPT)
    scan_code(gathering, ((FgScript *)record)->source);
  return FALSE;
}

static void need_rows(const Gathering *gathering, const FgCommand *command) {
  FG_EACH (FgInputRow, row, gathering->kit->inputs)
    if (fg_input_row_sends(row, command))
      need(gathering, row);
}

/* A shortcut's scenes come along empty, so nothing in them is needed. */
static void follow_needs(const Gathering *gathering) {
  while (gathering->waiting->len) {
    gpointer record = g_ptr_array_steal_index(gathering->waiting, gathering->waiting->len - 1);
    FgRecordKind kind = ((FgRecord *)record)->kind;
    Gathering elsewhere = *gathering;
    elsewhere.owner = kind == FG_RECORD_SCENE ? record : NULL;
    if (kind == FG_RECORD_COMMAND)
      need_rows(gathering, record);
    else if (kind != FG_RECORD_SCENE || gathering->destination)
      fg_record_walk(record, scan, &elsewhere);
  }
}

static void drop_children(gpointer record, GHashTable *kept) {
  FG_EACH_FIELD (field, ((FgRecord *)record)->kind) {
    GPtrArray *children = field->type == FG_FIELD_CHILDREN ? FG_FIELD(GPtrArray *, record, field) : NULL;
    for (guint i = children ? children->len : 0; i-- > 0;)
      if (!g_hash_table_contains(kept, children->pdata[i]))
        g_ptr_array_remove_index(children, i);
  }
}

static void let_properties_yield(const GPtrArray *properties) {
  FG_EACH (FgProperty, property, properties) {
    g_autofree char *name = g_strconcat(property->name, "?", NULL);
    fg_set_text(&property->name, name);
  }
}

static void cut_down(const Gathering *gathering) {
  FgProject *kit = gathering->kit;
  drop_children(kit, gathering->needed);
  FG_EACH (FgScene, scene, kit->scenes)
    drop_children(scene, gathering->needed);
  FG_EACH (FgActor, actor, kit->actors)
    if (!fg_name_equal(actor->layer, FG_HUD_LAYER))
      fg_set_text(&actor->layer, "");
  let_properties_yield(kit->properties);
  let_properties_yield(gathering->own->owner.properties);
  let_properties_yield(gathering->scene->owner.properties);
  g_ptr_array_add(kit->actors, gathering->own);
  g_ptr_array_add(kit->scenes, gathering->scene);
}

/* other.NAME is a mistake in a game where nothing has NAME. */
static void need_holder(const Gathering *gathering, const char *name) {
  g_autoptr(GPtrArray) owners = fg_scope_owners(gathering->kit);
  FgOwner *first = NULL;
  FG_EACH (FgOwner, owner, owners) {
    if (owner->record.kind == FG_RECORD_SCENE || !fg_records_find_named(owner->properties, name))
      continue;
    if (g_hash_table_contains(gathering->needed, owner))
      return;
    first = first ? first : owner;
  }
  if (fg_builtin_index(name) == FG_NONE)
    need(gathering, first);
}

FgScene *fg_gather_records(FgProject *kit, const GArray *ids, const FgProject *destination) {
  g_autoptr(GHashTable) needed = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) asked = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) waiting = g_ptr_array_new();
  g_autoptr(FgIndex) index = fg_index_new();
  g_autoptr(GHashTable) answered = g_hash_table_new(g_str_hash, g_str_equal);
  Gathering gathering = {kit,         NULL,  needed, NULL,   fg_record_new(kit, FG_RECORD_SCENE),
                         destination, asked, index,  waiting};
  for (guint i = 0; i < ids->len; i++)
    need(&gathering, fg_project_find(kit, g_array_index(ids, FgId, i)));
  follow_needs(&gathering);
  for (guint i = 0; i < asked->len; i++) {
    if (g_hash_table_add(answered, asked->pdata[i]))
      need_holder(&gathering, asked->pdata[i]);
    follow_needs(&gathering);
  }
  drop_children(kit, needed);
  return gathering.scene;
}

/* The text form in one file */

static JsonNode *take_file(GTree *files, const char *path) {
  JsonNode *node = fg_json_parse(g_tree_lookup(files, path), path, NULL);
  g_tree_remove(files, path);
  return node;
}

static void inline_files(GTree *files, JsonObject *game, const char *key) {
  JsonArray *list = json_array_new();
  FG_EACH_ELEMENT (path, game, key)
    json_array_add_element(list, take_file(files, fg_node_text(path)));
  json_object_set_array_member(game, key, list);
}

static void take_carrier(JsonObject *game, const char *list, JsonObject *file, const char *key) {
  JsonArray *owners = json_object_get_array_member(game, list);
  guint last = json_array_get_length(owners) - 1;
  JsonObject *part = json_object_ref(json_array_get_object_element(owners, last));
  json_array_remove_element(owners, last);
  json_object_remove_member(part, "name");
  json_object_remove_member(part, "size");
  json_object_set_object_member(file, key, part);
}

static gboolean encode_file(gpointer path, gpointer bytes, gpointer object) {
  g_autofree char *text = g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  json_object_set_string_member(object, path, text);
  return FALSE;
}

static void write_kit(const FgProject *kit, JsonObject *file) {
  g_autoptr(GTree) files = fg_text_write(kit);
  JsonNode *node = take_file(files, FG_TEXT_MAIN_FILE);
  JsonObject *game = json_node_get_object(node), *encoded = json_object_new();
  json_object_remove_member(game, "format");
  FG_EACH_FIELD (field, FG_RECORD_PROJECT)
    if (field->type != FG_FIELD_CHILDREN)
      json_object_remove_member(game, field->key);
    else if ((field->traits & FG_FIELD_IN_FILES) && fg_member(game, field->key))
      inline_files(files, game, field->key);
  take_carrier(game, "scenes", file, "every_scene");
  take_carrier(game, "actors", file, "own");
  json_object_set_member(file, "game", node);
  g_tree_foreach(files, encode_file, encoded);
  json_object_set_object_member(file, "files", encoded);
}

static gboolean is_whole_among(const FgOwner *owner, const FgFold *fold, const GPtrArray *behaviors) {
  g_autoptr(GPtrArray) rows = fg_fold_list_rows(owner, fold);
  FG_EACH (FgBehavior, row, rows)
    if (!fg_records_find(behaviors, row->record.id))
      return FALSE;
  return rows->len > 0;
}

JsonNode *fg_gather_shortcut(const FgProject *project, const FgOwner *owner, const GPtrArray *behaviors,
                             const char *label, const char *description) {
  g_autoptr(FgProject) kit = fg_record_clone(project);
  g_autoptr(GHashTable) needed = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) waiting = g_ptr_array_new();
  Gathering gathering = {kit,
                         owner,
                         needed,
                         fg_record_new(kit, FG_RECORD_ACTOR),
                         fg_record_new(kit, FG_RECORD_SCENE),
                         .waiting = waiting};
  FG_EACH (FgBehavior, behavior, behaviors) {
    g_ptr_array_add(gathering.own->owner.behaviors, fg_record_copy(kit, behavior));
    fg_record_walk(behavior, scan, &gathering);
  }
  follow_needs(&gathering);
  FG_EACH (FgFold, fold, owner->folds)
    if (is_whole_among(owner, fold, behaviors))
      g_ptr_array_add(gathering.own->owner.folds, fg_record_copy(kit, fold));
  cut_down(&gathering);
  JsonNode *node = fg_json_new_object();
  JsonObject *file = json_node_get_object(node);
  json_object_set_string_member(file, "label", label);
  json_object_set_string_member(file, "description", description);
  json_object_set_string_member(file, "category", N_("My Shortcuts"));
  json_object_set_string_member(file, "owner", owner->record.kind == FG_RECORD_SCENE ? "scene" : "actor");
  json_object_set_boolean_member(file, "verbatim", TRUE);
  write_kit(kit, file);
  return node;
}

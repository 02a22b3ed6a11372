#include "model/compile/compiler.h"

#include "model/compile/layout.h"
#include "model/fields.h"
#include "model/names.h"
#include "model/scope.h"
#include "model/script.h"

GHashTable *fg_compiler_new_name_table(void) {
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void fg_compiler_init(FgCompiler *compiler, const FgProject *project, GPtrArray *problems) {
  memset(compiler, 0, sizeof *compiler);
  compiler->project = project;
  compiler->problems = problems;
  compiler->index = fg_index_new();
#define CREATE(Type, name) compiler->tables.name = g_array_new(FALSE, TRUE, sizeof(Type));
  FG_CARTRIDGE_TABLES(CREATE)
#undef CREATE
  compiler->strings = fg_compiler_new_name_table();
  compiler->names = fg_compiler_new_name_table();
  compiler->literals = fg_compiler_new_name_table();
  compiler->indices = g_hash_table_new(g_int64_hash, g_int64_equal);
  for (int kind = 0; kind < FG_RECORD_KIND_COUNT; kind++)
    compiler->by_name[kind] = fg_compiler_new_name_table();
  compiler->layouts = g_ptr_array_new_with_free_func((GDestroyNotify)fg_layout_free);
  compiler->scripts = fg_scripts_in_use(project);
  compiler->commands = fg_project_commands(project);
  compiler->runs_scripts = fg_scripts_are_run_by(project, NULL);
  fg_layout_init(&compiler->game);
  fg_compiler_name(compiler, "");
  fg_compiler_literal(compiler, "");
}

void fg_compiler_clear(FgCompiler *compiler) {
#define DESTROY(Type, name) g_array_unref(compiler->tables.name);
  FG_CARTRIDGE_TABLES(DESTROY)
#undef DESTROY
  g_hash_table_unref(compiler->strings);
  g_hash_table_unref(compiler->names);
  g_hash_table_unref(compiler->literals);
  g_hash_table_unref(compiler->indices);
  for (int kind = 0; kind < FG_RECORD_KIND_COUNT; kind++)
    g_hash_table_unref(compiler->by_name[kind]);
  g_ptr_array_unref(compiler->layouts);
  g_ptr_array_unref(compiler->scripts);
  g_ptr_array_unref(compiler->commands);
  fg_layout_clear(&compiler->game);
  fg_index_free(compiler->index);
  g_free(compiler->sources);
  g_clear_pointer(&compiler->places, g_hash_table_unref);
  g_clear_pointer(&compiler->layers, g_hash_table_unref);
  g_free(compiler->place);
}

gboolean fg_compiler_is_full(const FgCompiler *compiler) {
  guint64 bytes = 0;
#define WEIGH(Type, name) bytes += (guint64)compiler->tables.name->len * sizeof(Type);
  FG_CARTRIDGE_TABLES(WEIGH)
#undef WEIGH
  return bytes - compiler->tables.media->len > (guint64)FG_MOST_COMPILED_MEGABYTES << 20;
}

static void append_aligned(GByteArray *bytes, gconstpointer data, gsize size) {
  static const guint8 padding[8] = {0};
  if (size)
    g_byte_array_append(bytes, data, size);
  g_byte_array_append(bytes, padding, (8 - size % 8) % 8);
}

GBytes *fg_compiler_finish(FgCompiler *compiler) {
  GByteArray *bytes = g_byte_array_new();
  compiler->header.magic = FG_CARTRIDGE_MAGIC;
#define COUNT(Type, name) compiler->header.counts.name = compiler->tables.name->len;
#define APPEND(Type, name)                                                                                   \
  append_aligned(bytes, compiler->tables.name->data, compiler->tables.name->len * sizeof(Type));
  FG_CARTRIDGE_TABLES(COUNT)
  append_aligned(bytes, &compiler->header, sizeof compiler->header);
  FG_CARTRIDGE_TABLES(APPEND)
#undef COUNT
#undef APPEND
  return g_byte_array_free_to_bytes(bytes);
}

FgString fg_compiler_string(FgCompiler *compiler, const char *text) {
  gpointer offset = GUINT_TO_POINTER(compiler->tables.chars->len);
  if (!g_hash_table_lookup_extended(compiler->strings, text, NULL, &offset)) {
    offset = GUINT_TO_POINTER(compiler->tables.chars->len);
    g_hash_table_insert(compiler->strings, g_strdup(text), offset);
    g_array_append_vals(compiler->tables.chars, text, strlen(text) + 1);
  }
  return GPOINTER_TO_UINT(offset);
}

static guint32 intern(FgCompiler *compiler, GHashTable *known, GArray *table, const char *key,
                      const char *text) {
  gpointer index;
  if (g_hash_table_lookup_extended(known, key, NULL, &index))
    return GPOINTER_TO_UINT(index);
  FgString string = fg_compiler_string(compiler, text);
  g_hash_table_insert(known, g_strdup(key), GUINT_TO_POINTER(table->len));
  return g_array_append_val(table, string)->len - 1;
}

guint32 fg_compiler_name(FgCompiler *compiler, const char *name) {
  g_autofree char *folded = fg_name_fold(name);
  return intern(compiler, compiler->names, compiler->tables.names, folded, name);
}

FgValue fg_compiler_literal(FgCompiler *compiler, const char *text) {
  return fg_text_value(intern(compiler, compiler->literals, compiler->tables.literals, text, text));
}

void fg_compiler_go_to(FgCompiler *compiler, FgSpot spot, const char *place_format, ...) {
  va_list arguments;
  va_start(arguments, place_format);
  g_free(compiler->place);
  compiler->place = g_strdup_vprintf(place_format, arguments);
  va_end(arguments);
  compiler->spot = spot;
}

G_GNUC_PRINTF(3, 0)
static void report(FgCompiler *compiler, FgSeverity severity, const char *format, va_list arguments) {
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  if (!compiler->is_repeating)
    fg_problems_add(compiler->problems, severity, compiler->place, compiler->spot, message);
}

guint32 fg_compiler_error(FgCompiler *compiler, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(compiler, FG_SEVERITY_ERROR, format, arguments);
  va_end(arguments);
  return FG_NONE;
}

void fg_compiler_warn(FgCompiler *compiler, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(compiler, FG_SEVERITY_WARNING, format, arguments);
  va_end(arguments);
}

gboolean fg_compiler_suggests(const FgCompiler *compiler) {
  enum { MOST_SUGGESTIONS = 200 };
  return !compiler->is_repeating && compiler->problems->len < MOST_SUGGESTIONS;
}

guint32 fg_compiler_unknown(FgCompiler *compiler, const char *format, const char *word,
                            const GPtrArray *known) {
  g_autofree char *message = g_strdup_printf(format, word);
  g_autofree char *helpful = fg_compiler_suggests(compiler) ? fg_name_suggest(message, word, known) : NULL;
  return fg_compiler_error(compiler, "%s", helpful ? helpful : message);
}

guint32 fg_compiler_require_name(FgCompiler *compiler, const char *format, const char *word,
                                 GPtrArray *known) {
  if (!g_ptr_array_find_with_equal_func(known, word, (GEqualFunc)fg_name_equal, NULL))
    fg_compiler_unknown(compiler, format, word, known);
  g_ptr_array_unref(known);
  return fg_compiler_name(compiler, word);
}

/* `folded` is a table of all the names that `list` gives. */
static guint32 require_listed(FgCompiler *compiler, const char *format, const char *word, GHashTable **folded,
                              GPtrArray *(*list)(const FgProject *project)) {
  if (!*folded) {
    g_autoptr(GPtrArray) names = list(compiler->project);
    *folded = fg_compiler_new_name_table();
    FG_EACH (char, name, names)
      g_hash_table_add(*folded, fg_name_fold(name));
  }
  g_autofree char *wanted = fg_name_fold(word);
  return g_hash_table_contains(*folded, wanted)
             ? fg_compiler_name(compiler, word)
             : fg_compiler_require_name(compiler, format, word, list(compiler->project));
}

guint32 fg_compiler_require_place(FgCompiler *compiler, const char *word) {
  return require_listed(compiler, _("No scene has a path or an instance called “%s”."), word,
                        &compiler->places, fg_scope_places);
}

static GPtrArray *list_all_layers(const FgProject *project) {
  return fg_scope_layers(project, NULL);
}

guint32 fg_compiler_require_layer(FgCompiler *compiler, const char *word) {
  return require_listed(compiler, _("There is no layer called “%s”."), word, &compiler->layers,
                        list_all_layers);
}

void fg_compiler_claim_name(FgCompiler *compiler, GHashTable *seen, gconstpointer record) {
  const char *name = fg_record_name(record);
  g_autofree char *mistake = fg_scope_explain_invalid_name(((const FgRecord *)record)->kind, name);
  g_autofree char *folded = fg_name_fold(name);
  gconstpointer earlier = g_hash_table_lookup(seen, folded);
  if (mistake)
    fg_compiler_error(compiler, "%s", mistake);
  else if (earlier)
    fg_compiler_error(compiler, _("The name “%s” is taken by “%s”. Names match in any letter case."), name,
                      fg_record_name(earlier));
  else if (*name)
    g_hash_table_insert(seen, g_steal_pointer(&folded), (gpointer)record);
}

void fg_compiler_declare(FgCompiler *compiler, const GPtrArray *records, guint32 first_index) {
  FG_EACH (FgRecord, record, records) {
    FgRecordKind kind =
        record->kind == FG_RECORD_GROUP ? FG_RECORD_ACTOR : record->kind; /* They share their names. */
    gboolean is_owner = kind == FG_RECORD_ACTOR || kind == FG_RECORD_SCENE;
    fg_compiler_go_to(compiler, is_owner ? (FgSpot){.owner = record->id} : (FgSpot){.record = record->id},
                      "%s", fg_record_name(record));
    fg_compiler_claim_name(compiler, compiler->by_name[kind], record);
    g_hash_table_insert(compiler->indices, &record->id, GUINT_TO_POINTER(++first_index));
  }
}

gpointer fg_compiler_find(const FgCompiler *compiler, FgRecordKind kind, const char *name) {
  g_autofree char *folded = fg_name_fold(name);
  return g_hash_table_lookup(compiler->by_name[kind], folded);
}

guint32 fg_compiler_index(const FgCompiler *compiler, FgId id) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(compiler->indices, &id)) - 1;
}

static const char *unknown_format(FgRecordKind kind) {
  switch (kind) {
  case FG_RECORD_ACTOR:
    return _("There is no actor called “%s”.");
  case FG_RECORD_SCENE:
    return _("There is no scene called “%s”.");
  case FG_RECORD_ASSET:
    return _("There is no picture called “%s”.");
  case FG_RECORD_SCRIPT:
    return _("There is no script called “%s”.");
  case FG_RECORD_SOUND:
    return _("There is no sound called “%s”.");
  default:
    return _("The command “%s” is not declared.");
  }
}

guint32 fg_compiler_look_up(FgCompiler *compiler, FgRecordKind kind, const char *name,
                            const FgChoice *choices) {
  const FgRecord *found = fg_compiler_find(compiler, kind, name);
  if (found)
    return fg_compiler_index(compiler, found->id);
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  FG_EACH (FgRecord, record,
           kind == FG_RECORD_COMMAND ? compiler->commands : fg_project_list(compiler->project, kind))
    g_ptr_array_add(known, (char *)fg_record_name(record));
  if (kind == FG_RECORD_ACTOR)
    fg_records_collect_names(compiler->project->groups, known);
  for (; choices && choices->name; choices++)
    g_ptr_array_add(known, (char *)choices->name);
  return fg_compiler_unknown(compiler, unknown_format(kind), name, known);
}

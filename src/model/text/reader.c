#include "model/text/reader.h"

#include "model/error.h"
#include "model/names.h"

#include <glib/gi18n-lib.h>

enum { MAX_MISTAKES = 100 };

typedef struct {
  const FgField *field;
  FgId *target;
  char *name, *place;
} ForwardReference;

static void clear_reference(gpointer data) {
  ForwardReference *reference = data;
  g_free(reference->name);
  g_free(reference->place);
}

void fg_reader_init(FgReader *reader, FgProject *project) {
  *reader = (FgReader){.project = project, .mistakes = g_string_new(NULL), .index = fg_index_new()};
  reader->scripts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  reader->forward_references = g_array_new(FALSE, FALSE, sizeof(ForwardReference));
  g_array_set_clear_func(reader->forward_references, clear_reference);
}

/* "actors/Hero.json: actor 2 (Hero), behavior 3 (Jump), action 1" */
static void append_place(GString *out, const FgPlace *place) {
  if (place->file)
    g_string_append(out, place->file);
  else
    append_place(out, place->outer);
  if (!place->noun)
    return;
  g_string_append(out, place->file || !place->outer->noun ? ": " : ", ");
  g_string_append(out, _(place->noun));
  if (place->number)
    g_string_append_printf(out, " %u", place->number);
  if (place->name && *place->name)
    g_string_append_printf(out, " (%s)", place->name);
}

void fg_reader_mistake(FgReader *reader, const char *format, ...) {
  if (++reader->mistake_count > MAX_MISTAKES)
    return;
  if (reader->mistakes->len > 0)
    g_string_append_c(reader->mistakes, '\n');
  gsize start = reader->mistakes->len;
  if (reader->place) {
    append_place(reader->mistakes, reader->place);
    g_string_append(reader->mistakes, ": ");
  }
  va_list arguments;
  va_start(arguments, format);
  g_string_append_vprintf(reader->mistakes, format, arguments);
  va_end(arguments);
  /* A mistake is one line, whatever the names in it hold. */
  g_strdelimit(reader->mistakes->str + start, "\n\r\x1b", ' ');
}

void fg_reader_unknown(FgReader *reader, const char *format, const char *word, const GPtrArray *known) {
  g_autofree char *message = g_strdup_printf(format, word);
  g_autofree char *advice =
      reader->mistake_count < MAX_MISTAKES ? fg_name_suggest(message, word, known) : NULL;
  fg_reader_mistake(reader, "%s", advice ? advice : message);
}

gboolean fg_reader_expect(FgReader *reader, gboolean holds, const char *key, const char *what) {
  if (!holds && key)
    /* Translators: the second %s is a phrase such as "a number". */
    fg_reader_mistake(reader, _("“%s” must be %s."), key, what);
  else if (!holds)
    fg_reader_mistake(reader, _("This must be %s."), what);
  return holds;
}

static gboolean resolve(FgReader *reader, FgRecordKind kind, const char *name, FgId *target) {
  const FgRecord *found = fg_index_find_named(reader->index, fg_project_list(reader->project, kind), name);
  if (found)
    *target = found->id;
  return found != NULL;
}

void fg_reader_refer(FgReader *reader, const FgField *field, FgRecord *record, const char *name) {
  FgId *target = &FG_FIELD(FgId, record, field);
  if (resolve(reader, field->kind, name, target))
    return;
  GString *place = g_string_new(NULL);
  append_place(place, reader->place);
  ForwardReference reference = {field, target, g_strdup(name), g_string_free(place, FALSE)};
  g_array_append_val(reader->forward_references, reference);
}

static void resolve_forward(FgReader *reader, const ForwardReference *reference) {
  FgRecordKind kind = reference->field->kind;
  /* What a missing file holds is unknown, and one mistake should not look like a hundred. */
  if (resolve(reader, kind, reference->name, reference->target) || reader->missed_a_file)
    return;
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  if (reader->mistake_count < MAX_MISTAKES)
    fg_records_collect_names(fg_project_list(reader->project, kind), known);
  /* Translators: such as: There is no actor called “Hero”. Keep the %%s as it is. */
  g_autofree char *format = g_strdup_printf(_("There is no %s called “%%s”."), _(fg_record_types[kind].noun));
  FgPlace place = {.file = reference->place};
  reader->place = &place;
  fg_reader_unknown(reader, format, reference->name, known);
  reader->place = NULL;
}

GBytes *fg_reader_get_file(FgReader *reader, const char *path) {
  if (reader->bytes > FG_MAX_PROJECT_BYTES)
    return NULL;
  g_autofree char *inside = fg_text_normalize_path(path);
  g_autoptr(GError) error = NULL;
  GBytes *bytes = inside && reader->source ? reader->source(reader->source_data, inside, &error) : NULL;
  if (error)
    fg_reader_mistake(reader, "%s", error->message);
  else if (!bytes)
    fg_reader_mistake(reader, _("The path “%s” leads outside the game’s folder."), path);
  reader->bytes += bytes ? (gint64)g_bytes_get_size(bytes) : 0;
  if (reader->bytes > FG_MAX_PROJECT_BYTES)
    fg_reader_mistake(reader, _("With “%s”, the game’s files pass the limit of 2 GB."), path);
  return bytes;
}

gboolean fg_reader_finish(FgReader *reader, GError **error) {
  reader->place = NULL;
  for (guint i = 0; i < reader->forward_references->len; i++)
    resolve_forward(reader, &g_array_index(reader->forward_references, ForwardReference, i));
  g_array_unref(reader->forward_references);
  g_hash_table_unref(reader->scripts);
  fg_index_free(reader->index);

  g_autoptr(GString) mistakes = reader->mistakes;
  if (reader->mistake_count > MAX_MISTAKES) {
    guint more = reader->mistake_count - MAX_MISTAKES;
    g_string_append_c(mistakes, '\n');
    g_string_append_printf(
        mistakes,
        g_dngettext(GETTEXT_PACKAGE, "There is %u more mistake.", "There are %u more mistakes.", more), more);
  }
  return reader->mistake_count == 0 || fg_fail(error, FG_ERROR_INVALID, "%s", mistakes->str);
}

/* What the parts of the text form's reader share. A mistake is noted and reading goes on, so that the author
 * hears of them all at once. */
#pragma once

#include "model/fields.h"
#include "model/index.h"
#include "model/text/json.h"
#include "model/text/text.h"

/* One step of the way to what is being read. It lives on the stack of the function that takes the step. */
typedef struct FgPlace {
  const struct FgPlace *outer;
  const char *file; /* where a file begins; otherwise NULL */
  const char *noun; /* NULL for a whole file */
  guint number;     /* from 1; 0 for something that there is one of */
  const char *name; /* may be NULL */
} FgPlace;

typedef struct {
  FgProject *project;
  FgFileSource source; /* may be NULL */
  gpointer source_data;
  gboolean keeps_unknown_calls;
  gboolean missed_a_file;
  gint64 bytes; /* of the files so far, each as often as it is named */
  const FgPlace *place;
  GString *mistakes;
  guint mistake_count;
  FgIndex *index;
  GHashTable *scripts; /* by the path of their file */
  GArray *forward_references;
} FgReader;

void fg_reader_init(FgReader *reader, FgProject *project);
/* Resolves what is left, and frees the reader. FALSE if there were mistakes. */
gboolean fg_reader_finish(FgReader *reader, GError **error);

void fg_reader_mistake(FgReader *reader, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* `format` has one %s, for `word`. The nearest of the `known` strings is suggested. */
void fg_reader_unknown(FgReader *reader, const char *format, const char *word, const GPtrArray *known);
/* Gives `holds`, and notes that `key` must be `what` if that is FALSE. */
gboolean fg_reader_expect(FgReader *reader, gboolean holds, const char *key, const char *what);

/* Points a reference at the record called `name`, which may not have been read yet. */
void fg_reader_refer(FgReader *reader, const FgField *field, FgRecord *record, const char *name);

/* The bytes of a file that the text form names, or NULL after a mistake. */
GBytes *fg_reader_get_file(FgReader *reader, const char *path);

/* Any field but children. */
void fg_reader_read_value(FgReader *reader, const FgField *field, FgRecord *record, JsonNode *node);
void fg_reader_read_call(FgReader *reader, FgRole role, FgCall *call, JsonNode *node);
/* NULL after a mistake. */
FgScript *fg_reader_read_script(FgReader *reader, JsonNode *node);

/* What the parts of the compiler share: the cartridge's growing tables, the names seen so far, and the place
 * that is being compiled. A part that finds a mistake reports it and carries on with any value at all, since
 * a cartridge with an error is thrown away. */
#pragma once

#include "engine/cartridge.h"
#include "model/compile.h"
#include "model/index.h"

#include <glib/gi18n-lib.h>

enum { FG_MOST_COMPILED_MEGABYTES = 512 };

#define FG_TABLE_ARRAY(Type, name) GArray *name;

/* Where one holder of properties keeps them. */
typedef struct {
  GHashTable *columns; /* by folded name */
  GArray *named;       /* FgNamedColumn */
  gboolean runs_scripts;
  GArray *starts; /* an FgValue for each column */
} FgLayout;

typedef struct {
  const FgProject *project;
  GPtrArray *problems;
  FgCartridgeHeader header;
  struct {
    FG_CARTRIDGE_TABLES(FG_TABLE_ARRAY)
  } tables;
  GHashTable *strings, *names, *literals;
  GHashTable *indices;                       /* of records that the cartridge lists, by id */
  GHashTable *by_name[FG_RECORD_KIND_COUNT]; /* those same records, by folded name */
  GPtrArray *layouts;                        /* one for each kind */
  FgLayout game;
  GPtrArray *scripts, *commands; /* those in use, and all of them with theirs */
  gboolean runs_scripts;         /* or any code */
  FgHandlers
      attachable_handlers; /* of the scripts that may be attached while playing; 0 only if there are none */
  FgIndex *index;
  /* Each is made when it is first needed. */
  char *sources;               /* fg_scripts_fold_sources() */
  GHashTable *places, *layers; /* the folded names in all scenes */

  char *place;
  FgSpot spot;
  gboolean is_repeating; /* what is being compiled has been checked before, in its own owner */
  const FgOwner *owner;
  const FgBehavior *behavior;
  GPtrArray *arguments; /* the names that its event offers */
} FgCompiler;

/* Appends an item to one of the tables, and gives its index. */
#define FG_EMIT(compiler, table, Type, ...)                                                                  \
  (g_array_append_vals((compiler)->tables.table, &(Type){__VA_ARGS__}, 1)->len - 1)

/* From `first` to the table's end. */
#define FG_SPAN_SINCE(compiler, table, first) ((FgSpan){(first), (compiler)->tables.table->len - (first)})

void fg_compiler_init(FgCompiler *compiler, const FgProject *project, GPtrArray *problems);
void fg_compiler_clear(FgCompiler *compiler);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FgCompiler, fg_compiler_clear)

GBytes *fg_compiler_finish(FgCompiler *compiler);

FgString fg_compiler_string(FgCompiler *compiler, const char *text);
guint32 fg_compiler_name(FgCompiler *compiler, const char *name);
FgValue fg_compiler_literal(FgCompiler *compiler, const char *text);

/* Says where the problems that follow are. */
void fg_compiler_go_to(FgCompiler *compiler, FgSpot spot, const char *place_format, ...) G_GNUC_PRINTF(3, 4);

/* Whether an unknown word still gets the nearest known one, which takes a search through all of them. */
gboolean fg_compiler_suggests(const FgCompiler *compiler);

/* These give FG_NONE, to stand for what could not be compiled. */
guint32 fg_compiler_error(FgCompiler *compiler, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* `format` holds one %s, for `word`. The nearest of the `known` strings is suggested. */
guint32 fg_compiler_unknown(FgCompiler *compiler, const char *format, const char *word,
                            const GPtrArray *known);
void fg_compiler_warn(FgCompiler *compiler, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* An error unless `word` is among the `known` strings, which it takes. Gives `word` as a name. */
guint32 fg_compiler_require_name(FgCompiler *compiler, const char *format, const char *word,
                                 GPtrArray *known);

/* The same for a place, or a layer, of any scene. */
guint32 fg_compiler_require_place(FgCompiler *compiler, const char *word);
guint32 fg_compiler_require_layer(FgCompiler *compiler, const char *word);

/* Whether the tables have passed their limit. A small game can get there by using one large part many times.
 */
gboolean fg_compiler_is_full(const FgCompiler *compiler);

/* Numbers the records from `first_index`, and checks their names. */
void fg_compiler_declare(FgCompiler *compiler, const GPtrArray *records, guint32 first_index);
/* Checks a record's name, and that `seen` does not have it yet. */
void fg_compiler_claim_name(FgCompiler *compiler, GHashTable *seen, gconstpointer record);
GHashTable *fg_compiler_new_name_table(void);

/* A declared record, or NULL. */
gpointer fg_compiler_find(const FgCompiler *compiler, FgRecordKind kind, const char *name);
/* A declared record's index, or FG_NONE. */
guint32 fg_compiler_index(const FgCompiler *compiler, FgId id);
/* The index of the declared record with that name. An unknown one is an error; `choices` may be suggested
 * too. */
guint32 fg_compiler_look_up(FgCompiler *compiler, FgRecordKind kind, const char *name,
                            const FgChoice *choices);

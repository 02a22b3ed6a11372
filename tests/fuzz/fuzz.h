/* What Fungo's parsers are fuzzed through. The same targets run under libFuzzer and in test-fuzz.c. */
#pragma once

#include "launch/input-file.h"
#include "model/project.h"

typedef struct {
  const char *name;
  /* Takes any bytes, and aborts if it finds a fault. Gives whether the parser accepted them. */
  gboolean (*run)(GBytes *input);
  /* Adds GBytes to start from, beyond those in seeds/NAME. May be NULL. */
  void (*add_seeds)(GPtrArray *seeds);
  guint short_runs; /* how many inputs test-fuzz.c makes */
} FgFuzzTarget;

/* targets.c */

/* Ends with a NULL name. */
extern const FgFuzzTarget fg_fuzz_targets[];

/* The GBytes of each file in that folder of tests/fuzz, in the order of their names. */
GPtrArray *fg_fuzz_read_folder(const char *kind, const FgFuzzTarget *target);
GPtrArray *fg_fuzz_seeds(const FgFuzzTarget *target);
/* A temporary folder, which goes when the program ends. */
char *fg_fuzz_path(const char *name);
/* Quickly, with no care for a crash. `bytes` may be NULL. */
void fg_fuzz_write(const char *path, GBytes *bytes);
/* As valid UTF-8, which is all that a field or a decoded file can hold. */
char *fg_fuzz_text(GBytes *input);

/* mutate.c */

/* Makes one change that tends to keep brackets and quotes paired, with parts from `seeds`. */
void fg_fuzz_mutate(GString *text, const GPtrArray *seeds, GRand *random);

/* play.c */

/* Aborts unless a refusal has a message that can be shown. Gives FALSE. */
gboolean fg_fuzz_check_refusal(const GError *error);
/* Aborts unless the text form of `project` can be read, and gives the same text again. */
void fg_fuzz_check_text_form(const FgProject *project);
/* Checks, runs and paints the game, and aborts unless a replay gives the same state. `input` and
 * `expectation` may be NULL. Gives FALSE if the check finds errors. */
gboolean fg_fuzz_play(const FgProject *project, const FgInputFile *input, const char *expectation);

/* The targets: lines.c, games.c and imports.c */

gboolean fg_fuzz_expression(GBytes *input);
gboolean fg_fuzz_command(GBytes *input);
gboolean fg_fuzz_input_file(GBytes *input);
gboolean fg_fuzz_text_form(GBytes *input);
void fg_fuzz_seed_text_form(GPtrArray *seeds);
gboolean fg_fuzz_rows(GBytes *input);
void fg_fuzz_seed_rows(GPtrArray *seeds);
gboolean fg_fuzz_import(GBytes *input);

/* An input may hold several files: first the main one, and then each other after a line such as "=== a.lua".
 * Gives a tree like that of fg_files_new(). */
GTree *fg_fuzz_split(GBytes *input, const char *main_file);

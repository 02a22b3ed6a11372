/* fungo-cli's commands. main.c reads the command line, and each of these does one job. */
#pragma once

#include "launch/run.h"
#include "store/store.h"

/* Options are kept as they were typed, and are NULL or FALSE where they were not. */
typedef struct {
  const char *command;
  char **operands;
  guint operand_count;
  gboolean force, credit, list, save, separate, zip, remix, network;
  char **only;
  char *cell, *margin, *spacing;
  char *frames, *input, *seed, *scene, *screenshot, *target, *output, *delete, *property;
  char *port, *record;
} FgRequest;

/* Prints the complaint, and how to get help. */
FgExitStatus fg_usage_error(const FgRequest *request, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Reports an error, which may be NULL, and tells of --force where that would help. */
FgExitStatus fg_cli_report_writing(const GError *error);

FgExitStatus fg_cli_read_run_options(const FgRequest *request, FgRunOptions *options);
/* Leaves `seed` as it is if none was given. */
FgExitStatus fg_cli_read_seed(const FgRequest *request, guint64 *seed);

/* For editing. Of a game in another form, it says how to make a project file. */
FgStore *fg_cli_open_project(const char *path, GError **error);

/* Adds a line to the error of opening `path`, if there is one and a backup would help. */
void fg_cli_point_to_backup(const char *path, GError **error);

FgExitStatus fg_cli_import(const FgRequest *request);
FgExitStatus fg_cli_join(const FgRequest *request);
FgExitStatus fg_cli_new(const FgRequest *request);
FgExitStatus fg_cli_shortcut(const FgRequest *request);
FgExitStatus fg_cli_versions(const FgRequest *request);

/* These take the game that the first operand names. */
FgExitStatus fg_cli_pack(const FgRequest *request, const FgProject *game);
FgExitStatus fg_cli_unpack(const FgRequest *request, const FgProject *game);
FgExitStatus fg_cli_export(const FgRequest *request, const FgProject *game);
FgExitStatus fg_cli_check(const FgRequest *request, const FgProject *game);
FgExitStatus fg_cli_tags(const FgRequest *request, const FgProject *game);
FgExitStatus fg_cli_test(const FgRequest *request, const FgProject *game);
FgExitStatus fg_cli_run(const FgRequest *request, const FgProject *game);
FgExitStatus fg_cli_why(const FgRequest *request, const FgProject *game);
FgExitStatus fg_cli_host(const FgRequest *request, const FgProject *game);
FgExitStatus fg_cli_play(const FgRequest *request, const FgProject *game);

/* These look at the options alone, so that wrong usage is told before any file is read. */
FgExitStatus fg_cli_vet_export(const FgRequest *request);
FgExitStatus fg_cli_vet_host(const FgRequest *request);
FgExitStatus fg_cli_vet_join(const FgRequest *request);
FgExitStatus fg_cli_vet_run(const FgRequest *request);
FgExitStatus fg_cli_vet_why(const FgRequest *request);
FgExitStatus fg_cli_vet_play(const FgRequest *request);

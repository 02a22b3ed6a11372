/* How the programs that have no window speak to a terminal. They write UTF-8 in every locale. */
#pragma once

#include "model/problem.h"

typedef enum { FG_EXIT_DONE, FG_EXIT_FAULT, FG_EXIT_USAGE } FgExitStatus;

/* One line on standard output, or on standard error. */
void fg_say(const char *format, ...) G_GNUC_PRINTF(1, 2);
void fg_complain(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Prints `error` if it is not NULL, and gives the exit status for that. */
FgExitStatus fg_report_error(const GError *error);
void fg_report_problems(const GPtrArray *problems);

#include "launch/report.h"

#include "model/project.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

G_GNUC_PRINTF(2, 0) static void print_line(FILE *stream, const char *format, va_list arguments) {
  g_autofree char *line = g_strdup_vprintf(format, arguments);
  /* A name in a stranger's game must not be able to give the terminal orders. */
  for (guchar *at = (guchar *)line; *at; at++) {
    if (at[0] == 0xc2 && at[1] >= 0x80 && at[1] < 0xa0)
      at[1] = 0xa0;
    else if (g_ascii_iscntrl(*at) && *at != '\n' && *at != '\t')
      *at = ' ';
  }
  (void)fprintf(stream, "%s\n", line);
}

void fg_say(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print_line(stdout, format, arguments);
  va_end(arguments);
}

void fg_complain(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print_line(stderr, format, arguments);
  va_end(arguments);
}

FgExitStatus fg_report_error(const GError *error) {
  if (!error)
    return FG_EXIT_DONE;
  g_auto(GStrv) lines = g_strsplit(error->message, "\n", -1);
  for (char **line = lines; *line; line++)
    fg_complain(_("error: %s"), *line);
  return FG_EXIT_FAULT;
}

void fg_report_problems(const GPtrArray *problems) {
  FG_EACH (FgProblem, problem, problems) {
    if (problem->fix.label)
      /* Translators: the last %s is such as “Move Reset above Land”. */
      fg_complain(_("warning: %s: %s %s."), problem->place, problem->message, problem->fix.label);
    else
      fg_complain(problem->severity == FG_SEVERITY_ERROR ? _("error: %s: %s") : _("warning: %s: %s"),
                  problem->place, problem->message);
  }
}

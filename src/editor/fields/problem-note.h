/* A problem in words, beside an icon. It is hidden while there is none. */
#pragma once

#include "model/problem.h"

#include <gtk/gtk.h>

#define FG_TYPE_PROBLEM_NOTE (fg_problem_note_get_type())
G_DECLARE_FINAL_TYPE(FgProblemNote, fg_problem_note, FG, PROBLEM_NOTE, GtkBox)

void fg_problem_note_show(FgProblemNote *self, const FgProblem *problem);
void fg_problem_note_show_error(FgProblemNote *self, const GError *error);

/* The gravest problem at a spot, or NULL. What `spot` leaves at 0 or NULL matches anything. */
const FgProblem *fg_problem_at(const GPtrArray *problems, FgSpot spot);

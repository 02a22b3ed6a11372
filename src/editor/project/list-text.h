/* Lists as people type them. No GTK here. */
#pragma once

#include "model/project.h"

/* A property's items, one to a line. A text that would read as a number, or as nothing, stands in quotes,
 * and a line break within one is ↵. */
char *fg_items_show(const FgProperty *property);
/* Makes the property that list. Blank lines are passed over. */
void fg_items_read(FgProject *project, FgProperty *property, const char *typed);

/* The cells of an animation, with runs shortened: "1-4, 6". */
char *fg_frames_show(const char *frames);
/* What FgState.frames holds for such a text, or NULL if it is none. */
char *fg_frames_read(const char *typed);
/* `frames` without the cell if it has it, and otherwise with the cell at its end. */
char *fg_frames_toggle(const char *frames, int cell);

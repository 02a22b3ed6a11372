/* What the parts of the easel share. */
#pragma once

#include "editor/picture/easel.h"

void fg_easel_tell(FgEasel *self, const char *message);
/* Puts the frames in the document. The label is a format that takes the picture's name. */
void fg_easel_store(FgEasel *self, const char *label);
/* The same, unless the current frame is still as `before`. */
void fg_easel_store_change(FgEasel *self, cairo_surface_t *before, const char *label);
/* Takes `pixels` as the current frame. */
void fg_easel_set_frame(FgEasel *self, cairo_surface_t *pixels);
void fg_easel_read_marks(FgEasel *self);
/* Ends the stroke, keeping nothing of it, and lets go of the selection. */
void fg_easel_settle(FgEasel *self);
/* The selection's pixels go with it. */
void fg_easel_carry(FgEasel *self, int x, int y);

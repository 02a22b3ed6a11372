/* What an actor shows before the game starts, and what its states will show. No GTK here. */
#pragma once

#include "model/project.h"

/* The state that an actor or instance starts in, or NULL if its actor has none. */
const FgState *fg_starting_state(const FgProject *project, const FgRecord *record);
/* In these `state` may be NULL. */
const FgAsset *fg_state_get_picture(const FgProject *project, const FgActor *actor, const FgState *state);
FgShapeKind fg_state_get_shape(const FgActor *actor, const FgState *state);
/* The cell, from 1, that shows after so many seconds. One that does not loop rests, and then starts again. */
int fg_state_get_cell(const FgState *state, const FgAsset *picture, double seconds);

/* A template with the starting values of the properties that it names, and "…" for other expressions. */
char *fg_starting_text(const FgProject *project, const FgRecord *record, const char *text);
/* How full the bar starts, from 0 to 1, as far as that can be told. */
double fg_starting_fullness(const FgProject *project, const FgRecord *record, const FgBar *bar);

/* Random edits, made from the tables of fields, so that a new field or kind of record is covered as it comes.
 * The project stays one that the text form can hold, though seldom a game that runs. */
#pragma once

#include "model/project.h"

/* Changes a field, or adds, copies, moves or removes a record. It may turn out to change nothing. */
void fg_test_edit_randomly(FgProject *project, GRand *random);

/* A project that has records in every list, at every depth. */
FgProject *fg_test_project_random(GRand *random);

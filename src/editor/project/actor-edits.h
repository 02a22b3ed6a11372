/* The edits that make ready-made actors, groups and states. Each is one undo step, and those that make
 * something give its id. No GTK here. */
#pragma once

#include "editor/document.h"

typedef enum { FG_STARTER_TEXT, FG_STARTER_BAR, FG_STARTER_BUTTON } FgStarter;

/* Declares the game's property that a bar shows, if need be. */
FgId fg_edit_add_starter(FgDocument *document, FgStarter starter);
FgId fg_edit_add_group(FgDocument *document);
void fg_edit_set_member(FgDocument *document, FgId actor, FgId group, gboolean is_member);
/* It takes the first free name of those that the moving shortcuts look for. */
FgId fg_edit_add_state(FgDocument *document, FgId actor);

/* For views that show a running game's figures several times a second. */
#pragma once

#include "engine/basics.h"

#include <gtk/gtk.h>

/* Does nothing if the text is the same, which spares a layout. */
void fg_label_update(GtkLabel *label, const char *text);

/* A number with no more digits than an eye can follow. */
char *fg_readout_of_number(double number);
/* "1:05.3" */
char *fg_readout_of_time(guint frames);

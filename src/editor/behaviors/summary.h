/* A behavior as a line of coloured labels, to be read and not edited. */
#pragma once

#include "editor/behaviors/place.h"

#include <gtk/gtk.h>

/* Of the place's behavior. */
GtkWidget *fg_summary_new(FgPlace place);

/* Thumbnails of a game that is not being edited. They are drawn one by one, while nothing else is to do. */
#pragma once

#include "model/project.h"

#include <gtk/gtk.h>

typedef struct FgThumbnails FgThumbnails;

/* Lasts as long as `holder`, and so must the game. */
FgThumbnails *fg_thumbnails_new(GtkWidget *holder, const FgProject *game);
/* A GtkImage. */
GtkWidget *fg_thumbnails_create(FgThumbnails *thumbnails, const FgRecord *record, int side);

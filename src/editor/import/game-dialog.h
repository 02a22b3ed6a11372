/* Asks which actors, scenes, pictures and tilesets to take from another game. */
#pragma once

#include "model/project.h"

#include <gtk/gtk.h>

typedef void (*FgPartsChosen)(gpointer parent, const char *path, const FgProject *game, const GArray *ids);

gboolean fg_game_dialog_open(GtkWindow *parent, const char *path, FgPartsChosen chosen, GError **error);

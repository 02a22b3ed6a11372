/* Reads other programs' files into a project of their own, a parcel, which take.h then delivers. Reading
 * touches no game, so it may run on any thread. */
#pragma once

#include "import/take.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

enum { FG_MOST_FRAMES = 4096 };

/* How a sprite sheet is cut, in pixels. */
typedef struct {
  int width, height; /* of a cell; 0 for no cutting */
  int margin, spacing;
} FgSheetGrid;

typedef struct {
  FgSheetGrid grid;                /* for every plain picture */
  gboolean keeps_separate;         /* numbered pictures do not become frames */
  int window_width, window_height; /* the game's, on which a map's parallax depends */
  GCancellable *cancellable;       /* may be NULL */
  void (*progress)(gpointer data, double fraction, const char *file_name); /* may be NULL */
  gpointer data;
} FgImportOptions;

/* Files are told apart by their content. One that fails makes all of them fail. */
FgProject *fg_import_read(const char *const *paths, const FgImportOptions *options, FgImportReport *report,
                          GError **error);

/* Whether it is a Fungo game in any form, and so one for fg_import_take(). */
gboolean fg_import_is_game(const char *path);

/* The file's name and a digest of its folder, which tells it from its namesakes and gives away no path. */
char *fg_import_origin(const char *path);

/* What undo calls the import of those files. */
char *fg_import_label(const char *const *paths);

/* A whole file, unless it is too big. */
GBytes *fg_import_load(const char *path, GError **error);
/* With an alpha channel. */
GdkPixbuf *fg_import_load_pixels(const char *path, GError **error);

/* How many whole cells of that length fit along a side of a sheet. */
int fg_sheet_count_cells(FgSheetGrid grid, int cell, int side);
/* A first guess, from the clear lines between the drawings or else from the sheet's shape. */
FgSheetGrid fg_sheet_guess_grid(GdkPixbuf *sheet);

/* What the readers of all kinds of file share. */
#pragma once

#include "import/import.h"
#include "import/tree.h"
#include "model/error.h"
#include "model/index.h"

#include <glib/gi18n-lib.h>

typedef struct {
  FgProject *parcel;
  const FgImportOptions *options;
  FgImportReport *report;
  GHashTable *used; /* the whole paths of the files that other files have named */
  FgIndex *index;   /* for the lists of the parcel */
  gint64 pixels;    /* in all the pictures made so far */
  /* The file being read, and its share of the progress. */
  const char *name;
  double start, share;
} FgReading;

/* reading.c */

/* Tells how far the present file has got, from 0 to 1. FALSE if the import has been cancelled. */
gboolean fg_reading_advance(const FgReading *reading, double part, GError **error);
/* A note that starts with the present file's name. */
void fg_reading_note(const FgReading *reading, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The parcel's record of that origin, or NULL. */
gpointer fg_reading_find(const FgReading *reading, FgRecordKind kind, const char *origin);
/* Adds a record to one of the parcel's own lists, under a free name. */
gpointer fg_reading_add(const FgReading *reading, FgRecordKind kind, const char *name, const char *origin);
FgAsset *fg_reading_add_file(const FgReading *reading, FgRecordKind kind, const char *name,
                             const char *origin, GBytes *data);

/* files.c */

/* The base name without its extension, as UTF-8. */
char *fg_import_stem(const char *path);
/* The path of a file that the file `from` names, in any letter case and with either kind of slash. */
char *fg_reading_locate(const FgReading *reading, const char *from, const char *named, GError **error);
JsonObject *fg_import_load_tree(const char *path, GError **error);

/* frames.c */

/* A loader that has finished. Told the type, it needs no database of file types. */
GdkPixbufLoader *fg_pixels_load(const char *type, GBytes *data, GError **error);
/* `name` is for messages. */
GdkPixbuf *fg_pixels_decode(const char *name, GBytes *data, GError **error);
/* Whether there is memory for a copy of it. */
gboolean fg_pixels_check_copy(const char *name, GdkPixbuf *pixels, GError **error);
/* A clear picture, unless it is too large. */
GdkPixbuf *fg_reading_new_pixels(FgReading *reading, gint64 width, gint64 height, GError **error);
/* Copies as much of `from` as fits. */
void fg_pixels_put(GdkPixbuf *from, GdkPixbuf *onto, int x, int y);
FgAsset *fg_reading_add_pixels(const FgReading *reading, const char *name, const char *origin,
                               GdkPixbuf *pixels, GError **error);

typedef struct {
  GPtrArray *pixels; /* GdkPixbuf */
  GArray *seconds;   /* a double for each, or none at all */
} FgFrames;

FgFrames *fg_frames_new(void);
void fg_frames_free(FgFrames *frames);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgFrames, fg_frames_free)

gboolean fg_reading_check_frame_count(const FgReading *reading, guint count, GError **error);
/* Adds one picture with a cell for each frame, and an actor of that picture with no states yet. */
FgActor *fg_reading_add_animated(FgReading *reading, const char *name, const char *origin,
                                 const FgFrames *frames, GError **error);
/* `order` holds indexes of frames as guint, or is NULL for all of them in turn. */
FgState *fg_reading_add_state(const FgReading *reading, FgActor *actor, const char *name,
                              const FgFrames *frames, const GArray *order);

/* The readers: gif.c, sheet.c, atlas.c and tiled/ */

FgFrames *fg_gif_read_frames(FgReading *reading, GBytes *data, GError **error);
FgFrames *fg_sheet_cut(FgReading *reading, GdkPixbuf *sheet, GError **error);
gboolean fg_atlas_read(FgReading *reading, const char *path, JsonObject *atlas, GError **error);
gboolean fg_tiled_read_map(FgReading *reading, const char *path, JsonObject *tree, GError **error);
gboolean fg_tiled_read_tileset(FgReading *reading, const char *path, JsonObject *tree, GError **error);

/* What the parts of the Tiled reader share. A gid is Tiled's number for a tile, with the bits of
 * FG_TILE_FLIPS.
 */
#pragma once

#include "import/reading.h"
#include "model/tiles.h"

/* Tiled uses one more bit, for hexagons. */
#define FG_TILED_NUMBER(gid) ((gid)&0x0fffffffU)

typedef struct {
  JsonObject *tree;
  char *path;   /* of the file that describes it */
  char *origin; /* of what is made from it */
  char *name;
  FgSheetGrid grid;
  GHashTable *tiles;   /* what it says of single tiles, by their numbers */
  gboolean is_rotated; /* the map has one of its tiles on its side */
  /* These two are NULL until they are needed. A collection of pictures has no sheet. */
  GdkPixbuf *sheet;
  FgTileset *tileset;
  /* For a tileset whose picture has to be put together: the tile in each cell, with any flips that are drawn
   * into it, and the way back. */
  GArray *cells;
  GHashTable *cell_of;
  int columns;
} FgTiledSet;

/* The tilesets that one file uses. */
typedef struct {
  guint32 first_gid;
  FgTiledSet *set;
} FgTiledRange;

typedef struct {
  FgReading *reading;
  const char *path;
  int cell_width, cell_height;
  GHashTable *sets;      /* FgTiledSet, by origin */
  GArray *ranges;        /* the map's own */
  GHashTable *templates; /* by the paths that the map gives */
  FgScene *scene;
  GHashTable *names; /* how often each name of an instance or path has been asked for */
  guint cell_count, object_count;
  guint64 template_bytes; /* counting each use */
} FgTiledMap;

/* A layer with what its groups add to it. */
typedef struct {
  JsonObject *tree;
  double x, y, parallax_x, parallax_y, opacity;
  gboolean visible;
  FgColor tint;
  GArray *cells; /* FgTiledCell; NULL unless it is a layer of tiles */
} FgTiledLayer;

typedef struct {
  int column, row;
  guint32 gid;
} FgTiledCell;

/* cells.c */

GArray *fg_tiled_read_cells(FgTiledMap *map, JsonObject *layer, GError **error);
guint32 fg_tiled_gid(JsonObject *object);

/* pictures.c */

gboolean fg_tiled_has_picture(JsonObject *holder);
/* Adds the picture of a tileset, tile or layer in the file `from` to the parcel, once. */
FgAsset *fg_tiled_add_picture(const FgTiledMap *map, const char *from, JsonObject *holder, GError **error);
gboolean fg_tiled_load_sheet(const FgTiledMap *map, FgTiledSet *set, GError **error);
GdkPixbuf *fg_tiled_tile_pixels(const FgTiledMap *map, FgTiledSet *set, guint32 number, GError **error);

/* tilesets.c */

void fg_tiled_set_free(gpointer data);
/* The FgTiledRanges of a map or template. */
GArray *fg_tiled_read_ranges(FgTiledMap *map, const char *path, JsonObject *tree, GError **error);
/* The tileset that has the gid, and the tile's number in it. */
FgTiledSet *fg_tiled_find_set(const FgTiledMap *map, const GArray *ranges, guint32 gid, guint32 *number,
                              GError **error);
/* What the tileset says of that tile, or NULL. */
JsonObject *fg_tiled_tile(const FgTiledSet *set, guint32 number);
/* Makes the set's FgTileset if need be. Gives 0 on failure. */
FgTileId fg_tiled_use_tile(const FgTiledMap *map, FgTiledSet *set, guint32 number, guint32 flips,
                           GError **error);
/* Whether it says which of its tiles are solid. */
gboolean fg_tiled_marks_solids(const FgTiledSet *set);
/* Completes every FgTileset that has been made. */
gboolean fg_tiled_finish_sets(const FgTiledMap *map, GError **error);

/* properties.c */

/* Tiled writes alpha first. */
FgColor fg_tiled_color(JsonObject *object, const char *key, FgColor fallback);
/* Sets the properties that `holder`, which may be NULL, has. `kind` is that of their owner. */
void fg_tiled_read_properties(const FgTiledMap *map, JsonObject *holder, FgRecordKind kind,
                              GPtrArray *properties);
/* Whether it has a true property called "solid", "collides" or "collision". */
gboolean fg_tiled_says_solid(JsonObject *holder);

/* objects.c */

/* The x and y in turn of an object's "polygon" or "polyline". */
GArray *fg_tiled_points(JsonObject *object, const char *key);
void fg_tiled_template_free(gpointer data);
gboolean fg_tiled_read_objects(FgTiledMap *map, const FgTiledLayer *layer, const char *layer_name,
                               GError **error);

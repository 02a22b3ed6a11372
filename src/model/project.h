/* A project as plain data. To edit one, change these structs and commit it to its store.
 *
 * Every record owns its strings and its arrays of child records, whose order is the order that the author
 * sees. An array is never NULL, and frees a record that is removed from it. A string is NULL only where a
 * comment says so. */
#pragma once

#include "engine/command.h"
#include "engine/descriptor.h"
#include "engine/keys.h"

#include <glib.h>

enum { FG_FORMAT_VERSION = 1 };

/* Walks a GPtrArray of records: FG_EACH (FgActor, actor, project->actors) { ... } */
#define FG_EACH(Type, item, array)                                                                           \
  for (Type **item##_at = (Type **)(array)->pdata, *(item);                                                  \
       item##_at && item##_at < (Type **)(array)->pdata + (array)->len && ((item) = *item##_at);             \
       item##_at++)

typedef enum {
  FG_RECORD_PROJECT,
  FG_RECORD_PROPERTY,
  FG_RECORD_COMMAND,
  FG_RECORD_COMMAND_ARGUMENT,
  FG_RECORD_INPUT_ROW,
  FG_RECORD_ASSET,
  FG_RECORD_ACTOR,
  FG_RECORD_SCENE,
  FG_RECORD_INSTANCE,
  FG_RECORD_BEHAVIOR,
  FG_RECORD_CALL,
  FG_RECORD_ARGUMENT,
  FG_RECORD_PLAY_TEST,
  FG_RECORD_LINE,
  FG_RECORD_ITEM,
  FG_RECORD_SOUND,
  FG_RECORD_FONT,
  FG_RECORD_TILESET,
  FG_RECORD_TILE,
  FG_RECORD_GROUP,
  FG_RECORD_MEMBERSHIP,
  FG_RECORD_INCLUSION,
  FG_RECORD_STATE,
  FG_RECORD_LABEL,
  FG_RECORD_BAR,
  FG_RECORD_LAYER,
  FG_RECORD_CHUNK,
  FG_RECORD_PATH,
  FG_RECORD_SCRIPT,
  FG_RECORD_ATTACHMENT,
  FG_RECORD_CREDIT,
  FG_RECORD_FOLD,
  FG_RECORD_KIND_COUNT,
} FgRecordKind;

/* The head of every struct below. Ids are unique across the whole project and are never used again. */
typedef struct {
  FgRecordKind kind;
  FgId id;
  /* Tells a later import which record to update. Empty if the author made it; NULL in kinds that lack it. */
  char *imported_from;
} FgRecord;

typedef struct {
  FgRecord record;
  char *name;
  char *text; /* NULL for a number or a list */
  double number;
  gboolean is_list;
  GPtrArray *items; /* FgItem */
  gboolean saved;   /* a game property that is kept between plays */
} FgProperty;

typedef struct {
  FgRecord record;
  char *text; /* NULL for a number */
  double number;
} FgItem;

/* One value given to a parameter, as the author typed it. A list parameter has one for each item. Actors,
 * scenes and commands are held by name, which rename.h keeps current. */
typedef struct {
  FgRecord record;
  char *parameter;
  char *key; /* the property that a starting value is for; otherwise NULL */
  char *text;
} FgArgument;

/* One use of an event, filter or action. */
typedef struct {
  FgRecord record;
  char *name; /* its descriptor's */
  GPtrArray *arguments;
} FgCall;

typedef struct {
  FgRecord record;
  char *name; /* may be empty */
  char *note;
  char *fold; /* the name of one of its owner's folds; any other stands for none */
  gboolean enabled;
  FgCall *event;
  GPtrArray *filters, *actions; /* FgCall */
  GPtrArray *otherwise;         /* the actions for when a filter fails */
} FgBehavior;

/* One use of a shortcut. Its rows are the owner's behaviors that name it, wherever they stand in the list. */
typedef struct {
  FgRecord record;
  char *name;
  char *shortcut;    /* empty if that is `name` */
  GPtrArray *values; /* FgProperty: what its parameters were given */
} FgFold;

/* What actors and scenes have in common. A group is no more than this, and has no size or color. */
typedef struct {
  FgRecord record;
  char *name;
  double width, height;
  FgColor color; /* an actor's box, or a scene's background */
  GPtrArray *properties, *behaviors, *folds;
  /* FgLink: an actor's groups, or the scenes that a scene includes. NULL in a group. */
  GPtrArray *links;
  GPtrArray *scripts; /* FgLink, in the order in which they run */
} FgOwner;

/* A membership, an inclusion or an attachment. */
typedef struct {
  FgRecord record;
  FgId target;
} FgLink;

/* In a state: as its actor has it. */
enum { FG_SAME_SOLID = -1, FG_SAME_SHAPE = FG_SHAPE_SLOPE_RIGHT + 1 };

/* A size is in pixels at the actor's own size. Where it or the picture is 0, the actor's holds. */
typedef struct {
  FgRecord record;
  char *name;
  FgId picture;
  char *frames;    /* numbers of the picture's cells, from 1; empty for all of them */
  char *durations; /* numbers: seconds for the first frames, in place of `rate` */
  double rate;     /* frames a second */
  gboolean loops;
  double width, height; /* as drawn */
  int shape;            /* an FgShapeKind, or FG_SAME_SHAPE */
  double shape_width, shape_height;
  int solid; /* FgSides, or FG_SAME_SOLID */
} FgState;

/* The words on an actor. */
typedef struct {
  FgRecord record;
  char *text; /* a template, "Score: {game.Score}"; empty for none */
  FgId font;
  double size;
  FgColor color, outline;
  gboolean bold;
  FgAlign align;
} FgLabel;

/* Fills a part of an actor's box. */
typedef struct {
  FgRecord record;
  char *value, *maximum; /* expressions; an empty value for no bar */
  FgColor color;
} FgBar;

typedef struct {
  FgOwner owner;
  FgBodyKind body;
  FgSides solid;
  FgId picture; /* an asset, or 0 */
  FgShapeKind shape;
  double shape_width, shape_height; /* centred on X and Y; 0 for the actor's size */
  double corners;                   /* the radius of its box's corners, as drawn */
  gboolean is_button;               /* it lights up under the pointer */
  char *layer;                      /* for instances that name none; may be empty */
  GPtrArray *states;                /* it starts in the first */
  FgLabel *label;
  FgBar *bar;
} FgActor;

typedef struct {
  FgRecord record;
  FgId actor;
  char *name; /* may be empty */
  double x, y;
  char *layer;           /* may be empty */
  GPtrArray *properties; /* override the actor's */
} FgInstance;

/* A block of painted tiles, which tiles.h reads and writes. */
typedef struct {
  FgRecord record;
  int column, row;
  char *rows;
} FgChunk;

/* Drawn as its picture, then its tiles, then its instances. */
typedef struct {
  FgRecord record;
  char *name;
  FgLayerPlace place;
  double parallax_x, parallax_y; /* how much of the camera's move it makes */
  double x, y;                   /* of the top left corner of its picture and its tiles */
  double opacity;
  gboolean visible;
  gboolean locked; /* against changes on the canvas */
  FgId picture;
  FgRepeat repeat;
  FgId tileset;
  double cell_width, cell_height; /* 0 for the tileset's. A larger tile stands on its cell's bottom left. */
  gboolean collides;
  GPtrArray *chunks;
} FgLayer;

typedef struct {
  FgRecord record;
  char *name;
  char *points; /* numbers: x and y in turn */
  gboolean closed;
} FgPath;

typedef struct {
  FgOwner owner;
  gboolean remembered; /* it stays as it was left */
  gboolean skipped;    /* by "the next scene" */
  GPtrArray *instances, *layers, *paths;
  char *vertical_guides, *horizontal_guides; /* numbers: the X or Y of the editor's lines to snap to */
} FgScene;

/* A tile's part in automatic edges. The sizes mark the top left tile of a terrain, and say how it is laid
 * out. */
typedef enum {
  FG_EDGES_NONE,
  FG_EDGES_JOINS,
  FG_EDGES_3X3,
  FG_EDGES_5X3,
  FG_EDGES_4X4,
  FG_EDGES_6X4
} FgEdges;

/* What is special about one tile of a tileset. */
typedef struct {
  FgRecord record;
  char *name; /* its column and row in the picture: "B3" */
  FgTileShape shape;
  char *frames; /* the tiles that it shows in turn: "B3 C3" */
  double rate;
  FgEdges edges;
} FgTileInfo;

typedef struct {
  FgRecord record;
  char *name;
  FgId picture;
  int tile_width, tile_height, margin, spacing;
  FgTileShape shape; /* of the tiles that are not listed */
  GPtrArray *tiles;  /* FgTileInfo */
} FgTileset;

typedef struct {
  FgRecord record;
  char *name;
  FgArgumentType type;
} FgCommandArgument;

typedef struct {
  FgRecord record;
  char *name, *description;
  GPtrArray *arguments; /* FgCommandArgument */
  FgPrivilege privilege;
} FgCommand;

/* The command that leaves a title or an ending. It may share its keys with any other. */
#define FG_COMMAND_GO_ON "go_on"

typedef struct {
  FgRecord record;
  char *description;
  char *key;
  FgKeyEvent event;
  FgModifiers modifiers;
  char *command; /* the text to send: "thrust 1" */
  int player;
} FgInputRow;

/* A picture, sound or font, kept as the file that the author brought. */
typedef struct {
  FgRecord record;
  char *name;
  char *format; /* the file's usual extension, such as "png" */
  GBytes *data;
  /* A picture is a grid of equal cells, numbered from 1 in reading order. */
  int columns, rows;
  double origin_x, origin_y; /* the point of a cell that is drawn at X and Y, as fractions of it */
  gboolean pixel_art;        /* enlarged with no smoothing, whatever the game says */
} FgAsset;

typedef struct FgDeclarations FgDeclarations;

typedef struct {
  FgRecord record;
  char *name, *source;
  FgDeclarations *declarations; /* not stored: script.h keeps it */
} FgScript;

typedef struct {
  FgRecord record;
  char *text;
} FgLine;

typedef struct {
  FgRecord record;
  char *name;
  gint64 seed;
  FgId scene; /* to start in, or 0 for the game's own */
  int frames;
  GPtrArray *input, *expect; /* FgLine */
} FgPlayTest;

/* A game that this one is a remix of. */
typedef struct {
  FgRecord record;
  char *title, *author;
} FgCredit;

typedef struct {
  FgRecord record;
  FgId last_id;
  char *title, *author;
  FgId icon;          /* a picture, or 0 for Fungo's own */
  GPtrArray *credits; /* FgCredit, the oldest first */
  int window_width, window_height;
  FgId start; /* a scene, or 0 for the first */
  gboolean pixel_art;
  GPtrArray *properties, *commands, *inputs, *actors, *groups, *scenes, *tests;
  GPtrArray *assets, *sounds, *fonts; /* FgAsset; the first are the pictures */
  GPtrArray *tilesets, *scripts;
} FgProject;

/* A project with no scene. */
FgProject *fg_project_new(const char *title);
void fg_project_free(FgProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgProject, fg_project_free)

/* Replaces a record's string with a copy of `text`. */
void fg_set_text(char **field, const char *text);

/* A record with a fresh id and the text form's defaults, which belongs nowhere yet. A behavior comes with an
 * `every_frame` event, which must be freed if it is replaced. */
gpointer fg_record_new(FgProject *project, FgRecordKind kind);
/* A deep copy with fresh ids, which no import will update. */
gpointer fg_record_copy(FgProject *project, gconstpointer record);
void fg_record_free(gpointer record);

/* The record with that id at any depth, or NULL. */
gpointer fg_project_find(const FgProject *project, FgId id);

/* These look through one array, and give NULL for what is not there. Names match in any letter case. */
gpointer fg_records_find(const GPtrArray *records, FgId id);
gpointer fg_records_find_named(const GPtrArray *records, const char *name);
/* Adds the records' names, which stay theirs, to `names`. */
void fg_records_collect_names(const GPtrArray *records, GPtrArray *names);
/* `wanted`, or else "wanted 2", "wanted 3"...: the first that no record in the array is called. */
char *fg_records_unused_name(const GPtrArray *records, const char *wanted);
void fg_records_move(GPtrArray *records, guint from, guint to);

/* Removes a record from wherever it is, with what cannot live without it, such as an actor's instances. */
void fg_project_remove(FgProject *project, FgId id);

/* Changes the named property, or adds it. `text` is NULL for a number. It is no list afterwards. */
FgProperty *fg_properties_set(FgProject *project, GPtrArray *properties, const char *name, const char *text,
                              double number);

FgCall *fg_call_new(FgProject *project, const char *name);
/* The text of the parameter's first argument, or NULL. */
const char *fg_call_get(const FgCall *call, const char *parameter);
/* Leaves the parameter with this one argument, or with none if `text` is NULL. */
void fg_call_set(FgProject *project, FgCall *call, const char *parameter, const char *text);
/* Adds an item to a list parameter. */
void fg_call_append(FgProject *project, FgCall *call, const char *parameter, const char *key,
                    const char *text);

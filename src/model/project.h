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
  FG_RECORD_KIND_COUNT,
} FgRecordKind;

/* The head of every struct below. Ids are unique across the whole project and are never used again. */
typedef struct {
  FgRecordKind kind;
  FgId id;
} FgRecord;

typedef struct {
  FgRecord record;
  char *name;
  char *text; /* NULL for a number */
  double number;
} FgProperty;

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
  gboolean enabled;
  FgCall *event;
  GPtrArray *filters, *actions; /* FgCall */
} FgBehavior;

/* What actors and scenes have in common. */
typedef struct {
  FgRecord record;
  char *name;
  double width, height;
  FgColor color; /* an actor's box, or a scene's background */
  GPtrArray *properties, *behaviors;
} FgOwner;

typedef struct {
  FgOwner owner;
  FgBodyKind body;
  FgSides solid;
  FgId picture; /* an asset, or 0 */
} FgActor;

typedef struct {
  FgRecord record;
  FgId actor;
  char *name; /* may be empty */
  double x, y;
  GPtrArray *properties; /* override the actor's */
} FgInstance;

typedef struct {
  FgOwner owner;
  GPtrArray *instances;
} FgScene;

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

typedef struct {
  FgRecord record;
  char *description;
  char *key;
  FgKeyEvent event;
  FgModifiers modifiers;
  char *command; /* the text to send: "thrust 1" */
  int player;
} FgInputRow;

/* A picture, kept as the file that the author brought. */
typedef struct {
  FgRecord record;
  char *name;
  char *format; /* "png", "jpg", "gif" or "svg" */
  GBytes *data;
} FgAsset;

typedef struct {
  FgRecord record;
  char *text;
} FgLine;

typedef struct {
  FgRecord record;
  char *name;
  gint64 seed;
  int frames;
  GPtrArray *input, *expect; /* FgLine */
} FgPlayTest;

typedef struct {
  FgRecord record;
  FgId last_id;
  char *title;
  int window_width, window_height;
  FgId start; /* a scene, or 0 for the first */
  GPtrArray *properties, *commands, *inputs, *assets, *actors, *scenes, *tests;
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
/* A deep copy with fresh ids. */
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

/* Changes the named property, or adds it. `text` is NULL for a number. */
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

/* The edits that make and remove actors, scenes, instances and pictures. Each is one undo step, and those
 * that make something give its id. */
#pragma once

#include "editor/document.h"
#include "editor/project/settings.h"

#include <gio/gio.h>

/* A place in a scene. */
typedef struct {
  FgId scene;
  double x, y;
  FgId layer; /* as in scene/stack.h, or 0 */
} FgScenePlace;

/* The steps that such edits share. */
char *fg_unused_kind_name(const FgProject *project, const char *wanted);
FgActor *fg_append_actor(FgProject *project, const char *name);
FgId fg_commit_addition(FgDocument *document, const FgRecord *record);

FgId fg_edit_add_actor(FgDocument *document);
FgId fg_edit_add_scene(FgDocument *document);
FgId fg_edit_place(FgDocument *document, FgId actor, FgScenePlace place);

/* These give 0 for a record of a kind that they do not take. */
FgId fg_edit_duplicate(FgDocument *document, FgId id);
FgId fg_edit_add_actor_with_picture(FgDocument *document, FgId asset);

/* A property takes its instances' values with it. */
void fg_edit_delete(FgDocument *document, FgId id);
/* Converts a property's value, and those of instances and members. Text that is no number becomes 0. */
void fg_edit_set_holding(FgDocument *document, FgId property, FgHolding holding);
void fg_edit_set_start(FgDocument *document, FgId scene);
/* `asset` may be 0. An actor that was never given a size takes the picture's. */
void fg_edit_set_picture(FgDocument *document, FgId actor, FgId asset);

/* These read a file, and give 0 on failure. */
FgId fg_edit_import_picture_for(FgDocument *document, FgId actor, GFile *file, GError **error);
/* Gives the asset. A picture can become an actor at once, and with a `place` its first instance. */
FgId fg_edit_import(FgDocument *document, GFile *file, gboolean as_actor, const FgScenePlace *place,
                    GError **error);

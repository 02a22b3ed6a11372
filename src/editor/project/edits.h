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
FgScene *fg_append_scene(FgProject *project, const char *name);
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

/* Reads a file, and gives 0 on failure. */
FgId fg_edit_import_picture_for(FgDocument *document, FgId actor, GFile *file, GError **error);

/* These two leave the commit to the caller. */

/* Finishes an import, given its FgArrivals. With `as_actors`, a few plain pictures become actors. Unless the
 * place's scene is 0, each actor gets an instance there. Gives the record that is most worth showing. */
FgId fg_append_arrivals(FgDocument *document, const GArray *arrivals, gboolean as_actors, FgScenePlace place);
/* Gives a new layer that has that picture or tileset. */
FgRecord *fg_append_scenery(FgProject *project, FgScene *scene, const FgRecord *record);

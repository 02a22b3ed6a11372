/* What one window has in hand: its document, the scene on the canvas, and the record in the inspector.
 *
 * Signal "changed" () follows every change to any of the three. By then neither id names a record that is
 * gone, so a view needs to listen to nothing else. The window owns it, and its views only borrow it. */
#pragma once

#include "editor/document.h"
#include "editor/tiles/brush.h"

#define FG_TYPE_SELECTION (fg_selection_get_type())
G_DECLARE_FINAL_TYPE(FgSelection, fg_selection, FG, SELECTION, GObject)

FgSelection *fg_selection_new(FgDocument *document);

FgDocument *fg_selection_get_document(FgSelection *self);
FgProject *fg_selection_get_project(FgSelection *self);

/* NULL only in a project with no scene. */
FgScene *fg_selection_get_scene(FgSelection *self);
/* 0 only in a project with no scene. */
FgId fg_selection_get_id(FgSelection *self);
/* NULL unless an instance is selected. Of several, the one that was chosen last. */
FgInstance *fg_selection_get_instance(FgSelection *self);

/* How many instances are selected. They are all in the scene on the canvas. */
guint fg_selection_count(FgSelection *self);
gboolean fg_selection_has(FgSelection *self, FgId instance);
/* A new array that borrows them, in the scene's order. */
GPtrArray *fg_selection_list_instances(FgSelection *self);
/* Selects these instances of the scene on the canvas, or with none the scene. */
void fg_selection_select_instances(FgSelection *self, const GPtrArray *instances);
/* Adds the instance to those that are selected, or takes it out. */
void fg_selection_toggle(FgSelection *self, FgInstance *instance);

/* fg_stack_new() of the scene on the canvas, or an empty array. It lasts until the next change. */
const GPtrArray *fg_selection_get_stack(FgSelection *self);

/* Selects the actor. While actors stay selected, the canvas then stamps them. */
void fg_selection_start_stamping(FgSelection *self, FgId actor);
/* NULL unless the canvas is stamping. */
const FgActor *fg_selection_get_stamp(FgSelection *self);

/* NULL unless a path is selected. */
FgPath *fg_selection_get_path(FgSelection *self);
/* NULL unless a layer that has a tileset is selected. */
FgLayer *fg_selection_get_painted_layer(FgSelection *self);

/* The layer that new instances go on, which may be one of the two built-in ones. It is the one that was
 * chosen last, until the author selects the scene or something on another layer. NULL only in a project with
 * no scene.
 */
const FgLayer *fg_selection_get_active_layer(FgSelection *self);
void fg_selection_choose_layer(FgSelection *self, FgId layer);

/* What the canvas does with one of its scene's layers, for as long as the window is open. */
gboolean fg_selection_shows_layer(FgSelection *self, const FgLayer *layer);
gboolean fg_selection_locks_layer(FgSelection *self, const FgLayer *layer);
void fg_selection_toggle_layer_shown(FgSelection *self, FgId layer);
/* For the two built-in layers, which have no record to keep a lock in. */
void fg_selection_toggle_layer_locked(FgSelection *self, FgId layer);

/* It holds only tiles that the painted layer's tileset has. */
FgBrush fg_selection_get_brush(FgSelection *self);
void fg_selection_set_brush(FgSelection *self, FgBrush brush);

/* From then until the next choice, a click on the canvas starts a path. */
void fg_selection_await_path(FgSelection *self);
gboolean fg_selection_awaits_path(FgSelection *self);

/* Choosing a scene, or something in one, also puts that scene on the canvas. 0 chooses the current scene.
 */
void fg_selection_select(FgSelection *self, FgId id);

/* Calls `refresh(view)` now, and after every change for as long as `view` lives. */
void fg_selection_watch(FgSelection *self, GCallback refresh, gpointer view);

/* The open project, as the editor's views share it. A view edits by changing the project and committing, and
 * redraws only from the "changed" signal, which follows every commit, undo and redo. Views hold ids, because
 * undo replaces the records.
 *
 * Signals: "changed" (), "failed" (const char *message) when an edit could not be stored, and "overtaken" ()
 * after a "changed" that another program caused. */
#pragma once

#include "store/store.h"

#include <glib-object.h>

#define FG_TYPE_DOCUMENT (fg_document_get_type())
G_DECLARE_FINAL_TYPE(FgDocument, fg_document, FG, DOCUMENT, GObject)

/* Takes the store. */
FgDocument *fg_document_new(FgStore *store);

FgProject *fg_document_get_project(FgDocument *self);
/* The record with that id, or NULL if it is gone. */
gpointer fg_document_find(FgDocument *self, FgId id);
/* The checker's FgProblem list for the project as it stands. It lasts until the next change. */
const GPtrArray *fg_document_get_problems(FgDocument *self);

/* See fg_store_commit(). The label names the undo step: _("Move %s"). */
void fg_document_commit(FgDocument *self, const char *merge_key, const char *label_format, ...)
    G_GNUC_PRINTF(3, 4);

void fg_document_undo(FgDocument *self);
void fg_document_redo(FgDocument *self);
/* See fg_store_travel() and fg_store_list_steps(). */
void fg_document_travel(FgDocument *self, int steps);
GPtrArray *fg_document_list_steps(FgDocument *self, guint *done, GError **error);
/* The label of the step that undo or redo would take, or NULL if there is none. */
const char *fg_document_get_undo_label(FgDocument *self);
const char *fg_document_get_redo_label(FgDocument *self);

const char *fg_document_get_path(FgDocument *self);
/* For its versions and backups. The project is changed through the document alone. */
FgStore *fg_document_get_store(FgDocument *self);
/* Why the project on screen is not the one in its file, or NULL if it is. */
const char *fg_document_get_failure(FgDocument *self);
/* Tries again to store what a failed commit left in memory, and looks at the file: it may be gone, or hold
 * what another program, such as fungo-cli, has written. */
void fg_document_refresh(FgDocument *self);
/* Settles for this project, or for the one that has taken its place in the file. The loser stays within
 * reach: by undo, or as a backup. */
gboolean fg_document_settle(FgDocument *self, gboolean keeps_own, GError **error);
/* See fg_store_move(). */
gboolean fg_document_move(FgDocument *self, const char *path, gboolean *is_whole, GError **error);

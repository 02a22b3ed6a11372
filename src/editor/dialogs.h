/* The dialogs whose API differs between versions of GTK and libadwaita: file, message, about and colour. A
 * callback gets the widget that asked, and is not called if the user cancels or the widget is gone. */
#pragma once

#include "engine/basics.h"
#include "model/project.h"

#include <gtk/gtk.h>

typedef void (*FgFilesChosen)(gpointer widget, GListModel *files);
typedef void (*FgPathChosen)(gpointer widget, const char *path);
typedef void (*FgColorChosen)(gpointer widget, FgColor color);
typedef void (*FgAnswered)(gpointer widget);

void fg_dialog_open_games(gpointer widget, FgFilesChosen chosen);
/* For pictures, sounds or fonts, or with FG_RECORD_KIND_COUNT for all that can be imported. */
void fg_dialog_open_assets(gpointer widget, FgRecordKind kind, gboolean several, FgFilesChosen chosen);
void fg_dialog_open_pictures(gpointer widget, gboolean several, FgFilesChosen chosen);
/* `name` is the file name to suggest. */
void fg_dialog_save(gpointer widget, const char *title, const char *name, FgPathChosen chosen);
void fg_dialog_choose_color(gpointer widget, FgColor color, gboolean with_alpha, FgColorChosen chosen);

void fg_dialog_tell(gpointer widget, const char *heading, const char *body);

/* Shows `progress`, with a button that cancels. The caller destroys it when the work ends. */
GtkWindow *fg_dialog_wait(gpointer widget, const char *heading, GtkWidget *progress,
                          GCancellable *cancellable);

typedef struct {
  const char *label;
  FgAnswered answered;
} FgAnswer;

/* Offers Cancel, an answer that destroys something, and the one that is advised, if it has a label. */
void fg_dialog_ask(gpointer widget, const char *heading, const char *body, FgAnswer destructive,
                   FgAnswer advised);

/* Offers Cancel and one answer, which gets the dialog itself. */
GtkWindow *fg_dialog_offer(gpointer widget, const char *heading, const char *body, FgAnswer answer);

void fg_dialog_about(GtkWindow *parent);

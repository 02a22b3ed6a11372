/* Reads files on another thread. If that takes a while, a window shows the progress and offers Cancel. */
#pragma once

#include "import/import.h"

#include <gtk/gtk.h>

/* Gets a parcel or an error. It is not called if the author cancels or `parent` closes. */
typedef void (*FgImportDone)(gpointer parent, FgProject *parcel, FgImportReport *report, const GError *error,
                             gpointer data);

void fg_import_job_start(GtkWindow *parent, const char *const *paths, FgImportOptions options,
                         FgImportDone done, gpointer data, GDestroyNotify free_data);

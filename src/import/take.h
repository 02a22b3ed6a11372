/* Brings records from one project into another. Every import ends here, since a file is first read into a
 * project of its own.
 *
 * What the game has already is shared, and a name that clashes is changed, with every use following. Nothing
 * changes on failure. The caller commits. */
#pragma once

#include "model/project.h"

typedef struct {
  FgId id; /* in the game */
  enum { FG_ARRIVAL_ADDED, FG_ARRIVAL_UPDATED, FG_ARRIVAL_SHARED } how;
} FgArrival;

typedef struct {
  GArray *arrivals; /* an FgArrival for each record that was asked for, in that order */
  GPtrArray *notes; /* sentences for the author */
} FgImportReport;

FgImportReport *fg_import_report_new(void);
void fg_import_report_free(FgImportReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgImportReport, fg_import_report_free)
/* Adds a note, unless it has been made already. */
void fg_import_note(FgImportReport *report, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Takes the records with those ids, from the lists of `source` itself, and all that they need. `origin` tells
 * that game from others: see fg_import_origin(). Those that were taken from it before are replaced. */
gboolean fg_import_take(FgProject *project, const FgProject *source, const char *origin, const GArray *ids,
                        FgImportReport *report, GError **error);

/* The same for one record, but what the author has made of earlier ones stays as it is. Gives its id, or 0.
 */
FgId fg_import_borrow(FgProject *project, const FgProject *source, const char *origin, FgId id,
                      GError **error);

/* Takes all that fg_import_read() gave, and changes it. An update keeps what files say nothing of, such as
 * behaviors. */
gboolean fg_import_deliver(FgProject *project, FgProject *parcel, FgImportReport *report, GError **error);

/* Starts the `imported_from` of an actor that stands for a class of objects in a map. The author's own actor
 * of that name is used in its place. */
#define FG_IMPORT_CLASS "class "

/* The edits that make, attach and detach scripts. Each is one undo step. No GTK here. */
#pragma once

#include "editor/document.h"

#include <gio/gio.h>

/* What a new script starts as. */
extern const char fg_blank_script[];

/* Gives the script, which is one that the project had if name and source are the same. Unless `owner` is 0,
 * it is attached to that actor, group or scene. */
FgId fg_edit_add_script(FgDocument *document, const char *name, const char *source, FgId owner);
gboolean fg_is_script_file(GFile *file);
/* The same from a file; 0 on failure. */
FgId fg_edit_import_script(FgDocument *document, GFile *file, FgId owner, GError **error);

/* FALSE if it is attached already. */
gboolean fg_edit_attach_script(FgDocument *document, FgId script, FgId owner);
void fg_edit_detach_script(FgDocument *document, FgId script, FgId owner);
void fg_edit_shift_script(FgDocument *document, FgId script, FgId owner, int step);

/* With the values that instances have for what only it declares. The project is yet to be committed. */
void fg_script_remove(FgProject *project, const FgScript *script);

/* NULL unless the script is attached to that very owner. */
FgLink *fg_script_find_attachment(const FgOwner *owner, FgId script);

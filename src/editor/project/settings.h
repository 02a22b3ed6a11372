/* The values of a record as the text that a field shows and takes. A key is a property's name, or one of the
 * words below. */
#pragma once

#include "model/project.h"

#define FG_SETTING_NAME "@name" /* for the project, its title */
#define FG_SETTING_X "@x"
#define FG_SETTING_Y "@y"
#define FG_SETTING_WIDTH "@width" /* for the project, its window's */
#define FG_SETTING_HEIGHT "@height"

/* NULL if the record has no such setting. */
char *fg_setting_read(const FgProject *project, const FgRecord *record, const char *key);

/* A mistake is refused with a sentence for the author, and nothing changes. */
gboolean fg_setting_write(FgProject *project, FgRecord *record, const char *key, const char *text,
                          GError **error);

/* The property with which the record departs from its actor's value or a built-in default, or NULL. Removing
 * it goes back. */
FgProperty *fg_setting_override(const FgProject *project, const FgRecord *record, const char *key);

/* Adds a property with a name that the author typed, to the actor if `record` is an instance. */
gboolean fg_setting_declare(FgProject *project, FgRecord *record, const char *name, gboolean holds_text,
                            GError **error);

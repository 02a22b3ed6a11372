/* The files that a project keeps, told apart by their content, whatever they are called. */
#pragma once

#include "model/project.h"

/* An FgAsset's `format` for a picture, sound or font, as `kind` says, that starts like `data`; or NULL. */
const char *fg_media_format(FgRecordKind kind, GBytes *data);
/* The same, with an error that names the file. */
const char *fg_media_require_format(FgRecordKind kind, GBytes *data, const char *file_name, GError **error);

/* Proves a sound or font, as `kind` says, whole, and adds it to the project under a free name made from
 * `file_name`. Gives the asset that is already there if one has the same bytes. */
FgAsset *fg_media_add(FgProject *project, FgRecordKind kind, const char *file_name, GBytes *data,
                      GError **error);

/* The same for a file of any kind that has been proved already. */
FgAsset *fg_media_keep(FgProject *project, FgRecordKind kind, const char *base_name, GBytes *data);

/* Adds the stock sound or picture of that name, if there is one and the project has none so called. */
void fg_media_add_stock(FgProject *project, FgRecordKind kind, const char *name);

/* Tells the files that a project keeps apart by their content, whatever they are called. Nothing is decoded.
 */
#pragma once

#include "model/project.h"

/* An FgAsset's `format` for a picture, sound or font, as `kind` says, that starts like `data`; or NULL. */
const char *fg_media_format(FgRecordKind kind, GBytes *data);
/* The same, with an error that names the file. */
const char *fg_media_require_format(FgRecordKind kind, GBytes *data, const char *file_name, GError **error);

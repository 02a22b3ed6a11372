/* Makes a record like its newly imported self, in place, so that all that refers to it still does. */
#pragma once

#include "model/project.h"

typedef enum {
  FG_UPDATE_ALL,
  FG_UPDATE_FROM_FILE,  /* what the author has set or added in Fungo stays */
  FG_UPDATE_PROPERTIES, /* it only gains those that it lacks */
} FgUpdate;

/* Takes children out of `fresh`, which is then good only for freeing. Says whether anything changed. */
gboolean fg_record_update(FgRecord *record, FgRecord *fresh, FgUpdate extent);

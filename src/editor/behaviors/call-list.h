/* The chips of one of a behavior's lists, and the button that adds to it. The filters follow the event's
 * chip. */
#pragma once

#include "editor/behaviors/place.h"

#include <gtk/gtk.h>

#define FG_TYPE_CALL_LIST (fg_call_list_get_type())
G_DECLARE_FINAL_TYPE(FgCallList, fg_call_list, FG, CALL_LIST, GtkWidget)

GtkWidget *fg_call_list_new(FgSite site, const FgCallListKind *kind);
void fg_call_list_refresh(FgCallList *self, FgId open_call, const GPtrArray *problems);
/* Opens its picker. */
void fg_call_list_start_adding(FgCallList *self);

/* Shows a GListModel of FgRemark, or a sentence while it is empty.
 *
 * Signal "followed" (const FgSpot *spot): the author chose a remark that has a place. */
#pragma once

#include <adwaita.h>

#define FG_TYPE_REMARK_LIST (fg_remark_list_get_type())
G_DECLARE_FINAL_TYPE(FgRemarkList, fg_remark_list, FG, REMARK_LIST, AdwBin)

/* A list that `keeps_up` scrolls to each new remark, unless the author has scrolled away from the end. */
void fg_remark_list_bind(FgRemarkList *self, GListModel *remarks, const char *when_empty, gboolean keeps_up);

/* A check box for each actor that could be in a group, or for each group that an actor could be in. */
#pragma once

#include "editor/document.h"

#include <gtk/gtk.h>

#define FG_TYPE_MEMBER_LIST (fg_member_list_get_type())
G_DECLARE_FINAL_TYPE(FgMemberList, fg_member_list, FG, MEMBER_LIST, GtkBox)

/* Call it after every change. It hides itself while there is nothing to choose. */
void fg_member_list_show(FgMemberList *self, FgDocument *document, FgId id);

/* The tabs of the window's pages. Where their names do not fit beside their icons, as with large text or a
 * long language, they stand below them. */
#pragma once

#include <adwaita.h>

#define FG_TYPE_PAGE_TABS (fg_page_tabs_get_type())
G_DECLARE_FINAL_TYPE(FgPageTabs, fg_page_tabs, FG, PAGE_TABS, GtkWidget)

void fg_page_tabs_bind(FgPageTabs *self, AdwViewStack *pages);

/* The bar that leads through guide.h's steps, and notices when each is done. */
#pragma once

#include "editor/help/guide.h"
#include "editor/project/selection.h"

#include <adwaita.h>

#define FG_TYPE_GUIDE_BAR (fg_guide_bar_get_type())
G_DECLARE_FINAL_TYPE(FgGuideBar, fg_guide_bar, FG, GUIDE_BAR, AdwBin)

void fg_guide_bar_bind(FgGuideBar *self, FgSelection *selection, GActionMap *window);

/* Steps count from 1. Any other number puts the bar away, and 0 stands for that. */
void fg_guide_bar_show_step(FgGuideBar *self, int step);
int fg_guide_bar_get_step(FgGuideBar *self);

/* The values that a shortcut was given. Changing one changes its rows and properties at once. */
#pragma once

#include "editor/behaviors/place.h"

#include <gtk/gtk.h>

#define FG_TYPE_FOLD_FORM (fg_fold_form_get_type())
G_DECLARE_FINAL_TYPE(FgFoldForm, fg_fold_form, FG, FOLD_FORM, GtkBox)

GtkWidget *fg_fold_form_new(FgSite site, FgId fold);
void fg_fold_form_refresh(FgFoldForm *self);
gboolean fg_fold_form_has_mistake(FgFoldForm *self);

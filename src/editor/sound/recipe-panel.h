/* The choice of wave, and a slider for each number of a recipe.
 *
 * Signals: "tried" () when a slider rests in the middle of a drag, and "edited" (const char *label,
 * const char *merge_key) when a change is complete. */
#pragma once

#include "sound/recipe.h"

#include <gtk/gtk.h>

#define FG_TYPE_RECIPE_PANEL (fg_recipe_panel_get_type())
G_DECLARE_FINAL_TYPE(FgRecipePanel, fg_recipe_panel, FG, RECIPE_PANEL, GtkBox)

void fg_recipe_panel_show(FgRecipePanel *self, const FgRecipe *recipe);
const FgRecipe *fg_recipe_panel_get_recipe(FgRecipePanel *self);
/* Completes a change that is under way. */
void fg_recipe_panel_finish(FgRecipePanel *self);

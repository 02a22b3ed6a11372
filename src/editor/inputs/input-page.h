/* The page with the input table and the declared commands. */
#pragma once

#include "editor/document.h"

#include <adwaita.h>

#define FG_TYPE_INPUT_PAGE (fg_input_page_get_type())
G_DECLARE_FINAL_TYPE(FgInputPage, fg_input_page, FG, INPUT_PAGE, AdwBin)

GtkWidget *fg_input_page_new(FgDocument *document);

/* Scrolls to an input row, a command or a command's argument, and focuses it. */
void fg_input_page_reveal(FgInputPage *self, FgId record);

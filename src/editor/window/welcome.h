/* The window that Fungo starts with: the gallery of templates, and the recent projects. */
#pragma once

#include <adwaita.h>

#define FG_TYPE_WELCOME (fg_welcome_get_type())
G_DECLARE_FINAL_TYPE(FgWelcome, fg_welcome, FG, WELCOME, AdwApplicationWindow)

GtkWindow *fg_welcome_new(GtkApplication *application);

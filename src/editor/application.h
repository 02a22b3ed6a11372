/* The editor as a program: it opens games in windows, each once, and shows the welcome window otherwise. */
#pragma once

#include <adwaita.h>

#define FG_TYPE_APPLICATION (fg_application_get_type())
G_DECLARE_FINAL_TYPE(FgApplication, fg_application, FG, APPLICATION, AdwApplication)

GApplication *fg_application_new(void);

/* Opens a project, or a new copy of a bundle or a text form. `from` is the window that asks. */
void fg_application_open_file(GtkWindow *from, GFile *file);

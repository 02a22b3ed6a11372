/* The small modal window that the import dialogs share. */
#pragma once

#include <adwaita.h>

/* Has Cancel, and an Import button that it gives in `button`. The caller presents it. */
GtkWindow *fg_import_form_new(GtkWindow *parent, const char *title, const char *subtitle, GtkWidget *content,
                              GtkWidget **button);

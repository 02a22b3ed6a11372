/* Which page of the manual explains what has the focus. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  GType (*view)(void);
  const char *link;
} FgHelpTopic;

/* It ends with a NULL view, whose link is for everything else. */
extern const FgHelpTopic fg_help_topics[];

void fg_help_open_for(GtkWindow *window);
/* Makes F1 do that in every window, present or to come. */
void fg_help_install(void);

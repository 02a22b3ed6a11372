/* The form of one event, filter or action, made from its descriptor. Every edit is committed at once. */
#pragma once

#include "editor/behaviors/place.h"

#include <gtk/gtk.h>

#define FG_TYPE_CALL_FORM (fg_call_form_get_type())
G_DECLARE_FINAL_TYPE(FgCallForm, fg_call_form, FG, CALL_FORM, GtkBox)

GtkWidget *fg_call_form_new(FgSite site);
/* `problems` are those of the call's behavior. */
void fg_call_form_refresh(FgCallForm *self, const GPtrArray *problems);
/* Focuses the field of that parameter, or the first for NULL. */
void fg_call_form_focus(FgCallForm *self, const char *parameter);

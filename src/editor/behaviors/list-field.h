/* Edits a list parameter of a call: one line for each item, and a button that adds one. */
#pragma once

#include "editor/behaviors/place.h"

#include <gtk/gtk.h>

#define FG_TYPE_LIST_FIELD (fg_list_field_get_type())
G_DECLARE_FINAL_TYPE(FgListField, fg_list_field, FG, LIST_FIELD, GtkBox)

GtkWidget *fg_list_field_new(FgSite site, const FgParameter *parameter);
void fg_list_field_refresh(FgListField *self);

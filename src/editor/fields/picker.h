/* The popover of a menu button that offers a searchable list of options, by category. */
#pragma once

#include "editor/fields/option.h"

#include <gtk/gtk.h>

#define FG_TYPE_PICKER (fg_picker_get_type())
G_DECLARE_FINAL_TYPE(FgPicker, fg_picker, FG, PICKER, GtkPopover)

typedef struct {
  FgOptionsFunc list;
  void (*picked)(gpointer data, const char *value);
  const char *(*current)(gpointer data); /* the value to tick; may be NULL */
  gpointer data;
  const char *hint;                                       /* says how to make something new; may be NULL */
  GtkWidget *(*depict)(gpointer data, const char *value); /* makes an option's picture; may be NULL */
} FgPickerSource;

GtkWidget *fg_picker_new(FgPickerSource source);
/* The picker is made when the button is first pressed, and asks for its options each time it opens. */
void fg_picker_attach(GtkMenuButton *button, FgPickerSource source);

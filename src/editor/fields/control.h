/* A control that edits one value, held as text.
 *
 * Signal: "edited" (), after the user changed the value. Setting it from the document emits nothing, and
 * leaves the control alone if the value is the same, so typing is never disturbed. */
#pragma once

#include <gtk/gtk.h>

#define FG_TYPE_CONTROL (fg_control_get_type())
G_DECLARE_DERIVABLE_TYPE(FgControl, fg_control, FG, CONTROL, GtkBox)

struct _FgControlClass {
  GtkBoxClass parent_class;
  void (*show_value)(FgControl *self, const char *value);
  void (*show_name)(FgControl *self, const char *name);
};

/* Never NULL. */
const char *fg_control_get_value(FgControl *self);
/* NULL stands for "". */
void fg_control_set_value(FgControl *self, const char *value);
/* Sets the accessible name. */
void fg_control_set_name(FgControl *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* For committing the last edit: the same throughout a run of typing, and otherwise NULL. */
const char *fg_control_get_merge_key(FgControl *self);

/* For subclasses: the control already shows `value`. */
void fg_control_report(FgControl *self, const char *value, const char *merge_key);
/* For subclasses: shows and reports a value, as an undo step of its own. */
void fg_control_choose(FgControl *self, const char *value);

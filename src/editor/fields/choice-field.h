/* A button that shows one option and opens a picker of the others. A value that is not among them is shown as
 * it is. */
#pragma once

#include "editor/fields/control.h"
#include "editor/fields/option.h"

#define FG_TYPE_CHOICE_FIELD (fg_choice_field_get_type())
G_DECLARE_FINAL_TYPE(FgChoiceField, fg_choice_field, FG, CHOICE_FIELD, FgControl)

/* `hint` is as in FgPickerSource. */
void fg_choice_field_offer(FgChoiceField *self, FgOptionsFunc list, gconstpointer data, const char *hint);
typedef void (*FgMakeFunc)(FgChoiceField *field, gpointer data);
/* Heads the options with one that calls `make` with their data, and leaves the value alone. */
void fg_choice_field_offer_to_make(FgChoiceField *self, const char *label, FgMakeFunc make);
/* For a side panel, which a long label must not widen. */
void fg_choice_field_narrow(FgChoiceField *self);

/* Edits the name of a key: a button that listens for a press, and a picker that also has the mouse's and the
 * gamepad's buttons. */
#pragma once

#include "editor/fields/control.h"
#include "model/project.h"

#define FG_TYPE_KEY_FIELD (fg_key_field_get_type())
G_DECLARE_FINAL_TYPE(FgKeyField, fg_key_field, FG, KEY_FIELD, FgControl)

/* Gives the row the key, and the modifiers that were held if it was pressed and not picked. */
void fg_key_field_write(FgKeyField *self, FgInputRow *row);

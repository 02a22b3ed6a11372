/* A control for Lua, with highlighting and completion, which reports each keystroke. */
#pragma once

#include "editor/document.h"
#include "editor/fields/control.h"

#define FG_TYPE_CODE_FIELD (fg_code_field_get_type())
G_DECLARE_FINAL_TYPE(FgCodeField, fg_code_field, FG, CODE_FIELD, FgControl)

/* It fills its place. */
FgControl *fg_code_field_new_for_script(FgDocument *document, FgId script);
/* A few lines high, for a form. It marks its own mistakes of syntax. */
FgControl *fg_code_field_new_for_behavior(FgDocument *document, FgId owner);

/* Lines count from 1. With 0, no line is marked. */
void fg_code_field_mark_line(FgCodeField *self, guint line);
void fg_code_field_go_to_line(FgCodeField *self, guint line);

/* An entry that reports each keystroke, and may offer completions and a picker of what can be typed.
 *
 * Signal: "finished" (), on Enter or when the focus leaves. Enter also activates the action form.done, where
 * there is one. */
#pragma once

#include "editor/fields/control.h"
#include "editor/fields/option.h"

#define FG_TYPE_TEXT_FIELD (fg_text_field_get_type())
G_DECLARE_FINAL_TYPE(FgTextField, fg_text_field, FG, TEXT_FIELD, FgControl)

typedef enum {
  FG_TEXT_WHOLE,      /* an option stands for the whole text */
  FG_TEXT_EXPRESSION, /* an option stands for one name in it, and `1,5` is 1.5 */
  FG_TEXT_TEMPLATE,   /* words, with expressions in braces; Shift+Enter starts a new line */
} FgTextKind;

void fg_text_field_offer(FgTextField *self, FgTextKind kind, FgOptionsFunc list, gpointer data);
void fg_text_field_set_placeholder(FgTextField *self, const char *text);

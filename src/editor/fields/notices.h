/* Toasts, and reading the clipboard. */
#pragma once

#include "editor/document.h"

#include <adwaita.h>

/* The overlay that the widget stands in. */
AdwToastOverlay *fg_notices_of(gpointer widget);

/* The text is not markup. A notice replaces the one before it. */
void fg_notice_show(AdwToastOverlay *toasts, const char *format, ...) G_GNUC_PRINTF(2, 3);
void fg_notice_dismiss(AdwToastOverlay *toasts);
/* With a button that undoes the last step. It goes at the next change, when it would undo something else. */
AdwToast *fg_notice_offer_undo(AdwToastOverlay *toasts, FgDocument *document, const char *format,
                               const char *name);
/* Puts one more button on a notice. */
void fg_notice_add_button(AdwToast *toast, const char *label, const char *action);

/* Calls back with the clipboard's text, which is empty if it has none, unless `widget` has gone from view. */
void fg_clipboard_read(GtkWidget *widget, void (*done)(gpointer widget, const char *text));

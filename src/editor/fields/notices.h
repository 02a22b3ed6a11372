/* Toasts, and reading the clipboard. */
#pragma once

#include "editor/document.h"

#include <adwaita.h>

/* The text is not markup. A notice replaces the one before it. */
void fg_notice_show(AdwToastOverlay *toasts, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* With a button that undoes the last step. It goes at the next change, when it would undo something else. */
void fg_notice_offer_undo(AdwToastOverlay *toasts, FgDocument *document, const char *format,
                          const char *name);

/* Calls back with the clipboard's text, which is empty if it has none, unless `widget` has gone from view. */
void fg_clipboard_read(GtkWidget *widget, void (*done)(gpointer widget, const char *text));

#include "editor/fields/notices.h"

#include <glib/gi18n-lib.h>

static const char toast_key[] = "fg-toast";

AdwToastOverlay *fg_notices_of(gpointer widget) {
  return ADW_TOAST_OVERLAY(gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY));
}

static void forget_toast(AdwToastOverlay *toasts) {
  g_object_set_data(G_OBJECT(toasts), toast_key, NULL);
}

void fg_notice_dismiss(AdwToastOverlay *toasts) {
  AdwToast *toast = g_object_get_data(G_OBJECT(toasts), toast_key);
  if (toast)
    adw_toast_dismiss(toast);
}

/* A label of its own, because a toast's title is one line and a mistake's cause may need more. */
static AdwToast *add_toast(AdwToastOverlay *toasts, const char *text) {
  fg_notice_dismiss(toasts);
  AdwToast *toast = adw_toast_new("");
  GtkWidget *title = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  gtk_box_append(GTK_BOX(title),
                 g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "max-width-chars", 70, "xalign", 0.0, NULL));
  adw_toast_set_custom_title(toast, title);
  g_object_set_data(G_OBJECT(toasts), toast_key, toast);
  g_signal_connect_object(toast, "dismissed", G_CALLBACK(forget_toast), toasts, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast(toasts, toast);
  return toast;
}

void fg_notice_show(AdwToastOverlay *toasts, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  add_toast(toasts, text);
}

static void undo(FgDocument *document, AdwToast *toast) {
  g_signal_handlers_disconnect_by_data(document, toast);
  fg_document_undo(document);
}

/* Its button can still be pressed while it fades away. */
static void withdraw(AdwToast *toast, FgDocument *document) {
  g_signal_handlers_disconnect_by_data(document, toast);
  g_signal_handlers_disconnect_by_func(toast, undo, document);
  adw_toast_dismiss(toast);
}

AdwToast *fg_notice_offer_undo(AdwToastOverlay *toasts, FgDocument *document, const char *format,
                               const char *name) {
  g_autofree char *text = g_strdup_printf(format, name);
  AdwToast *toast = add_toast(toasts, text);
  adw_toast_set_button_label(toast, _("Undo"));
  g_signal_connect_object(toast, "button-clicked", G_CALLBACK(undo), document, G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "changed", G_CALLBACK(withdraw), toast, G_CONNECT_SWAPPED);
  return toast;
}

void fg_notice_add_button(AdwToast *toast, const char *label, const char *action) {
  gtk_box_append(
      GTK_BOX(adw_toast_get_custom_title(toast)),
      g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", action, "valign", GTK_ALIGN_CENTER, NULL));
}

typedef struct {
  GtkWidget *widget;
  void (*done)(gpointer widget, const char *text);
} Reading;

static void on_text_read(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autofree Reading *reading = data;
  g_autoptr(GtkWidget) widget = reading->widget;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
  if (gtk_widget_get_mapped(widget))
    reading->done(widget, valid);
}

void fg_clipboard_read(GtkWidget *widget, void (*done)(gpointer widget, const char *text)) {
  Reading reading = {g_object_ref(widget), done};
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(widget), NULL, on_text_read,
                                g_memdup2(&reading, sizeof reading));
}

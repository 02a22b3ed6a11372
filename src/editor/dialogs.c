#include "editor/dialogs.h"

#include "config.h"
#include "editor/widgets.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

enum { LONG_BODY_BYTES = 500 };

/* What replaces these dialogs is newer than the oldest GTK that Fungo supports. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static GtkWindow *window_of(gpointer widget) {
  return GTK_WINDOW(gtk_widget_get_root(widget));
}

static void on_files_response(GtkFileChooser *chooser, int response, gpointer widget) {
  FgFilesChosen chosen = g_object_get_data(G_OBJECT(chooser), "chosen");
  if (response != GTK_RESPONSE_ACCEPT)
    return;
  g_autoptr(GListModel) files = gtk_file_chooser_get_files(chooser);
  chosen(widget, files);
}

static void on_save_response(GtkFileChooser *chooser, int response, gpointer widget) {
  FgPathChosen chosen = g_object_get_data(G_OBJECT(chooser), "chosen");
  g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
  if (file && g_file_peek_path(file))
    chosen(widget, g_file_peek_path(file));
  else if (file)
    fg_dialog_tell(widget, _("Cannot Save There"), _("Choose a folder on this computer."));
}

static GtkFileChooser *file_chooser_new(gpointer widget, const char *title, GtkFileChooserAction action,
                                        gpointer chosen) {
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new(title, window_of(widget), action, NULL, NULL);
  GCallback respond =
      action == GTK_FILE_CHOOSER_ACTION_SAVE ? G_CALLBACK(on_save_response) : G_CALLBACK(on_files_response);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
  g_object_set_data(G_OBJECT(chooser), "chosen", chosen);
  g_signal_connect_object(chooser, "response", respond, widget, 0);
  g_signal_connect_after(chooser, "response", G_CALLBACK(g_object_unref), NULL);
  return GTK_FILE_CHOOSER(chooser);
}

/* With no suffixes, the filter takes every file. */
static void add_filter(GtkFileChooser *chooser, const char *name, const char *const *suffixes) {
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  gtk_file_filter_set_name(filter, name);
  if (!suffixes)
    gtk_file_filter_add_pattern(filter, "*");
  for (; suffixes && *suffixes; suffixes++)
    gtk_file_filter_add_suffix(filter, *suffixes);
  gtk_file_chooser_add_filter(chooser, filter);
}

void fg_dialog_open_games(gpointer widget, FgFilesChosen chosen) {
  GtkFileChooser *chooser = file_chooser_new(widget, _("Open a Game"), GTK_FILE_CHOOSER_ACTION_OPEN, chosen);
  add_filter(chooser, _("Fungo Games"),
             (const char *const[]){"fungo", "fungogame", "json", "html", "zip", NULL});
  add_filter(chooser, _("All Files"), NULL);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

#define PICTURES "png", "jpg", "jpeg", "gif", "svg"
#define SOUNDS "wav", "ogg", "oga", "mp3", "flac"
#define FONTS "ttf", "otf"

void fg_dialog_open_assets(gpointer widget, FgRecordKind kind, gboolean several, FgFilesChosen chosen) {
  static const struct {
    const char *title, *filter, *suffixes[32];
  } kinds[] = {
      [FG_RECORD_ASSET] = {N_("Choose a Picture"), N_("Pictures"), {PICTURES}},
      [FG_RECORD_SOUND] = {N_("Choose a Sound"), N_("Sounds"), {SOUNDS}},
      [FG_RECORD_FONT] = {N_("Choose a Font"), N_("Fonts"), {FONTS}},
      [FG_RECORD_KIND_COUNT] = {N_("Choose Files"),
                                N_("All That Can Be Imported"),
                                {PICTURES, SOUNDS, FONTS, "lua", "json", "xml", "tmx", "tmj", "tsx", "tsj",
                                 "fungo", "fungogame"}},
  };
  GtkFileChooser *chooser =
      file_chooser_new(widget, _(kinds[kind].title), GTK_FILE_CHOOSER_ACTION_OPEN, chosen);
  gtk_file_chooser_set_select_multiple(chooser, several);
  add_filter(chooser, _(kinds[kind].filter), kinds[kind].suffixes);
  add_filter(chooser, _("All Files"), NULL);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void fg_dialog_open_pictures(gpointer widget, gboolean several, FgFilesChosen chosen) {
  fg_dialog_open_assets(widget, FG_RECORD_ASSET, several, chosen);
}

void fg_dialog_save(gpointer widget, const char *title, const char *name, FgPathChosen chosen) {
  GtkFileChooser *chooser = file_chooser_new(widget, title, GTK_FILE_CHOOSER_ACTION_SAVE, chosen);
  gtk_file_chooser_set_current_name(chooser, name);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static void on_color_response(GtkColorChooser *chooser, int response, gpointer widget) {
  FgColorChosen chosen = g_object_get_data(G_OBJECT(chooser), "chosen");
  GdkRGBA rgba;
  gtk_color_chooser_get_rgba(chooser, &rgba);
  gtk_window_destroy(GTK_WINDOW(chooser));
  if (response == GTK_RESPONSE_OK)
    chosen(widget, fg_color_from_rgba(&rgba));
}

void fg_dialog_choose_color(gpointer widget, FgColor color, gboolean with_alpha, FgColorChosen chosen) {
  GtkWidget *dialog = gtk_color_chooser_dialog_new(_("Choose a Color"), window_of(widget));
  GdkRGBA rgba = fg_color_to_rgba(color);
  g_object_set(dialog, "modal", TRUE, "destroy-with-parent", TRUE, "use-alpha", with_alpha, "rgba", &rgba,
               NULL);
  g_object_set_data(G_OBJECT(dialog), "chosen", chosen);
  g_signal_connect_object(dialog, "response", G_CALLBACK(on_color_response), widget, 0);
  gtk_window_present(GTK_WINDOW(dialog));
}

static AdwMessageDialog *message_new(gpointer widget, const char *heading, const char *body,
                                     const char *close) {
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(window_of(widget), heading, body));
  adw_message_dialog_add_response(dialog, "close", close);
  adw_message_dialog_set_default_response(dialog, "close");
  return dialog;
}

static gboolean present_once_sized(GtkWidget *parent, GdkFrameClock *clock, gpointer dialog) {
  if (!gtk_widget_get_width(parent))
    return G_SOURCE_CONTINUE;
  gtk_window_present(dialog);
  return G_SOURCE_REMOVE;
}

/* Over a window that has no size yet, libadwaita 1.2 puts the buttons out of sight. */
static void present_message(AdwMessageDialog *dialog) {
  GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(dialog)));
  if (parent && !gtk_widget_get_width(parent))
    gtk_widget_add_tick_callback(parent, present_once_sized, g_object_ref(dialog), g_object_unref);
  else
    gtk_window_present(GTK_WINDOW(dialog));
}

/* A list of mistakes would push the dialog's button off the screen. */
static GtkWidget *long_body_new(const char *body) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", body, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, NULL);
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy", GTK_POLICY_NEVER,
                      "height-request", 280, "width-request", 480, NULL);
}

void fg_dialog_tell(gpointer widget, const char *heading, const char *body) {
  gboolean is_long = strlen(body) > LONG_BODY_BYTES;
  AdwMessageDialog *dialog = message_new(widget, heading, is_long ? NULL : body, _("_Close"));
  if (is_long)
    adw_message_dialog_set_extra_child(dialog, long_body_new(body));
  present_message(dialog);
}

/* An answer may destroy the parent, which libadwaita 1.2 would go on using. */
static void leave_parent(GtkWindow *dialog) {
  gtk_window_set_transient_for(dialog, NULL);
}

static void add_answer(AdwMessageDialog *dialog, gpointer widget, const char *id, FgAnswer answer,
                       AdwResponseAppearance appearance) {
  g_autofree char *signal = g_strconcat("response::", id, NULL);
  adw_message_dialog_add_response(dialog, id, answer.label);
  adw_message_dialog_set_response_appearance(dialog, id, appearance);
  g_signal_connect(dialog, signal, G_CALLBACK(leave_parent), NULL);
  g_signal_connect_object(dialog, signal, G_CALLBACK(answer.answered), widget, G_CONNECT_SWAPPED);
}

GtkWindow *fg_dialog_wait(gpointer widget, const char *heading, GtkWidget *progress,
                          GCancellable *cancellable) {
  GtkWidget *dialog = adw_message_dialog_new(window_of(widget), heading, NULL);
  adw_message_dialog_set_extra_child(ADW_MESSAGE_DIALOG(dialog), progress);
  adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "cancel", _("_Cancel"));
  g_signal_connect_object(dialog, "response", G_CALLBACK(g_cancellable_cancel), cancellable,
                          G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(dialog));
  return GTK_WINDOW(dialog);
}

void fg_dialog_ask(gpointer widget, const char *heading, const char *body, FgAnswer destructive,
                   FgAnswer advised) {
  AdwMessageDialog *dialog = message_new(widget, heading, body, _("_Cancel"));
  add_answer(dialog, widget, "destructive", destructive, ADW_RESPONSE_DESTRUCTIVE);
  if (advised.label) {
    add_answer(dialog, widget, "advised", advised, ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "advised");
  }
  present_message(dialog);
}

GtkWindow *fg_dialog_offer(gpointer widget, const char *heading, const char *body, FgAnswer answer) {
  AdwMessageDialog *dialog = message_new(widget, heading, body, _("_Cancel"));
  add_answer(dialog, dialog, "advised", answer, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "advised");
  present_message(dialog);
  return GTK_WINDOW(dialog);
}

void fg_dialog_about(GtkWindow *parent) {
  adw_show_about_window(parent, "application-name", "Fungo", "application-icon", FG_APP_ID, "version",
                        FG_VERSION, "comments", _("Make a game without programming"), "license-type",
                        GTK_LICENSE_MIT_X11, NULL);
}

G_GNUC_END_IGNORE_DEPRECATIONS

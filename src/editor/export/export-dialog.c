#include "editor/export/export-dialog.h"

#include "editor/dialogs.h"
#include "editor/export/export-job.h"
#include "editor/inspector/game-credits.h"
#include "editor/inspector/setting-row.h"
#include "editor/project/files.h"
#include "editor/project/remembered.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

enum { MOST_PROBLEMS = 4 };

struct _FgExportDialog {
  AdwWindow parent_instance;
  GtkStack *pages;
  GtkWidget *cancel, *export, *play, *reveal;
  AdwPreferencesGroup *problem_group;
  GtkListBox *problems;
  FgGameCredits *credits;
  GtkCheckButton *web, *folder, *bundle;
  GtkSwitch *archive, *remix;
  AdwActionRow *archive_row, *remix_row;
  GtkProgressBar *progress;
  AdwStatusPage *result;
  FgDocument *document;
  GCancellable *cancellable;
  char *path;
};

G_DEFINE_FINAL_TYPE(FgExportDialog, fg_export_dialog, ADW_TYPE_WINDOW)

static guint followed_signal;

static const FgProject *get_project(FgExportDialog *self) {
  return fg_document_get_project(self->document);
}

static FgExportOptions get_options(FgExportDialog *self) {
  FgExportTarget target = gtk_check_button_get_active(self->web)      ? FG_EXPORT_WEB
                          : gtk_check_button_get_active(self->folder) ? FG_EXPORT_LINUX
                                                                      : FG_EXPORT_BUNDLE;
  return (FgExportOptions){target, self->path,
                           target != FG_EXPORT_BUNDLE && gtk_switch_get_active(self->archive),
                           target == FG_EXPORT_WEB && gtk_switch_get_active(self->remix)};
}

/* The form */

static void on_problem_chosen(FgExportDialog *self, GtkListBoxRow *row) {
  FgSpot spot = *(FgSpot *)g_object_get_data(G_OBJECT(row), "spot");
  g_object_ref(self);
  gtk_window_close(GTK_WINDOW(self));
  g_signal_emit(self, followed_signal, 0, &spot);
  g_object_unref(self);
}

static GtkWidget *problem_row_new(const FgProblem *problem) {
  gboolean is_error = problem->severity == FG_SEVERITY_ERROR;
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);
  g_object_set(row, "title", problem->place, "subtitle", problem->message, NULL);
  GtkWidget *icon =
      gtk_image_new_from_icon_name(is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
  gtk_widget_add_css_class(icon, is_error ? "error" : "warning");
  adw_action_row_add_prefix(row, icon);
  adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("go-next-symbolic"));
  g_object_set_data_full(G_OBJECT(row), "spot", g_memdup2(&problem->spot, sizeof problem->spot), g_free);
  return GTK_WIDGET(row);
}

static void show_problems(FgExportDialog *self) {
  const GPtrArray *problems = fg_document_get_problems(self->document);
  gboolean has_error = fg_problems_have_error(problems);
  guint count = 0;
  fg_list_box_empty(self->problems);
  FG_EACH (FgProblem, problem, problems)
    if ((problem->severity == FG_SEVERITY_ERROR) == has_error && count++ < MOST_PROBLEMS)
      gtk_list_box_append(self->problems, problem_row_new(problem));
  g_autofree char *title = g_strdup_printf(
      has_error
          ? g_dngettext(GETTEXT_PACKAGE, "Fix %u Problem First", "Fix %u Problems First", count)
          : g_dngettext(GETTEXT_PACKAGE, "%u Warning Is Worth a Look", "%u Warnings Are Worth a Look", count),
      count);
  adw_preferences_group_set_title(self->problem_group, title);
  gtk_widget_set_visible(GTK_WIDGET(self->problem_group), count > 0);
  gtk_widget_set_sensitive(self->export, !has_error);
}

static void refresh(FgExportDialog *self) {
  show_problems(self);
  fg_game_credits_show(self->credits, self->document);
}

static void show_options(FgExportDialog *self) {
  FgExportTarget target = get_options(self).target;
  gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->archive_row)), target != FG_EXPORT_BUNDLE);
  gtk_widget_set_visible(GTK_WIDGET(self->remix_row), target == FG_EXPORT_WEB);
  const char *label = target == FG_EXPORT_WEB ? _("Pack as a zip for itch.io") : _("Pack as one archive");
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self->archive_row), label);
}

static void offer_target(GtkCheckButton *button, FgExportTarget target, const char *last_chosen) {
  g_autoptr(GError) error = NULL;
  GtkWidget *row = gtk_widget_get_ancestor(GTK_WIDGET(button), ADW_TYPE_ACTION_ROW);
  if (!fg_export_is_possible(target, &error))
    g_object_set(row, "use-markup", FALSE, "subtitle", error->message, "sensitive", FALSE, NULL);
  else if (g_strcmp0(last_chosen ? last_chosen : "web", fg_export_targets[target].name) == 0)
    gtk_check_button_set_active(button, TRUE);
}

static void restore_choices(FgExportDialog *self) {
  g_autoptr(GKeyFile) file = fg_remembered_load();
  g_autofree char *group = fg_remembered_group(fg_document_get_path(self->document));
  g_autofree char *target = g_key_file_get_string(file, group, "export-target", NULL);
  offer_target(self->folder, FG_EXPORT_LINUX, target);
  offer_target(self->web, FG_EXPORT_WEB, target);
  gtk_switch_set_active(self->archive, g_key_file_get_boolean(file, group, "export-archive", NULL));
  gtk_switch_set_active(self->remix, g_key_file_get_boolean(file, group, "export-remix", NULL));
  show_options(self);
}

static void save_choices(FgExportDialog *self, const FgExportOptions *options) {
  g_autoptr(GKeyFile) file = fg_remembered_load();
  g_autofree char *group = fg_remembered_group(fg_document_get_path(self->document));
  g_key_file_set_string(file, group, "export-target", fg_export_targets[options->target].name);
  g_key_file_set_boolean(file, group, "export-archive", options->as_archive);
  g_key_file_set_boolean(file, group, "export-remix", options->remixable);
  fg_remembered_save(file);
}

/* Exporting */

static void show_page(FgExportDialog *self, const char *name) {
  gtk_stack_set_visible_child_name(self->pages, name);
  gtk_widget_set_visible(self->export, g_str_equal(name, "form"));
  gtk_button_set_label(GTK_BUTTON(self->cancel), g_str_equal(name, "done") ? _("_Close") : _("_Cancel"));
}

static void on_progress(gpointer self, double part) {
  gtk_progress_bar_set_fraction(FG_EXPORT_DIALOG(self)->progress, part);
}

static const char *advise(const FgExportOptions *options) {
  if (options->target == FG_EXPORT_BUNDLE)
    return _("Anyone who has Fungo can play it, and open it to make it their own.");
  if (options->target == FG_EXPORT_LINUX)
    return _("Give away all of it. Players start the file “play”.");
  return options->as_archive ? _("Upload it to itch.io as an HTML game.")
                             : _("Send this one file to a friend, or put it on any website.");
}

static void on_done(gpointer data, const char *failure) {
  FgExportDialog *self = data;
  FgExportOptions options = get_options(self);
  show_page(self, failure ? "form" : "done");
  if (failure) {
    fg_dialog_tell(self, _("Cannot Export the Game"), failure);
    return;
  }
  g_autofree char *place = fg_files_describe(self->path);
  g_autofree char *description = g_markup_printf_escaped("<b>%s</b>\n%s", place, advise(&options));
  adw_status_page_set_description(self->result, description);
  gtk_widget_set_visible(self->play, !options.as_archive);
  gtk_widget_grab_focus(options.as_archive ? self->reveal : self->play);
  save_choices(self, &options);
}

/* The file dialog asked about replacing only the name as it was typed. */
static void on_path_chosen(gpointer data, const char *chosen) {
  FgExportDialog *self = data;
  FgExportOptions options = get_options(self);
  const char *suffix = fg_export_suffix(&options);
  options.replaces_any_file = *suffix && g_str_has_suffix(chosen, suffix);
  g_free(self->path);
  options.path = self->path = g_strconcat(chosen, options.replaces_any_file ? "" : suffix, NULL);
  on_progress(self, 0);
  show_page(self, "working");
  fg_export_job_start(get_project(self), options, self->cancellable, on_progress, on_done, self);
}

static void on_export(FgExportDialog *self) {
  fg_setting_row_finish_focused(GTK_ROOT(self));
  FgExportOptions options = get_options(self);
  g_autofree char *name = fg_files_name_for(get_project(self)->title, fg_export_suffix(&options));
  fg_dialog_save(self, _("Choose a Name and a Place"), name, on_path_chosen);
}

static void on_play(FgExportDialog *self) {
  g_autoptr(GError) error = NULL;
  FgExportOptions options = get_options(self);
  if (!fg_export_play(&options, &error))
    fg_dialog_tell(self, _("Cannot Start the Game"), error->message);
}

static void on_reveal(FgExportDialog *self) {
  g_autoptr(GError) error = NULL;
  if (!fg_export_reveal(self->path, &error))
    fg_dialog_tell(self, _("Cannot Open the Folder"), error->message);
}

GtkWindow *fg_export_dialog_new(GtkWindow *parent, FgDocument *document) {
  FgExportDialog *self = g_object_new(FG_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  self->document = g_object_ref(document);
  g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
  restore_choices(self);
  gtk_window_set_focus(GTK_WINDOW(self),
                       gtk_widget_get_sensitive(self->export) ? self->export : self->cancel);
  return GTK_WINDOW(self);
}

static void fg_export_dialog_unrealize(GtkWidget *widget) {
  FgExportDialog *self = FG_EXPORT_DIALOG(widget);
  g_signal_handlers_disconnect_by_data(self->document, self);
  g_cancellable_cancel(self->cancellable);
  GTK_WIDGET_CLASS(fg_export_dialog_parent_class)->unrealize(widget);
}

static gboolean fg_export_dialog_close_request(GtkWindow *window) {
  fg_setting_row_finish_focused(GTK_ROOT(window));
  return GTK_WINDOW_CLASS(fg_export_dialog_parent_class)->close_request(window);
}

static void fg_export_dialog_finalize(GObject *object) {
  FgExportDialog *self = FG_EXPORT_DIALOG(object);
  g_object_unref(self->document);
  g_object_unref(self->cancellable);
  g_free(self->path);
  G_OBJECT_CLASS(fg_export_dialog_parent_class)->finalize(object);
}

static void fg_export_dialog_class_init(FgExportDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = fg_export_dialog_finalize;
  widget_class->unrealize = fg_export_dialog_unrealize;
  GTK_WINDOW_CLASS(class)->close_request = fg_export_dialog_close_request;
  followed_signal = g_signal_new("followed", FG_TYPE_EXPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_type_ensure(FG_TYPE_GAME_CREDITS);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/export/export-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, FgExportDialog, pages);
  gtk_widget_class_bind_template_child(widget_class, FgExportDialog, cancel);
  gtk_widget_class_bind_template_child(widget_class, FgExportDialog, export);
  gtk_widget_class_bind_template_child(widget_class, FgExportDialog, play);
  gtk_widget_class_bind_template_child(widget_class, FgExportDialog, reveal);
  gtk_widget_class_bind_template_child(widget_class, FgExportDialog, problem_group);
  gtk_widget_class_bind_template_child(widget_class, FgExportDialog, problems);
  gtk_widget_class_bind_template_child(widget_class, FgExportDialog, credits);
  gtk_widget_class_bind_template_child(widget_class, FgExportDialog, web);
  gtk_widget_class_bind_template_child(widget_class, FgExportDialog, folder);
  gtk_widget_class_bind_template_child(widget_class, FgExportDialog, bundle);
  gtk_widget_class_bind_template_child(widget_class, FgExportDialog, archive);
  gtk_widget_class_bind_template_child(widget_class, FgExportDialog, remix);
  gtk_widget_class_bind_template_child(widget_class, FgExportDialog, archive_row);
  gtk_widget_class_bind_template_child(widget_class, FgExportDialog, remix_row);
  gtk_widget_class_bind_template_child(widget_class, FgExportDialog, progress);
  gtk_widget_class_bind_template_child(widget_class, FgExportDialog, result);
  gtk_widget_class_bind_template_callback(widget_class, on_problem_chosen);
  gtk_widget_class_bind_template_callback(widget_class, show_options);
  gtk_widget_class_bind_template_callback(widget_class, on_export);
  gtk_widget_class_bind_template_callback(widget_class, on_play);
  gtk_widget_class_bind_template_callback(widget_class, on_reveal);
  fg_widget_class_bind_keys(widget_class, "Escape|<Control>w", "window.close");
}

static void fg_export_dialog_init(FgExportDialog *self) {
  self->cancellable = g_cancellable_new();
  gtk_widget_init_template(GTK_WIDGET(self));
}

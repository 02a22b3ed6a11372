#include "editor/play/keep-dialog.h"

#include "editor/play/readouts.h"
#include "editor/widgets.h"
#include "launch/expectation.h"
#include "launch/trial.h"

#include <glib/gi18n-lib.h>

struct _FgKeepDialog {
  AdwWindow parent_instance;
  GtkEditable *name;
  GtkLabel *about, *caveat;
  GtkListBox *choices;
  GtkWidget *keep, *waiting;
  FgDocument *document;
  FgTrial *trial; /* the thread reads it until `suggestions` have come */
  GBytes *cartridge;
  GCancellable *cancellable;
  GPtrArray *suggestions;
};

G_DEFINE_FINAL_TYPE(FgKeepDialog, fg_keep_dialog, ADW_TYPE_WINDOW)

static guint kept_signal;

static gboolean is_chosen(FgKeepDialog *self, guint index) {
  AdwActionRow *row = ADW_ACTION_ROW(gtk_list_box_get_row_at_index(self->choices, (int)index));
  return gtk_check_button_get_active(GTK_CHECK_BUTTON(adw_action_row_get_activatable_widget(row)));
}

static void on_keep(FgKeepDialog *self) {
  if (!self->suggestions)
    return;
  FgProject *project = fg_document_get_project(self->document);
  g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
  g_autoptr(GStrvBuilder) chosen = g_strv_builder_new();
  for (guint i = 0; i < self->suggestions->len; i++)
    if (is_chosen(self, i))
      g_strv_builder_add(chosen, ((FgSuggestion *)self->suggestions->pdata[i])->expression);
  self->trial->name = fg_records_unused_name(project->tests, *typed ? typed : _("Test"));
  self->trial->expect = g_strv_builder_end(chosen);
  g_clear_pointer(&self->suggestions, g_ptr_array_unref);
  g_ptr_array_add(project->tests, fg_trial_to_record(self->trial, project));
  fg_document_commit(self->document, NULL, _("Add the test %s"), self->trial->name);
  g_signal_emit(self, kept_signal, 0);
  gtk_window_close(GTK_WINDOW(self));
}

static void offer(FgKeepDialog *self, const FgSuggestion *suggestion) {
  GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "active", suggestion->is_key, "valign",
                                  GTK_ALIGN_CENTER, "focusable", FALSE, NULL);
  g_autofree char *title = g_markup_escape_text(suggestion->sentence, -1);
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "title-lines", 2,
                                   "activatable-widget", check, "tooltip-text", suggestion->expression, NULL);
  fg_view_name(check, "%s", suggestion->sentence);
  adw_action_row_add_prefix(row, check);
  gtk_list_box_append(self->choices, GTK_WIDGET(row));
}

static void on_replayed(GObject *source, GAsyncResult *result, gpointer data) {
  FgKeepDialog *self = FG_KEEP_DIALOG(source);
  self->suggestions = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!self->suggestions)
    return;
  FG_EACH (FgSuggestion, suggestion, self->suggestions)
    offer(self, suggestion);
  gtk_widget_set_visible(self->waiting, FALSE);
  gtk_widget_set_visible(GTK_WIDGET(self->choices), TRUE);
  gtk_widget_set_sensitive(self->keep, TRUE);
}

static void replay(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  FgKeepDialog *self = source;
  GPtrArray *suggestions = fg_trial_suggest(self->trial, self->cartridge, cancellable);
  g_task_return_pointer(task, suggestions, suggestions ? (GDestroyNotify)g_ptr_array_unref : NULL);
}

/* Tells whether inputs are all that there was to the play. */
static gboolean take_inputs(FgTrial *trial, const FgRecording *recording) {
  g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
  gboolean is_plain = g_hash_table_size(recording->saved) == 0;
  for (guint i = 0; i < recording->entries->len; i++) {
    const FgEntry *entry = &g_array_index(recording->entries, FgEntry, i);
    if (entry->frame > trial->frames)
      break;
    is_plain &= entry->kind == FG_ENTRY_INPUT;
    g_autofree char *line =
        entry->kind == FG_ENTRY_INPUT ? fg_input_line_write(entry->frame, &entry->input) : NULL;
    if (line)
      g_strv_builder_add(lines, line);
  }
  trial->input = g_strv_builder_end(lines);
  return is_plain;
}

GtkWindow *fg_keep_dialog_new(FgDocument *document, GBytes *cartridge, const FgRecording *recording,
                              guint frame) {
  FgKeepDialog *self = g_object_new(FG_TYPE_KEEP_DIALOG, NULL);
  g_autofree char *name = fg_records_unused_name(fg_document_get_project(document)->tests, _("Test"));
  g_autofree char *time = fg_readout_of_time(frame);
  g_autofree char *about = g_strdup_printf(_("After your inputs, at %s, expect that:"), time);
  self->document = g_object_ref(document);
  self->cartridge = g_bytes_ref(cartridge);
  self->trial =
      g_memdup2(&(FgTrial){.seed = recording->game->seed, .scene = recording->game->scene, .frames = frame},
                sizeof(FgTrial));
  gtk_widget_set_visible(GTK_WIDGET(self->caveat), !take_inputs(self->trial, recording));
  gtk_editable_set_text(self->name, name);
  gtk_label_set_text(self->about, about);
  gtk_widget_grab_focus(GTK_WIDGET(self->name));
  g_autoptr(GTask) task = g_task_new(self, self->cancellable, on_replayed, NULL);
  g_task_run_in_thread(task, replay);
  return GTK_WINDOW(self);
}

static void on_unrealize(FgKeepDialog *self) {
  g_cancellable_cancel(self->cancellable);
}

static void fg_keep_dialog_finalize(GObject *object) {
  FgKeepDialog *self = FG_KEEP_DIALOG(object);
  g_clear_pointer(&self->suggestions, g_ptr_array_unref);
  g_object_unref(self->cancellable);
  g_object_unref(self->document);
  g_bytes_unref(self->cartridge);
  fg_trial_free(self->trial);
  G_OBJECT_CLASS(fg_keep_dialog_parent_class)->finalize(object);
}

static void fg_keep_dialog_class_init(FgKeepDialogClass *class) {
  G_OBJECT_CLASS(class)->finalize = fg_keep_dialog_finalize;
  kept_signal =
      g_signal_new("kept", FG_TYPE_KEEP_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/play/keep-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, FgKeepDialog, name);
  gtk_widget_class_bind_template_child(widget_class, FgKeepDialog, about);
  gtk_widget_class_bind_template_child(widget_class, FgKeepDialog, caveat);
  gtk_widget_class_bind_template_child(widget_class, FgKeepDialog, choices);
  gtk_widget_class_bind_template_child(widget_class, FgKeepDialog, keep);
  gtk_widget_class_bind_template_child(widget_class, FgKeepDialog, waiting);
  gtk_widget_class_bind_template_callback(widget_class, on_keep);
  fg_widget_class_bind_keys(widget_class, "Escape", "window.close");
}

static void fg_keep_dialog_init(FgKeepDialog *self) {
  self->cancellable = g_cancellable_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect(self, "unrealize", G_CALLBACK(on_unrealize), NULL);
}

#include "editor/behaviors/call-form.h"

#include "editor/behaviors/condition-field.h"
#include "editor/behaviors/edits.h"
#include "editor/behaviors/list-field.h"
#include "editor/behaviors/offers.h"
#include "editor/behaviors/parameter-field.h"
#include "editor/fields/choice-field.h"
#include "editor/fields/form-row.h"
#include "editor/fields/problem-note.h"
#include "editor/fields/text-field.h"
#include "editor/fields/views.h"
#include "editor/inputs/input-edits.h"
#include "editor/inputs/key-field.h"
#include "model/script.h"

#include <glib/gi18n-lib.h>

struct _FgCallForm {
  GtkBox parent_instance;
  FgSite site;
  const FgDescriptor *descriptor;     /* the one that the rows were made for */
  FgFormRow *rows[FG_MAX_PARAMETERS]; /* one for each of its parameters */
  FgControl *key;                     /* the key that sends the command, if it has such a parameter */
  FgControl *command;
  FgControl *kind;
  GtkLabel *help;
  GtkBox *fields;
  GtkWidget *order, *earlier, *later, *remove;
  FgProblemNote *note;
};

G_DEFINE_FINAL_TYPE(FgCallForm, fg_call_form, GTK_TYPE_BOX)

static guint count_parameters(const FgDescriptor *descriptor) {
  guint count = 0;
  while (descriptor && descriptor->parameters[count].name)
    count++;
  return count;
}

static void on_field_edited(FgCallForm *self, FgControl *field) {
  const FgParameter *parameter = g_object_get_data(G_OBJECT(field), "fg-parameter");
  FgPlace place = fg_site_resolve(self->site);
  const char *value = fg_control_get_value(field);
  fg_edit_declare(place, parameter->type, value);
  fg_call_set(place.project, place.call, parameter->name, *value || parameter->required ? value : NULL);
  fg_document_commit(self->site.document, fg_control_get_merge_key(field), _("Change %s"),
                     _(parameter->label));
}

static void on_key_edited(FgCallForm *self, FgControl *key) {
  FgProject *project = fg_document_get_project(self->site.document);
  const FgCommand *command = fg_project_find_command(project, fg_control_get_value(self->command));
  FgInputRow *row = fg_input_row_find_sender(project, command->name);
  fg_key_field_write(FG_KEY_FIELD(key), row ? row : fg_input_row_add(project, command));
  fg_document_commit(self->site.document, NULL, _("Choose a Key for %s"), command->name);
}

/* A command is of no use until a key sends it, so that can be settled on the spot. */
static void add_key_row(FgCallForm *self, GtkWidget *command) {
  self->command = FG_CONTROL(command);
  self->key = g_object_new(FG_TYPE_KEY_FIELD, NULL);
  gtk_box_append(self->fields, fg_form_row_new(_("Key"), GTK_WIDGET(self->key), NULL));
  g_signal_connect_swapped(self->key, "edited", G_CALLBACK(on_key_edited), self);
}

static GtkWidget *new_control(FgCallForm *self, const FgParameter *parameter) {
  if (fg_parameter_is_list(parameter))
    return fg_list_field_new(self->site, parameter);
  FgControl *field = self->descriptor == fg_descriptor_find(FG_ROLE_FILTER, FG_FILTER_HOLDS)
                         ? fg_condition_field_new(self->site, parameter)
                         : fg_parameter_field_new(self->site, parameter);
  g_object_set_data(G_OBJECT(field), "fg-parameter", (gpointer)parameter);
  g_signal_connect_swapped(field, "edited", G_CALLBACK(on_field_edited), self);
  return GTK_WIDGET(field);
}

static void make_rows(FgCallForm *self, const FgDescriptor *descriptor) {
  fg_views_clear(GTK_WIDGET(self->fields));
  self->descriptor = descriptor;
  self->key = NULL;
  for (guint i = 0; i < count_parameters(descriptor); i++) {
    const FgParameter *parameter = &descriptor->parameters[i];
    GtkWidget *control = new_control(self, parameter);
    self->rows[i] = FG_FORM_ROW(fg_form_row_new(_(parameter->label), control, NULL));
    gtk_box_append(self->fields, GTK_WIDGET(self->rows[i]));
    if (parameter->type == FG_PARAMETER_COMMAND)
      add_key_row(self, control);
  }
  gtk_widget_set_visible(GTK_WIDGET(self->fields), count_parameters(descriptor) > 0);
  fg_view_show_text(self->help, descriptor && descriptor->help ? _(descriptor->help) : NULL);
}

static void refresh_row(FgFormRow *row, const FgParameter *parameter, const FgCall *call) {
  GtkWidget *control = fg_form_row_get_control(row);
  const char *value = fg_call_get(call, parameter->name);
  if (FG_IS_LIST_FIELD(control))
    fg_list_field_refresh(FG_LIST_FIELD(control));
  else /* An emptied entry stays empty, and shows the fallback as its placeholder. */
    fg_control_set_value(FG_CONTROL(control),
                         value || FG_IS_TEXT_FIELD(control) ? value : parameter->fallback);
}

static void refresh_key(FgCallForm *self, const FgProject *project) {
  const char *command = fg_control_get_value(self->command);
  const FgInputRow *row = fg_input_row_find_sender(project, command);
  gboolean is_scripted = row && !fg_records_find(project->inputs, row->record.id);
  gtk_widget_set_sensitive(GTK_WIDGET(self->key), !is_scripted && fg_project_find_command(project, command));
  fg_control_set_value(self->key, row ? row->key : NULL);
}

static void refresh_header(FgCallForm *self, FgPlace place) {
  const char *const names[] = {
      [FG_ROLE_EVENT] = _("Event"), [FG_ROLE_FILTER] = _("Filter"), [FG_ROLE_ACTION] = _("Action")};
  guint index = 0;
  gboolean is_listed = place.siblings && g_ptr_array_find(place.siblings, place.call, &index);
  fg_control_set_name(self->kind, "%s", names[place.role]);
  fg_control_set_value(self->kind, place.call->name);
  gtk_widget_set_visible(self->remove, is_listed);
  gtk_widget_set_visible(self->order, is_listed && place.siblings->len > 1);
  fg_view_enable(self->earlier, index > 0, GTK_WIDGET(self->kind));
  fg_view_enable(self->later, is_listed && index + 1 < place.siblings->len, GTK_WIDGET(self->kind));
}

void fg_call_form_refresh(FgCallForm *self, const GPtrArray *problems) {
  FgPlace place = fg_site_resolve(self->site);
  if (self->descriptor != fg_place_get_descriptor(place))
    make_rows(self, fg_place_get_descriptor(place));
  refresh_header(self, place);

  const FgProblem *unplaced = fg_problem_at(problems, (FgSpot){.call = self->site.call});
  for (guint i = 0; i < count_parameters(self->descriptor); i++) {
    const FgParameter *parameter = &self->descriptor->parameters[i];
    const FgProblem *problem =
        fg_problem_at(problems, (FgSpot){.call = self->site.call, .parameter = parameter->name});
    refresh_row(self->rows[i], parameter, place.call);
    fg_form_row_show_problem(self->rows[i], problem);
    unplaced = unplaced == problem ? NULL : unplaced;
  }
  fg_problem_note_show(self->note, unplaced);
  if (self->key)
    refresh_key(self, place.project);
  /* The field in use may have grown, or been pushed down by a longer sentence. */
  GtkWidget *in_use = gtk_widget_get_focus_child(GTK_WIDGET(self->fields));
  if (in_use && gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(in_use))))
    fg_view_scroll_to(in_use);
}

void fg_call_form_focus(FgCallForm *self, const char *parameter) {
  for (guint i = 0; i < count_parameters(self->descriptor); i++)
    if (!parameter || g_str_equal(parameter, self->descriptor->parameters[i].name))
      if (fg_view_focus(GTK_WIDGET(self->rows[i])))
        return;
  fg_view_focus(GTK_WIDGET(self));
}

static void on_kind_edited(FgCallForm *self, FgControl *kind) {
  FgPlace place = fg_site_resolve(self->site);
  const FgDescriptor *descriptor = fg_descriptor_find(place.role, fg_control_get_value(kind));
  fg_edit_set_call(place, descriptor);
  fg_document_commit(self->site.document, NULL, _("Change to “%s”"), _(descriptor->label));
  fg_call_form_focus(self, NULL);
}

static void move_call(FgCallForm *self, GtkWidget *button) {
  gtk_widget_activate_action(button, "call.move", "i", button == self->earlier ? -1 : 1);
}

static GPtrArray *list_kinds(gpointer form, const char *query) {
  FgPlace place = fg_site_resolve(FG_CALL_FORM(form)->site);
  return fg_offer_calls(place, place.role);
}

GtkWidget *fg_call_form_new(FgSite site) {
  FgCallForm *self = g_object_new(FG_TYPE_CALL_FORM, NULL);
  self->site = site;
  fg_choice_field_offer(FG_CHOICE_FIELD(self->kind), list_kinds, self, NULL);
  return GTK_WIDGET(self);
}

static void fg_call_form_class_init(FgCallFormClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  g_type_ensure(FG_TYPE_CHOICE_FIELD);
  g_type_ensure(FG_TYPE_PROBLEM_NOTE);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/behaviors/call-form.ui");
  gtk_widget_class_bind_template_child(widget_class, FgCallForm, kind);
  gtk_widget_class_bind_template_child(widget_class, FgCallForm, help);
  gtk_widget_class_bind_template_child(widget_class, FgCallForm, fields);
  gtk_widget_class_bind_template_child(widget_class, FgCallForm, order);
  gtk_widget_class_bind_template_child(widget_class, FgCallForm, earlier);
  gtk_widget_class_bind_template_child(widget_class, FgCallForm, later);
  gtk_widget_class_bind_template_child(widget_class, FgCallForm, remove);
  gtk_widget_class_bind_template_child(widget_class, FgCallForm, note);
  gtk_widget_class_bind_template_callback(widget_class, on_kind_edited);
  gtk_widget_class_bind_template_callback(widget_class, move_call);
}

static void fg_call_form_init(FgCallForm *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

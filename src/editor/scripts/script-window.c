#include "editor/scripts/script-window.h"

#include "editor/fields/problem-note.h"
#include "editor/fields/views.h"
#include "editor/scripts/code-field.h"
#include "editor/widgets.h"
#include "model/script.h"

#include <glib/gi18n-lib.h>

struct _FgScriptWindow {
  AdwWindow parent_instance;
  AdwWindowTitle *title;
  AdwBin *holder;
  GtkWidget *fine, *go_to;
  FgProblemNote *note;
  FgControl *code;
  FgDocument *document;
  FgId script;
  guint line; /* of the problem */
};

G_DEFINE_FINAL_TYPE(FgScriptWindow, fg_script_window, ADW_TYPE_WINDOW)

static char *describe_use(const FgProject *project, const FgScript *script) {
  g_autoptr(GPtrArray) owners = fg_script_owners(project, script);
  g_autoptr(GString) names = g_string_new(NULL);
  FG_EACH (FgOwner, owner, owners)
    g_string_append_printf(names, "%s%s", names->len ? ", " : "", owner->name);
  if (owners->len)
    return g_strdup_printf(_("Attached to %s"), names->str);
  return g_strdup(fg_script_is_attachable(project, script) ? _("Attached while the game runs")
                                                           : _("Drag it onto an actor or a scene to use it"));
}

static void show_problem(FgScriptWindow *self) {
  const FgProblem *problem =
      fg_problem_at(fg_document_get_problems(self->document), (FgSpot){.record = self->script});
  self->line = problem ? problem->spot.line : 0;
  g_autofree char *label = g_strdup_printf(_("Line %u"), self->line);
  fg_problem_note_show(self->note, problem);
  fg_code_field_mark_line(FG_CODE_FIELD(self->code), self->line);
  gtk_button_set_label(GTK_BUTTON(self->go_to), label);
  gtk_widget_set_visible(self->go_to, self->line != 0);
  gtk_widget_set_visible(self->fine, !problem);
}

static void refresh(FgScriptWindow *self) {
  const FgProject *project = fg_document_get_project(self->document);
  const FgScript *script = fg_records_find(project->scripts, self->script);
  if (!script) {
    gtk_window_destroy(GTK_WINDOW(self));
    return;
  }
  g_autofree char *title = g_strdup_printf(_("Script %s"), script->name);
  g_autofree char *use = describe_use(project, script);
  gtk_window_set_title(GTK_WINDOW(self), title);
  adw_window_title_set_title(self->title, script->name);
  adw_window_title_set_subtitle(self->title, use);
  fg_control_set_name(self->code, _("Source of %s"), script->name);
  fg_control_set_value(self->code, script->source);
  show_problem(self);
}

static void on_edited(FgScriptWindow *self) {
  FgScript *script = fg_document_find(self->document, self->script);
  fg_set_text(&script->source, fg_control_get_value(self->code));
  fg_document_commit(self->document, fg_control_get_merge_key(self->code), _("Edit %s"), script->name);
}

static void go_to_problem(FgScriptWindow *self) {
  fg_code_field_go_to_line(FG_CODE_FIELD(self->code), self->line);
}

static void stop_following(FgScriptWindow *self) {
  g_signal_handlers_disconnect_by_data(self->document, self);
}

void fg_script_window_reveal(FgScriptWindow *self, guint line) {
  fg_code_field_mark_line(FG_CODE_FIELD(self->code), line);
  fg_code_field_go_to_line(FG_CODE_FIELD(self->code), line);
}

FgId fg_script_window_get_script(FgScriptWindow *self) {
  return self->script;
}

GtkWidget *fg_script_window_new(FgDocument *document, FgId script) {
  FgScriptWindow *self = g_object_new(FG_TYPE_SCRIPT_WINDOW, NULL);
  self->document = g_object_ref(document);
  self->script = script;
  self->code = fg_code_field_new_for_script(document, script);
  adw_bin_set_child(self->holder, GTK_WIDGET(self->code));
  g_signal_connect_swapped(self->code, "edited", G_CALLBACK(on_edited), self);
  g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
  fg_view_focus(GTK_WIDGET(self->code));
  return GTK_WIDGET(self);
}

static void finalize(GObject *object) {
  g_object_unref(FG_SCRIPT_WINDOW(object)->document);
  G_OBJECT_CLASS(fg_script_window_parent_class)->finalize(object);
}

static void fg_script_window_class_init(FgScriptWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_type_ensure(FG_TYPE_PROBLEM_NOTE);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/scripts/script-window.ui");
  gtk_widget_class_bind_template_child(widget_class, FgScriptWindow, title);
  gtk_widget_class_bind_template_child(widget_class, FgScriptWindow, holder);
  gtk_widget_class_bind_template_child(widget_class, FgScriptWindow, fine);
  gtk_widget_class_bind_template_child(widget_class, FgScriptWindow, go_to);
  gtk_widget_class_bind_template_child(widget_class, FgScriptWindow, note);
  gtk_widget_class_bind_template_callback(widget_class, go_to_problem);
  gtk_widget_class_bind_template_callback(widget_class, stop_following);
}

static void fg_script_window_init(FgScriptWindow *self) {
  static const char *const keys[][2] = {{"<Control>z", "editor.undo"},
                                        {"<Control><Shift>z|<Control>y", "editor.redo"},
                                        {"<Control>s", "editor.save"},
                                        {"<Control>w", "window.close"},
                                        {"F5", "editor.play"}};
  gtk_widget_init_template(GTK_WIDGET(self));
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
    fg_widget_capture_keys(self, keys[i][0], keys[i][1]);
}

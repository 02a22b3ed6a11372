#include "editor/inspector/setting-row.h"

#include "editor/fields/choice-field.h"
#include "editor/fields/color-field.h"
#include "editor/fields/flag-field.h"
#include "editor/fields/lines-field.h"
#include "editor/fields/text-field.h"
#include "editor/fields/views.h"
#include "editor/project/field-settings.h"
#include "editor/project/lookup.h"
#include "editor/project/settings.h"
#include "editor/resources.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

struct _FgSettingRow {
  GtkListBoxRow parent_instance;
  GtkLabel *label, *note, *mistake;
  GtkEditable *entry;
  GtkWidget *revert;
  GtkBox *line;
  FgSettingForm form;
  FgControl *control; /* stands in for the entry, unless the form is FG_SETTING_TYPED */
  char *key, *blank;
  FgDocument *document;
  FgId id;
  char *stored;     /* the project's value when it was last seen */
  char *run;        /* the merge key of the typing that is going on, or NULL */
  gboolean pending; /* something typed has yet to be tried */
  gboolean busy;    /* the field itself is changing the entry or the project */
  guint soon;
};

G_DEFINE_FINAL_TYPE(FgSettingRow, fg_setting_row, GTK_TYPE_LIST_BOX_ROW)

enum { PROP_LABEL = 1, PROP_KEY, PROP_BLANK };

static gboolean is_name(FgSettingRow *self) {
  return g_str_equal(self->key, FG_SETTING_NAME);
}

static gboolean is_blank_number(FgSettingRow *self) {
  const FgField *field =
      self->blank ? fg_field_setting_find(fg_document_find(self->document, self->id), self->key).field : NULL;
  return field && field->type != FG_FIELD_TEXT;
}

static void show_text(FgSettingRow *self, const char *text) {
  self->busy = TRUE;
  if (self->control)
    fg_control_set_value(self->control, text);
  else
    gtk_editable_set_text(self->entry, is_blank_number(self) && g_str_equal(text, "0") ? "" : text);
  self->busy = self->pending = FALSE;
  g_clear_pointer(&self->run, g_free);
  fg_widget_show_mistake(self->entry, self->mistake, NULL);
}

static void describe(FgSettingRow *self, const FgProject *project, const FgRecord *record) {
  const char *label = gtk_label_get_text(self->label);
  const char *owner = record->kind == FG_RECORD_PROJECT ? _("the game") : fg_display_name(project, record);
  /* Translators: an accessible name, such as "Width of Hero". */
  fg_view_name(self->entry, _("%s of %s"), label, owner);
  fg_view_name(self->revert, _("Reset %s of %s"), label, owner);
  gtk_widget_set_visible(self->revert, fg_setting_override(project, record, self->key) != NULL);
  if (gtk_widget_get_visible(self->revert)) {
    const FgOwner *giver = NULL;
    g_autofree char *tip =
        fg_inherited_property(project, record, self->key, &giver) && giver
            ? g_strdup_printf(_("Go Back to the Value of %s"), giver->name)
            : g_strdup(record->kind == FG_RECORD_INSTANCE ? _("Go Back to the Actor’s Value")
                                                          : _("Go Back to the Default"));
    fg_view_set_tooltip(self->revert, tip);
  }
  gboolean optional = is_name(self) && record->kind == FG_RECORD_INSTANCE;
  gtk_entry_set_placeholder_text(GTK_ENTRY(self->entry), optional ? _("Optional") : self->blank);
  if (!self->control)
    return;
  g_autofree char *mistake = fg_setting_explain(project, record, self->key);
  fg_control_set_name(self->control, _("%s of %s"), label, owner);
  fg_view_show_text(self->mistake, mistake);
  fg_view_set_class(self->control, "has-error", mistake != NULL);
}

static const char *get_text(FgSettingRow *self) {
  if (self->control)
    return fg_control_get_value(self->control);
  const char *text = gtk_editable_get_text(self->entry);
  return !*text && is_blank_number(self) ? "0" : text;
}

static void store(FgSettingRow *self) {
  FgRecord *record = self->pending ? fg_document_find(self->document, self->id) : NULL;
  self->pending = FALSE;
  if (!record)
    return;
  FgProject *project = fg_document_get_project(self->document);
  g_autofree char *owner = g_strdup(fg_display_name(project, record));
  g_autoptr(GError) error = NULL;
  gboolean written = fg_setting_write(project, record, self->key, get_text(self), &error);
  fg_widget_show_mistake(self->entry, self->mistake, written ? NULL : error->message);
  if (!written)
    return;
  if (!self->run)
    self->run = g_uuid_string_random();
  self->busy = TRUE;
  if (is_name(self))
    fg_document_commit(self->document, NULL, _("Rename %s"), owner);
  else
    fg_document_commit(self->document, self->control ? fg_control_get_merge_key(self->control) : self->run,
                       _("Change %s of %s"), gtk_label_get_text(self->label), owner);
  self->busy = FALSE;
}

static void finish(FgSettingRow *self) {
  store(self);
  g_clear_pointer(&self->run, g_free);
}

static GPtrArray *list_options(gpointer row, const char *query) {
  FgSettingRow *self = row;
  const FgRecord *record = fg_document_find(self->document, self->id);
  GPtrArray *options = record ? fg_setting_options(fg_document_get_project(self->document), record, self->key)
                              : fg_options_new();
  FgOption *none = (FgOption *)fg_options_find(options, "");
  if (none && self->blank)
    fg_set_text(&none->label, self->blank);
  return options;
}

static gpointer new_control(FgSettingRow *self, const FgRecord *record) {
  gpointer control = NULL;
  switch (self->form) {
  case FG_SETTING_FLAG:
    return g_object_new(FG_TYPE_FLAG_FIELD, NULL);
  case FG_SETTING_COLOR:
    return fg_color_field_new((self->blank ? FG_COLOR_FIELD_OPTIONAL : 0) |
                              (record->kind == FG_RECORD_SCENE ? FG_COLOR_FIELD_OPAQUE : 0));
  case FG_SETTING_LINES:
    return g_object_new(FG_TYPE_LINES_FIELD, "tooltip-text", _("One item on each line"), NULL);
  case FG_SETTING_CHOICE:
    control = g_object_new(FG_TYPE_CHOICE_FIELD, "hexpand", FALSE, NULL);
    fg_choice_field_offer(control, list_options, self, NULL);
    fg_choice_field_narrow(control);
    return control;
  default:
    control = g_object_new(FG_TYPE_TEXT_FIELD, NULL);
    fg_text_field_offer(control, self->form == FG_SETTING_TEMPLATE ? FG_TEXT_TEMPLATE : FG_TEXT_EXPRESSION,
                        list_options, self);
    fg_text_field_set_placeholder(control, self->blank);
    return control;
  }
}

static void on_control_edited(FgSettingRow *self) {
  self->pending = TRUE;
  store(self);
}

/* What may be long goes under the label. */
static void take_form(FgSettingRow *self, FgSettingForm form, const FgRecord *record) {
  GtkWidget *old = GTK_WIDGET(self->control);
  if (old)
    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(old)), old);
  self->form = form;
  self->control = form == FG_SETTING_TYPED ? NULL : new_control(self, record);
  g_clear_pointer(&self->stored, g_free);
  gtk_widget_set_visible(GTK_WIDGET(self->entry), !self->control);
  fg_view_set_class(self, "two-lines", form >= FG_SETTING_EXPRESSION);
  if (!self->control)
    return;
  g_signal_connect_swapped(self->control, "edited", G_CALLBACK(on_control_edited), self);
  if (form >= FG_SETTING_EXPRESSION)
    gtk_box_insert_child_after(GTK_BOX(gtk_list_box_row_get_child(GTK_LIST_BOX_ROW(self))),
                               GTK_WIDGET(self->control), GTK_WIDGET(self->line));
  else
    gtk_box_append(self->line, GTK_WIDGET(self->control));
}

void fg_setting_row_show(FgSettingRow *self, FgDocument *document, FgId id) {
  const FgProject *project = fg_document_get_project(document);
  const FgRecord *record = fg_document_find(document, id);
  char *value = record ? fg_setting_read(project, record, self->key) : NULL;
  gboolean is_another = id != self->id;
  self->document = document;
  self->id = id;
  FgSettingForm form = value ? fg_setting_form(project, record, self->key) : self->form;
  if (value && (form != self->form || (is_another && form == FG_SETTING_COLOR)))
    take_form(self, form, record);
  if (value && !self->busy && (is_another || g_strcmp0(value, self->stored) != 0))
    show_text(self, value);
  if (value)
    describe(self, project, record);
  g_free(self->stored);
  self->stored = value;
  gtk_widget_set_visible(GTK_WIDGET(self), value != NULL);
}

void fg_setting_row_show_note(FgSettingRow *self, const char *note) {
  fg_view_show_text(self->note, note);
}

void fg_setting_row_add_button(FgSettingRow *self, GtkWidget *button) {
  gtk_box_insert_child_after(self->line, button, self->revert);
}

void fg_setting_row_start_editing(FgSettingRow *self) {
  if (self->control) {
    fg_view_focus(GTK_WIDGET(self->control));
    return;
  }
  gtk_widget_grab_focus(GTK_WIDGET(self->entry));
  gtk_editable_select_region(self->entry, 0, -1);
}

void fg_setting_row_finish_focused(GtkRoot *root) {
  GtkWidget *focus = gtk_root_get_focus(root);
  GtkWidget *field = focus ? gtk_widget_get_ancestor(focus, FG_TYPE_SETTING_ROW) : NULL;
  if (field)
    finish(FG_SETTING_ROW(field));
}

static void store_now(gpointer data) {
  FG_SETTING_ROW(data)->soon = 0;
  if (!is_name(data))
    store(data);
}

/* Typing over a selection first empties the entry, which must not count as a value. A name waits longer,
 * because its halves are names too, and every use would follow them. */
static void on_changed(FgSettingRow *self) {
  if (self->busy)
    return;
  self->pending = TRUE;
  if (!self->soon) {
    self->soon = g_idle_add_once(store_now, self);
    g_source_set_priority(g_main_context_find_source_by_id(NULL, self->soon), G_PRIORITY_HIGH);
  }
}

static void on_revert(FgSettingRow *self) {
  FgProject *project = fg_document_get_project(self->document);
  fg_setting_row_start_editing(self);
  const FgRecord *record = fg_document_find(self->document, self->id);
  g_ptr_array_remove(fg_own_properties(record), fg_setting_override(project, record, self->key));
  g_clear_pointer(&self->stored, g_free);
  fg_document_commit(self->document, NULL, _("Reset %s of %s"), gtk_label_get_text(self->label),
                     fg_display_name(project, record));
}

static void fg_setting_row_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  FgSettingRow *self = FG_SETTING_ROW(object);
  if (id == PROP_LABEL) {
    gtk_label_set_text(self->label, g_value_get_string(value));
    return;
  }
  if (id == PROP_BLANK) {
    g_free(self->blank);
    self->blank = g_value_dup_string(value);
    return;
  }
  g_free(self->key);
  self->key = g_value_dup_string(value);
  if (is_name(self) || g_strcmp0(self->key, "#author") == 0)
    gtk_editable_set_width_chars(self->entry, 15);
}

static void fg_setting_row_dispose(GObject *object) {
  FG_SETTING_ROW(object)->pending = FALSE;
  g_clear_handle_id(&FG_SETTING_ROW(object)->soon, g_source_remove);
  G_OBJECT_CLASS(fg_setting_row_parent_class)->dispose(object);
}

static void fg_setting_row_finalize(GObject *object) {
  FgSettingRow *self = FG_SETTING_ROW(object);
  g_free(self->blank);
  g_free(self->key);
  g_free(self->stored);
  g_free(self->run);
  G_OBJECT_CLASS(fg_setting_row_parent_class)->finalize(object);
}

static void fg_setting_row_class_init(FgSettingRowClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->set_property = fg_setting_row_set_property;
  object_class->dispose = fg_setting_row_dispose;
  object_class->finalize = fg_setting_row_finalize;
  g_object_class_install_property(object_class, PROP_LABEL,
                                  g_param_spec_string("label", NULL, NULL, NULL, G_PARAM_WRITABLE));
  g_object_class_install_property(object_class, PROP_BLANK,
                                  g_param_spec_string("blank", NULL, NULL, NULL, G_PARAM_WRITABLE));
  g_object_class_install_property(object_class, PROP_KEY,
                                  g_param_spec_string("key", NULL, NULL, NULL, G_PARAM_WRITABLE));

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/inspector/setting-row.ui");
  gtk_widget_class_bind_template_child(widget_class, FgSettingRow, label);
  gtk_widget_class_bind_template_child(widget_class, FgSettingRow, note);
  gtk_widget_class_bind_template_child(widget_class, FgSettingRow, mistake);
  gtk_widget_class_bind_template_child(widget_class, FgSettingRow, entry);
  gtk_widget_class_bind_template_child(widget_class, FgSettingRow, revert);
  gtk_widget_class_bind_template_child(widget_class, FgSettingRow, line);
  gtk_widget_class_bind_template_callback(widget_class, on_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_revert);
  gtk_widget_class_bind_template_callback(widget_class, finish);
}

static void fg_setting_row_init(FgSettingRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

#include "editor/scripts/script-rows.h"

#include "editor/fields/views.h"
#include "editor/inputs/input-edits.h"
#include "editor/keyboard.h"
#include "model/script.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

/* The last column is that of the other rows' buttons. */
static GtkWidget *new_row(GtkWidget *headings, const char *const *texts) {
  GtkWidget *cells = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  for (; *texts; texts++)
    gtk_box_append(GTK_BOX(cells),
                   g_object_new(ADW_TYPE_BIN, "child",
                                g_object_new(GTK_TYPE_LABEL, "label", *texts, "xalign", 0.0, "wrap", TRUE,
                                             "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL),
                                NULL));
  gtk_box_append(GTK_BOX(cells), adw_bin_new());
  gtk_widget_add_css_class(cells, "declared-row");
  fg_view_line_up(cells, headings);
  return cells;
}

static GtkWidget *new_input_row(GtkWidget *headings, const FgInputRow *row) {
  guint32 index = fg_key_from_name(row->key);
  g_autofree char *key = index == FG_NONE ? g_strdup(row->key) : fg_keyboard_key_label(index);
  g_autofree char *modifiers = fg_modifiers_to_label(row->modifiers);
  g_autofree char *player = g_strdup_printf("%d", row->player);
  return new_row(headings, (const char *[]){row->description, key, _(fg_key_events[row->event].label),
                                            modifiers, row->command, player, NULL});
}

static GtkWidget *new_command_row(GtkWidget *headings, const FgCommand *command) {
  g_autoptr(GString) arguments = g_string_new(NULL);
  FG_EACH (FgCommandArgument, argument, command->arguments)
    g_string_append_printf(arguments, "%s%s: %s", arguments->len ? ", " : "", argument->name,
                           _(fg_argument_types[argument->type].label));
  return new_row(headings, (const char *[]){command->name, command->description, arguments->str,
                                            _(fg_privileges[command->privilege].label), NULL});
}

static GtkWidget *new_link(const FgScript *script, FgRecordKind kind) {
  g_autofree char *text = g_strdup_printf(_("From the script %s"), script->name);
  GtkWidget *link = g_object_new(GTK_TYPE_BUTTON, "label", text, "halign", GTK_ALIGN_START, "tooltip-text",
                                 _("Change These in the Script"), NULL);
  gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(link))), PANGO_ELLIPSIZE_END);
  gtk_widget_add_css_class(link, "link");
  fg_view_set_action(link, "win.edit-script", script->record.id);
  fg_view_name(link, kind == FG_RECORD_COMMAND ? _("Edit the commands of %s") : _("Edit the inputs of %s"),
               script->name);
  return link;
}

static const GPtrArray *records_of(const FgScript *script, FgRecordKind kind) {
  const FgDeclarations *declarations = fg_script_declarations(script);
  return kind == FG_RECORD_COMMAND ? declarations->commands : declarations->inputs;
}

static GtkWidget *new_section(gpointer unused, FgId script) {
  GtkWidget *section = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class(section, "declared");
  return section;
}

static void fill_section(GtkWidget *section, GtkWidget *headings, const FgScript *script, FgRecordKind kind) {
  char *shown = g_strconcat(script->name, "\n", script->source, NULL);
  gboolean is_current = g_strcmp0(shown, g_object_get_data(G_OBJECT(section), "fg-shown")) == 0;
  g_object_set_data_full(G_OBJECT(section), "fg-shown", shown, g_free);
  if (is_current)
    return;
  fg_views_clear(section);
  gtk_box_append(GTK_BOX(section), new_link(script, kind));
  FG_EACH (void, record, records_of(script, kind))
    gtk_box_append(GTK_BOX(section), kind == FG_RECORD_COMMAND ? new_command_row(headings, record)
                                                               : new_input_row(headings, record));
}

gboolean fg_script_rows_show(GtkWidget *box, GtkWidget *headings, const FgProject *project,
                             FgRecordKind kind) {
  g_autoptr(GPtrArray) scripts = fg_scripts_in_use(project);
  for (guint i = scripts->len; i-- > 0;)
    if (!records_of(scripts->pdata[i], kind)->len)
      g_ptr_array_remove_index(scripts, i);
  fg_views_follow(box, scripts, new_section, NULL);
  FG_EACH (FgScript, script, scripts)
    fill_section(fg_views_find(box, script->record.id), headings, script, kind);
  return scripts->len > 0;
}

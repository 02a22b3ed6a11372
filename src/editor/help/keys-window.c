#include "editor/help/keys-window.h"

#include "editor/help/commands.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

struct _FgKeysWindow {
  AdwWindow parent_instance;
  GtkWidget *search, *nothing, *sections;
};

G_DEFINE_FINAL_TYPE(FgKeysWindow, fg_keys_window, ADW_TYPE_WINDOW)

/* A plus that ends the text is the key itself. */
static GtkWidget *keycaps_new(const char *keys) {
  g_auto(GStrv) names = g_regex_split_simple("(?<=[^+])\\+(?=.)", keys, 0, 0);
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 4, "valign", GTK_ALIGN_CENTER, NULL);
  for (char **name = names; *name; name++)
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", *name, "css-classes",
                                              (const char *[]){"keycap", NULL}, NULL));
  return box;
}

static GtkWidget *row_new(const char *label, const char *keys) {
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", label, NULL);
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), keycaps_new(keys));
  fg_view_name(row, "%s: %s", label, keys);
  return row;
}

static GtkWidget *section_new(const FgCommandSection *section, const char *query) {
  GtkWidget *group = NULL;
  for (const FgEditorCommand *command = section->commands; command->label; command++) {
    g_autofree char *keys = fg_command_describe_keys(command);
    g_autofree char *words = g_strjoin(" ", _(section->title), _(command->label), keys, NULL);
    if (!keys || !g_str_match_string(query, words, TRUE))
      continue;
    if (!group)
      group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _(section->title), NULL);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), row_new(_(command->label), keys));
  }
  return group;
}

static void fill(FgKeysWindow *self) {
  fg_views_clear(self->sections);
  for (const FgCommandSection *section = fg_command_sections; section->title; section++) {
    GtkWidget *group = section_new(section, gtk_editable_get_text(GTK_EDITABLE(self->search)));
    if (group)
      gtk_box_append(GTK_BOX(self->sections), group);
  }
  gtk_widget_set_visible(self->nothing, !gtk_widget_get_first_child(self->sections));
}

void fg_keys_window_open(GtkWindow *parent) {
  gtk_window_present(g_object_new(FG_TYPE_KEYS_WINDOW, "transient-for", parent, NULL));
}

static void fg_keys_window_class_init(FgKeysWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/help/keys-window.ui");
  gtk_widget_class_bind_template_child(widget_class, FgKeysWindow, search);
  gtk_widget_class_bind_template_child(widget_class, FgKeysWindow, nothing);
  gtk_widget_class_bind_template_child(widget_class, FgKeysWindow, sections);
  gtk_widget_class_bind_template_callback(widget_class, fill);
  gtk_widget_class_bind_template_callback(widget_class, gtk_window_close);
  fg_widget_class_bind_keys(widget_class, "Escape|<Control>w", "window.close");
}

static void fg_keys_window_init(FgKeysWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_search_entry_set_key_capture_widget(GTK_SEARCH_ENTRY(self->search), GTK_WIDGET(self));
  fill(self);
}

#include "editor/scripts/script-menu.h"

#include "editor/fields/picker.h"
#include "editor/scripts/script-edits.h"
#include "model/script.h"
#include "model/stock.h"

#include <glib/gi18n-lib.h>

typedef struct {
  GtkWidget *button;
  FgDocument *document;
  const FgId *owner;
} Menu;

/* The comment in its first line, or NULL. */
static char *summarize(const char *source) {
  return g_str_has_prefix(source, "-- ") ? g_strstrip(g_strndup(source + 2, strcspn(source + 2, "\r\n")))
                                         : NULL;
}

static GPtrArray *list_scripts(gpointer data, const char *query) {
  const Menu *menu = data;
  const FgProject *project = fg_document_get_project(menu->document);
  const FgOwner *owner = menu->owner ? fg_document_find(menu->document, *menu->owner) : NULL;
  GPtrArray *options = fg_options_new();
  fg_options_add(options, FG_SCRIPT_BLANK, _("New Script"), _("Write your own, in Lua"), NULL);
  fg_options_add(options, FG_SCRIPT_PASTED, _("Paste a Script"), _("From text that you have copied"), NULL);
  FG_EACH (FgScript, script, project->scripts) {
    g_autofree char *id = g_strdup_printf("%" G_GINT64_FORMAT, (gint64)script->record.id);
    if (owner && !fg_script_find_attachment(owner, script->record.id))
      fg_options_add(options, id, script->name, _("In this game"), NULL);
  }
  g_auto(GStrv) stock = fg_stock_list("scripts");
  for (char **name = stock; *name; name++) {
    g_autofree char *source = fg_script_read_stock(*name);
    g_autofree char *summary = summarize(source);
    const FgScript *present = fg_records_find_named(project->scripts, *name);
    if (!present || !g_str_equal(present->source, source))
      fg_options_add(options, *name, *name, summary, NULL);
  }
  return options;
}

static void on_picked(gpointer data, const char *value) {
  const Menu *menu = data;
  gint64 script = g_ascii_strtoll(value, NULL, 10), owner = menu->owner ? *menu->owner : 0;
  if (script)
    gtk_widget_activate_action(menu->button, "win.attach-script", "(xx)", script, owner);
  else
    gtk_widget_activate_action(menu->button, "win.add-script", "(sx)", value, owner);
}

void fg_script_menu_attach(GtkMenuButton *button, FgDocument *document, const FgId *owner) {
  Menu *menu = g_memdup2(&(Menu){GTK_WIDGET(button), document, owner}, sizeof(Menu));
  g_object_set_data_full(G_OBJECT(button), "fg-script-menu", menu, g_free);
  fg_picker_attach(button, (FgPickerSource){list_scripts, on_picked, NULL, menu});
}

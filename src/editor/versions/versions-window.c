#include "editor/versions/versions-window.h"

#include "editor/dialogs.h"
#include "editor/fields/notices.h"
#include "editor/project/files.h"
#include "editor/scene/drawing.h"
#include "editor/versions/wording.h"
#include "editor/widgets.h"
#include "model/credits.h"
#include "model/fields.h"
#include "store/backups.h"
#include "store/restore.h"
#include "store/versions.h"

#include <glib/gi18n-lib.h>

enum { PICTURE_WIDTH = 480, PICTURE_HEIGHT = 270 };

/* What a row stands for. */
typedef struct {
  gint64 version;
  char *backup; /* its path, or NULL for a named version */
  char *title, *subtitle;
} Entry;

struct _FgVersionsWindow {
  AdwWindow parent_instance;
  GtkEditable *name;
  GtkLabel *mistake, *heading, *subheading, *verdict;
  GtkListBox *list, *changes;
  GtkStack *pages;
  GtkPicture *picture;
  GtkWidget *restore_button, *copy_button, *delete_button;
  FgDocument *document;
  AdwToastOverlay *toasts;
  FgProject *shown; /* the selected one, if it can be read */
};

G_DEFINE_FINAL_TYPE(FgVersionsWindow, fg_versions_window, ADW_TYPE_WINDOW)

static FgStore *get_store(FgVersionsWindow *self) {
  return fg_document_get_store(self->document);
}

static const Entry *entry_of(GtkListBoxRow *row) {
  return row ? g_object_get_data(G_OBJECT(row), "entry") : NULL;
}

static const Entry *get_selected(FgVersionsWindow *self) {
  return entry_of(gtk_list_box_get_selected_row(self->list));
}

/* The selected one */

static const FgRecord *find_scene(const GPtrArray *records) {
  FG_EACH (FgRecord, record, records)
    if (record->kind == FG_RECORD_SCENE)
      return record;
  return NULL;
}

/* A scene that differs says more than the title screen would. */
static void show_picture(FgVersionsWindow *self, const FgRestorePlan *plan) {
  const FgProject *game = self->shown;
  const FgRecord *scene = plan ? find_scene(plan->returning) : NULL;
  if (plan && !scene)
    scene = find_scene(find_scene(plan->changing) ? plan->changing : game->scenes);
  g_autoptr(GObject) keeper = g_object_new(G_TYPE_OBJECT, NULL);
  g_autoptr(GdkPaintable) picture =
      scene ? fg_draw_thumbnail((FgArt){game, keeper}, scene, PICTURE_WIDTH, PICTURE_HEIGHT) : NULL;
  gtk_picture_set_paintable(self->picture, picture);
  gtk_widget_set_visible(GTK_WIDGET(self->picture), picture != NULL);
}

static void add_change(FgVersionsWindow *self, const char *icon, const char *title, const char *detail) {
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "subtitle-lines", 2, NULL);
  g_object_set(row, "title", title, "subtitle", detail, NULL);
  adw_action_row_add_prefix(ADW_ACTION_ROW(row), gtk_image_new_from_icon_name(icon));
  gtk_list_box_append(self->changes, row);
}

static void add_records(FgVersionsWindow *self, const char *icon, const char *title, GPtrArray *records) {
  g_autofree char *names = fg_word_records(records);
  if (records->len)
    add_change(self, icon, title, names);
}

static void show_plan(FgVersionsWindow *self, const FgRestorePlan *plan) {
  add_records(self, "list-add-symbolic", _("Comes back"), plan->returning);
  add_records(self, "edit-undo-symbolic", _("Changes back"), plan->changing);
  add_records(self, "list-remove-symbolic", _("Goes away"), plan->leaving);
  if (plan->changes_settings)
    add_change(self, "emblem-system-symbolic",
               plan->changing->len ? _("Changes back too") : _("Changes back"),
               _("The game’s settings, its inputs, or the order of a list"));
}

static void show_selected(FgVersionsWindow *self) {
  const Entry *entry = get_selected(self);
  g_clear_pointer(&self->shown, fg_project_free);
  gtk_stack_set_visible_child_name(self->pages, entry ? "entry" : "empty");
  if (!entry)
    return;
  g_autoptr(GError) error = NULL;
  self->shown = entry->backup ? fg_store_read(entry->backup, &error)
                              : fg_versions_read(get_store(self), entry->version, &error);
  g_autoptr(FgRestorePlan) plan =
      self->shown ? fg_restore_plan(fg_document_get_project(self->document), self->shown) : NULL;
  gboolean differs = plan && !fg_restore_plan_is_empty(plan);
  gtk_label_set_text(self->heading, entry->title);
  gtk_label_set_text(self->subheading, entry->subtitle);
  gtk_label_set_text(self->verdict, error     ? error->message
                                    : differs ? _("Restoring it does this, and can be undone:")
                                              : _("This is the game as it is now."));
  show_picture(self, plan);
  fg_list_box_empty(self->changes);
  if (differs)
    show_plan(self, plan);
  gtk_widget_set_visible(GTK_WIDGET(self->changes), differs);
  gtk_widget_set_sensitive(self->restore_button, differs);
  gtk_widget_set_sensitive(self->copy_button, self->shown != NULL);
  gtk_widget_set_visible(self->delete_button, !entry->backup);
}

/* The list */

static void entry_free(gpointer data) {
  Entry *entry = data;
  g_free(entry->backup);
  g_free(entry->title);
  g_free(entry->subtitle);
  g_free(entry);
}

static GtkWidget *line_new(const char *text, const char *const *classes) {
  return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                      "max-width-chars", 1, "css-classes", classes, NULL);
}

/* Takes the entry's texts. */
static void add_row(FgVersionsWindow *self, Entry entry) {
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 1));
  gtk_box_append(box, line_new(entry.title, (const char *[]){NULL}));
  if (!entry.backup)
    gtk_box_append(box, line_new(entry.subtitle, (const char *[]){"caption", "dim-label", NULL}));
  gtk_widget_set_valign(GTK_WIDGET(box), GTK_ALIGN_CENTER);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  fg_view_name(row, "%s, %s", entry.title, entry.subtitle);
  g_object_set_data_full(G_OBJECT(row), "entry", g_memdup2(&entry, sizeof entry), entry_free);
  gtk_list_box_append(self->list, row);
}

static void give_header(GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused) {
  gboolean is_backup = entry_of(row)->backup != NULL;
  gboolean is_first = !before || is_backup != (entry_of(before)->backup != NULL);
  gtk_list_box_row_set_header(
      row, is_first ? fg_heading_new(is_backup ? _("Automatic Backups") : _("Named Versions")) : NULL);
}

static void fill(FgVersionsWindow *self) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) versions = fg_versions_list(get_store(self), &error);
  g_autoptr(GPtrArray) backups = fg_backups_list(fg_document_get_path(self->document));
  gtk_list_box_unselect_all(self->list);
  fg_list_box_empty(self->list);
  for (guint i = 0; versions && i < versions->len; i++) {
    const FgVersion *version = versions->pdata[i];
    add_row(self, (Entry){version->id, NULL, g_strdup(version->name), fg_word_time(version->made)});
  }
  FG_EACH (FgBackup, backup, backups)
    add_row(self, (Entry){0, g_strdup(backup->path), fg_word_time(backup->changed),
                          g_strdup(_("Automatic backup"))});
  fg_widget_show_mistake(self->name, self->mistake, error ? error->message : NULL);
  gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
}

/* What the buttons do */

static void on_typed(FgVersionsWindow *self) {
  fg_widget_show_mistake(self->name, self->mistake, NULL);
}

static void on_keep(FgVersionsWindow *self) {
  g_autoptr(GError) error = NULL;
  if (!fg_versions_keep(get_store(self), gtk_editable_get_text(self->name), &error)) {
    fg_widget_show_mistake(self->name, self->mistake, error->message);
    return;
  }
  gtk_editable_set_text(self->name, "");
  fill(self);
}

/* The undo history does not last for ever, so the present game becomes a backup too. */
static void on_restore(FgVersionsWindow *self) {
  const Entry *entry = get_selected(self);
  if (fg_backup_is_due(get_store(self)))
    fg_backup_make(get_store(self), NULL);
  fg_restore(get_store(self), self->shown);
  fg_document_commit(self->document, NULL, _("Restore “%s”"), entry->title);
  fg_notice_offer_undo(self->toasts, self->document, _("Restored “%s”"), entry->title);
  gtk_window_close(GTK_WINDOW(self));
}

static void on_open_copy(FgVersionsWindow *self) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) copy = fg_record_clone(self->shown);
  g_autofree char *title = g_strdup_printf("%s (%s)", fg_project_title(copy), get_selected(self)->title);
  fg_set_text(&copy->title, title);
  g_autofree char *path = fg_files_create(copy, &error);
  if (!path) {
    fg_dialog_tell(self, _("Cannot Open the Game"), error->message);
    return;
  }
  gtk_window_close(GTK_WINDOW(self));
  g_action_group_activate_action(G_ACTION_GROUP(g_application_get_default()), "open-path",
                                 g_variant_new_bytestring(path));
}

static void delete_selected(gpointer data) {
  FgVersionsWindow *self = data;
  g_autoptr(GError) error = NULL;
  if (fg_versions_delete(get_store(self), get_selected(self)->version, &error))
    fill(self);
  else
    fg_dialog_tell(self, _("Cannot Delete the Version"), error->message);
  gtk_widget_grab_focus(GTK_WIDGET(self->name));
}

static void on_delete(FgVersionsWindow *self) {
  g_autofree char *heading = g_strdup_printf(_("Delete “%s”?"), get_selected(self)->title);
  fg_dialog_ask(self, heading, _("Undo does not bring a version back. The game itself stays as it is."),
                (FgAnswer){_("_Delete"), delete_selected}, (FgAnswer){NULL});
}

GtkWindow *fg_versions_window_new(GtkWindow *parent, FgDocument *document, AdwToastOverlay *toasts) {
  FgVersionsWindow *self = g_object_new(FG_TYPE_VERSIONS_WINDOW, "transient-for", parent, NULL);
  self->document = g_object_ref(document);
  self->toasts = toasts;
  fill(self);
  gtk_widget_grab_focus(GTK_WIDGET(self->name));
  return GTK_WINDOW(self);
}

/* The list loses its selection as it is taken apart. */
static void on_unrealize(FgVersionsWindow *self) {
  g_signal_handlers_disconnect_by_data(self->list, self);
}

static void fg_versions_window_finalize(GObject *object) {
  FgVersionsWindow *self = FG_VERSIONS_WINDOW(object);
  fg_project_free(self->shown);
  g_object_unref(self->document);
  G_OBJECT_CLASS(fg_versions_window_parent_class)->finalize(object);
}

static void fg_versions_window_class_init(FgVersionsWindowClass *class) {
  G_OBJECT_CLASS(class)->finalize = fg_versions_window_finalize;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/versions/versions-window.ui");
  gtk_widget_class_bind_template_child(widget_class, FgVersionsWindow, name);
  gtk_widget_class_bind_template_child(widget_class, FgVersionsWindow, mistake);
  gtk_widget_class_bind_template_child(widget_class, FgVersionsWindow, heading);
  gtk_widget_class_bind_template_child(widget_class, FgVersionsWindow, subheading);
  gtk_widget_class_bind_template_child(widget_class, FgVersionsWindow, verdict);
  gtk_widget_class_bind_template_child(widget_class, FgVersionsWindow, list);
  gtk_widget_class_bind_template_child(widget_class, FgVersionsWindow, changes);
  gtk_widget_class_bind_template_child(widget_class, FgVersionsWindow, pages);
  gtk_widget_class_bind_template_child(widget_class, FgVersionsWindow, picture);
  gtk_widget_class_bind_template_child(widget_class, FgVersionsWindow, restore_button);
  gtk_widget_class_bind_template_child(widget_class, FgVersionsWindow, copy_button);
  gtk_widget_class_bind_template_child(widget_class, FgVersionsWindow, delete_button);
  gtk_widget_class_bind_template_callback(widget_class, show_selected);
  gtk_widget_class_bind_template_callback(widget_class, on_typed);
  gtk_widget_class_bind_template_callback(widget_class, on_keep);
  gtk_widget_class_bind_template_callback(widget_class, on_restore);
  gtk_widget_class_bind_template_callback(widget_class, on_open_copy);
  gtk_widget_class_bind_template_callback(widget_class, on_delete);
  gtk_widget_class_bind_template_callback(widget_class, on_unrealize);
  fg_widget_class_bind_keys(widget_class, "Escape|<Control>w", "window.close");
}

static void fg_versions_window_init(FgVersionsWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_list_box_set_header_func(self->list, give_header, NULL, NULL);
}

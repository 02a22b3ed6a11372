#include "editor/behaviors/shortcut-gallery.h"

#include "editor/behaviors/parameter-field.h"
#include "editor/behaviors/shortcut-preview.h"
#include "editor/dialogs.h"
#include "editor/fields/form-row.h"
#include "editor/fields/heading-bar.h"
#include "editor/fields/option-list.h"
#include "editor/fields/problem-note.h"
#include "editor/fields/views.h"
#include "model/fields.h"
#include "model/own-shortcuts.h"
#include "model/shortcut.h"

#include <glib/gi18n-lib.h>

struct _FgShortcutGallery {
  GtkBox parent_instance;
  FgSite site;
  const FgShortcut *shortcut; /* the selected one, or NULL */
  GPtrArray *own;             /* the author's FgShortcut, as they were when the page opened */
  GtkEditable *search;
  FgHeadingBar *headings;
  GtkListBox *list;
  GtkBox *preview;
  GtkStack *details;
  GtkLabel *title, *description, *add_label;
  GtkWidget *fields, *add, *remove;
  FgProblemNote *note, *own_note;
};

G_DEFINE_FINAL_TYPE(FgShortcutGallery, fg_shortcut_gallery, GTK_TYPE_BOX)

static guint applied_signal;

/* Sets an own shortcut's option apart from a stock one of the same name. */
static const char own_mark = '*';

static int count_in_category(const FgShortcut *member) {
  int count = 0;
  FG_EACH (FgShortcut, shortcut, fg_shortcuts())
    count += shortcut->owner_kind == member->owner_kind && g_str_equal(shortcut->category, member->category);
  return count;
}

/* The biggest groups are the most used, so they come first. */
static int compare_shortcuts(gconstpointer a, gconstpointer b) {
  const FgShortcut *left = *(FgShortcut **)a, *right = *(FgShortcut **)b;
  int by_category = g_utf8_collate(left->category, right->category);
  int by_size = count_in_category(right) - count_in_category(left);
  if (by_size)
    return by_size;
  return by_category ? by_category : g_utf8_collate(left->label, right->label);
}

static void fill(FgShortcutGallery *self) {
  g_autofree char *query = g_strstrip(g_strdup(gtk_editable_get_text(self->search)));
  g_autoptr(GPtrArray) options = fg_options_new();
  const FgOwner *owner = fg_site_resolve(self->site).owner;
  g_autoptr(GPtrArray) sorted = g_ptr_array_new();
  g_ptr_array_extend(sorted, (GPtrArray *)fg_shortcuts(), NULL, NULL);
  g_ptr_array_sort(sorted, compare_shortcuts);
  FG_EACH (FgShortcut, shortcut, self->own) {
    g_autofree char *value = g_strdup_printf("%c%s", own_mark, shortcut->name);
    if (fg_shortcut_suits(shortcut, owner))
      fg_options_add(options, value, shortcut->label, shortcut->description, shortcut->category);
  }
  FG_EACH (FgShortcut, shortcut, sorted)
    if (fg_shortcut_suits(shortcut, owner))
      fg_options_add(options, shortcut->name, shortcut->label, shortcut->description, shortcut->category)
          ->keywords = shortcut->keywords;
  fg_options_search(options, query);
  fg_option_list_fill(self->list, options, !*query, NULL);
  fg_heading_bar_follow(self->headings, self->list);
  gtk_stack_set_visible_child_name(self->details, options->len ? "shortcut" : *query ? "no-match" : "none");
}

/* The values of the fields from the first up to `last`. */
static GHashTable *collect_values(FgShortcutGallery *self, GtkWidget *last) {
  GHashTable *values = g_hash_table_new(g_str_hash, g_str_equal);
  FgShortcutParameter **parameter = (FgShortcutParameter **)self->shortcut->parameters->pdata;
  FG_EACH_CHILD (row, self->fields) {
    const char *value = fg_control_get_value(FG_CONTROL(fg_form_row_get_control(FG_FORM_ROW(row))));
    if (*value && last)
      g_hash_table_insert(values, (*parameter)->name, (gpointer)value);
    last = row == last ? NULL : last;
    parameter++;
  }
  return values;
}

/* A clone of the project with the shortcut added, or NULL. The fields after `last` keep their defaults. */
static FgProject *try_out(FgShortcutGallery *self, GtkWidget *last, GError **error) {
  g_autoptr(FgProject) trial = fg_record_clone(fg_document_get_project(self->site.document));
  g_autoptr(GHashTable) values = collect_values(self, last);
  gboolean fits =
      fg_shortcut_apply(self->shortcut, trial, fg_project_find(trial, self->site.owner), values, error);
  return fits ? g_steal_pointer(&trial) : NULL;
}

/* The row whose value brings `error` about, or NULL if the defaults give it too. */
static GtkWidget *find_culprit(FgShortcutGallery *self, const GError *error) {
  GtkWidget *row = NULL;
  do {
    g_autoptr(GError) found = NULL;
    g_autoptr(FgProject) trial = try_out(self, row, &found);
    if (!trial && g_str_equal(found->message, error->message))
      break;
    row = row ? gtk_widget_get_next_sibling(row) : gtk_widget_get_first_child(self->fields);
  } while (row);
  return row;
}

void fg_shortcut_gallery_refresh(FgShortcutGallery *self) {
  if (!self->shortcut)
    return;
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) trial = try_out(self, gtk_widget_get_last_child(self->fields), &error);
  GtkWidget *culprit = trial ? NULL : find_culprit(self, error);
  FG_EACH_CHILD (row, self->fields)
    fg_form_row_show_problem(FG_FORM_ROW(row),
                             row == culprit ? &(FgProblem){FG_SEVERITY_ERROR, NULL, error->message} : NULL);
  fg_problem_note_show_error(self->note, culprit ? NULL : error);
  fg_view_enable(self->add, trial != NULL, GTK_WIDGET(self->search));
  gtk_widget_set_visible(GTK_WIDGET(self->preview), trial != NULL);
  if (trial)
    fg_shortcut_preview_fill(self->preview, fg_site_resolve(self->site), trial);
}

static void add_field(FgShortcutGallery *self, const FgShortcutParameter *parameter) {
  FgPlace place = fg_site_resolve(self->site);
  FgControl *field = fg_parameter_field_new_for_shortcut(self->site, parameter);
  fg_control_set_value(field, fg_shortcut_default(parameter, place.project, place.owner));
  g_signal_connect_swapped(field, "edited", G_CALLBACK(fg_shortcut_gallery_refresh), self);
  gtk_box_append(GTK_BOX(self->fields),
                 fg_form_row_new(parameter->label, GTK_WIDGET(field), parameter->unit));
}

static const FgShortcut *find_shortcut(FgShortcutGallery *self, const char *value) {
  if (value[0] != own_mark)
    return fg_shortcut_find(value, NULL);
  FG_EACH (FgShortcut, shortcut, self->own)
    if (g_str_equal(shortcut->name, value + 1))
      return shortcut;
  return NULL;
}

static void show_selected(FgShortcutGallery *self, GtkListBoxRow *row) {
  self->shortcut = row ? find_shortcut(self, fg_option_list_get(row)->value) : NULL;
  if (!self->shortcut)
    return;
  gtk_label_set_label(self->title, self->shortcut->label);
  gtk_label_set_label(self->description, self->shortcut->description);
  gtk_widget_set_visible(self->remove, g_ptr_array_find(self->own, self->shortcut, NULL));
  fg_views_clear(self->fields);
  FG_EACH (FgShortcutParameter, parameter, self->shortcut->parameters)
    add_field(self, parameter);
  gtk_widget_set_visible(self->fields, self->shortcut->parameters->len > 0);
  fg_shortcut_gallery_refresh(self);
}

static void apply(GtkWidget *widget, const char *action, GVariant *unused) {
  FgShortcutGallery *self = FG_SHORTCUT_GALLERY(widget);
  if (!self->shortcut)
    return;
  FgPlace place = fg_site_resolve(self->site);
  FgId newest = place.project->last_id;
  g_autoptr(GHashTable) values = collect_values(self, gtk_widget_get_last_child(self->fields));
  /* Why it does not fit is already on show. */
  if (!fg_shortcut_apply(self->shortcut, place.project, place.owner, values, NULL))
    return;
  place = fg_site_resolve(self->site);
  gint64 first = 0;
  FG_EACH (FgRecord, behavior, place.owner->behaviors)
    if (!first && behavior->id > newest)
      first = behavior->id;
  const FgShortcut *added = g_steal_pointer(&self->shortcut);
  fg_document_commit(self->site.document, NULL, _("Add %s to %s"), added->label, place.owner->name);
  g_signal_emit(self, applied_signal, 0, added->label, first);
}

static void on_add_clicked(GtkWidget *self) {
  apply(self, NULL, NULL);
}

static void focus_add(FgShortcutGallery *self) {
  if (self->shortcut)
    gtk_widget_grab_focus(self->add);
}

static gboolean steer(FgShortcutGallery *self, guint keyval) {
  if (keyval == GDK_KEY_Escape)
    return gtk_widget_activate_action(GTK_WIDGET(self), "behaviors.back", NULL);
  return fg_option_list_steer(self->list, keyval);
}

static void load_own(FgShortcutGallery *self) {
  g_autoptr(GError) error = NULL;
  self->shortcut = NULL;
  g_clear_pointer(&self->own, g_ptr_array_unref);
  self->own = fg_own_shortcuts_load(&error);
  fg_problem_note_show_error(self->own_note, error);
}

static void delete_selected(gpointer gallery) {
  FgShortcutGallery *self = gallery;
  g_autoptr(GError) error = NULL;
  if (self->shortcut && !fg_own_shortcut_delete(self->shortcut->name, &error))
    fg_dialog_tell(self, _("Cannot Delete the Shortcut"), error->message);
  fg_shortcut_gallery_start(self, self->site);
}

static void on_remove_clicked(FgShortcutGallery *self) {
  g_autofree char *heading = g_strdup_printf(_("Delete “%s”?"), self->shortcut->label);
  fg_dialog_ask(self, heading, _("This cannot be undone. The behaviors that it has added to games stay."),
                (FgAnswer){_("_Delete"), delete_selected}, (FgAnswer){0});
}

void fg_shortcut_gallery_start(FgShortcutGallery *self, FgSite site) {
  self->site = site;
  load_own(self);
  g_autofree char *label = g_strdup_printf(_("Add to %s"), fg_site_resolve(site).owner->name);
  gtk_label_set_label(self->add_label, label);
  fg_view_name(self->add, "%s", label);
  gtk_editable_set_text(self->search, "");
  fill(self);
  gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void finalize(GObject *object) {
  g_clear_pointer(&FG_SHORTCUT_GALLERY(object)->own, g_ptr_array_unref);
  G_OBJECT_CLASS(fg_shortcut_gallery_parent_class)->finalize(object);
}

static void fg_shortcut_gallery_class_init(FgShortcutGalleryClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  applied_signal = g_signal_new("applied", FG_TYPE_SHORTCUT_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_INT64);
  gtk_widget_class_install_action(widget_class, "form.done", NULL, apply);
  g_type_ensure(FG_TYPE_PROBLEM_NOTE);
  g_type_ensure(FG_TYPE_HEADING_BAR);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/behaviors/shortcut-gallery.ui");
  gtk_widget_class_bind_template_child(widget_class, FgShortcutGallery, search);
  gtk_widget_class_bind_template_child(widget_class, FgShortcutGallery, list);
  gtk_widget_class_bind_template_child(widget_class, FgShortcutGallery, headings);
  gtk_widget_class_bind_template_child(widget_class, FgShortcutGallery, preview);
  gtk_widget_class_bind_template_child(widget_class, FgShortcutGallery, details);
  gtk_widget_class_bind_template_child(widget_class, FgShortcutGallery, title);
  gtk_widget_class_bind_template_child(widget_class, FgShortcutGallery, description);
  gtk_widget_class_bind_template_child(widget_class, FgShortcutGallery, add_label);
  gtk_widget_class_bind_template_child(widget_class, FgShortcutGallery, fields);
  gtk_widget_class_bind_template_child(widget_class, FgShortcutGallery, add);
  gtk_widget_class_bind_template_child(widget_class, FgShortcutGallery, note);
  gtk_widget_class_bind_template_child(widget_class, FgShortcutGallery, own_note);
  gtk_widget_class_bind_template_child(widget_class, FgShortcutGallery, remove);
  gtk_widget_class_bind_template_callback(widget_class, on_remove_clicked);
  gtk_widget_class_bind_template_callback(widget_class, fill);
  gtk_widget_class_bind_template_callback(widget_class, show_selected);
  gtk_widget_class_bind_template_callback(widget_class, focus_add);
  gtk_widget_class_bind_template_callback(widget_class, on_add_clicked);
  gtk_widget_class_bind_template_callback(widget_class, steer);
}

static void fg_shortcut_gallery_init(FgShortcutGallery *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

#include "editor/inspector/property-list.h"

#include "editor/fields/choice-field.h"
#include "editor/inspector/property-menu.h"
#include "editor/inspector/setting-row.h"
#include "editor/project/id-list.h"
#include "editor/project/lookup.h"
#include "editor/project/settings.h"
#include "editor/resources.h"
#include "editor/widgets.h"
#include "model/names.h"
#include "model/scope.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

struct _FgPropertyList {
  GtkBox parent_instance;
  GtkListBox *list, *offers;
  GtkMenuButton *add;
  GtkEditable *new_name;
  FgControl *holding;
  GtkLabel *mistake;
  GtkWidget *built_in, *empty;
  GtkToggleButton *unfold;
  GListStore *rows; /* the ids of declared properties, and builtin_id() of built-in ones */
  FgDocument *document;
  FgId id;
  gboolean shows_instance;
};

/* Fewer rows than this are not worth a button. */
enum { FEWEST_FOLDED = 3 };

G_DEFINE_FINAL_TYPE(FgPropertyList, fg_property_list, GTK_TYPE_BOX)

static FgId builtin_id(FgBuiltinIndex builtin) {
  return -1 - (FgId)builtin;
}

static const FgBuiltin *builtin_of(FgId id) {
  return &fg_builtins[-1 - id];
}

static gboolean is_usual(FgBuiltinIndex builtin) {
  return builtin == FG_VX || builtin == FG_VY || builtin == FG_GRAVITY || builtin == FG_ANGLE;
}

/* Position and size have fields of their own. */
static gboolean is_placement(FgBuiltinIndex builtin) {
  return builtin == FG_X || builtin == FG_Y || builtin == FG_WIDTH || builtin == FG_HEIGHT;
}

static void list_builtins(GArray *ids, const FgProject *project, const FgRecord *record) {
  const FgActor *actor = fg_actor_of(project, record);
  for (FgBuiltinIndex i = 0; i < FG_BUILTIN_COUNT; i++) {
    gboolean is_set = fg_property_of(project, record, fg_builtins[i].name) != NULL;
    gboolean shown_above = record->kind == FG_RECORD_INSTANCE && (i == FG_WIDTH || i == FG_HEIGHT);
    gboolean is_wanted = actor && (is_usual(i) || (i == FG_STATE && actor->states->len > 1));
    FgId id = builtin_id(i);
    if ((is_wanted || (is_set && !shown_above)) && !fg_exposed_property(project, record, fg_builtins[i].name))
      g_array_append_val(ids, id);
  }
}

/* Those of `part` that it does not get from elsewhere. */
static void list_declared(GArray *ids, GHashTable *seen, const FgRecord *record, const FgRecord *part) {
  FG_EACH (FgProperty, property, fg_own_properties(part))
    if (fg_builtin_of(record, property->name) == FG_NONE &&
        g_hash_table_add(seen, fg_name_fold(property->name)))
      g_array_append_val(ids, property->record.id);
}

static gboolean has_builtins(const FgRecord *record) {
  return fg_builtin_of(record, fg_builtins[FG_X].name) != FG_NONE;
}

static GArray *list_rows(const FgProject *project, const FgRecord *record) {
  GArray *ids = g_array_new(FALSE, FALSE, sizeof(FgId));
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  const FgOwner *owner = fg_owner_of(project, record);
  g_autoptr(GPtrArray) parts = owner ? fg_scope_parts(project, owner) : g_ptr_array_new();
  g_autoptr(GPtrArray) scripts = owner ? fg_scripts_of_owner(project, owner) : g_ptr_array_new();
  /* What a script exposes has its field under that script. */
  FG_EACH (FgScript, script, scripts)
    FG_EACH (FgExposedProperty, exposed, fg_script_declarations(script)->exposed)
      g_hash_table_add(seen, fg_name_fold(exposed->name));
  g_autoptr(GArray) shared = g_array_new(FALSE, FALSE, sizeof(FgId));
  FG_EACH (FgRecord, part, parts)
    list_declared(part == &owner->record ? ids : shared, seen, record, part);
  list_declared(ids, seen, record, record);
  g_array_append_vals(ids, shared->data, shared->len);
  if (has_builtins(record))
    list_builtins(ids, project, record);
  return ids;
}

static FgSettingRow *field_at(FgPropertyList *self, int position) {
  return FG_SETTING_ROW(gtk_list_box_get_row_at_index(self->list, position));
}

static const char *name_of(FgPropertyList *self, FgId id) {
  return id < 0 ? builtin_of(id)->name : fg_own_name(fg_document_find(self->document, id));
}

/* Says where a value comes from, unless that is plain. */
static void show_origin(FgPropertyList *self, FgSettingRow *field, const char *name) {
  const FgProject *project = fg_document_get_project(self->document);
  const FgRecord *record = fg_document_find(self->document, self->id);
  const FgProperty *own = fg_records_find_named(fg_own_properties(record), name);
  const FgOwner *giver = NULL;
  gboolean is_shared =
      fg_inherited_property(project, record, name, &giver) && giver && giver->record.kind != FG_RECORD_ACTOR;
  g_autofree char *from = is_shared ? g_strdup_printf(_("From %s"), giver->name) : NULL;
  fg_setting_row_show_note(field, own && own->saved ? _("Saved between plays") : from);
}

/* "JumpHeight" reads as "Jump height", and "StartX" as "Start X". */
static char *space_out(const char *name) {
  GString *words = g_string_new(NULL);
  for (const char *c = name; *c; c++) {
    if (c > name && g_ascii_islower(c[-1]) && g_ascii_isupper(c[0]))
      g_string_append_printf(words, " %c", g_ascii_islower(c[1]) ? g_ascii_tolower(*c) : *c);
    else
      g_string_append_c(words, *c);
  }
  return g_string_free(words, FALSE);
}

static void show_row(FgPropertyList *self, FgSettingRow *field, FgId id) {
  const char *name = name_of(self, id);
  GtkWidget *menu = g_object_get_data(G_OBJECT(field), "menu");
  g_autofree char *label = space_out(name);
  g_autofree char *spelling = g_strdup_printf(_("Called %s in behaviors"), name);
  g_object_set(field, "label", label, "key", name, NULL);
  if (id > 0)
    fg_view_set_tooltip(GTK_WIDGET(field), g_str_equal(label, name) ? NULL : spelling);
  fg_setting_row_show(field, self->document, self->id);
  show_origin(self, field, name);
  if (menu)
    fg_view_name(menu, _("Options for %s"), name);
}

/* Moves what behaviors keep for themselves to the end of `ids`, and gives how many those are. */
static guint set_aside_working(FgPropertyList *self, GArray *ids) {
  const FgProject *project = fg_document_get_project(self->document);
  const FgRecord *record = fg_document_find(self->document, self->id);
  const FgOwner *owner = fg_owner_of(project, record);
  if (!owner)
    return 0;
  g_autoptr(GHashTable) working = fg_working_properties(project, owner);
  g_autoptr(GArray) tuned = g_array_new(FALSE, FALSE, sizeof(FgId));
  g_autoptr(GArray) aside = g_array_new(FALSE, FALSE, sizeof(FgId));
  for (guint i = 0; i < ids->len; i++) {
    FgId id = g_array_index(ids, FgId, i);
    g_autofree char *name = fg_name_fold(name_of(self, id));
    gboolean is_set_builtin = id < 0 && fg_property_of(project, record, name);
    g_array_append_val(!is_set_builtin && g_hash_table_contains(working, name) ? aside : tuned, id);
  }
  if (aside->len < FEWEST_FOLDED)
    return 0;
  g_array_append_vals(g_array_set_size(ids, 0), tuned->data, tuned->len);
  g_array_append_vals(ids, aside->data, aside->len);
  return aside->len;
}

static void show_fold(FgPropertyList *self, guint folded) {
  g_autofree char *closed = g_strdup_printf(
      /* Translators: a button that shows the properties which behaviors set while the game runs. */
      ngettext("%u More, Set by Behaviors", "%u More, Set by Behaviors", folded), folded);
  GtkLabel *label = GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->unfold)));
  fg_view_show_text(label, gtk_toggle_button_get_active(self->unfold) ? _("Show Fewer") : closed);
  fg_view_name(self->unfold, "%s", gtk_label_get_text(label));
  gtk_widget_set_visible(GTK_WIDGET(self->unfold), folded > 0);
}

void fg_property_list_show(FgPropertyList *self, FgDocument *document, FgId id) {
  const FgProject *project = fg_document_get_project(document);
  const FgRecord *record = fg_document_find(document, id);
  gboolean has_properties = record && fg_own_properties(record);
  gboolean is_instance = record && record->kind == FG_RECORD_INSTANCE;
  /* Instances of one actor have the same rows, which are slow to make. */
  if (id != self->id && !(is_instance && self->shows_instance))
    g_list_store_remove_all(self->rows);
  self->shows_instance = is_instance;
  self->document = document;
  self->id = id;
  gtk_widget_set_visible(GTK_WIDGET(self), has_properties);
  if (!has_properties)
    return;
  g_autoptr(GArray) ids = list_rows(project, record);
  guint folded = set_aside_working(self, ids);
  show_fold(self, folded);
  if (!gtk_toggle_button_get_active(self->unfold))
    g_array_set_size(ids, ids->len - folded);
  fg_id_list_set(self->rows, ids);
  for (guint i = 0; i < ids->len; i++)
    show_row(self, field_at(self, (int)i), g_array_index(ids, FgId, i));
  gtk_widget_set_visible(GTK_WIDGET(self->list), ids->len > 0);
  gtk_widget_set_visible(self->empty, ids->len + folded == 0);
  fg_view_name(self->add, _("Add a property to %s"), fg_display_name(project, record));
}

static void on_unfolded(FgPropertyList *self) {
  fg_property_list_show(self, self->document, self->id);
}

static void create_menu(GtkMenuButton *button, gpointer item) {
  FgPropertyList *self = FG_PROPERTY_LIST(gtk_widget_get_ancestor(GTK_WIDGET(button), FG_TYPE_PROPERTY_LIST));
  gtk_menu_button_set_popover(button, fg_property_menu_new(self->document, fg_id_item_get_id(item)));
}

static void add_menu(FgSettingRow *field, FgIdItem *item) {
  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "has-frame",
                                   FALSE, "tooltip-text", _("Rename or Delete"), NULL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), create_menu, g_object_ref(item),
                                        g_object_unref);
  fg_setting_row_add_button(field, button);
  g_object_set_data(G_OBJECT(field), "menu", button);
}

static GtkWidget *create_row(gpointer item, gpointer data) {
  FgPropertyList *self = data;
  FgId id = fg_id_item_get_id(item);
  GtkWidget *field = g_object_new(FG_TYPE_SETTING_ROW, NULL);
  if (id < 0)
    fg_view_set_tooltip(field, _(builtin_of(id)->help));
  else if (fg_records_find(fg_own_properties(fg_document_find(self->document, self->id)), id))
    add_menu(FG_SETTING_ROW(field), item);
  return field;
}

static void finish_adding(FgPropertyList *self, const char *name) {
  gtk_menu_button_popdown(self->add);
  fg_document_commit(self->document, NULL, _("Add %s"), name);
  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->rows)); i++)
    if (g_str_equal(name, name_of(self, fg_id_list_get(self->rows, i))))
      fg_setting_row_start_editing(field_at(self, (int)i));
}

static void on_declare(FgPropertyList *self) {
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->new_name)));
  g_autoptr(GError) error = NULL;
  fg_setting_declare(fg_document_get_project(self->document), fg_document_find(self->document, self->id),
                     name, fg_holding_field_read(self->holding), &error);
  fg_widget_show_mistake(self->new_name, self->mistake, error ? error->message : NULL);
  if (!error)
    finish_adding(self, name);
}

static void on_offer_activated(FgPropertyList *self, GtkListBoxRow *row) {
  const FgBuiltin *builtin = &fg_builtins[gtk_list_box_row_get_index(row)];
  fg_properties_set(fg_document_get_project(self->document),
                    fg_own_properties(fg_document_find(self->document, self->id)), builtin->name,
                    builtin < &fg_builtins[FG_FIRST_TEXT_BUILTIN] ? NULL : "", builtin->start);
  finish_adding(self, builtin->name);
}

static GtkWidget *create_offer(const FgBuiltin *builtin) {
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);
  g_object_set(row, "title", builtin->name, "subtitle", _(builtin->help), NULL);
  return row;
}

static void prepare_adder(GtkMenuButton *button, gpointer data) {
  FgPropertyList *self = data;
  gboolean offers_any = FALSE;
  gboolean takes_builtins = has_builtins(fg_document_find(self->document, self->id));
  for (FgBuiltinIndex i = 0; i < FG_BUILTIN_COUNT; i++) {
    if (!gtk_list_box_get_row_at_index(self->offers, (int)i))
      gtk_list_box_append(self->offers, create_offer(&fg_builtins[i]));
    gboolean offered = takes_builtins && !is_placement(i) && fg_id_list_find(self->rows, builtin_id(i)) < 0;
    gtk_widget_set_visible(GTK_WIDGET(gtk_list_box_get_row_at_index(self->offers, (int)i)), offered);
    offers_any |= offered;
  }
  gtk_widget_set_visible(self->built_in, offers_any);
  gtk_editable_set_text(self->new_name, "");
  fg_holding_field_show(self->holding, FG_HOLDS_NUMBER);
  fg_widget_show_mistake(self->new_name, self->mistake, NULL);
}

static void fg_property_list_class_init(FgPropertyListClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(FG_TYPE_CHOICE_FIELD);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/inspector/property-list.ui");
  gtk_widget_class_bind_template_child(widget_class, FgPropertyList, list);
  gtk_widget_class_bind_template_child(widget_class, FgPropertyList, offers);
  gtk_widget_class_bind_template_child(widget_class, FgPropertyList, add);
  gtk_widget_class_bind_template_child(widget_class, FgPropertyList, new_name);
  gtk_widget_class_bind_template_child(widget_class, FgPropertyList, holding);
  gtk_widget_class_bind_template_child(widget_class, FgPropertyList, mistake);
  gtk_widget_class_bind_template_child(widget_class, FgPropertyList, built_in);
  gtk_widget_class_bind_template_child(widget_class, FgPropertyList, empty);
  gtk_widget_class_bind_template_child(widget_class, FgPropertyList, unfold);
  gtk_widget_class_bind_template_callback(widget_class, on_unfolded);
  gtk_widget_class_bind_template_callback(widget_class, on_declare);
  gtk_widget_class_bind_template_callback(widget_class, on_offer_activated);
}

static void fg_property_list_init(FgPropertyList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  fg_holding_field_prepare(self->holding);
  g_autoptr(GListStore) rows = fg_id_list_new();
  self->rows = rows;
  gtk_list_box_bind_model(self->list, G_LIST_MODEL(rows), create_row, self, NULL);
  gtk_menu_button_set_create_popup_func(self->add, prepare_adder, self, NULL);
}

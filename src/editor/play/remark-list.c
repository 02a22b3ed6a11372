#include "editor/play/remark-list.h"

#include "editor/play/remark.h"
#include "editor/why/warning-notes.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

enum { NEAR_THE_END = 30 };

struct _FgRemarkList {
  AdwBin parent_instance;
  GtkListView *list;
  GtkNoSelection *model;
  GtkLabel *empty;
  gboolean keeps_up;
};

G_DEFINE_FINAL_TYPE(FgRemarkList, fg_remark_list, ADW_TYPE_BIN)

static guint followed_signal;

static const struct {
  const char *icon, *style;
} looks[] = {
    [FG_REMARK_LOG] = {NULL, "dim-label"},
    [FG_REMARK_COMMAND] = {"go-next-symbolic", "dim-label"},
    [FG_REMARK_WARNING] = {"dialog-warning-symbolic", "warning"},
    [FG_REMARK_ERROR] = {"dialog-error-symbolic", "error"},
};

static gboolean has_place(const FgRemark *remark) {
  return remark->spot.owner || remark->spot.record;
}

static void on_setup(FgRemarkList *self, GtkListItem *item) {
  GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
  GtkWidget *when = gtk_label_new(NULL);
  gtk_widget_set_css_classes(when, (const char *[]){"dim-label", "caption", "numeric", NULL});
  gtk_box_append(line, gtk_image_new());
  gtk_box_append(line, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, NULL));
  gtk_box_append(line, when);
  GtkWidget *fix = g_object_new(GTK_TYPE_BUTTON, "label", _("Fix"), "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class(fix, "fix");
  gtk_box_append(line, fix);
  gtk_list_item_set_child(item, GTK_WIDGET(line));
}

static char *describe_when(const FgRemark *remark) {
  if (remark->count > 1)
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u time", "%u times", remark->count), remark->count);
  return remark->frame ? g_strdup_printf(_("frame %u"), remark->frame) : g_strdup("");
}

static void show_fix(GtkWidget *button, const FgFix *fix) {
  gtk_widget_set_visible(button, fix->label != NULL);
  if (!fix->label)
    return;
  gtk_actionable_set_action_target_value(GTK_ACTIONABLE(button), fg_fix_to_variant(fix));
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.fix-order");
  fg_view_set_tooltip(button, fix->label);
  /* Translators: %s is such as “Move Reset above Land”. */
  fg_view_name(button, _("Fix: %s"), fix->label);
}

static void on_bind(FgRemarkList *self, GtkListItem *item) {
  const FgRemark *remark = gtk_list_item_get_item(item);
  GtkWidget *icon = gtk_widget_get_first_child(gtk_list_item_get_child(item));
  GtkWidget *text = gtk_widget_get_next_sibling(icon);
  g_autofree char *markup = *remark->place
                                ? g_markup_printf_escaped("<b>%s:</b> %s", remark->place, remark->text)
                                : g_markup_escape_text(remark->text, -1);
  g_autofree char *when = describe_when(remark);
  gtk_image_set_from_icon_name(GTK_IMAGE(icon), looks[remark->kind].icon);
  gtk_widget_set_css_classes(icon, (const char *[]){looks[remark->kind].style, NULL});
  gtk_label_set_markup(GTK_LABEL(text), markup);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_next_sibling(text)), when);
  show_fix(gtk_widget_get_last_child(gtk_list_item_get_child(item)), &remark->fix);
  gtk_list_item_set_activatable(item, has_place(remark));
}

static void on_activate(FgRemarkList *self, guint position) {
  g_autoptr(FgRemark) remark = g_list_model_get_item(G_LIST_MODEL(self->model), position);
  if (remark && has_place(remark))
    g_signal_emit(self, followed_signal, 0, &remark->spot);
}

static void on_items_changed(FgRemarkList *self, guint position, guint removed, guint added) {
  guint count = g_list_model_get_n_items(G_LIST_MODEL(self->model));
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->list));
  double below = gtk_adjustment_get_upper(scroll) - gtk_adjustment_get_value(scroll) -
                 gtk_adjustment_get_page_size(scroll);
  gtk_widget_set_visible(GTK_WIDGET(self->empty), count == 0);
  if (self->keeps_up && added > 0 && below < NEAR_THE_END)
    gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", count - 1);
}

void fg_remark_list_bind(FgRemarkList *self, GListModel *remarks, const char *when_empty, gboolean keeps_up) {
  self->keeps_up = keeps_up;
  gtk_label_set_text(self->empty, when_empty);
  g_signal_connect_object(self->model, "items-changed", G_CALLBACK(on_items_changed), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_no_selection_set_model(self->model, remarks);
}

static void fg_remark_list_class_init(FgRemarkListClass *class) {
  followed_signal = g_signal_new("followed", FG_TYPE_REMARK_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/play/remark-list.ui");
  gtk_widget_class_bind_template_child(widget_class, FgRemarkList, list);
  gtk_widget_class_bind_template_child(widget_class, FgRemarkList, model);
  gtk_widget_class_bind_template_child(widget_class, FgRemarkList, empty);
  gtk_widget_class_bind_template_callback(widget_class, on_setup);
  gtk_widget_class_bind_template_callback(widget_class, on_bind);
  gtk_widget_class_bind_template_callback(widget_class, on_activate);
}

static void fg_remark_list_init(FgRemarkList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

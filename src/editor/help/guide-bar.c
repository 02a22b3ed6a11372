#include "editor/help/guide-bar.h"

#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

struct _FgGuideBar {
  AdwBin parent_instance;
  GtkLabel *count, *title, *text;
  GtkWidget *help, *back, *next;
  FgSelection *selection;
  int step;
  FgTally before, now;
  GSList *lit; /* the buttons that the step points to, each with a reference */
};

G_DEFINE_FINAL_TYPE(FgGuideBar, fg_guide_bar, ADW_TYPE_BIN)

static const FgGuideStep *get_step(FgGuideBar *self) {
  return &fg_guide_steps[self->step - 1];
}

static FgId get_subject(FgGuideBar *self) {
  return fg_guide_find_subject(fg_selection_get_project(self->selection),
                               fg_selection_get_scene(self->selection), get_step(self)->subject);
}

static void put_out(gpointer button) {
  gtk_widget_remove_css_class(button, "guide-target");
  g_object_unref(button);
}

static gboolean does(GtkWidget *widget, const char *action, FgId subject) {
  if (!GTK_IS_BUTTON(widget) ||
      g_strcmp0(gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)), action) != 0)
    return FALSE;
  GVariant *target = gtk_actionable_get_action_target_value(GTK_ACTIONABLE(widget));
  return !target || (FgId)g_variant_get_int64(target) == subject;
}

static void light_up(FgGuideBar *self, GtkWidget *widget, FgId subject) {
  if (does(widget, get_step(self)->action, subject)) {
    gtk_widget_add_css_class(widget, "guide-target");
    self->lit = g_slist_prepend(self->lit, g_object_ref(widget));
  }
  FG_EACH_CHILD (child, widget)
    light_up(self, child, subject);
}

static void show_progress(FgGuideBar *self, gboolean is_done) {
  gboolean is_last = self->step == FG_GUIDE_STEP_COUNT;
  g_autofree char *count = g_strdup_printf("%d/%d", self->step, FG_GUIDE_STEP_COUNT);
  gtk_label_set_text(self->count, is_done ? "✓" : count);
  fg_view_name(self->count, is_done ? _("Step %d of %d is done") : _("Step %d of %d"), self->step,
               FG_GUIDE_STEP_COUNT);
  fg_view_set_class(self, "done", is_done);
  fg_view_set_class(self->next, "suggested-action", is_done);
  gtk_button_set_label(GTK_BUTTON(self->next), is_last ? _("Finish") : is_done ? _("Next") : _("Skip"));
  gtk_widget_set_visible(self->help, get_step(self)->button && !is_done);
  g_clear_slist(&self->lit, put_out);
  if (get_step(self)->action && !is_done)
    light_up(self, GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))), get_subject(self));
}

static void take_tally(FgGuideBar *self) {
  fg_guide_tally(fg_selection_get_project(self->selection), &self->now);
  self->now.counts[FG_DEED_UNDO] =
      fg_document_get_redo_label(fg_selection_get_document(self->selection)) != NULL;
}

/* A step stays on screen when it is done, because most end with something to try. */
static void refresh(FgGuideBar *self) {
  if (!self->step || gtk_widget_has_css_class(GTK_WIDGET(self), "done"))
    return;
  take_tally(self);
  show_progress(self, fg_guide_is_done(get_step(self), &self->before, &self->now));
}

void fg_guide_bar_show_step(FgGuideBar *self, int step) {
  self->step = step >= 1 && step <= FG_GUIDE_STEP_COUNT ? step : 0;
  g_clear_slist(&self->lit, put_out);
  gtk_widget_set_visible(GTK_WIDGET(self), self->step != 0);
  if (!self->step)
    return;
  take_tally(self);
  self->before = self->now;
  self->before.counts[FG_DEED_UNDO] = 0;
  gtk_label_set_text(self->title, _(get_step(self)->title));
  gtk_label_set_text(self->text, _(get_step(self)->text));
  if (get_step(self)->button)
    gtk_button_set_label(GTK_BUTTON(self->help), _(get_step(self)->button));
  fg_view_enable(self->back, self->step > 1, self->next);
  show_progress(self, FALSE);
}

int fg_guide_bar_get_step(FgGuideBar *self) {
  return self->step;
}

static void on_play(FgGuideBar *self) {
  self->now.counts[FG_DEED_PLAY]++;
  refresh(self);
}

static void on_export(FgGuideBar *self) {
  self->now.counts[FG_DEED_EXPORT]++;
  refresh(self);
}

void fg_guide_bar_bind(FgGuideBar *self, FgSelection *selection, GActionMap *window) {
  self->selection = selection;
  fg_selection_watch(selection, G_CALLBACK(refresh), self);
  g_signal_connect_object(g_action_map_lookup_action(window, "play"), "activate", G_CALLBACK(on_play), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(g_action_map_lookup_action(window, "export"), "activate", G_CALLBACK(on_export),
                          self, G_CONNECT_SWAPPED);
}

static void on_help(FgGuideBar *self) {
  if (get_step(self)->subject == FG_GUIDE_NOTHING)
    gtk_widget_activate_action(GTK_WIDGET(self), get_step(self)->action, NULL);
  else
    fg_widget_activate_for(self, get_step(self)->action, get_subject(self));
}

static void on_next(FgGuideBar *self) {
  fg_guide_bar_show_step(self, self->step + 1);
}

static void on_back(FgGuideBar *self) {
  fg_guide_bar_show_step(self, self->step - 1);
}

static void on_close(FgGuideBar *self) {
  fg_guide_bar_show_step(self, 0);
}

static void fg_guide_bar_dispose(GObject *object) {
  g_clear_slist(&FG_GUIDE_BAR(object)->lit, put_out);
  G_OBJECT_CLASS(fg_guide_bar_parent_class)->dispose(object);
}

static void fg_guide_bar_class_init(FgGuideBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = fg_guide_bar_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/help/guide-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, FgGuideBar, count);
  gtk_widget_class_bind_template_child(widget_class, FgGuideBar, title);
  gtk_widget_class_bind_template_child(widget_class, FgGuideBar, text);
  gtk_widget_class_bind_template_child(widget_class, FgGuideBar, help);
  gtk_widget_class_bind_template_child(widget_class, FgGuideBar, back);
  gtk_widget_class_bind_template_child(widget_class, FgGuideBar, next);
  gtk_widget_class_bind_template_callback(widget_class, on_help);
  gtk_widget_class_bind_template_callback(widget_class, on_next);
  gtk_widget_class_bind_template_callback(widget_class, on_back);
  gtk_widget_class_bind_template_callback(widget_class, on_close);
}

static void fg_guide_bar_init(FgGuideBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

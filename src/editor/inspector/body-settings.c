#include "editor/inspector/body-settings.h"

#include "editor/resources.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

struct _FgBodySettings {
  GtkBox parent_instance;
  GtkWidget *bodies; /* a toggle button for each FgBodyKind, in order */
  GtkWidget *edges;  /* and one for each bit of FgSides */
  GtkLabel *body_help, *solid_help;
  GtkSwitch *solid;
  FgDocument *document;
  FgId id;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE(FgBodySettings, fg_body_settings, GTK_TYPE_BOX)

static const char *const body_help[] = {
    [FG_BODY_MOVING] = N_("Solid things stop it, like a hero."),
    [FG_BODY_FIXED] = N_("Nothing pushes it, like the ground."),
    [FG_BODY_GHOST] = N_("It passes through everything, like a coin."),
};

static const char *solid_help(FgSides solid) {
  if (solid == FG_SIDE_TOP)
    return _("Others stand on it, and jump through it from below.");
  if (solid == FG_ALL_SIDES)
    return _("It stops others on every side.");
  return solid ? _("It stops others only at these edges.") : _("Others pass through it.");
}

static FgActor *get_actor(FgBodySettings *self) {
  return fg_records_find(fg_document_get_project(self->document)->actors, self->id);
}

static void show_buttons(GtkWidget *box, unsigned mask, const char *name_format, const char *actor) {
  FG_EACH_CHILD (button, box) {
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), (mask & 1) != 0);
    fg_view_name(button, name_format, gtk_button_get_label(GTK_BUTTON(button)), actor);
    mask >>= 1;
  }
}

static unsigned read_buttons(GtkWidget *box) {
  unsigned mask = 0;
  for (GtkWidget *button = gtk_widget_get_last_child(box); button;
       button = gtk_widget_get_prev_sibling(button))
    mask = mask << 1 | (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)) ? 1 : 0);
  return mask;
}

void fg_body_settings_show(FgBodySettings *self, FgDocument *document, FgId id) {
  self->document = document;
  self->id = id;
  const FgActor *actor = get_actor(self);
  gtk_widget_set_visible(GTK_WIDGET(self), actor != NULL);
  if (!actor)
    return;
  self->showing = TRUE;
  /* Translators: accessible names, such as "Fixed body for Ground" and "Top edge of Ground". */
  show_buttons(self->bodies, 1U << actor->body, _("%s body for %s"), actor->owner.name);
  show_buttons(self->edges, actor->solid, _("%s edge of %s"), actor->owner.name);
  gtk_switch_set_active(self->solid, actor->solid != 0);
  self->showing = FALSE;
  fg_view_name(self->solid, _("%s is solid"), actor->owner.name);
  gtk_widget_set_visible(self->edges, actor->solid != 0);
  gtk_label_set_text(self->body_help, _(body_help[actor->body]));
  gtk_label_set_text(self->solid_help, solid_help(actor->solid));
}

static void on_body_toggled(FgBodySettings *self, GtkToggleButton *button) {
  if (self->showing || !gtk_toggle_button_get_active(button))
    return;
  FgActor *actor = get_actor(self);
  actor->body = (FgBodyKind)g_bit_nth_lsf(read_buttons(self->bodies), -1);
  fg_document_commit(self->document, NULL, _("Change the body of %s"), actor->owner.name);
}

static void set_solid(FgBodySettings *self, FgSides solid) {
  if (self->showing)
    return;
  FgActor *actor = get_actor(self);
  actor->solid = solid;
  fg_document_commit(self->document, NULL, _("Change the solid edges of %s"), actor->owner.name);
}

static void on_solid_switched(FgBodySettings *self) {
  set_solid(self, gtk_switch_get_active(self->solid) ? FG_ALL_SIDES : 0);
}

static void on_edge_toggled(FgBodySettings *self) {
  set_solid(self, read_buttons(self->edges));
}

static void fg_body_settings_class_init(FgBodySettingsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/inspector/body-settings.ui");
  gtk_widget_class_bind_template_child(widget_class, FgBodySettings, bodies);
  gtk_widget_class_bind_template_child(widget_class, FgBodySettings, edges);
  gtk_widget_class_bind_template_child(widget_class, FgBodySettings, body_help);
  gtk_widget_class_bind_template_child(widget_class, FgBodySettings, solid_help);
  gtk_widget_class_bind_template_child(widget_class, FgBodySettings, solid);
  gtk_widget_class_bind_template_callback(widget_class, on_body_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_solid_switched);
  gtk_widget_class_bind_template_callback(widget_class, on_edge_toggled);
}

static void fg_body_settings_init(FgBodySettings *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

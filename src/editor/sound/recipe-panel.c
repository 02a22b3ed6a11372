#include "editor/sound/recipe-panel.h"

#include "editor/fields/views.h"

#include <glib/gi18n-lib.h>

enum { ROWS = 3, REST_MILLISECONDS = 120 };

static const char *const wave_labels[FG_WAVE_COUNT] = {N_("Pure"), N_("Soft"),  N_("Bell"),    N_("Retro"),
                                                       N_("Thin"), N_("Buzzy"), N_("Strings"), N_("Hiss")};

/* Column by column. */
static const struct {
  const char *key, *label, *help;
  double scale; /* of the number that is shown */
  const char *unit;
} specs[FG_KNOB_COUNT] = {
    {"pitch", N_("Pitch"), N_("Low or high"), 1},
    {"slide", N_("Slide"), N_("Falls or rises as it plays"), 1},
    {"wobble", N_("Wobble"), N_("Shakes the pitch"), 25, "%"},
    {"length", N_("Length"), N_("How long each note lasts"), 1, "s"},
    {"attack", N_("Fade in"), N_("Starts sharply or gently"), 100, "%"},
    {"decay", N_("Fade out"), N_("Holds on, or dies away"), 100, "%"},
    {"notes", N_("Notes"), N_("Plays several, one after another"), 1},
    {"step", N_("Step between notes"), N_("How much lower or higher each further note is"), 1},
    {"echo", N_("Echo"), N_("Repeats it more and more quietly"), 100, "%"},
    {"noise", N_("Noise"), N_("Clean or rough"), 100, "%"},
    {"brightness", N_("Brightness"), N_("Muffled or tinny"), 100},
    {"volume", N_("Volume"), N_("Quiet or loud"), 100, "%"},
};

typedef struct {
  const FgKnob *knob;
  GtkWidget *box;
  GtkRange *range;
  GtkLabel *value;
} Slider;

struct _FgRecipePanel {
  GtkBox parent_instance;
  GtkToggleButton *waves[FG_WAVE_COUNT];
  Slider sliders[FG_KNOB_COUNT];
  FgRecipe recipe;
  int changed; /* the slider whose change is under way, or -1 */
  gboolean is_showing, is_held;
  guint rest;
};

G_DEFINE_FINAL_TYPE(FgRecipePanel, fg_recipe_panel, GTK_TYPE_BOX)

static gboolean has_effect(const FgKnob *knob, const FgRecipe *recipe) {
  return g_str_equal(knob->key, "step")    ? recipe->notes > 1
         : g_str_equal(knob->key, "noise") ? recipe->wave != FG_WAVE_NOISE
                                           : TRUE;
}

static void show_values(FgRecipePanel *self) {
  for (int i = 0; i < FG_KNOB_COUNT; i++) {
    const Slider *slider = &self->sliders[i];
    double value = fg_knob_get(slider->knob, &self->recipe) * specs[i].scale;
    g_autofree char *text =
        g_strdup_printf("%s%.3g%s%s", slider->knob->low < 0 && value > 0 ? "+" : "", value,
                        specs[i].unit ? " " : "", specs[i].unit ? specs[i].unit : "");
    gtk_label_set_text(slider->value, text);
    gtk_widget_set_sensitive(slider->box, has_effect(slider->knob, &self->recipe));
  }
}

void fg_recipe_panel_show(FgRecipePanel *self, const FgRecipe *recipe) {
  self->recipe = *recipe;
  self->is_showing = TRUE;
  gtk_toggle_button_set_active(self->waves[recipe->wave], TRUE);
  for (int i = 0; i < FG_KNOB_COUNT; i++)
    gtk_range_set_value(self->sliders[i].range, fg_knob_get(self->sliders[i].knob, recipe));
  self->is_showing = FALSE;
  show_values(self);
}

const FgRecipe *fg_recipe_panel_get_recipe(FgRecipePanel *self) {
  return &self->recipe;
}

/* A run of key presses on one slider is one undo step, and so is each drag. */
void fg_recipe_panel_finish(FgRecipePanel *self) {
  int changed = self->changed;
  self->changed = -1;
  g_clear_handle_id(&self->rest, g_source_remove);
  if (changed >= 0)
    g_signal_emit_by_name(self, "edited", _(specs[changed].label), self->is_held ? NULL : specs[changed].key);
}

static void on_rest(gpointer data) {
  FgRecipePanel *self = data;
  self->rest = 0;
  if (self->is_held)
    g_signal_emit_by_name(self, "tried");
  else
    fg_recipe_panel_finish(self);
}

static void on_value_changed(FgRecipePanel *self, GtkRange *range) {
  int i = 0;
  while (self->sliders[i].range != range)
    i++;
  const FgKnob *knob = self->sliders[i].knob;
  FgRecipe next = self->recipe;
  fg_knob_set(knob, &next, gtk_range_get_value(range));
  if (self->is_showing || fg_knob_get(knob, &next) == fg_knob_get(knob, &self->recipe))
    return;
  if (self->changed != i)
    fg_recipe_panel_finish(self);
  self->recipe = next;
  self->changed = i;
  show_values(self);
  g_clear_handle_id(&self->rest, g_source_remove);
  self->rest = g_timeout_add_once(REST_MILLISECONDS, on_rest, self);
}

/* A gesture would not hear the release, since the scale claims the press. */
static gboolean on_slider_event(FgRecipePanel *self, GdkEvent *event) {
  GdkEventType type = gdk_event_get_event_type(event);
  gboolean is_press = type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN;
  if (is_press || type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL) {
    fg_recipe_panel_finish(self);
    self->is_held = is_press;
  }
  return GDK_EVENT_PROPAGATE;
}

static void on_wave_toggled(FgRecipePanel *self, GtkToggleButton *button) {
  if (self->is_showing || !gtk_toggle_button_get_active(button))
    return;
  FgWave wave = 0;
  while (self->waves[wave] != button)
    wave++;
  fg_recipe_panel_finish(self);
  self->recipe.wave = wave;
  g_signal_emit_by_name(self, "edited", _("Voice"), NULL);
}

static GtkWidget *waves_new(FgRecipePanel *self) {
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "css-classes",
                                (const char *[]){"linked", "choices", "horizontal", NULL}, NULL);
  fg_view_name(box, "%s", _("Voice"));
  for (FgWave wave = 0; wave < FG_WAVE_COUNT; wave++) {
    self->waves[wave] = GTK_TOGGLE_BUTTON(gtk_toggle_button_new_with_label(_(wave_labels[wave])));
    gtk_toggle_button_set_group(self->waves[wave], wave ? self->waves[0] : NULL);
    g_signal_connect_swapped(self->waves[wave], "toggled", G_CALLBACK(on_wave_toggled), self);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->waves[wave]));
  }
  return box;
}

static GtkWidget *slider_new(FgRecipePanel *self, int i) {
  const FgKnob *knob = fg_knob_find(specs[i].key);
  GtkWidget *scale = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, knob->low, knob->high, knob->step);
  gtk_scale_set_has_origin(GTK_SCALE(scale), knob->low >= 0);
  fg_view_name(scale, "%s", _(specs[i].label));
  g_signal_connect_swapped(scale, "value-changed", G_CALLBACK(on_value_changed), self);
  GtkEventController *events = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(events, "event", G_CALLBACK(on_slider_event), self);

  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", _(specs[i].label), "xalign", 0.0, "hexpand", TRUE,
                                  "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *value =
      g_object_new(GTK_TYPE_LABEL, "css-classes", (const char *[]){"dim-label", "numeric", NULL}, NULL);
  GtkWidget *box = g_object_new(GTK_TYPE_GRID, "tooltip-text", _(specs[i].help), NULL);
  gtk_widget_add_controller(box, events);
  gtk_grid_attach(GTK_GRID(box), label, 0, 0, 1, 1);
  gtk_grid_attach(GTK_GRID(box), value, 1, 0, 1, 1);
  gtk_grid_attach(GTK_GRID(box), scale, 0, 1, 2, 1);
  self->sliders[i] = (Slider){knob, box, GTK_RANGE(scale), GTK_LABEL(value)};
  return box;
}

static void fg_recipe_panel_dispose(GObject *object) {
  g_clear_handle_id(&FG_RECIPE_PANEL(object)->rest, g_source_remove);
  G_OBJECT_CLASS(fg_recipe_panel_parent_class)->dispose(object);
}

static void fg_recipe_panel_class_init(FgRecipePanelClass *class) {
  G_OBJECT_CLASS(class)->dispose = fg_recipe_panel_dispose;
  g_signal_new("tried", FG_TYPE_RECIPE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("edited", FG_TYPE_RECIPE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
               G_TYPE_STRING, G_TYPE_STRING);
}

static void fg_recipe_panel_init(FgRecipePanel *self) {
  self->changed = -1;
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
  gtk_box_append(GTK_BOX(self), waves_new(self));
  GtkWidget *columns = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 12, NULL), *column = NULL;
  for (int i = 0; i < FG_KNOB_COUNT; i++) {
    if (i % ROWS == 0) {
      column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                            (const char *[]){"card", "sliders", "vertical", NULL}, NULL);
      gtk_box_append(GTK_BOX(columns), column);
    }
    gtk_box_append(GTK_BOX(column), slider_new(self, i));
  }
  gtk_box_append(GTK_BOX(self), columns);
}

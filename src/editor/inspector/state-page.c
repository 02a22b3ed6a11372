#include "editor/inspector/state-page.h"

#include "editor/behaviors/edits.h"
#include "editor/fields/views.h"
#include "editor/fields/wrap-layout.h"
#include "editor/inspector/asset-settings.h"
#include "editor/inspector/pose-view.h"
#include "editor/inspector/setting-list.h"
#include "editor/inspector/setting-row.h"
#include "editor/inspector/sheet-view.h"
#include "editor/project/actor-edits.h"
#include "editor/project/list-text.h"
#include "editor/project/starting-look.h"
#include "editor/resources.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

struct _FgStatePage {
  GtkBox parent_instance;
  GtkWidget *empty, *chooser, *tools, *earlier, *later, *remove, *add, *edit, *cells, *scroller;
  GtkBox *details;
  FgPoseView *preview;
  FgSheetView *sheet;
  FgSettingList *basics, *grid, *animation, *shape;
  FgDocument *document;
  FgId actor, state;
};

G_DEFINE_FINAL_TYPE(FgStatePage, fg_state_page, GTK_TYPE_BOX)

static gboolean has_durations(const FgProject *project, const FgRecord *state) {
  return *((const FgState *)state)->durations != '\0';
}

static const FgSettingSpec basics[] = {
    {N_("Name"), "@name"},
    {N_("Picture"), "#picture", NULL, N_("The actor’s")},
    {0},
};

static const FgSettingSpec animation[] = {
    {N_("Frames"), "#frames", N_("The cells that it shows in turn, such as 1-4 or 1, 3, 2"), N_("All")},
    {N_("Frames a second"), "#rate"},
    {N_("Seconds for each"), "#durations", N_("How long the first frames last, in place of the rate"), NULL,
     has_durations},
    {N_("Loop"), "#loops", N_("Without it, the animation stops on its last frame")},
    {0},
};

static const FgSettingSpec shape[] = {
    {N_("Drawn width"), "#width", NULL, N_("Same")},
    {N_("Drawn height"), "#height", NULL, N_("Same")},
    {N_("Shape"), "#shape"},
    {N_("Shape width"), "#shape_width", NULL, N_("Same")},
    {N_("Shape height"), "#shape_height", NULL, N_("Same")},
    {N_("Solid"), "#solid", N_("The edges that stop others while it is in this state")},
    {0},
};

static FgActor *get_actor(FgStatePage *self) {
  return fg_records_find(fg_document_get_project(self->document)->actors, self->actor);
}

static FgState *get_state(FgStatePage *self) {
  return fg_records_find(get_actor(self)->states, self->state);
}

static GtkWidget *new_button(gpointer page, FgId state) {
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 18, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, NULL);
  fg_view_set_action(button, "states.choose", state);
  return button;
}

static void show_chooser(FgStatePage *self, const FgActor *actor) {
  fg_views_follow(self->chooser, actor->states, new_button, self);
  FG_EACH (FgState, state, actor->states) {
    GtkWidget *button = fg_views_find(self->chooser, state->record.id);
    gboolean is_chosen = state->record.id == self->state;
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), state->name);
    fg_view_name(button, _("State %s"), state->name);
    fg_view_set_class(button, "suggested-action", is_chosen);
    gtk_accessible_update_state(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_STATE_PRESSED, is_chosen, -1);
  }
}

static void show_state(FgStatePage *self, const FgActor *actor, const FgState *state) {
  const FgAsset *picture = fg_state_get_picture(fg_document_get_project(self->document), actor, state);
  gboolean has_cells = picture && picture->columns * picture->rows > 1;
  fg_view_enable(self->earlier, state != actor->states->pdata[0], self->add);
  fg_view_enable(self->later, state != actor->states->pdata[actor->states->len - 1], self->add);
  fg_view_name(self->earlier, _("Move %s earlier"), state->name);
  fg_view_name(self->later, _("Move %s later"), state->name);
  fg_view_name(self->remove, _("Delete state %s"), state->name);
  fg_view_name(self->edit, _("Edit the picture of %s"), state->name);
  fg_view_set_action(self->edit, "win.edit-picture", self->state);
  fg_pose_view_show(self->preview, self->document, self->actor, self->state);
  fg_setting_list_show(self->basics, self->document, self->state);
  fg_setting_list_show(self->grid, self->document, picture ? picture->record.id : 0);
  fg_sheet_view_show(self->sheet, self->document, has_cells ? picture->record.id : 0, state->frames);
  gtk_widget_set_visible(self->cells, has_cells);
  fg_setting_list_show(self->animation, self->document, has_cells ? self->state : 0);
  fg_setting_list_show(self->shape, self->document, self->state);
}

void fg_state_page_show(FgStatePage *self, FgDocument *document, FgId actor_id) {
  self->document = document;
  self->actor = actor_id;
  const FgActor *actor = get_actor(self);
  const FgState *state = get_state(self);
  if (!state && actor->states->len)
    state = actor->states->pdata[0];
  self->state = state ? state->record.id : 0;
  gtk_widget_set_visible(self->empty, !state);
  gtk_widget_set_visible(self->tools, state != NULL);
  gtk_widget_set_visible(self->scroller, state != NULL);
  show_chooser(self, actor);
  if (state)
    show_state(self, actor, state);
}

void fg_state_page_choose(FgStatePage *self, FgId state) {
  fg_setting_row_finish_focused(gtk_widget_get_root(GTK_WIDGET(self)));
  self->state = state;
  fg_state_page_show(self, self->document, self->actor);
}

static void choose(GtkWidget *widget, const char *action, GVariant *state) {
  fg_state_page_choose(FG_STATE_PAGE(widget), g_variant_get_int64(state));
}

static void add(GtkWidget *widget, const char *action, GVariant *unused) {
  FgStatePage *self = FG_STATE_PAGE(widget);
  fg_setting_row_finish_focused(gtk_widget_get_root(widget));
  fg_state_page_choose(self, fg_edit_add_state(self->document, self->actor));
  fg_setting_list_start_editing(self->basics, "@name");
}

static void on_arrow_clicked(FgStatePage *self, GtkWidget *arrow) {
  const FgState *state = get_state(self);
  if (fg_edit_shift(get_actor(self)->states, state, arrow == self->earlier ? -1 : 1))
    fg_document_commit(self->document, NULL, _("Move %s"), state->name);
  if (!gtk_widget_get_sensitive(arrow))
    fg_view_focus(arrow == self->earlier ? self->later : self->earlier);
}

static void on_remove_clicked(FgStatePage *self) {
  fg_widget_activate_for(self, "win.delete", self->state);
  if (!self->state)
    fg_view_focus(self->empty);
}

static void on_cell_clicked(FgStatePage *self, int cell) {
  FgState *state = get_state(self);
  g_autofree char *frames = fg_frames_toggle(state->frames, cell);
  fg_set_text(&state->frames, frames);
  fg_document_commit(self->document, NULL, _("Change the frames of %s"), state->name);
}

static void fg_state_page_class_init(FgStatePageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(FG_TYPE_POSE_VIEW);
  g_type_ensure(FG_TYPE_SHEET_VIEW);
  gtk_widget_class_install_action(widget_class, "states.choose", "x", choose);
  gtk_widget_class_install_action(widget_class, "states.add", NULL, add);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/inspector/state-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FgStatePage, empty);
  gtk_widget_class_bind_template_child(widget_class, FgStatePage, chooser);
  gtk_widget_class_bind_template_child(widget_class, FgStatePage, tools);
  gtk_widget_class_bind_template_child(widget_class, FgStatePage, earlier);
  gtk_widget_class_bind_template_child(widget_class, FgStatePage, later);
  gtk_widget_class_bind_template_child(widget_class, FgStatePage, remove);
  gtk_widget_class_bind_template_child(widget_class, FgStatePage, add);
  gtk_widget_class_bind_template_child(widget_class, FgStatePage, edit);
  gtk_widget_class_bind_template_child(widget_class, FgStatePage, cells);
  gtk_widget_class_bind_template_child(widget_class, FgStatePage, scroller);
  gtk_widget_class_bind_template_child(widget_class, FgStatePage, details);
  gtk_widget_class_bind_template_child(widget_class, FgStatePage, preview);
  gtk_widget_class_bind_template_child(widget_class, FgStatePage, sheet);
  gtk_widget_class_bind_template_callback(widget_class, on_arrow_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_remove_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_cell_clicked);
}

static FgSettingList *append_list(FgStatePage *self, const char *title, const FgSettingSpec *specs) {
  GtkWidget *list = fg_setting_list_new(title, specs);
  gtk_box_append(self->details, list);
  return FG_SETTING_LIST(list);
}

static void fg_state_page_init(FgStatePage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_layout_manager(self->chooser, g_object_new(FG_TYPE_WRAP_LAYOUT, NULL));
  self->basics = append_list(self, NULL, basics);
  self->grid = append_list(self, NULL, fg_picture_grid_specs);
  gtk_box_reorder_child_after(self->details, self->cells, GTK_WIDGET(self->grid));
  self->animation = append_list(self, NULL, animation);

  self->shape = append_list(self, _("Size and Shape in This State"), shape);
}

#include "editor/play/preview.h"

#include "editor/fields/views.h"
#include "editor/play/game-view.h"
#include "editor/play/profile-card.h"
#include "editor/play/readouts.h"

#include <glib/gi18n-lib.h>

struct _FgPreview {
  GtkBox parent_instance;
  FgGameView *view;
  FgProfileCard *profile;
  GtkAspectFrame *frame;
  GtkLabel *state, *hint;
  GtkWidget *behind;
  FgLiveGame *game;
};

G_DEFINE_FINAL_TYPE(FgPreview, fg_preview, GTK_TYPE_BOX)

static char *describe_state(FgPreview *self) {
  if (fg_live_game_is_paused(self->game))
    return g_strdup_printf(_("Paused at frame %u"), fg_game_view_get_frame(self->view));
  return g_strdup(fg_live_game_get_pace(self->game) < FG_FRAME_RATE ? _("Slow motion") : _("Playing"));
}

static const char *choose_hint(FgPreview *self) {
  if (fg_live_game_wants_pick(self->game))
    return _("Click an instance to watch it");
  return gtk_widget_has_focus(GTK_WIDGET(self->view)) ? _("The game has the keyboard")
                                                      : _("Click the game to control it");
}

static void refresh(FgPreview *self) {
  if (!self->game || !fg_live_game_get_runtime(self->game))
    return;
  const FgProject *project = fg_document_get_project(fg_live_game_get_document(self->game));
  g_autofree char *state = describe_state(self);
  fg_label_update(self->state, state);
  fg_label_update(self->hint, choose_hint(self));
  gtk_widget_set_visible(self->behind, fg_live_game_is_behind(self->game));
  gtk_aspect_frame_set_ratio(self->frame, (float)project->window_width / (float)project->window_height);
}

static void on_changed(FgPreview *self) {
  fg_game_view_set_runtime(self->view, fg_live_game_get_runtime(self->game));
  refresh(self);
}

static gboolean on_clicked(FgPreview *self, double x, double y, gboolean with_control) {
  if (with_control || fg_live_game_wants_pick(self->game))
    fg_live_game_pick(self->game, x, y);
  return with_control || fg_live_game_is_paused(self->game);
}

void fg_preview_bind(FgPreview *self, FgLiveGame *game) {
  self->game = game;
  g_signal_connect_object(game, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
  fg_profile_card_bind(self->profile, game);
}

void fg_preview_focus_game(FgPreview *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

gboolean fg_preview_find_pointer(FgPreview *self, double *x, double *y) {
  return fg_game_view_find_pointer(self->view, x, y);
}

static void fg_preview_class_init(FgPreviewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(FG_TYPE_GAME_VIEW);
  g_type_ensure(FG_TYPE_PROFILE_CARD);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/play/preview.ui");
  gtk_widget_class_bind_template_child(widget_class, FgPreview, view);
  gtk_widget_class_bind_template_child(widget_class, FgPreview, profile);
  gtk_widget_class_bind_template_child(widget_class, FgPreview, frame);
  gtk_widget_class_bind_template_child(widget_class, FgPreview, state);
  gtk_widget_class_bind_template_child(widget_class, FgPreview, hint);
  gtk_widget_class_bind_template_child(widget_class, FgPreview, behind);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
  gtk_widget_class_bind_template_callback(widget_class, on_clicked);
}

static void fg_preview_init(FgPreview *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

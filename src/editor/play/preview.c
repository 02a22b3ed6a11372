#include "editor/play/preview.h"

#include "editor/play/game-view.h"
#include "editor/resources.h"

#include <glib/gi18n-lib.h>

struct _FgPreview {
  GtkBox parent_instance;
  FgGameView *view;
  GtkAspectFrame *frame;
  GtkLabel *state, *hint;
  FgRuntime *runtime;
  FgLog *log;
  gboolean paused, outdated;
};

G_DEFINE_FINAL_TYPE(FgPreview, fg_preview, GTK_TYPE_BOX)

static const char *choose_hint(FgPreview *self) {
  if (self->outdated)
    return _("Press Play to see your changes");
  return gtk_widget_has_focus(GTK_WIDGET(self->view)) ? _("The game has the keyboard")
                                                      : _("Click the game to control it");
}

static void show_text(GtkLabel *label, const char *text) {
  if (!g_str_equal(gtk_label_get_text(label), text))
    gtk_label_set_text(label, text);
}

static void refresh(FgPreview *self) {
  if (!self->runtime)
    return;
  g_autofree char *paused =
      self->paused ? g_strdup_printf(_("Paused at frame %u"), fg_game_view_get_frame(self->view)) : NULL;
  show_text(self->state, paused ? paused : _("Playing"));
  show_text(self->hint, choose_hint(self));
}

static void on_object_loaded(void *data, FgId id, const char *name, const char *error) {
  if (error)
    fg_log_add(FG_PREVIEW(data)->log, fg_remark_new(FG_REMARK_ERROR, name, error, (FgSpot){.record = id}, 0));
}

static void on_log(void *data, uint32_t frame, const char *text) {
  fg_log_add(FG_PREVIEW(data)->log, fg_remark_new(FG_REMARK_LOG, NULL, text, (FgSpot){0}, frame));
}

static void on_error(void *data, const FgGameError *error) {
  FgSpot spot = {.owner = error->owner,
                 .record = error->behavior ? error->behavior : error->script,
                 .line = error->line};
  fg_log_add(FG_PREVIEW(data)->log,
             fg_remark_new(FG_REMARK_ERROR, error->where, error->message, spot, error->frame));
}

void fg_preview_load(FgPreview *self, const FgLaunch *launch) {
  fg_preview_stop(self);
  self->log = launch->log;
  self->runtime = fg_runtime_new(&(FgRuntimeHost){.data = self,
                                                  .context = g_main_context_default(),
                                                  .object_loaded = on_object_loaded,
                                                  .log = on_log,
                                                  .error = on_error,
                                                  .saves = launch->saves});
  gtk_aspect_frame_set_ratio(self->frame, (float)launch->aspect);
  fg_game_view_set_runtime(self->view, self->runtime);
  fg_runtime_install(self->runtime, launch->cartridge, fg_runtime_fresh_seed(), launch->scene);
}

void fg_preview_stop(FgPreview *self) {
  if (!self->runtime)
    return;
  fg_game_view_set_runtime(self->view, NULL);
  g_clear_pointer(&self->runtime, fg_runtime_free);
  self->paused = self->outdated = FALSE;
}

static void set_paused(FgPreview *self, gboolean paused) {
  self->paused = paused;
  refresh(self);
}

void fg_preview_resume(FgPreview *self) {
  fg_runtime_play(self->runtime);
  gtk_widget_grab_focus(GTK_WIDGET(self->view));
  set_paused(self, FALSE);
}

void fg_preview_pause(FgPreview *self) {
  fg_runtime_pause(self->runtime);
  set_paused(self, TRUE);
}

void fg_preview_step(FgPreview *self) {
  fg_runtime_step(self->runtime);
  set_paused(self, TRUE);
}

void fg_preview_send_command(FgPreview *self, const char *command) {
  fg_runtime_input(self->runtime, &(FgInput){.kind = FG_INPUT_CONSOLE, .text = command});
}

gboolean fg_preview_has_game(FgPreview *self) {
  return self->runtime != NULL;
}

gboolean fg_preview_is_paused(FgPreview *self) {
  return self->paused;
}

void fg_preview_mark_outdated(FgPreview *self) {
  self->outdated = self->runtime != NULL;
  refresh(self);
}

gboolean fg_preview_is_outdated(FgPreview *self) {
  return self->outdated;
}

static void fg_preview_dispose(GObject *object) {
  fg_preview_stop(FG_PREVIEW(object));
  G_OBJECT_CLASS(fg_preview_parent_class)->dispose(object);
}

static void fg_preview_class_init(FgPreviewClass *class) {
  G_OBJECT_CLASS(class)->dispose = fg_preview_dispose;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(FG_TYPE_GAME_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/play/preview.ui");
  gtk_widget_class_bind_template_child(widget_class, FgPreview, view);
  gtk_widget_class_bind_template_child(widget_class, FgPreview, frame);
  gtk_widget_class_bind_template_child(widget_class, FgPreview, state);
  gtk_widget_class_bind_template_child(widget_class, FgPreview, hint);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
}

static void fg_preview_init(FgPreview *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

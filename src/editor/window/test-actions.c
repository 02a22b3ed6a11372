/* Keeping a play as a test, and opening and deleting tests. */
#include "editor/window/window-private.h"

#include "editor/play/keep-dialog.h"
#include "model/compile.h"

#include <glib/gi18n-lib.h>

static void on_kept(FgWindow *self) {
  fg_panel_show_page(self->panel, "tests");
  fg_test_runner_start(fg_panel_get_test_runner(self->panel));
}

static void offer_to_keep(void *data, FgRecording *taken, uint32_t frame) {
  FgWindow *self = data;
  g_autoptr(FgRecording) recording = taken;
  g_autoptr(GPtrArray) problems = fg_problems_new();
  g_autoptr(GBytes) cartridge =
      fg_compile(fg_document_get_project(self->document), FG_COMPILE_WITHOUT_MEDIA, problems);
  if (!cartridge) {
    fg_panel_show_problems(self->panel, problems);
    fg_notice_show(self->toasts, "%s", _("A play can be kept once the game’s problems are fixed"));
  } else if (recording) {
    GtkWindow *dialog = fg_keep_dialog_new(self->document, cartridge, recording, frame);
    g_signal_connect_object(dialog, "kept", G_CALLBACK(on_kept), self, G_CONNECT_SWAPPED);
    gtk_window_set_transient_for(dialog, GTK_WINDOW(self));
    gtk_window_present(dialog);
  }
}

static void on_keep_test(GSimpleAction *action, GVariant *parameter, gpointer self) {
  FgLiveGame *game = FG_WINDOW(self)->live;
  fg_live_game_pause(game);
  fg_runtime_copy_recording(fg_live_game_get_runtime(game), offer_to_keep, self);
}

static const FgPlayTest *find_test(FgWindow *self, GVariant *id) {
  return fg_records_find(fg_document_get_project(self->document)->tests, g_variant_get_int64(id));
}

static void on_open_test(GSimpleAction *action, GVariant *id, gpointer data) {
  FgWindow *self = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(FgTrial) trial = find_test(self, id) ? fg_trial_new(find_test(self, id)) : NULL;
  g_autoptr(FgInputFile) input = trial ? fg_trial_read_input(trial, &error) : NULL;
  if (error)
    fg_notice_show(self->toasts, "%s", error->message);
  if (!input || !fg_window_launch(self, &(FgLaunch){trial->scene, trial->seed, .is_test = TRUE}))
    return;
  const FgVerdict *verdict = fg_test_runner_get_verdict(fg_panel_get_test_runner(self->panel), trial->id);
  fg_runtime_rehearse(fg_live_game_get_runtime(self->live), input->lines, trial->frames);
  fg_live_game_seek(self->live, verdict && verdict->faults->len ? verdict->frame : trial->frames);
  fg_panel_show_page(self->panel, "timeline");
}

static void on_delete_test(GSimpleAction *action, GVariant *id, gpointer data) {
  FgWindow *self = data;
  const FgPlayTest *test = find_test(self, id);
  if (!test)
    return;
  g_autofree char *name = g_strdup(test->name);
  fg_project_remove(fg_document_get_project(self->document), test->record.id);
  fg_document_commit(self->document, NULL, _("Delete the test %s"), name);
  fg_notice_offer_undo(self->toasts, self->document, _("Deleted “%s”"), name);
}

void fg_window_add_test_actions(FgWindow *self) {
  static const GActionEntry entries[] = {
      {"keep-test", on_keep_test}, {"open-test", on_open_test, "x"}, {"delete-test", on_delete_test, "x"}};
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}

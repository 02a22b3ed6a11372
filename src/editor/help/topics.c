#include "editor/help/topics.h"

#include "editor/behaviors/behavior-dialog.h"
#include "editor/behaviors/shortcut-gallery.h"
#include "editor/browser/gallery.h"
#include "editor/export/export-dialog.h"
#include "editor/find/find-window.h"
#include "editor/help/manual-window.h"
#include "editor/import/library-panel.h"
#include "editor/inputs/input-page.h"
#include "editor/inspector/actor-page.h"
#include "editor/inspector/asset-settings.h"
#include "editor/inspector/property-list.h"
#include "editor/inspector/state-page.h"
#include "editor/picture/picture-editor.h"
#include "editor/play/keep-dialog.h"
#include "editor/play/panel.h"
#include "editor/play/preview.h"
#include "editor/scene/layer-list.h"
#include "editor/scene/scene-editor.h"
#include "editor/scene/scene-settings.h"
#include "editor/scripts/script-list.h"
#include "editor/scripts/script-window.h"
#include "editor/sound/sound-maker.h"
#include "editor/tiles/tileset-editor.h"
#include "editor/together/together-window.h"
#include "editor/versions/versions-window.h"
#include "editor/why/activity.h"
#include "editor/why/why-view.h"
#include "editor/window/welcome.h"

const FgHelpTopic fg_help_topics[] = {
    {fg_activity_get_type, "why.md#seeing-it-run"},
    {fg_actor_page_get_type, "actors.md"},
    {fg_asset_settings_get_type, "actors.md#the-assets-page"},
    {fg_behavior_dialog_get_type, "behaviors.md"},
    {fg_export_dialog_get_type, "exporting.md"},
    {fg_find_window_get_type, "changing.md#finding"},
    {fg_gallery_get_type, "actors.md"},
    {fg_input_page_get_type, "behaviors.md#the-input-table"},
    {fg_keep_dialog_get_type, "playtesting.md#tests"},
    {fg_layer_list_get_type, "scenes.md#layers"},
    {fg_library_panel_get_type, "importing.md#the-library"},
    {fg_panel_get_type, "playtesting.md"},
    {fg_picture_editor_get_type, "drawing.md"},
    {fg_preview_get_type, "playtesting.md"},
    {fg_property_list_get_type, "actors.md#properties"},
    {fg_scene_editor_get_type, "scenes.md"},
    {fg_scene_settings_get_type, "scenes.md"},
    {fg_script_list_get_type, "scripting.md"},
    {fg_script_window_get_type, "scripting.md"},
    {fg_shortcut_gallery_get_type, "shortcuts.md"},
    {fg_sound_maker_get_type, "sound.md#the-sound-maker"},
    {fg_state_page_get_type, "actors.md#states-and-animation"},
    {fg_tileset_editor_get_type, "scenes.md#tilesets"},
    {fg_together_window_get_type, "together.md#from-the-editor"},
    {fg_versions_window_get_type, "safety.md#versions-and-backups"},
    {fg_why_view_get_type, "why.md#asking-why"},
    {fg_welcome_get_type, "tutorial.md"},
    {NULL, "editor.md"},
};

/* After a click on a page's tab, the focus is on the tab and not yet in the page. */
static GtkWidget *find_subject(GtkWindow *window) {
  GtkWidget *focus = gtk_window_get_focus(window);
  GtkWidget *tabs = focus ? gtk_widget_get_ancestor(focus, ADW_TYPE_VIEW_SWITCHER) : NULL;
  if (tabs) {
    focus = adw_view_stack_get_visible_child(adw_view_switcher_get_stack(ADW_VIEW_SWITCHER(tabs)));
    if (G_OBJECT_TYPE(focus) == ADW_TYPE_BIN)
      focus = adw_bin_get_child(ADW_BIN(focus));
  }
  return focus ? focus : GTK_WIDGET(window);
}

void fg_help_open_for(GtkWindow *window) {
  const FgHelpTopic *topic = NULL;
  for (GtkWidget *widget = find_subject(window); widget; widget = gtk_widget_get_parent(widget)) {
    for (topic = fg_help_topics; topic->view && topic->view() != G_OBJECT_TYPE(widget);)
      topic++;
    if (topic->view)
      break;
  }
  fg_manual_window_open(topic->link);
}

static gboolean on_help_key(GtkWidget *window, GVariant *arguments, gpointer data) {
  if (!FG_IS_MANUAL_WINDOW(window))
    fg_help_open_for(GTK_WINDOW(window));
  return TRUE;
}

static void on_windows_changed(GListModel *windows, guint position, guint removed, guint added) {
  for (guint i = position; i < position + added; i++) {
    g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_F1, 0),
                                                          gtk_callback_action_new(on_help_key, NULL, NULL)));
    gtk_widget_add_controller(window, controller);
  }
}

/* An accelerator of the application would miss its dialogs, and take the key from a running game. */
void fg_help_install(void) {
  g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_windows_changed), NULL);
}

/* What the files of the window share. Each file adds the actions of one subject. */
#pragma once

#include "editor/browser/gallery.h"
#include "editor/browser/sidebar.h"
#include "editor/fields/notices.h"
#include "editor/help/guide-bar.h"
#include "editor/inspector/game-page.h"
#include "editor/inspector/inspector.h"
#include "editor/play/dock.h"
#include "editor/play/panel.h"
#include "editor/play/preview.h"
#include "editor/scene/scene-editor.h"
#include "editor/versions/keeper.h"
#include "editor/window/page-tabs.h"
#include "editor/window/window.h"

struct _FgWindow {
  AdwApplicationWindow parent_instance;
  GtkWidget *header, *command_search;
  FgPageTabs *tabs;
  FgGuideBar *guide;
  GtkPaned *divider; /* above the panel */
  GtkWidget *undo, *redo, *inspector_pane, *sharing_sign;
  GtkLabel *guest_count;
  GtkRevealer *failure_bar;
  GtkLabel *failure_heading, *failure;
  GtkWidget *rivalry; /* the buttons for when the file holds another game */
  AdwToastOverlay *toasts;
  AdwViewStack *pages;
  GtkStack *stage;
  FgSidebar *sidebar;
  FgSceneEditor *scene_editor;
  FgPreview *preview;
  FgPanel *panel;
  FgGallery *actors, *assets;
  AdwBin *inputs;
  FgGamePage *game;
  FgInspectorPanel *inspector;
  FgDocument *document;
  FgKeeper *keeper;
  FgSelection *selection;
  gboolean hides_inspector; /* beside the scene */
  GList *dialogs;           /* the open behavior dialogs and scripts */
  FgLiveGame *live;
  FgDock *dock;
};

/* These follow the selection, which must be there first. */
void fg_window_add_arrange_actions(FgWindow *self);
void fg_window_add_edit_actions(FgWindow *self);
void fg_window_add_file_actions(FgWindow *self);
void fg_window_add_import_actions(FgWindow *self);
void fg_window_add_play_actions(FgWindow *self);
void fg_window_add_scene_actions(FgWindow *self);
void fg_window_add_script_actions(FgWindow *self);
void fg_window_add_test_actions(FgWindow *self);
void fg_window_add_together_actions(FgWindow *self);
void fg_window_add_view_actions(FgWindow *self);

void fg_window_enable_action(FgWindow *self, const char *name, gboolean enabled);
FgSceneCanvas *fg_window_get_canvas(FgWindow *self);
gboolean fg_window_is_on_page(FgWindow *self, const char *name);

void fg_window_restore_layout(FgWindow *self);
void fg_window_save_layout(FgWindow *self);
void fg_window_search_commands(FgWindow *self);

/* Selects a record, on a page that shows it. */
void fg_window_select(FgWindow *self, FgId id);
/* Opens the behaviors of an actor or scene, and gives their window. */
GtkWidget *fg_window_show_behaviors(FgWindow *self, FgId owner);
/* Opens a script, at that line unless it is 0. */
void fg_window_show_script(FgWindow *self, FgId script, guint line);
/* Says that a script has been added, and shows what it was attached to unless `owner` is 0. */
void fg_window_announce_script(FgWindow *self, FgId script, FgId owner);
/* Brings a dialog to the front, and makes it one of this window's if it is new. */
void fg_window_present_dialog(FgWindow *self, GtkWidget *dialog);
void fg_window_close_dialogs(FgWindow *self);
/* Goes to the place of a problem or an error. */
void fg_window_follow(FgWindow *self, const FgSpot *spot);
/* Brings it back if the author has hidden it. */
void fg_window_show_inspector(FgWindow *self);
/* Keeps the selection to what the page shows. */
void fg_window_settle_page(FgWindow *self);

/* For "notify::is-active" of every window that can edit the project. */
void fg_window_catch_up(FgWindow *self, GParamSpec *spec, GtkWindow *activated);

void fg_window_bind_game(FgWindow *self);
/* For a window that is closing. */
void fg_window_end_game(FgWindow *self);
void fg_window_end_sharing(FgWindow *self);
/* Starts the game and shows it, not yet running; or shows why it cannot start. */
gboolean fg_window_launch(FgWindow *self, const FgLaunch *launch);
/* Stops the game, unless it is in another window and so leaves the canvas free. */
void fg_window_uncover_scene(FgWindow *self);
/* Keeps a dialog that has come forward from hiding the game. */
void fg_window_bring_game_to(FgWindow *self, GtkWidget *dialog);

/* Plays the sound, or stops it if it is playing. */
void fg_window_listen(FgWindow *self, const FgAsset *asset);
void fg_window_stop_listening(FgWindow *self);
/* FALSE if the clipboard holds none. */
gboolean fg_window_paste_instances(FgWindow *self);
/* Takes dropped assets and games. */
gboolean fg_window_drop(FgWindow *self, const GValue *files, double x, double y);
/* FALSE if the file does not hold the game on screen, about which it then asks. */
gboolean fg_window_may_close(FgWindow *self);

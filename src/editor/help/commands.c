#include "editor/help/commands.h"

#include <glib/gi18n-lib.h>
#include <gtk/gtk.h>

#define SELECTED "(int64 0)"
#define ELSEWHERE FG_KEYS_ELSEWHERE
#define CANVAS FG_KEYS_OF_CANVAS

static const FgEditorCommand general[] = {
    {N_("Search Commands"), "win.commands", "<Control>k|<Control><Shift>p"},
    {N_("Help"), "app.help", "F1", ELSEWHERE, N_("manual documentation")},
    {N_("Keyboard Shortcuts"), "app.keys", "<Control>question", .keywords = N_("keys hotkeys")},
    {N_("Guided First Game"), "app.guide", .keywords = N_("tutorial tour learn")},
    {N_("Main Menu"), NULL, "F10", ELSEWHERE},
    {N_("Undo"), "win.undo", "<Control>z"},
    {N_("Redo"), "win.redo", "<Control><Shift>z|<Control>y"},
    {N_("History of Changes"), "win.history", "<Control>h", .keywords = N_("undo steps back")},
    {N_("Find in the Game"), "win.find", "<Control>f", .keywords = N_("search words")},
    {N_("About Fungo"), "app.about"},
    {N_("Close the Window"), "window.close", "<Control>w"},
    {N_("Quit"), "app.quit", "<Control>q"},
    {NULL},
};

static const FgEditorCommand files[] = {
    {N_("New Game"), "app.new", "<Control>n"},
    {N_("Open a Game"), "app.open", "<Control>o"},
    {N_("Recent Games and Templates"), "app.welcome"},
    {N_("Import Files"), "win.import", "<Control>i", .keywords = N_("picture image sound music font map")},
    {N_("Import a Sprite Sheet"), "win.import-sheet"},
    {N_("Import from Another Game"), "win.import-game"},
    {N_("Paste"), "win.paste-files", "<Control>v"},
    {N_("Show Where the Game Is Saved"), "win.save", "<Control>s"},
    {N_("Versions and Backups"), "win.versions", "<Control><Shift>h",
     .keywords = N_("restore recover snapshot checkpoint go back earlier")},
    {N_("Save a Copy"), "win.save-copy", "<Control><Shift>s"},
    {N_("Export the Game"), "win.export", "<Control>e", .keywords = N_("share publish web html")},
    {NULL},
};

/* These come first, because a GtkPaned would take F6. */
static const FgEditorCommand playing[] = {
    {N_("Play"), "win.play", "F5", FG_KEYS_FIRST, N_("run start test preview")},
    {N_("Play This Scene"), "win.play-scene" SELECTED, "<Control><Shift>F5", FG_KEYS_FIRST},
    {N_("Play with the Hero at the Pointer"), "win.play-here", "<Control>F5", FG_KEYS_FIRST,
     N_("drop teleport")},
    {N_("Play Together"), "win.together",
     .keywords = N_("multiplayer network online host share link invite friends guests")},
    {N_("Stop Sharing"), "win.stop-sharing", .keywords = N_("multiplayer network host guests")},
    {N_("Pause"), "win.pause", "F6", FG_KEYS_FIRST},
    {N_("Run One Frame"), "win.step", "F7", FG_KEYS_FIRST},
    {N_("Go Back One Frame"), "win.step-back", "<Shift>F7", FG_KEYS_FIRST},
    {N_("Slow Motion"), "win.slow-motion", "<Shift>F6", FG_KEYS_FIRST, N_("speed")},
    {N_("Stop"), "win.stop", "<Shift>F5", FG_KEYS_FIRST},
    {N_("Timeline"), "win.panel::timeline", .keywords = N_("rewind replay")},
    {N_("Watch Properties"), "win.panel::watch", .keywords = N_("debug plot values")},
    {N_("Tests"), "win.panel::tests"},
    {N_("Keep This Play as a Test"), "win.keep-test"},
    {N_("Compare Paths"), "win.compare-paths", .keywords = N_("jump tune")},
    {N_("Show Collision Shapes"), "win.show-shapes", .keywords = N_("overlay hitbox")},
    {N_("Show Solid Edges"), "win.show-edges"},
    {N_("Show Contacts"), "win.show-contacts"},
    {N_("Show Paths"), "win.show-paths"},
    {N_("Show the Profile"), "win.show-profile", .keywords = N_("slow time performance")},
    {N_("Play in a Window of Its Own"), "win.game-place::window"},
    {N_("Forget Saved Properties"), "win.forget-saves", .keywords = N_("reset high score")},
    {NULL},
};

static const FgEditorCommand places[] = {
    {N_("Scenes"), "win.page::scenes", "<Alt>1"},
    {N_("Actors"), "win.page::actors", "<Alt>2"},
    {N_("Inputs"), "win.page::inputs", "<Alt>3", .keywords = N_("keys controls commands")},
    {N_("Assets"), "win.page::assets", "<Alt>4", .keywords = N_("pictures sounds fonts")},
    {N_("Game"), "win.page::game", "<Alt>5", .keywords = N_("settings title window size")},
    {N_("Library"), "win.library", "<Control>l", .keywords = N_("ready actors art backdrops")},
    {N_("Go to the Next Part of the Window"), "win.next-part", "<Control>F6|F8", FG_KEYS_FIRST},
    {N_("Show or Hide the Lists"), "win.sidebar", "F9", .keywords = N_("sidebar panel")},
    {N_("Show or Hide the Settings"), "win.inspector", "<Shift>F9", .keywords = N_("inspector panel")},
    {NULL},
};

static const FgEditorCommand making[] = {
    {N_("New Actor"), "win.new-actor", "<Control><Shift>a", .keywords = N_("sprite object character")},
    {N_("New Scene"), "win.new-scene", "<Control><Shift>n", .keywords = N_("level room screen")},
    {N_("New Text"), "win.new-text"},
    {N_("New Bar"), "win.new-bar"},
    {N_("New Button"), "win.new-button"},
    {N_("New Group"), "win.new-group"},
    {N_("New Sound"), "win.new-sound"},
    {N_("Draw a Picture"), "win.draw-picture" SELECTED},
    {N_("Behaviors"), "win.behaviors" SELECTED, "<Control>b", .keywords = N_("events rules logic")},
    {N_("Edit Picture"), "win.edit-picture" SELECTED, "<Control>p", ELSEWHERE},
    {N_("Place in Scene"), "win.place" SELECTED, "Return", ELSEWHERE},
    {N_("Find Uses"), "win.find-uses" SELECTED, "<Control>u", .keywords = N_("references where used")},
    {N_("Rename"), "win.rename" SELECTED, "F2", ELSEWHERE},
    {N_("Duplicate"), "win.duplicate" SELECTED, "<Control>d", ELSEWHERE},
    {N_("Delete"), "win.delete" SELECTED, "Delete", ELSEWHERE},
    {NULL},
};

static const FgEditorCommand scene[] = {
    {N_("Zoom In"), "win.zoom-in", "<Control>plus|<Control>equal|<Control>KP_Add"},
    {N_("Zoom Out"), "win.zoom-out", "<Control>minus|<Control>KP_Subtract"},
    {N_("Zoom to Fit"), "win.zoom-fit", "<Control>0"},
    {N_("Actual Size"), "win.zoom-original", "<Control>1"},
    {N_("Zoom to Selection"), "win.zoom-selection", "<Control>2"},
    {N_("Pan"), NULL, "<Control>Right", ELSEWHERE},
    {N_("Stamp Actors"), "win.stamp" SELECTED, "s", CANVAS, N_("brush place many")},
    {N_("Paint Tiles"), "win.paint", "t", CANVAS, N_("ground terrain map")},
    {N_("New Layer"), "win.new-layer"},
    {N_("Draw a Path"), "win.new-path", "p", CANVAS},
    {N_("Add a Vertical Guide"), "win.add-guide::across"},
    {N_("Add a Horizontal Guide"), "win.add-guide::down"},
    {N_("Remove All Guides"), "win.clear-guides"},
    {N_("Context Menu"), NULL, "Menu", ELSEWHERE},
    {NULL},
};

static const FgEditorCommand selecting[] = {
    {N_("Select the Next Instance"), NULL, "Page_Down", ELSEWHERE},
    {N_("Select the Next Instance Too"), NULL, "<Shift>Page_Down", ELSEWHERE},
    {N_("Go On Without Selecting"), NULL, "<Control>Page_Down", ELSEWHERE},
    {N_("Select or Deselect It"), NULL, "space", ELSEWHERE},
    {N_("Select All"), "win.select-all", "<Control>a", CANVAS},
    {N_("Select All of This Kind"), "win.select-alike", "k", CANVAS, N_("same similar")},
    {N_("Copy"), "win.copy", "<Control>c"},
    {N_("Cut"), "win.cut", "<Control>x"},
    {NULL},
};

static const FgEditorCommand arranging[] = {
    {N_("Move by a Pixel"), NULL, "Right", ELSEWHERE},
    {N_("Move by a Square"), NULL, "<Shift>Right", ELSEWHERE},
    {N_("Resize"), NULL, "<Alt>Right", ELSEWHERE},
    {N_("Rotate a Little Right"), "win.rotate(15)", "r", CANVAS, N_("turn angle")},
    {N_("Rotate a Little Left"), "win.rotate(-15)", "<Shift>r", CANVAS, N_("turn angle")},
    {N_("Mirror"), "win.mirror::across", "x", CANVAS, N_("flip")},
    {N_("Turn Upside Down"), "win.mirror::down", "y", CANVAS, N_("flip")},
    {N_("Bring to Front"), "win.restack::front", "Home", CANVAS},
    {N_("Bring Forward"), "win.restack::forward", "<Alt>Page_Up", CANVAS},
    {N_("Send Backward"), "win.restack::backward", "<Alt>Page_Down", CANVAS},
    {N_("Send to Back"), "win.restack::back", "End", CANVAS},
    {N_("Align Left Edges"), "win.align::left"},
    {N_("Align Centers"), "win.align::center"},
    {N_("Align Right Edges"), "win.align::right"},
    {N_("Align Top Edges"), "win.align::top"},
    {N_("Align Middles"), "win.align::middle"},
    {N_("Align Bottom Edges"), "win.align::bottom"},
    {N_("Space Evenly Across"), "win.distribute::across", .keywords = N_("distribute")},
    {N_("Space Evenly Down"), "win.distribute::down", .keywords = N_("distribute")},
    {NULL},
};

static const FgEditorCommand painting[] = {
    {N_("Pencil"), NULL, "b", ELSEWHERE},
    {N_("Rectangle"), NULL, "r", ELSEWHERE},
    {N_("Fill"), NULL, "f", ELSEWHERE},
    {N_("Eraser"), NULL, "e", ELSEWHERE},
    {N_("Pick a Tile"), NULL, "i", ELSEWHERE},
    {N_("Automatic Edges"), NULL, "a", ELSEWHERE},
    {N_("Paint or Stamp"), NULL, "space", ELSEWHERE},
    {N_("Erase"), NULL, "Delete", ELSEWHERE},
    {N_("Done"), NULL, "Escape", ELSEWHERE},
    {NULL},
};

static const FgEditorCommand behaviors[] = {
    {N_("Move the Row Up"), NULL, "<Alt>Up", ELSEWHERE},
    {N_("Move the Row Down"), NULL, "<Alt>Down", ELSEWHERE},
    {N_("Select the Row"), NULL, "<Control>space", ELSEWHERE},
    {N_("Select the Next Row Too"), NULL, "<Shift>Down", ELSEWHERE},
    {N_("Write a Note"), NULL, "<Shift>F2", ELSEWHERE},
    {N_("Ask Why It Ran or Did Not"), NULL, "F4", ELSEWHERE},
    {N_("Pause When It Runs"), NULL, "<Shift>F4", ELSEWHERE},
    {NULL},
};

const FgCommandSection fg_command_sections[] = {
    {N_("General"), general},
    {N_("Files"), files},
    {N_("Playing and Testing"), playing},
    {N_("Getting Around"), places},
    {N_("Actors and Scenes"), making},
    {N_("In the Scene"), scene},
    {N_("Selecting Instances"), selecting},
    {N_("Arranging Instances"), arranging},
    {N_("Painting and Stamping"), painting},
    {N_("In a List of Behaviors"), behaviors},
    {NULL},
};

char *fg_command_describe_keys(const FgEditorCommand *command) {
  if (!command->keys)
    return NULL;
  g_autofree char *first = g_strndup(command->keys, strcspn(command->keys, "|"));
  guint key = 0;
  GdkModifierType modifiers = 0;
  return gtk_accelerator_parse(first, &key, &modifiers) ? gtk_accelerator_get_label(key, modifiers) : NULL;
}

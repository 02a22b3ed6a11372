/* What the desktop player and the web page put round a game: the loading bar, the pause menu, the controls
 * page and the player's own keys. All input passes through it on its way to the game, and it shows itself as
 * a draw list to paint over the game's. Like the engine, it has no clock, files or globals. */
#pragma once

#include "engine/engine.h"
#include "menu/party.h"

typedef struct FgMenu FgMenu;

typedef enum {
  FG_MENU_PAUSE,
  FG_MENU_RESUME,
  FG_MENU_SWITCH_FULL_SCREEN,
  FG_MENU_QUIT,
  FG_MENU_KEEP_SETTINGS, /* the volume or a key has changed */
} FgMenuRequest;

typedef struct {
  void *data;
  void (*send)(void *data, const FgInput *input); /* to the game; the pointer is in the surface's pixels */
  void (*request)(void *data, FgMenuRequest request);
  const char *(*translate)(const char *text); /* may be NULL */
  bool can_quit, can_fill_screen;
  FgPartyFunc play_together; /* with NULL that is not offered */
} FgMenuHost;

typedef struct {
  double width, height; /* of the surface, in its pixels */
  double density;       /* how many of them the system takes for one */
  double loaded;        /* from 0; the loading bar shows until it is 1 */
  bool is_full_screen;
  bool is_typing; /* the game's text field is open */
  bool is_touched;
  bool is_shared; /* others play too, so the game goes on behind the menu, and when the focus is lost */
} FgMenuSurroundings;

/* `cartridge` needs no media, and must outlive the menu. */
FgMenu *fg_menu_new(const FgCartridge *cartridge, const FgMenuHost *host);
void fg_menu_free(FgMenu *menu);
/* For a game that has been edited or replaced. The player's own keys and volume stay. */
void fg_menu_set_cartridge(FgMenu *menu, const FgCartridge *cartridge);
/* It is copied. */
void fg_menu_set_party(FgMenu *menu, const FgMenuParty *party);

/* Call it often. `now` is in seconds, from any start. */
void fg_menu_update(FgMenu *menu, const FgMenuSurroundings *surroundings, double now);

/* Takes keys as they are on the device, with their repeats. FG_INPUT_BLUR pauses, unless the game is shared.
 */
void fg_menu_input(FgMenu *menu, const FgInput *input);

/* Says what the player's keyboard has printed on a key. It is ignored unless it is one character. */
void fg_menu_name_key(FgMenu *menu, uint32_t key, const char *name);

bool fg_menu_is_open(const FgMenu *menu);
/* Whether the game or the menu would do anything with that key now. */
bool fg_menu_wants_key(const FgMenu *menu, uint32_t key);

/* Fills `list`, in the surface's pixels. Gives false, and leaves it alone, if nothing has changed. */
bool fg_menu_draw(FgMenu *menu, FgDrawList *list);

/* What the samples are to be multiplied by. */
double fg_menu_gain(const FgMenu *menu);

/* These two texts last until the next call of either. The first has a line for each setting, and the second
 * tells a screen reader what has the focus. */
const char *fg_menu_settings(FgMenu *menu);
const char *fg_menu_describe_focus(FgMenu *menu);

/* Skips the lines that it does not understand. */
void fg_menu_restore_settings(FgMenu *menu, const char *text);

/* The inside of a menu, which its files share. */
#pragma once

#include "menu/bindings.h"
#include "menu/controls.h"
#include "menu/menu.h"
#include "menu/words.h"

enum { FG_FULL_VOLUME = 100, FG_KEY_NAME_SIZE = 5, FG_LABEL_SIZE = 512 };

typedef enum { FG_PAGE_NONE, FG_PAGE_MAIN, FG_PAGE_CONTROLS, FG_PAGE_CREDITS, FG_PAGE_TOGETHER } FgMenuPage;

typedef enum {
  FG_ITEM_OPEN, /* the small button over a game that is playing */
  FG_ITEM_RESUME,
  FG_ITEM_VOLUME,
  FG_ITEM_FULL_SCREEN,
  FG_ITEM_CONTROLS,
  FG_ITEM_CREDITS,
  FG_ITEM_TOGETHER,
  FG_ITEM_QUIT,
  FG_ITEM_KEY,
  FG_ITEM_BACK,
  FG_ITEM_RESET,
  FG_ITEM_MORE,
  FG_ITEM_REQUEST, /* on the page for playing together */
} FgItemKind;

/* From the top left, in the menu's own units. */
typedef struct {
  double x, y, width, height;
} FgArea;

typedef struct {
  FgItemKind kind;
  FgArea area;
  const FgControl *control; /* a key's */
  FgChord chord;
  FgPartyRequest request;
  uint32_t player; /* the guest that it removes */
} FgMenuItem;

/* One real key of the keyboard, of the mouse or of one gamepad. */
typedef struct {
  bool is_down;
  bool is_sent; /* the game takes `meaning` to be held */
  uint8_t meaning;
} FgPress;

typedef struct {
  char text[FG_LABEL_SIZE];
} FgLabel;

struct FgMenu {
  const FgCartridge *cartridge;
  FgMenuHost host;
  FgControlList controls;
  FgBindings bindings;
  int volume;
  FgMenuParty party;
  char key_names[FG_MAX_KEYS][FG_KEY_NAME_SIZE];

  FgMenuSurroundings surroundings;
  double now, button_until, hint_until;
  FgPress presses[FG_MAX_LOCAL_PLAYERS][FG_MAX_KEYS];
  double axes[FG_MAX_LOCAL_PLAYERS][FG_AXIS_COUNT];
  FgInput pointer; /* the last one; its player is 0 until there is one */

  FgMenuPage page;
  bool opens_when_loaded;
  uint32_t first_line, lines_shown, line_count; /* of the controls or the guests */
  uint32_t focus, pressed; /* items; the second is FG_NONE unless the pointer is down on it */
  bool awaits_key;         /* for the item with the focus */

  double scale; /* surface pixels for each unit */
  FgArea panel;
  FG_ARRAY(FgMenuItem) items;
  bool is_drawn;
  FG_ARRAY(char) answer;
};

/* menu.c */

void fg_menu_show(FgMenu *menu, FgMenuPage page);
void fg_menu_request(FgMenu *menu, FgMenuRequest request);
/* The real key of that device that opens the menu, or FG_NONE if the game has taken all that could. */
uint32_t fg_menu_opening_key(const FgMenu *menu, FgDevice device);

/* layout.c */

void fg_menu_lay_out(FgMenu *menu);
FgArea fg_menu_volume_track(const FgMenuItem *item);
FgArea fg_menu_credits_area(const FgMenu *menu);
FgArea fg_menu_link_area(const FgMenu *menu);
/* The line of the first guest that shows. */
FgArea fg_menu_guest_area(const FgMenu *menu);
bool fg_menu_shows_button(const FgMenu *menu);

/* steering.c */

void fg_menu_steer(FgMenu *menu, uint32_t key, bool is_repeat);
void fg_menu_follow_pointer(FgMenu *menu);
/* Gives whether the press was the menu's. */
bool fg_menu_press_pointer(FgMenu *menu);
void fg_menu_release_pointer(FgMenu *menu);

/* draw.c */

FgLabel fg_menu_focus_label(const FgMenu *menu);

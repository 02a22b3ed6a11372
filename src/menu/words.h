/* All the menu's words but the keys' labels, so that an export can carry their translations. */
#pragma once

typedef enum {
  FG_WORD_PAUSED,
  FG_WORD_NOT_PAUSED,
  FG_WORD_BY,
  FG_WORD_RESUME,
  FG_WORD_VOLUME,
  FG_WORD_PERCENT,
  FG_WORD_FULL_SCREEN,
  FG_WORD_ON,
  FG_WORD_OFF,
  FG_WORD_CONTROLS,
  FG_WORD_CREDITS,
  FG_WORD_QUIT,
  FG_WORD_BACK,
  FG_WORD_RESET,
  FG_WORD_MORE,
  FG_WORD_PLAYER,
  FG_WORD_CHOOSE,
  FG_WORD_PRESS_KEY,
  FG_WORD_PRESS_BUTTON,
  FG_WORD_MENU_HINT,
  FG_WORD_LOADING,
  FG_WORD_COUNT,
} FgWord;

/* To be translated. Some hold one %s. */
extern const char *const fg_menu_words[FG_WORD_COUNT];

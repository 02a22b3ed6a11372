/* How C and the page's scripts call each other. page/engine.js has the other side. */
#pragma once

#include "engine/engine.h"

/* No C calls what is for the page. */
#pragma GCC diagnostic ignored "-Wmissing-prototypes"

#ifdef __wasm__
#define FG_IN_PAGE(name) __attribute__((import_module("page"), import_name(#name))) page_##name
#define FG_FOR_PAGE(name) __attribute__((used, export_name(#name))) for_page_##name
#else
#define FG_IN_PAGE(name) page_##name
#define FG_FOR_PAGE(name) for_page_##name
#endif

/* frame.c. The cartridge must last until the next is set, and `input` gets the pointer in game pixels. */
void fg_page_set_game(const FgCartridge *game, bool reads_stick, FgInputFunc input);
/* Where the game is drawn. */
FgDrawList *fg_page_list(void);
void fg_page_cue(void *data, const FgCue *cue);

/* Tells the page of the touch controls that suit the game. */
void fg_touch_describe(const FgCartridge *cartridge, bool reads_stick);

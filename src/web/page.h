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

/* Tells the page of the touch controls that suit the game. */
void fg_touch_describe(const FgCartridge *cartridge);

#pragma once

#include <glib.h>

/* The licences of Fungo and Lua, which go with every copy of the engine. */
GBytes *fg_export_notices(void);

/* Fungo's icon, as an SVG file. */
GBytes *fg_export_own_icon(void);

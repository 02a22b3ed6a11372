/* What every window of the editor needs loaded: the style sheets and icons of ui/. */
#pragma once

/* Templates are at FG_RESOURCES "/NAME.ui". */
#define FG_RESOURCES "/io/github/fungo/Fungo"

/* Call once, after adw_init(). */
void fg_resources_install(void);

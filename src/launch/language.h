#pragma once

/* Takes on the user's locale and finds Fungo's translations, wherever the program has been put. */
void fg_language_init(void);

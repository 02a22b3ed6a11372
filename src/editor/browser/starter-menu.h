/* The menu beside New Actor, which offers a text, a bar, a button and a group. */
#pragma once

#include <gtk/gtk.h>

void fg_starter_menu_attach(GtkMenuButton *button);

/* A game as a folder for Linux: a player that needs no editor, the compiled game, and their libraries. */
#pragma once

#include "model/project.h"

#define FG_LINUX_PROGRAM "play"
#define FG_LINUX_CARTRIDGE "game.cartridge"
#define FG_LINUX_ICON "icon.png"
#define FG_LINUX_DESKTOP_ENTRY "play.desktop"

/* FALSE if this installation lacks the player. */
gboolean fg_linux_is_possible(GError **error);

/* The folder's files, in a tree from fg_files_new(). */
GTree *fg_linux_make(const FgProject *project, GBytes *cartridge, GError **error);

/* A gzipped tar file of them, in a folder that is named after `path`. */
GBytes *fg_linux_archive(GTree *files, const char *path, GError **error);

/* Writes all of them or none. Other files in the folder stay. */
gboolean fg_linux_write(GTree *files, const char *folder, GError **error);

/* Whether that folder or archive is an earlier export, or an empty folder. */
gboolean fg_linux_may_replace(const char *path);

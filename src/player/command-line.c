#include "player/command-line.h"

#include "config.h"
#include "launch/language.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

static FgExitStatus usage_error(const char *message) {
  fg_complain(_("error: %s"), message);
  fg_complain(_("Run “%s --help” to see how it is used."), g_get_prgname());
  return FG_EXIT_USAGE;
}

static FgExitStatus play(const FgPlayerKind *kind, const char *path, const char *frames, const char *input) {
  guint64 count = 0;
  if ((frames || input) && !(frames && g_ascii_string_to_unsigned(frames, 10, 0, G_MAXINT32, &count, NULL))) {
    g_autofree char *message =
        g_strdup_printf(_("--frames must be given a whole number from 0 to %d."), G_MAXINT32);
    return usage_error(message);
  }
  return kind->play(path, frames ? &(FgRunOptions){(guint32)count, .seed = 1, .input_path = input} : NULL);
}

static FgExitStatus run(int argc, char **argv, const FgPlayerKind *kind) {
  g_autofree char *frames = NULL;
  g_autofree char *input = NULL;
  g_auto(GStrv) games = NULL;
  gboolean version = FALSE, for_menu = FALSE;
  const GOptionEntry entries[] = {
      {"frames", 0, 0, G_OPTION_ARG_FILENAME, &frames, N_("Run this many frames, with no window"), "N"},
      {"input", 0, 0, G_OPTION_ARG_FILENAME, &input, N_("Take key presses and commands from a file"),
       N_("FILE")},
      {"version", 0, 0, G_OPTION_ARG_NONE, &version, N_("Print the version")},
      kind->add_to_menu ? (GOptionEntry){"add-to-menu", 0, 0, G_OPTION_ARG_NONE, &for_menu,
                                         N_("List the game among your applications")}
                        : (GOptionEntry){G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &games},
      {NULL},
  };
  g_autoptr(GError) error = NULL;
  g_autoptr(GOptionContext) context = g_option_context_new(kind->add_to_menu ? NULL : _("GAME|ADDRESS"));
  g_option_context_set_summary(
      context,
      _("Play a game that was made with Fungo. Escape opens the menu, or P in a game that uses Escape."));
  g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse(context, &argc, &argv, &error))
    return usage_error(error->message);
  if (version) {
    fg_say("%s " FG_VERSION, kind->name);
    return FG_EXIT_DONE;
  }
  if (kind->add_to_menu && argc > 1)
    return usage_error(_("This program plays its own game, and takes no other."));
  if (kind->add_to_menu)
    return for_menu ? kind->add_to_menu() : play(kind, NULL, frames, input);
  if (!games || games[1])
    return usage_error(_("Name one game to play, such as Hop.fungogame, or the address of one to join."));
  return play(kind, games[0], frames, input);
}

int fg_player_main(int argc, char **argv, const FgPlayerKind *kind) {
  fg_language_init();
  g_set_prgname(kind->name);
  FgExitStatus status = run(argc, argv, kind);
  return fflush(stdout) == 0 && !ferror(stdout) ? (int)status : FG_EXIT_FAULT;
}

#include "cli/commands.h"

#include "config.h"
#include "launch/language.h"
#include "launch/load.h"
#include "model/error.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>

typedef struct {
  const char *name;
  const char *operands, *summary;
  guint least, most; /* operands */
  const char *options[6];
  FgExitStatus (*run)(const FgRequest *request);
  FgExitStatus (*run_on_game)(const FgRequest *request, const FgProject *game);
  FgExitStatus (*vet)(const FgRequest *request);
} Command;

static const Command commands[] = {
    {"new",
     N_("TEMPLATE OUT.fungo"),
     N_("Start a project from a template"),
     2,
     2,
     {"list", "force"},
     fg_cli_new},
    {"pack",
     N_("GAME OUT.fungo"),
     N_("Convert a game to a project file"),
     2,
     2,
     {"force", "credit"},
     .run_on_game = fg_cli_pack},
    {"unpack",
     N_("GAME FOLDER"),
     N_("Convert a game to the text form"),
     2,
     2,
     {"force"},
     .run_on_game = fg_cli_unpack},
    {"import",
     N_("GAME.fungo FILE..."),
     N_("Add pictures, sounds, sprite sheets, maps or parts of another game"),
     2,
     G_MAXUINT,
     {"cell", "margin", "spacing", "separate", "only"},
     fg_cli_import},
    {"shortcut",
     N_("GAME.fungo OWNER NAME [PARAMETER=VALUE...]"),
     N_("Apply a shortcut to an actor or scene"),
     3,
     G_MAXUINT,
     {"list", "save", "force", "delete"},
     fg_cli_shortcut},
    {"versions", N_("GAME.fungo [keep NAME | restore NAME | delete NAME | recover]"),
     N_("List, keep or restore a project's named versions and backups"), 1, 3, .run = fg_cli_versions},
    {"check", N_("GAME"), N_("Print a game's errors and warnings"), 1, 1, .run_on_game = fg_cli_check},
    {"run",
     N_("GAME --frames N"),
     N_("Run a game with no window, and print its state"),
     1,
     1,
     {"frames", "input", "seed", "scene", "screenshot"},
     .run_on_game = fg_cli_run,
     fg_cli_vet_run},
    {"why",
     N_("GAME OWNER BEHAVIOR --frames N"),
     N_("Say whether a behavior ran in frame N, and why"),
     2,
     3,
     {"frames", "input", "seed", "scene", "property"},
     .run_on_game = fg_cli_why,
     fg_cli_vet_why},
    {"test", N_("GAME"), N_("Replay a game's play-tests"), 1, 1, .run_on_game = fg_cli_test},
    {"tags", N_("GAME"), N_("Print a game's input rows as [W_INPUT] lines"), 1, 1,
     .run_on_game = fg_cli_tags},
    {"play",
     N_("GAME"),
     N_("Play a game in a window"),
     1,
     1,
     {"frames", "input"},
     .run_on_game = fg_cli_play,
     fg_cli_vet_play},
    {"host",
     N_("GAME"),
     N_("Serve a game to guests, and print the address for them"),
     1,
     1,
     {"port", "network", "record", "seed"},
     .run_on_game = fg_cli_host,
     fg_cli_vet_host},
    {"join",
     N_("ADDRESS"),
     N_("Play a hosted game as a guest"),
     1,
     1,
     {"frames", "input", "screenshot"},
     fg_cli_join,
     .vet = fg_cli_vet_join},
    {"export",
     N_("GAME --target web|linux|bundle --output PATH"),
     N_("Write a game for other people to play"),
     1,
     1,
     {"target", "output", "zip", "remix"},
     .run_on_game = fg_cli_export,
     fg_cli_vet_export},
};

/* Values are taken as file names, which GLib passes on unconverted in every locale. */
static void add_options(GOptionContext *context, const Command *command, FgRequest *request) {
  const GOptionEntry entries[] = {
      {"list", 0, 0, G_OPTION_ARG_NONE, &request->list, N_("Print the names to choose from")},
      {"force", 0, 0, G_OPTION_ARG_NONE, &request->force, N_("Replace what is already there")},
      {"credit", 0, 0, G_OPTION_ARG_NONE, &request->credit,
       N_("Start a remix, which names the game and its author in its credits")},
      {"save", 0, 0, G_OPTION_ARG_NONE, &request->save,
       N_("Save the owner’s behaviors, or those listed after NAME, as a shortcut")},
      {"delete", 0, 0, G_OPTION_ARG_FILENAME, &request->delete, N_("Delete a shortcut that you saved"),
       N_("NAME")},
      {"cell", 0, 0, G_OPTION_ARG_FILENAME, &request->cell, N_("Cut each picture into frames of this size"),
       N_("WIDTHxHEIGHT")},
      {"margin", 0, 0, G_OPTION_ARG_FILENAME, &request->margin, N_("The pixels before the first cell"), "N"},
      {"spacing", 0, 0, G_OPTION_ARG_FILENAME, &request->spacing, N_("The pixels between two cells"), "N"},
      {"separate", 0, 0, G_OPTION_ARG_NONE, &request->separate,
       N_("Do not join numbered pictures into an animation")},
      {"only", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &request->only,
       N_("Take just this from another game; may be repeated"), N_("NAME")},
      {"frames", 0, 0, G_OPTION_ARG_FILENAME, &request->frames, N_("Run this many frames, with no window"),
       "N"},
      {"input", 0, 0, G_OPTION_ARG_FILENAME, &request->input, N_("Take key presses and commands from a file"),
       N_("FILE")},
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &request->seed,
       N_("Seed the random numbers (default: 1, or a fresh one for a host)"), "S"},
      {"scene", 0, 0, G_OPTION_ARG_FILENAME, &request->scene, N_("Start in this scene"), N_("NAME")},
      {"screenshot", 0, 0, G_OPTION_ARG_FILENAME, &request->screenshot,
       N_("Save the last frame as a picture"), N_("OUT.png")},
      {"property", 0, 0, G_OPTION_ARG_FILENAME, &request->property,
       N_("In place of BEHAVIOR: say who last changed this property"), N_("NAME")},
      {"target", 0, 0, G_OPTION_ARG_FILENAME, &request->target, N_("What to make: web, linux or bundle"),
       N_("TARGET")},
      {"output", 0, 0, G_OPTION_ARG_FILENAME, &request->output, N_("Where to write it"), N_("PATH")},
      {"zip", 0, 0, G_OPTION_ARG_NONE, &request->zip,
       N_("Put the web page in a zip file, ready for itch.io")},
      {"remix", 0, 0, G_OPTION_ARG_NONE, &request->remix, N_("Let the web page be opened in Fungo again")},
      {"port", 0, 0, G_OPTION_ARG_FILENAME, &request->port,
       N_("Listen on this port (default: any that is free)"), "P"},
      {"network", 0, 0, G_OPTION_ARG_NONE, &request->network,
       N_("Let other computers join, and not only this one")},
      {"record", 0, 0, G_OPTION_ARG_FILENAME, &request->record,
       N_("At the end, write the play as an input file for “run”"), N_("FILE")},
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &request->operands},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(entries); i++)
    if (!*entries[i].long_name || g_strv_contains(command->options, entries[i].long_name))
      g_option_context_add_main_entries(context, (GOptionEntry[]){entries[i], {NULL}}, GETTEXT_PACKAGE);
}

static void clear_request(FgRequest *request) {
  char *texts[] = {request->cell,   request->margin,   request->spacing,    request->frames, request->input,
                   request->seed,   request->scene,    request->screenshot, request->target, request->output,
                   request->delete, request->property, request->port,       request->record};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
    g_free(texts[i]);
  g_strfreev(request->only);
  g_strfreev(request->operands);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FgRequest, clear_request)

FgExitStatus fg_usage_error(const FgRequest *request, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *program = g_strjoin(" ", "fungo-cli", request ? request->command : NULL, NULL);
  fg_complain(_("error: %s"), message);
  fg_complain(_("Run “%s --help” to see how it is used."), program);
  return FG_EXIT_USAGE;
}

static FgExitStatus parse(const Command *command, int argc, char **argv, FgRequest *request) {
  g_autofree char *usage = g_strjoin(" ", command->name, _(command->operands), NULL);
  g_autoptr(GOptionContext) context = g_option_context_new(usage);
  g_autoptr(GError) error = NULL;
  g_option_context_set_summary(context, _(command->summary));
  add_options(context, command, request);
  if (!g_option_context_parse(context, &argc, &argv, &error))
    return fg_usage_error(request, "%s", error->message);
  guint count = request->operand_count = request->operands ? g_strv_length(request->operands) : 0;
  if (request->list || request->delete ? count > 0 : count < command->least || count > command->most)
    return fg_usage_error(request, _("The command is: fungo-cli %s"), usage);
  /* Most likely a shell variable that was never set. As a folder, it would mean the current one. */
  if (count > 0 && g_strv_contains((const char *const *)request->operands, ""))
    return fg_usage_error(request, _("One of the arguments is empty."));
  return command->vet ? command->vet(request) : FG_EXIT_DONE;
}

static FgExitStatus run_command(const Command *command, int argc, char **argv) {
  g_auto(FgRequest) request = {command->name};
  FgExitStatus status = parse(command, argc, argv, &request);
  if (status != FG_EXIT_DONE)
    return status;
  if (command->run)
    return command->run(&request);
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) game = fg_load_game(request.operands[0], &error);
  fg_cli_point_to_backup(request.operands[0], &error);
  return game ? command->run_on_game(&request, game) : fg_report_error(error);
}

static char *describe_commands(void) {
  GString *text = g_string_new(_("Usage: fungo-cli COMMAND [ARGUMENT...]"));
  g_string_append(text, "\n\n");
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
    g_string_append_printf(text, "  %-10s%s\n", commands[i].name, _(commands[i].summary));
  g_string_append_c(text, '\n');
  g_string_append(
      text,
      _("A GAME is a .fungo project, a .fungogame bundle, a page exported with --remix,\n"
        "or a text form's folder or .json file.\n"
        "“fungo-cli COMMAND --help” describes a command, and “fungo-cli --version” prints the version."));
  return g_string_free(text, FALSE);
}

static FgExitStatus dispatch(int argc, char **argv) {
  g_autofree char *help = describe_commands();
  if (argc < 2) {
    fg_complain("%s", help);
    return FG_EXIT_USAGE;
  }
  if (argc == 3 && g_str_equal(argv[1], "help") && !g_str_equal(argv[2], "help"))
    return dispatch(3, (char *[]){argv[0], argv[2], "--help", NULL});
  gboolean wants_version = g_str_equal(argv[1], "--version");
  if (wants_version || g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, argv[1])) {
    fg_say("%s", wants_version ? "fungo-cli " FG_VERSION : help);
    return FG_EXIT_DONE;
  }
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
    if (g_str_equal(argv[1], commands[i].name))
      return run_command(&commands[i], argc - 1, argv + 1);
    g_ptr_array_add(known, (gpointer)commands[i].name);
  }
  g_autofree char *word = g_utf8_make_valid(argv[1], -1);
  g_autoptr(GError) error = NULL;
  fg_fail_unknown(&error, _("There is no command called “%s”."), word, known);
  return fg_usage_error(NULL, "%s", error->message);
}

int main(int argc, char **argv) {
  fg_language_init();
  g_set_prgname("fungo-cli");
  FgExitStatus status = dispatch(argc, argv);
  if (fflush(stdout) == 0 && !ferror(stdout))
    return (int)status;
  fg_complain(_("error: The answer could not be written: %s."), g_strerror(errno));
  return FG_EXIT_FAULT;
}

/* The input table as MakeInput and MakeCommand lines. */
#include "editor/inputs/input-edits.h"
#include "editor/inputs/input-lines.h"

static void assert_written(const FgProject *project, const char *expected) {
  g_autofree char *lines = fg_input_lines_write(project);
  g_assert_cmpstr(lines, ==, expected);
}

static void assert_read_as(const char *text, const char *expected) {
  g_autoptr(FgProject) project = fg_project_new("");
  g_autoptr(GError) error = NULL;
  fg_input_lines_read(project, text, &error);
  g_assert_no_error(error);
  assert_written(project, expected);
}

static void test_round_trip(void) {
  static const char lines[] =
      "MakeCommand('give', 'It\\'s “free” -- \\\\o/', 'count:int', 'what:string', {privilege = 'author'})\n"
      "MakeCommand('jump', '')\n"
      "MakeInput('Sprüng\\n', 'space', 'held', 'shift+alt', 'say \"a b\"', {player = 2})\n"
      "MakeInput('', '', 'down', 'none', '')\n";
  assert_read_as(lines, lines);
}

static void test_pasted_from_a_page(void) {
  assert_read_as(
      "\xef\xbb\xbf"
      "function def_commands()\r\n"
      "  -- MakeInput('Old', 'x', 'down', 'none', 'old')\r\n"
      "  --[[ MakeCommand('old')\r\n ]]\r\n"
      "  MakeInput (‘Don’t stop’,\u00a0“SPACE”, \"Down\",\r\n ’Ctrl + Shift’, ‘go 1’); -- it's fine\r\n"
      "  MakeCommand(“go”, “Go”, “speed : float”)\r\n"
      "end",
      "MakeCommand('go', 'Go', 'speed:float')\n"
      "MakeInput('Don’t stop', 'space', 'down', 'shift+control', 'go 1')\n");
}

static void test_pasting_again_updates(void) {
  assert_read_as("MakeCommand('go', 'Old', 'a:int', 'b:int') MakeInput('Go', 'w', 'down', 'none', 'go 1')\n"
                 "MakeCommand('GO', 'New', 'c:bool') MakeInput('Again', 'W', 'down', 'none', 'go 1')",
                 "MakeCommand('go', 'New', 'c:bool')\nMakeInput('Go', 'w', 'down', 'none', 'go 1')\n");
}

static void test_mistakes_change_nothing(void) {
  static const char *const cases[][2] = {
      {"MakeInput('a', 'b', 'down', 'none')", "MakeInput takes"},
      {"MakeInput('a', 'b', 'dwon', 'none', 'c')", "“dwon” is not one of: down, up, held."},
      {"MakeInput('a', 'b', 'down', 'meta', 'c')", "“meta” must be none"},
      {"MakeInput('a', 'b', 'down', 'none', 'c', {player = 5})", "from 1 to 4"},
      {"MakeInput('a, 'b')", "lacks a quote"},
      {"MakeInput('a\\", "lacks a quote"},
      {"MakeCommand('a', 'b', {", "lacks a quote"},
      {"MakeCommand({})", "A name is needed"},
      {"MakeCommand('two words', '')", "cannot be a name"},
      {"MakeCommand('a', '', 'n')", "a name and a type"},
      {"MakeCommand('a', '', 'n:long')", "“long” is not one of"},
      {"MakeCommand('a', '', 'n:int', 'N:int')", "two arguments"},
      {"MakeCommand('a', '', {privilege = 'root'})", "“root” is not one of"},
  };
  g_autoptr(FgProject) project = fg_project_new("");
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = g_strconcat("MakeCommand('fine', '')\n", cases[i][0], NULL);
    g_autoptr(GError) error = NULL;
    g_assert_false(fg_input_lines_read(project, text, &error));
    g_assert_true(g_str_has_prefix(error->message, "Line 2: "));
    g_assert_nonnull(strstr(error->message, cases[i][1]));
  }
  g_assert_false(fg_input_lines_read(project, "a shopping list", NULL));
  assert_written(project, "");
}

static void test_declaring_guesses_types(void) {
  g_autoptr(FgProject) project = fg_project_new("");
  fg_command_declare(project, " say 2 0.5 true \"a b\"", "Say");
  g_assert_false(fg_command_can_declare(project, "SAY"));
  g_assert_false(fg_command_can_declare(project, "2fast"));
  g_assert_false(fg_command_can_declare(project, ""));
  g_assert_true(fg_command_can_declare(project, "shout 1"));
  assert_written(project,
                 "MakeCommand('say', 'Say', 'value:int', 'value2:float', 'value3:bool', 'value4:string')\n");
  const FgInputRow *row = fg_input_row_add(project, project->commands->pdata[0]);
  g_assert_cmpstr(row->command, ==, "say 1 1 true text");
  g_assert_true(fg_input_row_find_sender(project, "Say") == row);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/input-lines/round-trip", test_round_trip);
  g_test_add_func("/input-lines/pasted-from-a-page", test_pasted_from_a_page);
  g_test_add_func("/input-lines/pasting-again-updates", test_pasting_again_updates);
  g_test_add_func("/input-lines/mistakes-change-nothing", test_mistakes_change_nothing);
  g_test_add_func("/input-lines/declaring-guesses-types", test_declaring_guesses_types);
  return g_test_run();
}

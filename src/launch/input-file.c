#include "launch/input-file.h"

#include "engine/command.h"
#include "engine/words.h"
#include "model/file.h"
#include "model/text/json.h"

#include <glib/gi18n-lib.h>

void fg_input_file_free(FgInputFile *file) {
  g_free(file->text);
  g_array_unref(file->lines);
  g_free(file);
}

static int compare_frames(gconstpointer a, gconstpointer b) {
  uint32_t first = ((const FgInputLine *)a)->frame, second = ((const FgInputLine *)b)->frame;
  return (first > second) - (first < second);
}

static void read_lines(FgInputFile *file, const char *name, GString *mistakes) {
  char *rest = file->text;
  for (guint number = 1; rest; number++) {
    FgInputLine line = {0};
    const char *conflict = fg_text_explain_conflict(rest, 1);
    FgLineResult result = fg_input_parse_line(g_strchomp(strsep(&rest, "\n")), &line);
    if (result == FG_LINE_INPUT)
      g_array_append_val(file->lines, line);
    if (result != FG_LINE_MISTAKE)
      continue;
    g_autofree char *mistake = conflict ? g_strdup(conflict) : g_strdup_printf(_(line.mistake), line.word);
    g_string_append(mistakes, mistakes->len > 0 ? "\n" : "");
    g_string_append_printf(mistakes, _("%s, line %u: %s"), name, number, mistake);
  }
}

FgInputFile *fg_input_file_parse(char *text, const char *name, GError **error) {
  g_autoptr(FgInputFile) file = g_new(FgInputFile, 1);
  *file = (FgInputFile){text, g_array_new(FALSE, FALSE, sizeof(FgInputLine))};
  g_autoptr(GString) mistakes = g_string_new(NULL);
  read_lines(file, name, mistakes);
  if (mistakes->len > 0) {
    fg_fail(error, FG_ERROR_INVALID, "%s", mistakes->str);
    return NULL;
  }
  g_array_sort(file->lines, compare_frames); /* which is stable */
  return g_steal_pointer(&file);
}

FgInputFile *fg_input_file_read(const char *path, GError **error) {
  g_autofree char *name = g_utf8_make_valid(path, -1);
  g_autoptr(GBytes) bytes = fg_file_read_stream(path, error);
  char *text = bytes ? fg_text_decode(bytes, name, error) : NULL;
  return text ? fg_input_file_parse(text, name, error) : NULL;
}

gboolean fg_input_file_play(const FgInputFile *file, FgWorld *world, guint32 frames,
                            GCancellable *cancellable) {
  guint next = 0;
  for (guint32 done = 0; done < frames && !g_cancellable_is_cancelled(cancellable); done++) {
    for (; file && next < file->lines->len && g_array_index(file->lines, FgInputLine, next).frame <= done + 1;
         next++)
      fg_world_input(world, &g_array_index(file->lines, FgInputLine, next).input);
    fg_world_step(world);
  }
  return !g_cancellable_is_cancelled(cancellable);
}

static void append_number(GString *line, double number) {
  fg_json_append_number(g_string_append_c(line, ' '), number);
}

/* A word that starts with # is put in quotes, or it would be read as a comment. So is one that starts with a
 * lone quote, which might find its partner in those. */
static void append_command(GString *line, const char *text) {
  g_autofree char *words = g_strdup(text);
  char *rest = words;
  for (const char *word; (word = fg_command_next_word(&rest));) {
    const char *before = text + (word - words) - (word > words);
    char quote = word > words && !g_ascii_isspace(*before) ? *before : strchr("#'\"", *word) ? '"' : '\0';
    g_string_append_printf(line, " %.1s%s%.1s", &quote, word, &quote);
  }
}

/* A quote before a space would end it, so a new part starts there. */
static void append_text(GString *line, const char *text) {
  g_string_append(line, " \"");
  for (const char *c = text; *c; c++) {
    g_string_append_c(line, *c);
    if (*c == '"' && fg_is_space(c[1]))
      g_string_append(line, "\" \"");
  }
  g_string_append_c(line, '"');
}

char *fg_input_line_write(guint32 frame, const FgInput *input) {
  FgInputKind kind = input->kind;
  gboolean names_player = kind == FG_INPUT_JOIN || kind == FG_INPUT_LEAVE;
  const char *text = input->text ? input->text : "";
  GString *line = g_string_new(NULL);
  g_string_printf(line, input->player > 1 && !names_player ? "%u player %u " : "%u ", frame, input->player);
  g_string_append(line, fg_input_kinds[kind].name);
  if (names_player)
    append_number(line, MAX(input->player, 1));
  if (kind == FG_INPUT_DOWN || kind == FG_INPUT_UP || kind == FG_INPUT_AXIS)
    g_string_append_printf(line, " %s",
                           kind == FG_INPUT_AXIS ? fg_axes[input->code].name : fg_key_at(input->code)->name);
  if (kind == FG_INPUT_POINTER || kind == FG_INPUT_AXIS)
    append_number(line, input->x);
  if (kind == FG_INPUT_POINTER)
    append_number(line, input->y);
  if (kind == FG_INPUT_COMMAND || kind == FG_INPUT_CONSOLE)
    append_command(line, text);
  if (kind == FG_INPUT_TYPE || kind == FG_INPUT_COMPOSE)
    append_text(line, text);
  return g_strdelimit(g_string_free(line, FALSE), "\r\n", ' ');
}

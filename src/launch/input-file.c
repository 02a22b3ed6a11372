#include "launch/input-file.h"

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
    FgLineResult result = fg_input_parse_line(g_strchomp(strsep(&rest, "\n")), &line);
    if (result == FG_LINE_INPUT)
      g_array_append_val(file->lines, line);
    if (result != FG_LINE_MISTAKE)
      continue;
    g_autofree char *mistake = g_strdup_printf(_(line.mistake), line.word);
    g_string_append(mistakes, mistakes->len > 0 ? "\n" : "");
    g_string_append_printf(mistakes, _("%s, line %u: %s"), name, number, mistake);
  }
}

FgInputFile *fg_input_file_read(const char *path, GError **error) {
  g_autofree char *name = g_utf8_make_valid(path, -1);
  g_autoptr(GBytes) bytes = fg_file_read_stream(path, error);
  g_autoptr(FgInputFile) file = g_new(FgInputFile, 1);
  *file = (FgInputFile){bytes ? fg_text_decode(bytes, name, error) : NULL,
                        g_array_new(FALSE, FALSE, sizeof(FgInputLine))};
  if (!file->text)
    return NULL;
  g_autoptr(GString) mistakes = g_string_new(NULL);
  read_lines(file, name, mistakes);
  if (mistakes->len > 0) {
    fg_fail(error, FG_ERROR_INVALID, "%s", mistakes->str);
    return NULL;
  }
  g_array_sort(file->lines, compare_frames); /* which is stable */
  return g_steal_pointer(&file);
}

#include "fuzz/fuzz.h"

#include "model/file.h"
#include "model/text/text.h"
#include "support/scratch.h"

#include <stdio.h>

const FgFuzzTarget fg_fuzz_targets[] = {
    {"expression", fg_fuzz_expression, NULL, 150},
    {"command", fg_fuzz_command, NULL, 80},
    {"input", fg_fuzz_input_file, NULL, 100},
    {"text", fg_fuzz_text_form, fg_fuzz_seed_text_form, 100},
    {"import", fg_fuzz_import, NULL, 150},
    {"rows", fg_fuzz_rows, fg_fuzz_seed_rows, 15},
    {NULL},
};

static int compare_names(gconstpointer a, gconstpointer b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *fg_fuzz_read_folder(const char *kind, const FgFuzzTarget *target) {
  g_autofree char *folder = g_build_filename(FG_TESTS_DIR, "fuzz", kind, target->name, NULL);
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  for (const char *name; entries && (name = g_dir_read_name(entries));)
    g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
  g_ptr_array_sort(paths, compare_names);
  GPtrArray *files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
  FG_EACH (char, path, paths)
    g_ptr_array_add(files, fg_file_read(path, NULL));
  return files;
}

/* A file called seeds/NAME.txt holds one on each line. */
static void add_lines(GPtrArray *seeds, const FgFuzzTarget *target) {
  g_autofree char *path = g_strdup_printf("%s/fuzz/seeds/%s.txt", FG_TESTS_DIR, target->name), *text = NULL;
  g_auto(GStrv) lines = g_file_get_contents(path, &text, NULL, NULL) ? g_strsplit(text, "\n", -1) : NULL;
  for (char **line = lines; line && *line && **line; line++)
    g_ptr_array_add(seeds, g_bytes_new(*line, strlen(*line)));
}

GPtrArray *fg_fuzz_seeds(const FgFuzzTarget *target) {
  GPtrArray *seeds = fg_fuzz_read_folder("seeds", target);
  add_lines(seeds, target);
  if (target->add_seeds)
    target->add_seeds(seeds);
  return seeds;
}

static FgScratch *scratch;

static void remove_scratch(void) {
  fg_scratch_free(scratch);
}

char *fg_fuzz_path(const char *name) {
  if (!scratch) {
    scratch = fg_scratch_new();
    (void)atexit(remove_scratch);
  }
  return g_build_filename(scratch->folder, name, NULL);
}

void fg_fuzz_write(const char *path, GBytes *bytes) {
  FILE *file = fopen(path, "wbe");
  if (bytes && g_bytes_get_size(bytes))
    g_assert_cmpuint(fwrite(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), 1, file), ==, 1);
  g_assert_cmpint(fclose(file), ==, 0);
}

char *fg_fuzz_text(GBytes *input) {
  gsize size = 0;
  const char *data = g_bytes_get_data(input, &size);
  return g_utf8_make_valid(size ? data : "", (gssize)size);
}

GTree *fg_fuzz_split(GBytes *input, const char *main_file) {
  static const char mark[] = "\n=== ";
  GTree *files = fg_files_new();
  const char *at = g_bytes_get_data(input, NULL);
  gsize left = g_bytes_get_size(input);
  for (char *name = g_strdup(main_file); name;) {
    const char *next = left ? g_strstr_len(at, (gssize)left, mark) : NULL;
    const char *body = next ? memchr(next + 1, '\n', left - (gsize)(next + 1 - at)) : NULL;
    g_tree_insert(files, name, g_bytes_new(at, body ? (gsize)(next - at) : left));
    name = body ? g_strndup(next + strlen(mark), (gsize)(body - next) - strlen(mark)) : NULL;
    left -= body ? (gsize)(body + 1 - at) : 0;
    at = body ? body + 1 : at;
  }
  return files;
}

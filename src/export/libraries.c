#include "export/libraries.h"

#include "model/file.h"
#include "model/project.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glob.h>
#include <link.h>

#define C_LIBRARY "^(ld-.*|lib(c|m|dl|rt|pthread|resolv|util|mvec))\\.so"
#define COMMON_LICENCES "/usr/share/common-licenses/"

/* Its standard output, or NULL if it could not be started. */
static char *ask(const char *const *command, const char *variable) {
  g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "LC_ALL", "C", TRUE);
  if (variable)
    environment = g_environ_setenv(environment, variable, "1", TRUE);
  char *answer = NULL;
  g_spawn_sync(NULL, (char **)command, environment, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
               NULL, &answer, NULL, NULL, NULL);
  return answer;
}

static gboolean add_file(GTree *files, const char *folder, const char *name, const char *path) {
  GBytes *bytes = fg_file_read(path, NULL);
  if (bytes)
    g_tree_insert(files, g_strconcat(folder, name, NULL), bytes);
  return bytes != NULL;
}

/* A Debian notice gives only the path of a licence that many packages share. */
static gboolean add_notice(GTree *files, const char *name, const char *path) {
  g_autofree char *text = NULL;
  if (!g_file_get_contents(path, &text, NULL, NULL) || !add_file(files, "licenses/", name, path))
    return FALSE;
  for (const char *at = text; (at = strstr(at, COMMON_LICENCES));) {
    at += strlen(COMMON_LICENCES);
    gsize length = strspn(at, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-.");
    g_autofree char *licence = g_strndup(at, length - (length && at[length - 1] == '.'));
    g_autofree char *whole = g_strconcat(COMMON_LICENCES, licence, NULL);
    add_file(files, "licenses/common-licenses/", licence, whole);
  }
  return TRUE;
}

/* From each library's file name to its Debian package. It is empty on other systems. */
static GHashTable *find_packages(const GPtrArray *names) {
  GHashTable *packages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
  FG_EACH (char, name, names)
    g_hash_table_add(wanted, name);
  g_autofree char *answer = ask((const char *[]){"dpkg-query", "--search", "*/lib*.so*", NULL}, NULL);
  g_auto(GStrv) lines = g_strsplit(answer ? answer : "", "\n", -1);
  for (char **line = lines; *line; line++) {
    const char *name = strrchr(*line, '/');
    if (name && g_hash_table_contains(wanted, name + 1))
      g_hash_table_insert(packages, g_strdup(name + 1), g_strndup(*line, strcspn(*line, ":,")));
  }
  return packages;
}

static gboolean add_matches(GTree *files, const char *package, const char *pattern) {
  gboolean added = FALSE;
  glob_t found;
  glob(pattern, 0, NULL, &found);
  for (size_t i = 0; i < found.gl_pathc; i++) {
    g_autofree char *name = g_strconcat(package, "/", strrchr(found.gl_pathv[i], '/') + 1, NULL);
    added |= add_notice(files, name, found.gl_pathv[i]);
  }
  globfree(&found);
  return added;
}

static gboolean add_notices(GTree *files, const char *package) {
  static const char *const places[][2] = {
      {"/usr/share/doc/", "/copyright"}, {"/usr/share/licenses/", "/*"}, {"/usr/share/licenses/*/", "/*"}};
  gboolean added = FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS(places) && !added; i++) {
    g_autofree char *pattern = g_strconcat(places[i][0], package, places[i][1], NULL);
    added = add_matches(files, package, pattern);
  }
  return added;
}

/* Gives the package whose notices it added, or NULL. Without dpkg, a package is often named like its library.
 */
static char *add_notices_of(GTree *files, const char *name, const char *package) {
  g_autofree char *stem = g_strndup(name, strcspn(name, "-."));
  g_autofree char *lower = g_ascii_strdown(stem, -1);
  const char *const guesses[] = {package, stem, lower, stem + strlen("lib"), lower + strlen("lib")};
  for (gsize i = 0; i < G_N_ELEMENTS(guesses); i++)
    if (guesses[i] && *guesses[i] && add_notices(files, guesses[i]))
      return g_strdup(guesses[i]);
  return NULL;
}

static void add_licences(GTree *files, GPtrArray *names) {
  g_autoptr(GHashTable) packages = find_packages(names);
  GString *index =
      g_string_new(_("The libraries in the folder “lib” are copies from the system on "
                     "which this game was exported, whose makers publish their source code. Their "
                     "notices are in these folders:"));
  g_string_append(index, "\n\n");
  FG_EACH (char, name, names) {
    g_autofree char *package = add_notices_of(files, name, g_hash_table_lookup(packages, name));
    g_string_append_printf(index, "%-32s %s\n", name,
                           package ? package : _("(that system has no notice for it)"));
  }
  g_tree_insert(files, g_strdup("licenses/README.txt"), g_string_free_to_bytes(index));
}

/* The player looks in lib, then among the system's own libraries, which its drivers need, and then in
 * lib/fallback. */
static const char *folder_for(const char *name) {
  return g_str_has_prefix(name, "libSDL2") ? "lib/" : "lib/fallback/";
}

/* A library with the new kind of search path, as PulseAudio's has, would not look in the player's for the
 * libraries that it needs. With the old kind it looks in both. */
static void share_search_path(guchar *library, gsize size) {
  const ElfW(Ehdr) *header = (void *)library;
  if (size < sizeof *header || header->e_phoff + header->e_phnum * sizeof(ElfW(Phdr)) > size)
    return;
  const ElfW(Phdr) *parts = (void *)(library + header->e_phoff);
  for (const ElfW(Phdr) *part = parts; part < parts + header->e_phnum; part++) {
    if (part->p_type != PT_DYNAMIC || part->p_offset + part->p_filesz > size)
      continue;
    ElfW(Dyn) *entries = (void *)(library + part->p_offset);
    for (gsize i = 0; i < part->p_filesz / sizeof *entries; i++)
      if (entries[i].d_tag == DT_RUNPATH)
        entries[i].d_tag = DT_RPATH;
  }
}

static gboolean add_library(GTree *files, const char *name, const char *path, GError **error) {
  GBytes *file = fg_file_read(path, error);
  if (!file)
    return FALSE;
  gsize size = 0;
  guchar *library = g_bytes_unref_to_data(file, &size);
  share_search_path(library, size);
  g_tree_insert(files, g_strconcat(folder_for(name), name, NULL), g_bytes_new_take(library, size));
  return TRUE;
}

gboolean fg_libraries_gather(const char *program, GTree *files, GError **error) {
  /* With this variable the loader lists what it would load, and does not run the program. */
  g_autofree char *listing = ask((const char *[]){program, NULL}, "LD_TRACE_LOADED_OBJECTS");
  g_autoptr(GRegex) line =
      g_regex_new("^\t(lib\\S+) => (.+?)(?: \\(0x\\w+\\))?$", G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  if (!g_regex_match(line, listing ? listing : "", 0, &match))
    return fg_file_fail(error, FG_ERROR_STORAGE, _("The libraries of “%s” could not be listed."), program);
  for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
    g_autofree char *name = g_match_info_fetch(match, 1);
    g_autofree char *path = g_match_info_fetch(match, 2);
    if (g_regex_match_simple(C_LIBRARY, name, 0, 0))
      continue;
    if (!g_path_is_absolute(path))
      return fg_file_fail(error, FG_ERROR_STORAGE, _("The player needs “%s”, which is not installed."), name);
    if (!add_library(files, name, path, error))
      return FALSE;
    g_ptr_array_add(names, g_steal_pointer(&name));
  }
  add_licences(files, names);
  return TRUE;
}

#include "export/export.h"

#include "export/bundle.h"
#include "export/linux.h"
#include "export/page.h"
#include "export/zip.h"
#include "model/compile.h"
#include "model/file.h"
#include "model/text/text.h"

#include <glib/gi18n-lib.h>

#define PAGE_IN_ZIP "index.html"

const FgChoice fg_export_targets[] = {
    {"web", N_("Web page")}, {"linux", N_("Linux program")}, {"bundle", N_("Fungo bundle")}, {NULL}};

gboolean fg_export_is_possible(FgExportTarget target, GError **error) {
  if (target == FG_EXPORT_LINUX)
    return fg_linux_is_possible(error);
  return target != FG_EXPORT_WEB || fg_page_is_possible(error);
}

/* Reading */

/* The page in a file that is one, or in a zip that holds nothing else. */
static GBytes *find_page(GBytes *file, GTree *files) {
  GBytes *page = !files ? file : g_tree_nnodes(files) == 1 ? g_tree_lookup(files, PAGE_IN_ZIP) : NULL;
  return page && fg_page_is_ours(g_bytes_get_data(page, NULL), g_bytes_get_size(page)) ? page : NULL;
}

FgProject *fg_export_read(const char *path, GError **error) {
  g_autoptr(GBytes) file = fg_file_read(path, error);
  gboolean is_zip = file && !find_page(file, NULL);
  g_autoptr(GTree) files = is_zip ? fg_zip_open(file, path, error) : NULL;
  if (!file || (is_zip && !files))
    return NULL;
  GBytes *page = find_page(file, files);
  if (!page)
    return fg_bundle_open(files, path, error);
  g_autoptr(GBytes) bundle = fg_page_take_bundle(page, path, error);
  g_autoptr(GTree) inner = bundle ? fg_zip_open(bundle, path, error) : NULL;
  return inner ? fg_bundle_open(inner, path, error) : NULL;
}

/* Exporting again replaces the last export, but a slip must not cost a project or any other file. */
static gboolean check_output(const FgExportOptions *options, GError **error) {
  const char *path = options->path;
  gboolean is_folder = options->target == FG_EXPORT_LINUX && !options->as_archive;
  if (options->replaces_any_file ||
      !(is_folder ? g_file_test(path, G_FILE_TEST_EXISTS) : fg_file_has_content(path)))
    return TRUE;
  if (options->target == FG_EXPORT_LINUX)
    return (g_file_test(path, G_FILE_TEST_IS_DIR) == is_folder && fg_linux_may_replace(path)) ||
           fg_file_fail(error, FG_ERROR_EXISTS,
                        _("“%s” already exists and is not an exported game, so it was not replaced."), path);
  gboolean is_zip = fg_file_starts_with(path, "PK");
  g_autoptr(GBytes) file = fg_file_read(path, NULL);
  g_autoptr(GTree) files = file && is_zip ? fg_zip_open(file, path, NULL) : NULL;
  if (options->target == FG_EXPORT_WEB)
    return find_page(file, files) ||
           fg_file_fail(error, FG_ERROR_EXISTS,
                        _("“%s” already exists and is not an exported page, so it was not replaced."), path);
  g_autoptr(FgProject) earlier = files ? fg_bundle_open(files, path, NULL) : NULL;
  return earlier || (is_zip && fg_file_has_extension(path, ".fungogame")) ||
         fg_file_fail(error, FG_ERROR_EXISTS,
                      _("“%s” already exists and is not a bundle, so it was not replaced."), path);
}

/* Writing */

typedef struct {
  const FgProject *project;
  const FgExportOptions *options;
  GCancellable *cancellable;
} Job;

/* FALSE once the job is cancelled. */
static gboolean reach(const Job *job, double part, GError **error) {
  if (job->options->progress)
    job->options->progress(job->options->data, part);
  return part == 1 || !g_cancellable_set_error_if_cancelled(job->cancellable, error);
}

static GBytes *make_web(const Job *job, GBytes *cartridge, GError **error) {
  const FgExportOptions *options = job->options;
  g_autoptr(GBytes) bundle = options->remixable ? fg_bundle_make(job->project, options->path, error) : NULL;
  if ((options->remixable && !bundle) || !reach(job, 0.7, error))
    return NULL;
  GBytes *page = fg_page_make(job->project, cartridge, bundle);
  if (!options->as_archive)
    return page;
  g_autoptr(GTree) files = fg_files_new();
  g_tree_insert(files, g_strdup(PAGE_IN_ZIP), page);
  return fg_zip_make(files, options->path, error);
}

static gboolean write_linux(const Job *job, GBytes *cartridge, GError **error) {
  const char *path = job->options->path;
  g_autoptr(GTree) files = fg_linux_make(job->project, cartridge, error);
  if (!files || !reach(job, 0.75, error))
    return FALSE;
  if (!job->options->as_archive)
    return fg_linux_write(files, path, error);
  g_autoptr(GBytes) archive = fg_linux_archive(files, path, error);
  return archive && reach(job, 0.9, error) && fg_file_write(path, archive, error);
}

gboolean fg_export(const FgProject *project, const FgExportOptions *options, GPtrArray *problems,
                   GCancellable *cancellable, GError **error) {
  Job job = {project, options, cancellable};
  if (!fg_export_is_possible(options->target, error) || !reach(&job, 0, error))
    return FALSE;
  /* A bundle needs no cartridge, and this is the quickest way to check its media too. */
  g_autoptr(GBytes) cartridge = fg_compile(
      project, options->target == FG_EXPORT_LINUX ? FG_COMPILE_WITH_MEDIA : FG_COMPILE_FOR_BROWSER, problems);
  if (!cartridge)
    return fg_fail(error, FG_ERROR_INVALID, _("The game has errors, so it was not exported."));
  if (!check_output(options, error) || !reach(&job, 0.6, error))
    return FALSE;
  if (options->target == FG_EXPORT_LINUX)
    return write_linux(&job, cartridge, error) && reach(&job, 1, error);
  g_autoptr(GBytes) file = options->target == FG_EXPORT_WEB ? make_web(&job, cartridge, error)
                                                            : fg_bundle_make(project, options->path, error);
  return file && reach(&job, 0.9, error) && fg_file_write(options->path, file, error) &&
         reach(&job, 1, error);
}

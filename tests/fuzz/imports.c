/* The target for the importers. Beside the input lie sheet.png, and any set.tsx and coin.tx that it holds. */
#include "fuzz/fuzz.h"

#include "import/import.h"
#include "model/compile.h"
#include "model/fields.h"
#include "support/game.h"
#include "support/projects.h"

#include <glib/gstdio.h>

enum { SHEET_SIDE = 32 };

static void write_files(GBytes *input) {
  static const char *const names[] = {"main", "set.tsx", "coin.tx"};
  g_autoptr(GTree) files = fg_fuzz_split(input, names[0]);
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *path = fg_fuzz_path(names[i]);
    fg_fuzz_write(path, g_tree_lookup(files, names[i]));
  }
  g_autofree char *path = fg_fuzz_path("sheet.png");
  if (g_file_test(path, G_FILE_TEST_EXISTS))
    return;
  g_autoptr(GdkPixbuf) sheet = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, SHEET_SIDE, SHEET_SIDE);
  gdk_pixbuf_fill(sheet, 0x3a7d44ff);
  g_assert_true(gdk_pixbuf_save(sheet, path, "png", NULL, NULL));
}

static gboolean check_fields(FgRecord *record, gpointer unused) {
  FG_EACH_FIELD (field, record->kind)
    if (!fg_field_is_sound(field, record))
      g_error("The %s of a %s could not be stored.", field->column, fg_record_types[record->kind].noun);
  return FALSE;
}

gboolean fg_fuzz_import(GBytes *input) {
  write_files(input);
  g_autofree char *path = fg_fuzz_path("main");
  g_autoptr(GError) error = NULL;
  g_autoptr(FgImportReport) report = fg_import_report_new();
  g_autoptr(FgProject) parcel =
      fg_import_read((const char *[]){path, NULL},
                     &(FgImportOptions){.window_width = 960, .window_height = 540}, report, &error);
  if (!parcel)
    return fg_fuzz_check_refusal(error);
  g_autoptr(FgProject) game = fg_project_new(""), again = fg_record_clone(parcel);
  g_assert_true(fg_import_deliver(game, parcel, report, NULL));
  fg_record_walk(game, check_fields, NULL);
  fg_fuzz_check_text_form(game);
  g_autofree char *first = fg_test_project_text(game);
  g_assert_true(fg_import_deliver(game, again, report, NULL));
  g_autofree char *second = fg_test_project_text(game);
  g_assert_cmpstr(second, ==, first);
  if (game->scenes->len && !fg_fuzz_play(game, NULL, NULL))
    g_error("What was imported has errors: %s", fg_test_problems_text(fg_check(game)));
  return TRUE;
}

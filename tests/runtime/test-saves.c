#include "runtime/saves.h"

#include <glib/gstdio.h>

static const FgReading row[] = {{.number = 0.1 + 0.2}, {"Zoë’s \"best\"\n[Saved]\\ 得点 "}, {""}};
static const FgReading rows[] = {{.items = row, .count = 3}, {.items = row}, {.items = row, .count = 1}};
static const FgReading table = {.items = rows, .count = 3};

static const char *home;

static void assert_same(const FgReading *got, const FgReading *wanted) {
  g_assert_nonnull(got);
  g_assert_cmpstr(got->text, ==, wanted->text);
  g_assert_cmpfloat(got->number, ==, wanted->number);
  g_assert_cmpint(!got->items, ==, !wanted->items);
  g_assert_cmpuint(got->count, ==, wanted->count);
  for (uint32_t i = 0; i < got->count; i++)
    assert_same(&got->items[i], &wanted->items[i]);
}

static FgSaves *open_whole(const char *path) {
  char *complaint = NULL;
  FgSaves *saves = fg_saves_open(path, &complaint);
  g_assert_cmpstr(complaint, ==, NULL);
  return saves;
}

static void write_and_free(FgSaves *saves) {
  g_autofree char *complaint = fg_saves_write(saves);
  g_assert_cmpstr(complaint, ==, NULL);
  fg_saves_free(saves);
}

static void test_values_come_back_exactly(void) {
  g_autofree char *path = fg_saves_path_for_player("../Ünï/“game”");
  g_autofree char *folder = g_path_get_dirname(path);
  g_assert_true(g_str_has_suffix(folder, "/fungo/saves"));
  FgSaves *saves = open_whole(path);
  fg_saves_set(saves, "Best", NULL);
  write_and_free(saves);
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
  saves = open_whole(path);
  fg_saves_set(saves, "Größe", &table);
  fg_saves_set(saves, "Best", &(FgReading){.number = -1e300});
  write_and_free(saves);
  saves = open_whole(path);
  assert_same(fg_saves_get(saves, "GRÖßE"), &table);
  assert_same(fg_saves_get(saves, "Best"), &(FgReading){.number = -1e300});
  fg_saves_set(saves, "Best", NULL);
  write_and_free(saves);
  saves = open_whole(path);
  g_assert_null(fg_saves_get(saves, "Best"));
  fg_saves_free(saves);
}

static void test_damage_costs_only_what_is_damaged(void) {
  static const char *const files[] = {"[Saved]\nbest=7.0\ntable=(1.0, 'cut",
                                      "[Saved]\nbest=7\ntable={'a': true}\n",
                                      "[Saved]\nbest=7.0\n\xff\xfe\x01\n"};
  g_autofree char *path = g_build_filename(home, "damaged.ini", NULL);
  g_autofree char *aside = g_strconcat(path, ".damaged", NULL);
  g_mkdir_with_parents(home, 0700);
  for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autofree char *complaint = NULL, *kept = NULL;
    g_assert_true(g_file_set_contents(path, files[i], -1, NULL));
    FgSaves *saves = fg_saves_open(path, &complaint);
    g_assert_nonnull(strstr(complaint, "damaged.ini"));
    g_assert_null(fg_saves_get(saves, "Table"));
    write_and_free(saves);
    g_assert_true(g_file_get_contents(aside, &kept, NULL, NULL));
    g_assert_cmpstr(kept, ==, files[i]);
    saves = open_whole(path);
    assert_same(fg_saves_get(saves, "Best"), &(FgReading){.number = 7});
    fg_saves_free(saves);
  }
}

static void test_a_failure_to_write_is_told_once(void) {
  g_autofree char *path = g_build_filename(home, "folder", NULL);
  g_mkdir_with_parents(path, 0700);
  FgSaves *saves = open_whole(path);
  fg_saves_set(saves, "Best", &(FgReading){.number = 1});
  g_autofree char *first = fg_saves_write(saves), *second = fg_saves_write(saves);
  g_assert_nonnull(first);
  g_assert_null(second);
  g_rmdir(path);
  write_and_free(saves);
  g_assert_true(g_file_test(path, G_FILE_TEST_IS_REGULAR));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
  home = folder;
  g_setenv("XDG_DATA_HOME", home, TRUE);
  g_test_add_func("/saves/exact", test_values_come_back_exactly);
  g_test_add_func("/saves/damage", test_damage_costs_only_what_is_damaged);
  g_test_add_func("/saves/unwritable", test_a_failure_to_write_is_told_once);
  int status = g_test_run();
  g_spawn_sync(NULL, (char *[]){"rm", "-r", folder, NULL}, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
               NULL, NULL);
  return status;
}

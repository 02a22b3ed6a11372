/* The short form of fuzzing: the inputs that once failed, and then seeded changes to the seeds.
 *
 *   test-fuzz [-m thorough] [-p /fuzz/TARGET] [SEED RUNS]   with those, each input is first written to the
 * file last-input */
#include "fuzz/fuzz.h"
#include "support/scratch.h"

static guint seed_number = 1, asked_runs;

static void test_target(gconstpointer data) {
  const FgFuzzTarget *target = data;
  g_autoptr(GPtrArray) seeds = fg_fuzz_seeds(target), found = fg_fuzz_read_folder("found", target);
  g_autoptr(GRand) random = g_rand_new_with_seed(seed_number);
  FG_EACH (GBytes, input, found)
    target->run(input);
  guint accepted = 0, runs = asked_runs ? asked_runs : target->short_runs;
  for (guint i = 0; i < runs; i++) {
    GBytes *seed = seeds->pdata[i % seeds->len];
    GString *text = g_string_new_len(g_bytes_get_data(seed, NULL), (gssize)g_bytes_get_size(seed));
    for (guint changes = 1 + i % 2; changes > 0; changes--)
      fg_fuzz_mutate(text, seeds, random);
    g_autoptr(GBytes) input = g_string_free_to_bytes(text);
    if (asked_runs)
      fg_fuzz_write("last-input", input);
    accepted += target->run(input);
  }
  /* Otherwise the changes would be trying only one side of the parser. */
  g_test_message("%u of %u inputs were accepted", accepted, runs);
  g_assert_cmpuint(accepted, >, 0);
  g_assert_cmpuint(accepted, <, runs);
}

int main(int argc, char **argv) {
  fg_test_init(&argc, &argv);
  if (argc == 3) {
    seed_number = (guint)g_ascii_strtoull(argv[1], NULL, 10);
    asked_runs = (guint)g_ascii_strtoull(argv[2], NULL, 10);
  }
  for (const FgFuzzTarget *target = fg_fuzz_targets; target->name; target++) {
    g_autofree char *path = g_strconcat("/fuzz/", target->name, NULL);
    g_test_add_data_func(path, target, test_target);
  }
  return g_test_run();
}

/* libFuzzer's way in, for tests/fuzz/run. FUNGO_FUZZ_TARGET names the target, and the seeds are written to
 * the folder FUNGO_FUZZ_CORPUS. */
#include "fuzz/fuzz.h"

#include <signal.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

static const FgFuzzTarget *target = fg_fuzz_targets;
static GPtrArray *seeds;

/* GLib ends a program with a trap, at which libFuzzer would not keep the input. */
static void abort_instead(int number) {
  abort();
}

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer decides the types
int LLVMFuzzerInitialize(int *argc, char ***argv) {
  g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  (void)signal(SIGTRAP, abort_instead);
  while (target->name && g_strcmp0(target->name, g_getenv("FUNGO_FUZZ_TARGET")) != 0)
    target++;
  g_assert_nonnull(target->name);
  seeds = fg_fuzz_seeds(target);
  for (guint i = 0; g_getenv("FUNGO_FUZZ_CORPUS") && i < seeds->len; i++) {
    g_autofree char *path = g_strdup_printf("%s/seed-%u", g_getenv("FUNGO_FUZZ_CORPUS"), i);
    fg_fuzz_write(path, seeds->pdata[i]);
  }
  return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autoptr(GBytes) input = g_bytes_new(data, size);
  target->run(input);
  return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
  if (seed % 3 == 0)
    return LLVMFuzzerMutate(data, size, most);
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
  fg_fuzz_mutate(text, seeds, random);
  memcpy(data, text->str, MIN(text->len, most));
  return MIN(text->len, most);
}

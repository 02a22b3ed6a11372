/* Times the steps of the cartridge on standard input, and prints what it found as JSON. It uses only the
 * engine, so it builds for WebAssembly too.
 *
 *   step WARM-UP STEPS [plain] */
#include "engine/world/world.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

/* Its clock() tells the time of day. */
static double processor_milliseconds(void) {
  return emscripten_run_script_int("process.cpuUsage().user + process.cpuUsage().system") / 1000.0;
}
#else
static double processor_milliseconds(void) {
  return (double)clock() * 1000 / CLOCKS_PER_SEC;
}
#endif

static long allocations;

#ifdef __GLIBC__
/* These stand in for the C library's own, so they also count what it allocates for the engine. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-*)
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);

void *malloc(size_t size) {
  allocations++;
  return __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
  allocations++;
  return __libc_calloc(count, size);
}

void *realloc(void *block, size_t size) {
  allocations++;
  return __libc_realloc(block, size);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-*)

#endif

/* The bytes of the process's own data that are really in memory, or 0 where the system does not tell. */
static long resident_bytes(void) {
  char line[256];
  long kilobytes = 0;
  FILE *file = fopen("/proc/self/smaps_rollup", "r");
  while (file && fgets(line, sizeof line, file))
    if (!strncmp(line, "Anonymous:", strlen("Anonymous:")))
      kilobytes = strtol(strchr(line, ':') + 1, NULL, 10);
  if (file)
    fclose(file);
  return kilobytes * 1024;
}

static FgCartridge *read_cartridge(void) {
  enum { BLOCK = 65536 };
  static FgChars bytes;
  while (!feof(stdin) && !ferror(stdin)) {
    FG_RESERVE(bytes, bytes.count + BLOCK);
    bytes.count += (uint32_t)fread(bytes.items + bytes.count, 1, BLOCK, stdin);
  }
  return fg_cartridge_open(bytes.items, bytes.count);
}

static void fail(void *data, const FgGameError *error) {
  fprintf(stderr, "%s: %s\n", error->where, error->message);
  abort();
}

static void add_score(void *total, const char *name, FgReading value) {
  if (!strcmp(name, "Score"))
    *(double *)total += value.number;
}

static void skip_instance(void *total, const char *actor, const char *name) {}

int main(int argc, char **argv) {
  FgCartridge *cartridge = argc >= 3 ? read_cartridge() : NULL;
  if (!cartridge) {
    fputs("usage: step WARM-UP STEPS [plain] <CARTRIDGE\n", stderr);
    return 2;
  }
  long warm_up = strtol(argv[1], NULL, 10), steps = strtol(argv[2], NULL, 10), allocating_steps = 0;
  double contacts = 0, score = 0;
  long empty = resident_bytes();
  FgWorld *world = fg_world_new(cartridge, 1, 0, &(FgHost){.error = fail});
  world->is_plain = argc > 3;
  for (long i = 0; i < warm_up; i++)
    fg_world_step(world);
  double start = processor_milliseconds();
  for (long i = 0; i < steps; i++) {
    long before = allocations;
    fg_world_step(world);
    allocating_steps += allocations != before;
    contacts += world->room.space.contacts.all.count;
  }
  double milliseconds = (processor_milliseconds() - start) / (double)steps;
  long bytes = resident_bytes() - empty;
  fg_world_inspect(world, &(FgInspector){&score, skip_instance, add_score});
  printf("{\"ms\": %.5f, \"score\": %.0f, \"instances\": %" PRIu32 ", \"contacts\": %.0f, \"bytes\": %ld, "
         "\"allocating_steps\": %ld, \"hash\": \"%016" PRIx64 "\"}\n",
         milliseconds, score, world->room.instances.count, contacts / (double)steps, bytes, allocating_steps,
         fg_world_hash(world));
  fg_world_free(world);
  fg_cartridge_free(cartridge);
  return 0;
}

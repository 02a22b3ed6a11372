/* Plays the games on standard input, and prints each frame's hash, log and errors. It uses only the engine,
 * so it builds for WebAssembly too. */
#include "engine/array.h"
#include "engine/engine.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef FG_ARRAY(FgInputLine) Lines;

/* Gives NULL at the end. A part ends with an extra zero, so it can be a string. */
static void *read_part(uint32_t *size) {
  if (fread(size, sizeof *size, 1, stdin) != 1)
    return NULL;
  char *bytes = fg_allocate((size_t)*size + 1, 1);
  if (fread(bytes, 1, *size, stdin) != *size)
    abort();
  return bytes;
}

static Lines parse_lines(char *input) {
  Lines lines = {0};
  for (char *text = strtok(input, "\n"); text; text = strtok(NULL, "\n")) {
    FgInputLine line;
    if (fg_input_parse_line(text, &line) == FG_LINE_INPUT)
      *FG_PUSH(lines) = line;
  }
  return lines;
}

static void print_log(void *name, uint32_t frame, const char *text) {
  printf("%s %" PRIu32 " log %s\n", (const char *)name, frame, text);
}

static void print_error(void *name, const FgGameError *error) {
  printf("%s %" PRIu32 " error %s: %s\n", (const char *)name, error->frame, error->where, error->message);
}

static void play(char *name, const FgCartridge *cartridge, uint64_t seed, uint64_t frames, char *input) {
  Lines lines = parse_lines(input);
  FgWorld *world =
      fg_world_new(cartridge, seed, 0, &(FgHost){.data = name, .log = print_log, .error = print_error});
  for (uint32_t frame = 1; frame <= frames; frame++) {
    FG_EACH_ITEM (line, lines)
      if (line->frame == frame)
        fg_world_input(world, &line->input);
    fg_world_step(world);
    printf("%s %" PRIu32 " hash %016" PRIx64 "\n", name, frame, fg_world_hash(world));
  }
  fg_world_free(world);
  free(lines.items);
}

int main(void) {
  uint32_t size, cartridge_size;
  for (char *name; (name = read_part(&size)); free(name)) {
    uint64_t *numbers = read_part(&size);
    void *bytes = read_part(&cartridge_size);
    char *input = read_part(&size);
    FgCartridge *cartridge = input ? fg_cartridge_open(bytes, cartridge_size) : NULL;
    if (!cartridge)
      abort();
    play(name, cartridge, numbers[0], numbers[1], input);
    fg_cartridge_free(cartridge);
    free(input);
    free(bytes);
    free(numbers);
  }
  return 0;
}

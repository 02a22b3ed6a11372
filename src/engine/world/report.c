#include "engine/world/report.h"

#include "engine/maths.h"

#include <stdio.h>

/* A flood of different bad commands must not fill the memory or the console. */
enum { MOST_REFUSALS = 1000 };

static const char *translate(const FgWorld *world, const char *text) {
  return world->host.translate ? world->host.translate(text) : text;
}

static bool is_new(FgWorld *world, uint64_t key) {
  uint32_t low = 0, high = world->reported.count;
  while (low < high) {
    uint32_t middle = (low + high) / 2;
    if (world->reported.items[middle] == key)
      return false;
    if (world->reported.items[middle] < key)
      low = middle + 1;
    else
      high = middle;
  }
  (void)FG_PUSH(world->reported);
  uint64_t *place = &world->reported.items[low];
  memmove(place + 1, place, (world->reported.count - 1 - low) * sizeof *place);
  *place = key;
  return true;
}

void fg_report_write(const FgWorld *world, char message[FG_COMPLAINT_SIZE], const char *format,
                     va_list arguments) {
  vsnprintf(message, FG_COMPLAINT_SIZE, translate(world, format), arguments);
  message[fg_utf8_clip(message, FG_COMPLAINT_SIZE - 8)] = '\0';
}

static void tell(const FgWorld *world, FgGameError error) {
  error.frame = world->frame;
  if (world->host.error)
    world->host.error(world->host.data, &error);
}

/* One place and one format make one error, whatever values fill it. */
static bool report_once(FgWorld *world, FgGameError error, const char *format, va_list arguments) {
  if (is_new(world, fg_hash_add((uintptr_t)error.where, fg_mix((uintptr_t)format)))) {
    char message[FG_COMPLAINT_SIZE];
    fg_report_write(world, message, format, arguments);
    error.message = message;
    tell(world, error);
  }
  return false;
}

bool fg_report_rule(FgWorld *world, const FgRule *rule, const char *format, va_list arguments) {
  FgGameError error = {.where = fg_cartridge_string(world->cartridge, rule->where),
                       .owner = world->cartridge->kinds[rule->kind].id,
                       .behavior = rule->id};
  return report_once(world, error, format, arguments);
}

bool fg_report_owner(FgWorld *world, uint32_t slot, const char *format, ...) {
  const FgKind *kind = fg_owner_kind(world, slot);
  va_list arguments;
  va_start(arguments, format);
  report_once(world,
              (FgGameError){.where = fg_cartridge_string(world->cartridge, kind->name), .owner = kind->id},
              format, arguments);
  va_end(arguments);
  return false;
}

bool fg_report_command(FgWorld *world, uint32_t player, const char *format, ...) {
  char message[FG_COMPLAINT_SIZE], where[FG_COMPLAINT_SIZE];
  va_list arguments;
  va_start(arguments, format);
  fg_report_write(world, message, format, arguments);
  va_end(arguments);
  if (world->controls.complaint) {
    memcpy(world->controls.complaint, message, sizeof message);
    return false;
  }
  snprintf(where, sizeof where, translate(world, N_("Player %u")), player);
  if (world->reported.count < MOST_REFUSALS && is_new(world, fg_hash_add_text(player, message)))
    tell(world, (FgGameError){.where = where, .message = message});
  return false;
}

bool fg_report_script(FgWorld *world, uint32_t script, uint32_t line, bool is_limit, const char *format,
                      ...) {
  const FgCompiledScript *compiled = &world->cartridge->scripts[script];
  const FgRule *rule = &world->cartridge->rules[compiled->rule];
  const char *name = fg_cartridge_string(world->cartridge, rule->where);
  char message[FG_COMPLAINT_SIZE], where[FG_COMPLAINT_SIZE];
  va_list arguments;
  va_start(arguments, format);
  fg_report_write(world, message, format, arguments);
  va_end(arguments);
  /* A limit is met at any line of a loop. */
  if (!is_new(world,
              is_limit || !line ? fg_hash_add_text(script, message) : fg_hash_add(script, fg_mix(line))))
    return false;
  snprintf(where, sizeof where, translate(world, N_("%s, line %u")), name, line);
  tell(world, (FgGameError){.where = line ? where : name,
                            .message = message,
                            .owner = compiled->id ? 0 : world->cartridge->kinds[rule->kind].id,
                            .behavior = rule->id,
                            .script = compiled->id,
                            .line = line});
  return false;
}

/* Errors in a running game. Each is told to the host once, however often it happens. Formats are marked with
 * N_() and translated here. Every function gives false, so that a failing check can return its result. */
#pragma once

#include "engine/world/world.h"

#include <stdarg.h>

#define FG_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

enum { FG_COMPLAINT_SIZE = 512 };

/* Only puts the message together. */
void fg_report_write(const FgWorld *world, char message[FG_COMPLAINT_SIZE], const char *format,
                     va_list arguments);

bool fg_report_rule(FgWorld *world, const FgRule *rule, const char *format, va_list arguments);

/* For what goes wrong with an owner outside its behaviors. */
bool fg_report_owner(FgWorld *world, uint32_t slot, const char *format, ...) FG_PRINTF(3);

bool fg_report_command(FgWorld *world, uint32_t player, const char *format, ...) FG_PRINTF(3);

/* `line` is 0 if it is not known. */
bool fg_report_script(FgWorld *world, uint32_t script, uint32_t line, bool is_limit, const char *format, ...)
    FG_PRINTF(5);

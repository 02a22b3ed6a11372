/* Counts evenly spaced ticks. Each is reckoned from the start, so neither rounding nor lateness adds up.
 * Times are in microseconds. */
#pragma once

#include <stdint.h>

enum { FG_MAX_CATCH_UP = 5 };

typedef struct {
  int64_t start;
  int64_t rate; /* ticks in a second */
  int64_t taken;
} FgTimeBase;

int64_t fg_time_base_next(const FgTimeBase *base);

/* Takes the ticks that are due. Those beyond FG_MAX_CATCH_UP are given up. */
unsigned fg_time_base_take(FgTimeBase *base, int64_t now);

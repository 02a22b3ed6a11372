#include "runtime/time-base.h"

#include <glib.h>

int64_t fg_time_base_next(const FgTimeBase *base) {
  return base->start + ((base->taken + 1) * G_USEC_PER_SEC + base->rate - 1) / base->rate;
}

unsigned fg_time_base_take(FgTimeBase *base, int64_t now) {
  int64_t due = (now - base->start) * base->rate / G_USEC_PER_SEC - base->taken;
  if (due <= 0)
    return 0;
  base->taken += due;
  return (unsigned)MIN(due, FG_MAX_CATCH_UP);
}

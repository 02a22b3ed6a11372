#include "runtime/time-base.h"

#include <glib.h>

enum { START = 777 };

static void test_an_hour_of_late_wakings_does_not_drift(void) {
  FgTimeBase base = {START, 60};
  int64_t end = START + G_TIME_SPAN_HOUR, ticks = 0;
  while (fg_time_base_next(&base) <= end) {
    int64_t woken = fg_time_base_next(&base) + g_test_rand_int_range(0, 60000);
    ticks += fg_time_base_take(&base, MIN(woken, end));
  }
  g_assert_cmpint(ticks, ==, 3600 * 60);
}

static void test_a_tick_is_due_exactly_when_promised(void) {
  FgTimeBase base = {START, 144};
  for (int i = 0; i < 300; i++) {
    int64_t next = fg_time_base_next(&base);
    g_assert_cmpuint(fg_time_base_take(&base, next - 1), ==, 0);
    g_assert_cmpuint(fg_time_base_take(&base, next), ==, 1);
  }
}

static void test_a_stall_is_caught_up_by_five_frames(void) {
  FgTimeBase base = {START, 60};
  int64_t now = START + 10 * G_TIME_SPAN_SECOND;
  g_assert_cmpuint(fg_time_base_take(&base, now), ==, 5);
  g_assert_cmpuint(fg_time_base_take(&base, now), ==, 0);
  g_assert_cmpint(fg_time_base_next(&base), ==, now + 16667);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/time-base/no-drift", test_an_hour_of_late_wakings_does_not_drift);
  g_test_add_func("/time-base/due-when-promised", test_a_tick_is_due_exactly_when_promised);
  g_test_add_func("/time-base/stall", test_a_stall_is_caught_up_by_five_frames);
  return g_test_run();
}

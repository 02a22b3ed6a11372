/* Joins run-net's probe game, in which one box glides at 60 px a second and another jumps aside while Space
 * is held. It prints how long a key takes to show, and how evenly the gliding box moves from refresh to
 * refresh: how often its step is off by half, and the longest that it stands still, also if each update were
 * shown as it came. */
#include "net/guest.h"
#include "runtime/tasks.h"

#include <math.h>
#include <stdio.h>

enum { WARM_UP = 180, REFRESHES = 1200, REFRESHES_BETWEEN_KEYS = 41 };

typedef struct {
  float last;
  int uneven; /* refreshes in which it moved less than half or more than one and a half of its due */
  int still, longest_still;
} Glide;

static void follow(Glide *glide, float x, gboolean counts) {
  glide->uneven += counts && fabsf(x - glide->last - 1) > 0.5;
  glide->still = counts && x == glide->last ? glide->still + 1 : 0;
  glide->longest_still = MAX(glide->longest_still, glide->still);
  glide->last = x;
}

static void wait_for_refresh(FgRuntime *runtime, int *edition, FgDrawList *list) {
  while (g_atomic_int_get(&runtime->publication.edition) == *edition)
    g_usleep(200);
  g_mutex_lock(&runtime->update_lock);
  *edition = runtime->publication.edition;
  fg_draw_list_copy(list, &runtime->publication.list);
  g_mutex_unlock(&runtime->update_lock);
}

int main(int argc, char **argv) {
  g_autoptr(FgGuest) guest = fg_guest_new(argv[1], &(FgGuestOptions){.is_headless = TRUE}, NULL);
  FgRuntime *runtime = fg_guest_get_runtime(guest);
  FgDrawList shown = {0}, newest = {0};
  Glide smoothed = {0}, raw = {0};
  int edition = 0, keys = 0;
  gint64 pressed = 0, total = 0, worst = 0;
  gboolean is_held = FALSE;
  while (fg_guest_get_state(guest) < FG_VISIT_PLAYING)
    g_main_context_iteration(NULL, TRUE);
  for (int i = -WARM_UP; i < REFRESHES; i++) {
    wait_for_refresh(runtime, &edition, &shown);
    fg_guest_copy_view(guest, &newest);
    if (shown.sprite_count < 2 || newest.sprite_count < 2)
      return 1;
    follow(&smoothed, shown.sprites[0].x, i >= 0);
    follow(&raw, newest.sprites[0].x, i >= 0);
    if (pressed && (shown.sprites[1].x > 300) == is_held) {
      total += g_get_monotonic_time() - pressed;
      worst = MAX(worst, g_get_monotonic_time() - pressed);
      keys++;
      pressed = 0;
    } else if (!pressed && i >= 0 && i % REFRESHES_BETWEEN_KEYS == 0) {
      is_held = !is_held;
      pressed = g_get_monotonic_time();
      fg_runtime_input(runtime,
                       &(FgInput){is_held ? FG_INPUT_DOWN : FG_INPUT_UP, .code = fg_key_from_name("space")});
    }
  }
  printf("%.0f | %.0f | %.1f%% | %d | %d\n", (double)total / MAX(keys, 1) / 1000, (double)worst / 1000,
         100.0 * smoothed.uneven / REFRESHES, smoothed.longest_still * 1000 / FG_FRAME_RATE,
         raw.longest_still * 1000 / FG_FRAME_RATE);
  fg_draw_list_clear(&shown);
  fg_draw_list_clear(&newest);
  return 0;
}

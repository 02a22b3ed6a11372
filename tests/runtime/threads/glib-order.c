/* GLib is not built with ThreadSanitizer, and its locks are plain futexes, so the sanitizer cannot see the
 * order that they give. test-threads links each function below in front of the library's, to tell it. */
#include <glib.h>
#include <sanitizer/tsan_interface.h>

/* Only the linker refers to these. */
#pragma GCC diagnostic ignored "-Wmissing-prototypes"

#define REAL(name)                                                                                           \
  ({                                                                                                         \
    extern __typeof__(name) __real_##name;                                                                   \
    __real_##name;                                                                                           \
  })

static gboolean has_locks = TRUE;

__attribute__((constructor)) static void read_environment(void) {
  has_locks = !g_getenv("STRESS_WITHOUT_LOCKS");
}

void __wrap_g_mutex_lock(GMutex *mutex) {
  if (!has_locks)
    return;
  REAL(g_mutex_lock)(mutex);
  __tsan_acquire(mutex);
}

void __wrap_g_mutex_unlock(GMutex *mutex) {
  if (!has_locks)
    return;
  __tsan_release(mutex);
  REAL(g_mutex_unlock)(mutex);
}

/* A message orders only its own sender and receiver, which hides fewer races than ordering by the queue
 * would. */
void __wrap_g_async_queue_push(GAsyncQueue *queue, gpointer item) {
  __tsan_release(item);
  REAL(g_async_queue_push)(queue, item);
}

static gpointer received(gpointer item) {
  if (item)
    __tsan_acquire(item);
  return item;
}

gpointer __wrap_g_async_queue_pop(GAsyncQueue *queue) {
  return received(REAL(g_async_queue_pop)(queue));
}

gpointer __wrap_g_async_queue_try_pop(GAsyncQueue *queue) {
  return received(REAL(g_async_queue_try_pop)(queue));
}

gpointer __wrap_g_async_queue_timeout_pop(GAsyncQueue *queue, guint64 timeout) {
  return received(REAL(g_async_queue_timeout_pop)(queue, timeout));
}

static _Thread_local GDestroyNotify clear_box;

static void clear_after_the_others(gpointer box) {
  __tsan_acquire(box);
  if (clear_box)
    clear_box(box);
}

void __wrap_g_atomic_rc_box_release_full(gpointer box, GDestroyNotify clear) {
  __tsan_release(box);
  clear_box = clear;
  REAL(g_atomic_rc_box_release_full)(box, clear_after_the_others);
}

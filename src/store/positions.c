#include "store/positions.h"

enum { GAP = 1 << 20, CRAMPED_GAP = 1 << 6 };

static gboolean known_ones_rise(const gint64 *positions, guint count) {
  gint64 last = FG_NO_POSITION;
  for (guint i = 0; i < count; i++) {
    if (positions[i] != FG_NO_POSITION && positions[i] <= last)
      return FALSE;
    last = MAX(last, positions[i]);
  }
  return TRUE;
}

/* Keeps a longest rising subsequence, and makes newcomers of the rest. */
static void keep_longest_rise(gint64 *positions, guint count) {
  g_autofree guint *ends = g_new0(guint, count);   /* the best last item for each length */
  g_autofree guint *before = g_new0(guint, count); /* each item's predecessor */
  guint length = 0;
  for (guint i = 0; i < count; i++) {
    if (positions[i] == FG_NO_POSITION)
      continue;
    guint low = 0;
    for (guint high = length; low < high;) {
      guint middle = (low + high) / 2;
      if (positions[ends[middle]] < positions[i])
        low = middle + 1;
      else
        high = middle;
    }
    before[i] = low > 0 ? ends[low - 1] : G_MAXUINT;
    ends[low] = i;
    length = MAX(length, low + 1);
  }
  for (guint i = count, kept = ends[length - 1]; i-- > 0;) {
    if (i == kept)
      kept = before[i];
    else
      positions[i] = FG_NO_POSITION;
  }
}

/* The end of the run to number from `start`. Where the newcomers do not fit, it takes in their neighbours
 * until there is room to spare. */
static guint find_room(const gint64 *positions, guint count, guint start) {
  gint64 wanted_gap = 1;
  for (guint end = start; end < count; end++) {
    if (positions[end] == FG_NO_POSITION)
      continue;
    if (start == 0 || (positions[end] - positions[start - 1]) / (end - start + 1) >= wanted_gap)
      return end;
    wanted_gap = CRAMPED_GAP;
  }
  return count;
}

static void number_run(gint64 *positions, guint count, guint start, guint end) {
  gint64 gaps = end - start + 1;
  gint64 low = start > 0 ? positions[start - 1] : 0;
  if (start == 0 && end < count)
    low = positions[end] - gaps * GAP;
  gint64 gap = end < count ? (positions[end] - low) / gaps : GAP;
  for (guint i = start; i < end; i++)
    positions[i] = low + gap * (i - start + 1);
}

void fg_positions_arrange(gint64 *positions, guint count) {
  if (!known_ones_rise(positions, count))
    keep_longest_rise(positions, count);
  for (guint i = 0; i < count; i++)
    if (positions[i] == FG_NO_POSITION)
      number_run(positions, count, i, find_room(positions, count, i));
}

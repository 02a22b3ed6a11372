#include "model/compile/sensing.h"

/* For the actors that meet their own kind, and those for which no other circle is left. */
enum { MIXED_CIRCLE = 0 };

/* A moving body finds its contacts with solids as it slides, so such a pair needs no sensing. */
static void add_partner(GArray *partners, const FgKind *kinds, guint32 listener, guint32 other) {
  const FgKind *a = &kinds[listener], *b = &kinds[other];
  if (!(a->body == FG_BODY_MOVING && b->always_solid) && !(b->body == FG_BODY_MOVING && a->always_solid))
    g_array_append_val(partners, other);
}

/* The actors that this one can pass through, and listens for. */
static GArray *find_partners(const FgCompiler *compiler, const FgKind *kinds, const GArray *solids,
                             guint32 listener) {
  GArray *partners = g_array_new(FALSE, FALSE, sizeof(guint32));
  const FgKind *kind = &kinds[listener];
  for (guint32 other = 0; kind->hears_any && other < compiler->header.actor_count; other++)
    add_partner(partners, kinds, listener, other);
  for (guint i = 0; !kind->hears_any && kind->hears_solid && i < solids->len; i++)
    add_partner(partners, kinds, listener, g_array_index(solids, guint32, i));
  for (guint32 i = 0; i < kind->listeners.count; i++)
    add_partner(partners, kinds, listener,
                g_array_index(compiler->tables.listeners, FgListener, kind->listeners.first + i).kind);
  return partners;
}

/* Gives each actor the first circle that holds none of its partners. */
static void choose_circles(const FgCompiler *compiler, FgKind *kinds, const GArray *solids) {
  g_autofree guint32 *taken = g_new0(guint32, compiler->header.actor_count + 1);
  for (guint32 actor = 0; actor < compiler->header.actor_count; actor++) {
    g_autoptr(GArray) partners = find_partners(compiler, kinds, solids, actor);
    for (guint i = 0; i < partners->len; i++) {
      guint32 partner = g_array_index(partners, guint32, i);
      taken[actor] |= partner == actor ? G_MAXUINT32 : partner < actor ? 1U << kinds[partner].circle : 0;
    }
    int circle = g_bit_nth_lsf(~taken[actor] & ((1U << FG_CIRCLE_COUNT) - 1), MIXED_CIRCLE);
    kinds[actor].circle = circle < 0 ? MIXED_CIRCLE : (guint32)circle;
    for (guint i = 0; i < partners->len; i++)
      taken[g_array_index(partners, guint32, i)] |= 1U << kinds[actor].circle;
  }
}

void fg_compile_sensing(FgCompiler *compiler) {
  FgKind *kinds = &g_array_index(compiler->tables.kinds, FgKind, 0);
  g_autoptr(GArray) solids = g_array_new(FALSE, FALSE, sizeof(guint32));
  for (guint32 actor = 0; actor < compiler->header.actor_count; actor++)
    if (kinds[actor].ever_solid)
      g_array_append_val(solids, actor);
  choose_circles(compiler, kinds, solids);
  for (guint32 actor = 0; actor < compiler->header.actor_count; actor++) {
    FgKind *kind = &kinds[actor];
    g_autoptr(GArray) partners = find_partners(compiler, kinds, solids, actor);
    kind->sensed |= kind->body != FG_BODY_MOVING && (kind->hears_any || kind->hears_solid); /* for tiles */
    for (guint i = 0; i < partners->len; i++) {
      FgKind *partner = &kinds[g_array_index(partners, guint32, i)];
      kind->sensed = partner->sensed = TRUE;
      kind->sought_circles |= 1U << partner->circle;
      partner->sought_circles |= 1U << kind->circle;
    }
  }
}

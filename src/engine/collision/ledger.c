#include "engine/collision/ledger.h"

#include "engine/world/report.h"

void fg_ledger_report_full(FgWorld *world, uint32_t slot) {
  fg_report_owner(world, slot, N_("Too many instances touch each other: at most %d contacts are tracked."),
                  FG_MAX_CONTACTS);
}

/* `edges` are the other's solid ones. */
static inline FgParty party_of(uint32_t slot, FgSides side, FgSides edges, bool from_outside) {
  bool met_solid = edges == FG_ALL_SIDES || (from_outside && (edges & fg_opposite_side(side)));
  return (FgParty){slot, FG_NONE, (uint8_t)side, (uint8_t)side, met_solid};
}

static void begin_contact(const FgWorld *world, const FgTouch *touch, FgContact *contact) {
  FgSides side = fg_normal_side(touch->normal), opposite = fg_opposite_side(side);
  int a = fg_owner(world, touch->a)->serial > fg_owner(world, touch->b)->serial;
  *contact = (FgContact){
      .hearing = touch->hearing, .edge = touch->blocks ? (a ? opposite : side) : 0, .fresh = true};
  contact->parties[a] = party_of(touch->a, side, touch->b_solid, touch->from_outside);
  contact->parties[!a] = party_of(touch->b, opposite, touch->a_solid, touch->from_outside);
}

/* Where in the table a search for that pair begins, in either order. */
static inline uint32_t home_of(uint32_t a, uint32_t b) {
  return (uint32_t)fg_mix((uint64_t)(a < b ? a : b) << 32 | (a < b ? b : a));
}

/* The place in the table that holds this contact, or the empty one where it would go. `edge` is that of `a`.
 */
static inline uint32_t *probe(const FgLedger *ledger, uint32_t a, uint32_t b, FgSides edge) {
  for (uint32_t at = home_of(a, b);; at++) {
    uint32_t *place = &ledger->table.items[at & (ledger->table.count - 1)];
    if (*place == FG_NONE)
      return place;
    const FgContact *contact = &ledger->all.items[*place];
    uint32_t older = contact->parties[0].slot, younger = contact->parties[1].slot;
    if (older + younger == a + b && (older == a) | (older == b) &&
        contact->edge == (edge && older == b ? fg_opposite_side(edge) : edge))
      return place;
  }
}

static inline void enter(FgLedger *ledger, uint32_t index) {
  const FgContact *contact = &ledger->all.items[index];
  *probe(ledger, contact->parties[0].slot, contact->parties[1].slot, contact->edge) = index;
}

static void rebuild_table(FgLedger *ledger) {
  uint32_t size = 64;
  while (size < ledger->all.count * 3)
    size *= 2;
  FG_RESERVE(ledger->table, size);
  ledger->table.count = size;
  memset(ledger->table.items, 0xff, size * sizeof *ledger->table.items);
  for (uint32_t i = 0; i < ledger->all.count; i++)
    if (ledger->all.items[i].state == FG_CONTACT_LASTING)
      enter(ledger, i);
}

uint32_t fg_ledger_find(const FgWorld *world, const FgTouch *touch) {
  const FgLedger *ledger = &world->room.space.contacts;
  return ledger->table.count
             ? *probe(ledger, touch->a, touch->b, touch->blocks ? fg_normal_side(touch->normal) : 0)
             : FG_NONE;
}

uint32_t fg_ledger_add(FgWorld *world, const FgTouch *touch) {
  FgLedger *ledger = &world->room.space.contacts;
  if (ledger->all.count >= FG_MAX_CONTACTS) {
    fg_ledger_report_full(world, touch->a);
    return FG_NONE;
  }
  if (ledger->all.count * 2 >= ledger->table.count)
    rebuild_table(ledger);
  begin_contact(world, touch, FG_PUSH(ledger->all));
  enter(ledger, ledger->all.count - 1);
  return ledger->all.count - 1;
}

void fg_ledger_link(FgWorld *world, uint32_t index) {
  FgContact *contacts = world->room.space.contacts.all.items;
  for (int i = 0; i < 2; i++) {
    FgParty *party = &contacts[index].parties[i];
    FgPresence *presence = &fg_owner(world, party->slot)->presence;
    if (presence->last_contact == FG_NONE) {
      presence->first_contact = index;
    } else {
      FgParty *parties = contacts[presence->last_contact].parties;
      parties[parties[1].slot == party->slot].next = index;
    }
    presence->last_contact = index;
    party->next = FG_NONE;
    if (party->met_solid && contacts[index].state == FG_CONTACT_LASTING)
      presence->solid_sides |= party->met_side;
  }
}

static void confirm(FgWorld *world, const FgTouch *touch) {
  FgContact *contact = &world->room.space.contacts.all.items[touch->contact];
  contact->confirmed = true;
  if (contact->fresh)
    return;
  int a = contact->parties[1].slot == touch->a;
  contact->parties[a].side = (uint8_t)fg_normal_side(touch->last_normal);
  contact->parties[!a].side = (uint8_t)fg_opposite_side(contact->parties[a].side);
}

/* Brings a contact up to date, and tells whether it is worth keeping. */
static bool review(FgWorld *world, FgContact *contact) {
  FgLiveOwner *older = fg_owner(world, contact->parties[0].slot),
              *younger = fg_owner(world, contact->parties[1].slot);
  older->presence.first_contact = older->presence.last_contact = FG_NONE;
  younger->presence.first_contact = younger->presence.last_contact = FG_NONE;
  older->presence.solid_sides = younger->presence.solid_sides = 0;
  if (contact->state == FG_CONTACT_ENDED)
    return false;
  bool both_asleep = older->presence.body == FG_NONE && younger->presence.body == FG_NONE;
  bool lasts = (contact->confirmed || both_asleep) && (older->flags & younger->flags & FG_ALIVE);
  contact->confirmed = contact->fresh = false;
  if (lasts)
    return true;
  if (!(contact->hearing & FG_HEARS_END) || !((older->flags | younger->flags) & FG_ALIVE))
    return false;
  contact->state = FG_CONTACT_ENDED;
  older->flags |= older->flags & FG_ALIVE ? 0 : FG_REMEMBERED;
  younger->flags |= younger->flags & FG_ALIVE ? 0 : FG_REMEMBERED;
  return true;
}

void fg_ledger_close_frame(FgWorld *world) {
  FgLedger *ledger = &world->room.space.contacts;
  if (!ledger->all.count)
    return;
  FG_EACH_ITEM (touch, world->room.space.touches)
    if (touch->lasts && touch->contact != FG_NONE)
      confirm(world, touch);
  uint32_t kept = 0;
  bool all_last = true;
  FG_EACH_ITEM (contact, ledger->all) {
    bool is_kept = review(world, contact);
    all_last &= is_kept & (contact->state == FG_CONTACT_LASTING);
    if (is_kept)
      ledger->all.items[kept++] = *contact;
  }
  ledger->all.count = kept;
  for (uint32_t i = 0; i < kept; i++)
    fg_ledger_link(world, i);
  if (!all_last)
    rebuild_table(ledger);
}

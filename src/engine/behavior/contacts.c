#include "engine/behavior/contacts.h"

#include "engine/script/scripts.h"

/* `counted` holds the sides on which a solid has had its say, and gains this one. */
static inline bool matches(const FgWorld *world, const FgRule *rule, const FgParty *own, uint32_t other,
                           uint32_t *counted) {
  const FgOperand *operands = fg_call_operands(world, &rule->event);
  if (!(own->side & (operands[1].index < 4 ? 1U << operands[1].index : FG_ALL_SIDES)))
    return false;
  if (operands[0].form == FG_WHO_KIND)
    return fg_owner_is(world, other, operands[0].index);
  if (operands[0].form != FG_WHO_SOLID)
    return true;
  if (!own->met_solid || (*counted & own->met_side))
    return false;
  *counted |= own->met_side;
  return true;
}

static void note_solid(FgWorld *world, const FgParty *own) {
  if (own->met_solid)
    fg_owner(world, own->slot)->presence.solid_sides |= own->met_side;
}

static bool has_nothing_to_run(const FgWorld *world, uint32_t slot) {
  return !fg_owner_kind(world, slot)->rules[FG_PHASE_COLLISION].count &&
         !(fg_owner(world, slot)->flags & FG_SCRIPTED);
}

static void run_party(FgContext *context, const FgParty *own) {
  FgWorld *world = context->world;
  FgSpan rules = fg_owner_kind(world, own->slot)->rules[FG_PHASE_COLLISION];
  /* One that the other side has removed still has its say; one that removes itself has had it. */
  bool was_alive = fg_is_alive(world, own->slot);
  FG_OBSERVE(world, meets, context, own->side, own->met_solid);
  if (fg_owner(world, own->slot)->flags & FG_SCRIPTED)
    fg_scripts_hit(context);
  for (uint32_t i = 0; i < rules.count && fg_is_alive(world, own->slot) == was_alive; i++) {
    uint32_t counted = fg_owner(world, own->slot)->presence.solid_sides;
    context->rule = &world->cartridge->rules[rules.first + i];
    if (matches(world, context->rule, own, context->other, &counted))
      fg_context_run(context);
  }
  note_solid(world, own);
}

void fg_contacts_run_begun(FgWorld *world, const FgContact *contact, FgVector normal) {
  uint32_t older = contact->parties[0].slot, younger = contact->parties[1].slot;
  if (has_nothing_to_run(world, older) && has_nothing_to_run(world, younger) && !world->observer) {
    note_solid(world, &contact->parties[0]);
    note_solid(world, &contact->parties[1]);
    return;
  }
  FgContext contexts[] = {
      {world, NULL, older, younger, .normal = normal, .other_velocity = fg_cell_pair(world, younger, FG_VX)},
      {world, NULL, younger, older, .normal = fg_scale(normal, -1),
       .other_velocity = fg_cell_pair(world, older, FG_VX)},
  };
  run_party(&contexts[0], &contact->parties[0]);
  run_party(&contexts[1], &contact->parties[1]);
}

/* Runs the behavior for the owner's contacts in that state, oldest first. */
static void run_contacts(FgContext *context, FgContactState state, uint32_t counted) {
  FgWorld *world = context->world;
  uint32_t index = fg_owner(world, context->self)->presence.first_contact;
  while (index != FG_NONE && fg_is_alive(world, context->self)) {
    const FgContact *contact = &world->room.space.contacts.all.items[index];
    int party = contact->parties[1].slot == context->self;
    const FgParty *own = &contact->parties[party];
    index = own->next;
    context->other = contact->parties[!party].slot;
    if (contact->state != state || (state == FG_CONTACT_LASTING && !fg_is_alive(world, context->other)) ||
        !matches(world, context->rule, own, context->other, &counted))
      continue;
    context->normal = fg_side_normal(own->side);
    context->other_velocity = fg_cell_pair(world, context->other, FG_VX);
    if (fg_context_run(context) && state == FG_CONTACT_LASTING)
      return;
  }
}

bool fg_contacts_has_lasting(const FgWorld *world, uint32_t slot, const FgRule *rule) {
  for (uint32_t index = fg_owner(world, slot)->presence.first_contact; index != FG_NONE;) {
    const FgContact *contact = &world->room.space.contacts.all.items[index];
    int party = contact->parties[1].slot == slot;
    uint32_t other = contact->parties[!party].slot;
    if (contact->state == FG_CONTACT_LASTING &&
        matches(world, rule, &contact->parties[party], other, &(uint32_t){0}) && fg_is_alive(world, other))
      return true;
    index = contact->parties[party].next;
  }
  return false;
}

void fg_contacts_run_lasting(FgContext *context) {
  run_contacts(context, FG_CONTACT_LASTING, 0);
}

void fg_contacts_run_ended(FgContext *context) {
  run_contacts(context, FG_CONTACT_ENDED, fg_owner(context->world, context->self)->presence.solid_sides);
}

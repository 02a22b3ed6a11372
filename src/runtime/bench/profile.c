#include "runtime/bench/profile.h"

#include "engine/behavior/context.h"

#include <glib/gi18n-lib.h>
#include <time.h>

typedef struct {
  char *name;
  int64_t time;
} Account;

/* What is running inside what. Time goes to the innermost. */
typedef struct {
  GArray *accounts; /* Account, by the cartridge's index */
  GArray *running;  /* those indices */
  int64_t since;
} Ledger;

struct FgProfile {
  FgObserver observer;
  int64_t (*clock)(void);
  const FgCartridge *cartridge; /* only to tell when it changes */
  Ledger ledgers[FG_COST_KIND_COUNT];
  guint frames;
};

static const char *const step_names[FG_STEP_DONE] = {
    N_("Scene change"),     N_("Input"),      N_("Behaviors"),         N_("Physics"),
    N_("Property changes"), N_("Collisions"), N_("Camera and labels"), N_("Cleanup")};

static int64_t read_system_clock(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

static Ledger *settle(FgProfile *profile, FgCostKind kind) {
  Ledger *ledger = &profile->ledgers[kind];
  int64_t now = profile->clock();
  if (ledger->running->len)
    g_array_index(ledger->accounts, Account, g_array_index(ledger->running, guint, ledger->running->len - 1))
        .time += now - ledger->since;
  ledger->since = now;
  return ledger;
}

static void enter(FgProfile *profile, FgCostKind kind, guint index, const char *name) {
  Ledger *ledger = settle(profile, kind);
  if (index >= ledger->accounts->len)
    g_array_set_size(ledger->accounts, index + 1);
  Account *account = &g_array_index(ledger->accounts, Account, index);
  account->name = account->name ? account->name : g_strdup(name);
  g_array_append_val(ledger->running, index);
}

static void leave(FgProfile *profile, FgCostKind kind) {
  GArray *running = settle(profile, kind)->running;
  g_array_set_size(running, MAX(running->len, 1) - 1);
}

static void start_afresh(FgProfile *profile) {
  for (FgCostKind kind = 0; kind < FG_COST_KIND_COUNT; kind++) {
    g_array_set_size(profile->ledgers[kind].accounts, 0);
    g_array_set_size(profile->ledgers[kind].running, 0);
  }
  profile->frames = 0;
}

static void on_step(void *data, const FgWorld *world, FgFrameStep step) {
  FgProfile *profile = data;
  if (step == FG_STEP_SCENE && profile->cartridge != world->cartridge)
    start_afresh(profile);
  profile->cartridge = world->cartridge;
  leave(profile, FG_COST_STEP);
  if (step == FG_STEP_DONE)
    profile->frames++;
  else
    enter(profile, FG_COST_STEP, step, _(step_names[step]));
}

static void on_turn(void *profile, const FgWorld *world, uint32_t slot, bool begins) {
  uint32_t kind = fg_owner(world, slot)->kind;
  if (begins)
    enter(profile, FG_COST_ACTOR, kind, fg_kind_name(world->cartridge, kind));
  else
    leave(profile, FG_COST_ACTOR);
}

/* Within a turn, the owner's time is being counted already. */
static void on_behavior(void *profile, const FgContext *context, FgRunMoment moment) {
  if (!context->turn_flags && moment != FG_RUN_HOLDS && moment != FG_RUN_STOPPED)
    on_turn(profile, context->world, context->self, moment != FG_RUN_ENDS);
}

static void on_script(void *profile, const FgContext *context, uint32_t script, bool begins) {
  const FgCartridge *cartridge = context->world->cartridge;
  const FgCompiledScript *compiled = &cartridge->scripts[script];
  if (context->self == FG_NONE)
    return;
  on_turn(profile, context->world, context->self, begins);
  if (begins)
    enter(profile, FG_COST_SCRIPT, script,
          fg_cartridge_string(cartridge,
                              compiled->id ? compiled->name : cartridge->rules[compiled->rule].where));
  else
    leave(profile, FG_COST_SCRIPT);
}

static void clear_account(void *account) {
  g_free(((Account *)account)->name);
}

FgProfile *fg_profile_new(int64_t (*clock)(void)) {
  FgProfile *profile = g_new(FgProfile, 1);
  *profile =
      (FgProfile){{profile, on_step, on_turn, on_behavior, on_script}, clock ? clock : read_system_clock};
  for (FgCostKind kind = 0; kind < FG_COST_KIND_COUNT; kind++) {
    profile->ledgers[kind] =
        (Ledger){g_array_new(FALSE, TRUE, sizeof(Account)), g_array_new(FALSE, FALSE, sizeof(guint))};
    g_array_set_clear_func(profile->ledgers[kind].accounts, clear_account);
  }
  return profile;
}

void fg_profile_free(FgProfile *profile) {
  for (FgCostKind kind = 0; kind < FG_COST_KIND_COUNT; kind++) {
    g_array_unref(profile->ledgers[kind].accounts);
    g_array_unref(profile->ledgers[kind].running);
  }
  g_free(profile);
}

FgObserver *fg_profile_observer(FgProfile *profile) {
  return &profile->observer;
}

guint fg_profile_count_frames(const FgProfile *profile) {
  return profile->frames;
}

static void clear_cost(void *cost) {
  g_free(((FgCost *)cost)->name);
}

static int compare_costs(const void *first, const void *second) {
  const FgCost *a = first, *b = second;
  if (a->kind != b->kind || a->kind == FG_COST_STEP)
    return (int)a->kind - (int)b->kind;
  return (a->milliseconds < b->milliseconds) - (a->milliseconds > b->milliseconds);
}

GArray *fg_profile_take(FgProfile *profile) {
  GArray *costs = g_array_new(FALSE, FALSE, sizeof(FgCost));
  g_array_set_clear_func(costs, clear_cost);
  for (FgCostKind kind = 0; kind < FG_COST_KIND_COUNT; kind++) {
    for (guint i = 0; i < profile->ledgers[kind].accounts->len; i++) {
      Account *account = &g_array_index(profile->ledgers[kind].accounts, Account, i);
      FgCost cost = {kind, g_steal_pointer(&account->name),
                     (double)account->time / 1e6 / MAX(profile->frames, 1)};
      if (cost.name)
        g_array_append_val(costs, cost);
    }
  }
  g_array_sort(costs, compare_costs); /* which is stable */
  start_afresh(profile);
  return costs;
}

/* A member lies in the cell that holds its top left corner. A cell is twice as wide as the largest member, so
 * all of a member's partners are in a square of four. Each member looks there, and only then enters its own
 * cell.
 *
 * Whether a cell is empty, and whether two boxes meet, cannot be predicted. So the loops never branch on
 * that: they write an entry in any case, and count it only if it is wanted. */
#include "engine/collision/crowd.h"

enum { CELLS_PER_MEMBER = 4, FEWEST_CELLS = 16, AT_ONCE = 128, MOST_LEADS = AT_ONCE * 4 * FG_CIRCLE_COUNT };

/* A giant is more than this many times the geometric mean in size. */
enum { GIANT_DOUBLINGS = 2, MANTISSA_BITS = 23 };

#define SMALLEST_SIZE 1.0F
#define LARGEST_SIZE 1e9F

/* One circle's cells. The plane wraps round onto them, so far-off members may share one. */
typedef struct {
  uint32_t *cells;
  uint32_t mask, row_length;
} Table;

/* `member` has yet to be compared with the chain that begins at `chain`. */
typedef struct {
  uint32_t member, chain;
} Lead;

/* A box that has overflowed has the largest size. */
static inline float size_of(const FgMember *member) {
  float width = member->right - member->left, height = member->bottom - member->top;
  width = width < LARGEST_SIZE ? width : LARGEST_SIZE;
  height = height < LARGEST_SIZE ? height : LARGEST_SIZE;
  width = width > SMALLEST_SIZE ? width : SMALLEST_SIZE;
  return width > height ? width : height;
}

/* A float's bits are close to its logarithm. */
typedef union {
  float size;
  uint32_t bits;
} Logarithm;

void fg_crowd_expel_giants(FgCrowd *crowd, FgIndexArray *giants) {
  uint64_t sum = 0;
  uint32_t largest = 0, kept = 0;
  FG_EACH_ITEM (member, crowd->members) {
    uint32_t bits = (Logarithm){size_of(member)}.bits;
    sum += bits;
    largest = bits > largest ? bits : largest;
  }
  crowd->largest = (Logarithm){.bits = largest}.size;
  uint32_t mean = crowd->members.count ? (uint32_t)(sum / crowd->members.count) : 0;
  float limit = fminf((Logarithm){.bits = mean + (GIANT_DOUBLINGS << MANTISSA_BITS)}.size, LARGEST_SIZE / 2);
  if (crowd->largest <= limit)
    return;
  crowd->largest = SMALLEST_SIZE;
  FG_EACH_ITEM (member, crowd->members) {
    float size = size_of(member);
    if (size > limit) {
      *FG_PUSH(*giants) = member->body;
      continue;
    }
    crowd->largest = size > crowd->largest ? size : crowd->largest;
    crowd->members.items[kept++] = *member;
  }
  crowd->members.count = kept;
}

/* Gives a bit for each circle that has members. */
static uint32_t lay_out_tables(FgCrowd *crowd, Table tables[FG_CIRCLE_COUNT]) {
  enum { TALLY_BITS = 32 };
  uint64_t tallies[2] = {0}; /* Two counts in each keep them in registers. */
  FG_EACH_ITEM (member, crowd->members) {
    uint64_t one = UINT64_C(1) << (member->circle & 1) * TALLY_BITS;
    tallies[0] += member->circle & 2 ? 0 : one;
    tallies[1] += member->circle & 2 ? one : 0;
  }
  uint32_t sizes[FG_CIRCLE_COUNT], total = 0, used = 0;
  for (uint32_t circle = 0; circle < FG_CIRCLE_COUNT; circle++) {
    uint32_t count = (uint32_t)(tallies[circle / 2] >> circle % 2 * TALLY_BITS);
    for (sizes[circle] = FEWEST_CELLS; sizes[circle] < count * CELLS_PER_MEMBER;)
      sizes[circle] *= 2;
    total += sizes[circle];
    used |= (uint32_t)(count > 0) << circle;
  }
  FG_RESERVE(crowd->cells, total);
  uint32_t *cells = memset(crowd->cells.items, 0, total * sizeof *cells);
  /* Rows that are the golden ratio apart spread a world of any shape evenly. */
  for (uint32_t circle = 0; circle < FG_CIRCLE_COUNT; cells += sizes[circle++])
    tables[circle] = (Table){cells, sizes[circle] - 1, (uint32_t)(sizes[circle] * 0.618034) | 1};
  return used;
}

/* The offset makes truncation round down. Everything beyond the limit shares the outermost cells. */
static inline uint32_t half_cell_of(float coordinate, double scale) {
  return (uint32_t)(int32_t)fg_clamp(coordinate * scale + 0x1p29, 1, 0x1p30);
}

static inline Lead *add_lead(Lead *end, uint32_t member, uint32_t chain) {
  *end = (Lead){member, chain};
  return end + (chain != 0);
}

static uint32_t look_and_enter(FgCrowd *crowd, const Table *tables, uint32_t used, FgSpan span, Lead *leads) {
  FgMember *members = crowd->members.items;
  double scale = 0.999 / crowd->largest; /* The rest is room for rounding. */
  Lead *end = leads;
  for (uint32_t i = span.first; i < span.first + span.count; i++) {
    FgMember *member = &members[i];
    uint32_t x = half_cell_of(member->left, scale), y = half_cell_of(member->top, scale);
    Table own = tables[member->circle];
    for (uint32_t sought = member->sought & used; sought; sought &= sought - 1) {
      Table table = tables[__builtin_ctz(sought)];
      uint32_t above = (y - 1) / 2 * table.row_length + (x - 1) / 2, below = above + table.row_length;
      end = add_lead(end, i, table.cells[above & table.mask]);
      end = add_lead(end, i, table.cells[(above + 1) & table.mask]);
      end = add_lead(end, i, table.cells[below & table.mask]);
      end = add_lead(end, i, table.cells[(below + 1) & table.mask]);
    }
    uint32_t *cell = &own.cells[(y / 2 * own.row_length + x / 2) & own.mask];
    member->next = *cell;
    *cell = i + 1;
  }
  return (uint32_t)(end - leads);
}

/* Takes each lead one step along its chain. Gives how many pairs that has found. */
static uint32_t follow(const FgMember *members, Lead *leads, uint32_t *lead_count, FgBodyPair *pairs) {
  Lead *end = leads;
  uint32_t found = 0;
  for (const Lead *lead = leads, *last = leads + *lead_count; lead < last; lead++) {
    const FgMember *a = &members[lead->member], *b = &members[lead->chain - 1];
    pairs[found] = (FgBodyPair){a->body, b->body};
    found += (a->left <= b->right) & (b->left <= a->right) & (a->top <= b->bottom) & (b->top <= a->bottom);
    end = add_lead(end, lead->member, b->next);
  }
  *lead_count = (uint32_t)(end - leads);
  return found;
}

bool fg_crowd_find_pairs(FgCrowd *crowd, bool (*visit)(void *data, const FgBodyPair *pairs, uint32_t count),
                         void *data) {
  Table tables[FG_CIRCLE_COUNT];
  Lead leads[MOST_LEADS];
  FgBodyPair pairs[MOST_LEADS];
  uint32_t used = lay_out_tables(crowd, tables), total = crowd->members.count;
  bool goes_on = true;
  for (uint32_t first = 0; first < total && goes_on; first += AT_ONCE) {
    FgSpan span = {first, total - first < AT_ONCE ? total - first : AT_ONCE};
    for (uint32_t count = look_and_enter(crowd, tables, used, span, leads); count && goes_on;)
      goes_on = visit(data, pairs, follow(crowd->members.items, leads, &count, pairs));
  }
  crowd->members.count = 0;
  return goes_on;
}

/* A member lies in the cell that holds its top left corner. A cell is twice as wide as the largest member, so
 * all of a member's partners are in a square of four. Each member looks there, and only then enters its own
 * cell.
 *
 * Whether a cell is empty, and whether two boxes meet, cannot be predicted. So the loops never branch on
 * that: they write an entry in any case, and count it only if it is wanted. */
#include "engine/collision/crowd.h"

enum { CELLS_PER_MEMBER = 3, FEWEST_CELLS = 16, AT_ONCE = 256, MOST_LEADS = AT_ONCE * 4 };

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

/* A positive float's bits are in its order, and close to its logarithm. */
typedef union {
  float size;
  uint32_t bits;
} Logarithm;

/* A box that has overflowed comes out larger than any other. */
static inline uint32_t size_of(const FgMember *member) {
  uint32_t width = (Logarithm){member->right - member->left}.bits,
           height = (Logarithm){member->bottom - member->top}.bits;
  uint32_t longer = width > height ? width : height, least = (Logarithm){SMALLEST_SIZE}.bits;
  return longer > least ? longer : least;
}

void fg_crowd_expel_giants(FgCrowd *crowd, FgIndexArray *giants) {
  uint64_t sum = 0;
  uint32_t largest = 0, tags = 0, kept = 0;
  FG_EACH_ITEM (member, crowd->members) {
    uint32_t size = size_of(member);
    sum += size;
    largest = size > largest ? size : largest;
    tags |= member->tag;
  }
  crowd->circles = tags % (1U << FG_CIRCLE_COUNT);
  uint64_t limit = sum / (crowd->members.count + !crowd->members.count) + (GIANT_DOUBLINGS << MANTISSA_BITS);
  limit = limit < (Logarithm){LARGEST_SIZE}.bits ? limit : (Logarithm){LARGEST_SIZE}.bits;
  if (largest > limit) {
    largest = 0;
    FG_EACH_ITEM (member, crowd->members) {
      uint32_t size = size_of(member);
      if (size > limit) {
        *FG_PUSH(*giants) = fg_member_body(member);
        continue;
      }
      largest = size > largest ? size : largest;
      crowd->members.items[kept++] = *member;
    }
    crowd->members.count = kept;
  }
  crowd->largest = (Logarithm){.bits = largest}.size;
}

static Table clear_table(FgCrowd *crowd) {
  uint32_t size = FEWEST_CELLS;
  while (size < crowd->members.count * CELLS_PER_MEMBER)
    size *= 2;
  FG_RESERVE(crowd->cells, size);
  /* Rows that are the golden ratio apart spread a world of any shape evenly. */
  return (Table){memset(crowd->cells.items, 0, size * sizeof(uint32_t)), size - 1,
                 (uint32_t)(size * 0.618034) | 1};
}

/* The offset makes truncation round down. Everything beyond the limit shares the outermost cells. */
static inline uint32_t half_cell_of(float coordinate, double scale) {
  return (uint32_t)(int32_t)fg_clamp(coordinate * scale + 0x1p29, 1, 0x1p30);
}

static inline Lead *add_lead(Lead *end, uint32_t member, uint32_t chain) {
  *end = (Lead){member, chain};
  return end + (chain != 0);
}

static uint32_t look_and_enter(FgCrowd *crowd, Table table, uint32_t circle, FgSpan span, Lead *leads) {
  double scale = 0.999 / crowd->largest; /* The rest is room for rounding. */
  uint32_t enters = 1U << circle, looks = enters << FG_CIRCLE_COUNT;
  FgMember *member = &crowd->members.items[span.first];
  Lead *end = leads;
  for (uint32_t i = span.first; i < span.first + span.count; i++, member++) {
    uint32_t tag = member->tag, x = half_cell_of(member->left, scale), y = half_cell_of(member->top, scale);
    if (tag & looks) {
      uint32_t above = (y - 1) / 2 * table.row_length + (x - 1) / 2, below = above + table.row_length;
      end = add_lead(end, i, table.cells[above & table.mask]);
      end = add_lead(end, i, table.cells[(above + 1) & table.mask]);
      end = add_lead(end, i, table.cells[below & table.mask]);
      end = add_lead(end, i, table.cells[(below + 1) & table.mask]);
    }
    if (tag & enters) {
      uint32_t *cell = &table.cells[(y / 2 * table.row_length + x / 2) & table.mask];
      member->next = *cell;
      *cell = i + 1;
    }
  }
  return (uint32_t)(end - leads);
}

/* Takes each lead one step along its chain. Gives how many pairs that has found. */
static uint32_t follow(const FgMember *members, Lead *leads, uint32_t *lead_count, FgBodyPair *pairs) {
  Lead *end = leads;
  uint32_t found = 0;
  for (const Lead *lead = leads, *last = leads + *lead_count; lead < last; lead++) {
    const FgMember *a = &members[lead->member], *b = &members[lead->chain - 1];
    pairs[found] = (FgBodyPair){fg_member_body(a), fg_member_body(b)};
    found += (a->left <= b->right) & (b->left <= a->right) & (a->top <= b->bottom) & (b->top <= a->bottom);
    end = add_lead(end, lead->member, b->next);
  }
  *lead_count = (uint32_t)(end - leads);
  return found;
}

/* Finds the pairs whose earlier member is in that circle. */
static bool search_circle(FgCrowd *crowd, uint32_t circle, FgPairVisitor visit, void *data) {
  if (!crowd->members.count)
    return true;
  Table table = clear_table(crowd);
  Lead leads[MOST_LEADS];
  FgBodyPair pairs[MOST_LEADS];
  for (uint32_t first = 0, total = crowd->members.count; first < total; first += AT_ONCE) {
    FgSpan span = {first, total - first < AT_ONCE ? total - first : AT_ONCE};
    for (uint32_t count = look_and_enter(crowd, table, circle, span, leads); count;)
      if (!visit(data, pairs, follow(crowd->members.items, leads, &count, pairs)))
        return false;
  }
  return true;
}

bool fg_crowd_find_pairs(FgCrowd *crowd, FgPairVisitor visit, void *data) {
  bool goes_on = true;
  for (uint32_t circles = crowd->circles; circles && goes_on; circles &= circles - 1)
    goes_on = search_circle(crowd, (uint32_t)__builtin_ctz(circles), visit, data);
  crowd->members.count = 0;
  return goes_on;
}

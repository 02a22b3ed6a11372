#include "engine/motion/search.h"

#include "engine/motion/targets.h"

enum {
  MOST_NODES = 40000,
  MOST_NODES_TO_REFINE = 8000,
  BUCKET_COUNT = 1 << 17,
  STRAIGHT = 12,
  DIAGONAL = 17,
  LOOK_AHEAD = 32,
  RAY_WORK = 8,
  USUAL_STEP = 16,
  FINEST_STEP = 4,
};

#define FARTHEST 1e7

typedef struct {
  FgWorld *world;
  FgMotionScratch *scratch;
  FgProbe walker, body; /* the second is at least a step wide, so that no thin wall lies between two nodes */
  FgVector start, goal;
  FgBox bounds;
  FgVector origin, step;
  uint32_t work;
  uint32_t nearest, nearest_estimate;
} Search;

static FgSearchNode *node_at(const Search *search, uint32_t index) {
  return &search->scratch->nodes.items[index];
}

static FgVector place_of(const Search *search, const FgSearchNode *node) {
  return fg_add(search->origin, (FgVector){node->column * search->step.x, node->row * search->step.y});
}

static bool is_clear(Search *search, const FgProbe *probe, FgVector from, FgVector to) {
  search->work += RAY_WORK;
  return fg_query_ray(search->world, probe, from, to) >= 1;
}

static uint32_t find_node(Search *search, int32_t column, int32_t row) {
  FgMotionScratch *scratch = search->scratch;
  uint32_t bucket = ((uint32_t)column * 0x9e3779b1U + (uint32_t)row * 0x85ebca77U) >> 15;
  for (; scratch->buckets[bucket]; bucket = (bucket + 1) % BUCKET_COUNT) {
    const FgSearchNode *known = node_at(search, scratch->buckets[bucket] - 1);
    if (known->column == column && known->row == row)
      return scratch->buckets[bucket] - 1;
  }
  FgSearchNode *node = FG_PUSH(scratch->nodes);
  *node = (FgSearchNode){column, row, bucket, FG_NONE, UINT32_MAX};
  FgVector at = place_of(search, node);
  node->blocked = !fg_box_contains(search->bounds, (FgBox){at, at}) ||
                  fg_query_solid(search->world, &search->body, at, true);
  search->work++;
  scratch->buckets[bucket] = scratch->nodes.count;
  return scratch->nodes.count - 1;
}

static uint32_t estimate(const Search *search, FgVector from, FgVector to) {
  double across = fabs(to.x - from.x) / search->step.x, down = fabs(to.y - from.y) / search->step.y;
  return (uint32_t)(fg_max(across, down) * STRAIGHT + fg_min(across, down) * (DIAGONAL - STRAIGHT));
}

/* The frontier is a binary heap of the estimated total above the node's inverted index, so that among equals
 * the newest goes first. */
static void offer(Search *search, uint32_t index, uint32_t parent, uint32_t cost) {
  FgSearchNode *node = node_at(search, index);
  if (node->blocked || node->closed || cost >= node->cost)
    return;
  node->cost = cost;
  node->parent = parent;
  uint64_t key = (uint64_t)(cost + estimate(search, place_of(search, node), search->goal)) << 32 | ~index;
  (void)FG_PUSH(search->scratch->frontier);
  uint64_t *heap = search->scratch->frontier.items;
  uint32_t hole = search->scratch->frontier.count - 1;
  for (; hole && heap[(hole - 1) / 2] > key; hole = (hole - 1) / 2)
    heap[hole] = heap[(hole - 1) / 2];
  heap[hole] = key;
}

static uint32_t take_best(Search *search) {
  uint64_t *heap = search->scratch->frontier.items;
  uint32_t count = --search->scratch->frontier.count, hole = 0, best = ~(uint32_t)heap[0];
  for (uint32_t child = 1; child < count; hole = child, child = 2 * child + 1) {
    child += child + 1 < count && heap[child + 1] < heap[child];
    if (heap[child] >= heap[count])
      break;
    heap[hole] = heap[child];
  }
  heap[hole] = heap[count];
  return best;
}

static void offer_first_nodes(Search *search) {
  int32_t column = (int32_t)floor((search->start.x - search->origin.x) / search->step.x);
  int32_t row = (int32_t)floor((search->start.y - search->origin.y) / search->step.y);
  for (int i = 0; i < 16; i++) {
    uint32_t index = find_node(search, column - 1 + i % 4, row - 1 + i / 4);
    FgVector at = place_of(search, node_at(search, index));
    if (!node_at(search, index)->blocked && is_clear(search, &search->walker, search->start, at))
      offer(search, index, FG_NONE, estimate(search, search->start, at));
  }
}

static void expand(Search *search, uint32_t index) {
  static const int8_t sides[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  FgSearchNode node = *node_at(search, index);
  bool open[4];
  for (int i = 0; i < 4; i++) {
    uint32_t next = find_node(search, node.column + sides[i][0], node.row + sides[i][1]);
    open[i] = !node_at(search, next)->blocked;
    offer(search, next, index, node.cost + STRAIGHT);
  }
  for (int i = 0; i < 4; i++) {
    const int8_t *a = sides[i], *b = sides[(i + 1) % 4];
    if (open[i] && open[(i + 1) % 4])
      offer(search, find_node(search, node.column + a[0] + b[0], node.row + a[1] + b[1]), index,
            node.cost + DIAGONAL);
  }
}

/* The walker need not fit at the goal, which may be someone smaller in a corner. */
static bool is_beside_goal(Search *search, FgVector at) {
  FgVector reach = fg_add(search->walker.shape.half, search->step);
  FgProbe point = search->walker;
  point.shape = (FgShape){0};
  return fabs(at.x - search->goal.x) <= reach.x && fabs(at.y - search->goal.y) <= reach.y &&
         is_clear(search, &point, at, search->goal);
}

/* Leaves in `nearest` the node to walk to, and tells whether that is beside the goal. */
static bool explore(Search *search, uint32_t most_nodes) {
  FgMotionScratch *scratch = search->scratch;
  FG_EACH_ITEM (node, scratch->nodes)
    scratch->buckets[node->bucket] = 0;
  scratch->nodes.count = scratch->frontier.count = 0;
  search->nearest = search->nearest_estimate = FG_NONE;
  search->body = search->walker;
  search->body.shape.half = (FgVector){fg_max(search->walker.shape.half.x, search->step.x / 2),
                                       fg_max(search->walker.shape.half.y, search->step.y / 2)};
  offer_first_nodes(search);
  while (scratch->frontier.count && scratch->nodes.count < most_nodes) {
    uint32_t index = take_best(search);
    if (node_at(search, index)->closed)
      continue;
    node_at(search, index)->closed = true;
    FgVector at = place_of(search, node_at(search, index));
    uint32_t left = estimate(search, at, search->goal);
    bool found = is_beside_goal(search, at);
    if (found || left < search->nearest_estimate) {
      search->nearest = index;
      search->nearest_estimate = left;
    }
    if (found)
      return true;
    expand(search, index);
  }
  return false;
}

static double fit_step(double step, double half) {
  while (step > 2 * half && step >= 2 * FINEST_STEP)
    step /= 2;
  return fg_max(step, FINEST_STEP);
}

/* With tiles, nodes lie at their middles and edges, so a walker as wide as a corridor finds it. */
static void lay_lattice(Search *search) {
  const FgCartridge *cartridge = search->world->cartridge;
  FgSpan layers = fg_owner_kind(search->world, FG_SCENE_SLOT)->layers;
  FgVector step = {USUAL_STEP, USUAL_STEP}, half = search->walker.shape.half;
  for (uint32_t i = 0; i < layers.count; i++) {
    const FgCompiledLayer *layer = &cartridge->layers[layers.first + i];
    if (layer->collides && layer->chunks.count) {
      search->origin = (FgVector){fmod(layer->x, layer->cell_width), fmod(layer->y, layer->cell_height)};
      step = (FgVector){layer->cell_width / 2, layer->cell_height / 2};
    }
  }
  double least_half = fg_min(half.x, half.y);
  search->step = (FgVector){fit_step(step.x, least_half), fit_step(step.y, least_half)};
}

/* Keeps only the places at which the walker must turn. */
static void pull_tight(Search *search, bool found, FgRoute *route) {
  FgMotionScratch *scratch = search->scratch;
  scratch->trail.count = 0;
  if (found)
    *FG_PUSH(scratch->trail) = search->goal;
  for (uint32_t index = search->nearest; index != FG_NONE; index = node_at(search, index)->parent)
    *FG_PUSH(scratch->trail) = place_of(search, node_at(search, index));
  FgVector from = search->start;
  uint32_t left = scratch->trail.count;
  while (left && route->count < FG_MOST_WAYPOINTS) {
    left--;
    for (int ahead = 0; left && ahead < LOOK_AHEAD &&
                        is_clear(search, &search->walker, from, scratch->trail.items[left - 1]);
         ahead++)
      left--;
    from = route->waypoints[route->count++] = scratch->trail.items[left];
  }
  route->reaches = found && !left;
  route->partial = left > 0;
}

uint32_t fg_search_route(FgWorld *world, const FgProbe *walker, FgVector start, FgRoute *route) {
  FgMotionScratch *scratch = &world->motion_scratch;
  Search search = {world, scratch, *walker, .start = start, .goal = route->goal};
  route->count = route->next = 0;
  route->reaches = route->partial = false;
  if (fg_length(start) > FARTHEST || fg_length(route->goal) > FARTHEST)
    return 0;
  if (!scratch->buckets)
    scratch->buckets = fg_allocate(BUCKET_COUNT, sizeof *scratch->buckets);
  lay_lattice(&search);
  search.bounds = (FgBox){{0, 0}, fg_cell_pair(world, FG_SCENE_SLOT, FG_WIDTH)};
  search.bounds = fg_box_union(search.bounds, fg_box_around(start, search.step));
  search.bounds = fg_box_union(search.bounds, fg_box_around(route->goal, search.step));
  bool found = explore(&search, MOST_NODES);
  /* A gap that is only just wide enough may lie between the nodes. */
  while (!found && scratch->nodes.count < MOST_NODES_TO_REFINE && search.step.x >= 2 * FINEST_STEP &&
         search.step.y >= 2 * FINEST_STEP) {
    search.step = fg_scale(search.step, 0.5);
    found = explore(&search, MOST_NODES);
  }
  pull_tight(&search, found, route);
  return search.work;
}

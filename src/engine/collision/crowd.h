/* Finds the pairs among many small boxes that all move. It is made anew for each search, and is several times
 * as fast as the grid, which must suit boxes of every size and let them be removed.
 *
 * Each member is in one of a few circles, and names those in which it looks for partners. So a heap of shots
 * that care nothing for each other makes no pairs. */
#pragma once

#include "engine/array.h"
#include "engine/cartridge.h"
#include "engine/collision/geometry.h"

/* Rounding to floats never parts two boxes that meet, but it may join two that just miss. */
typedef struct {
  float left, top, right, bottom;
  uint32_t next; /* in its cell: 1 + an index, or 0 */
  uint32_t tag;  /* its body, and below that a bit for each circle that it seeks, and one for its own */
} FgMember;

typedef struct {
  FG_ARRAY(FgMember) members;
  FgIndexArray cells; /* 1 + the last member to enter each, or 0 */
  float largest;
  uint32_t circles; /* a bit for each that has members */
} FgCrowd;

typedef struct {
  uint32_t a, b;
} FgBodyPair;

/* `sought` has a bit for each circle. If one of two members seeks the other, the reverse must hold too. */
static inline FgMember fg_member(FgBox box, uint32_t body, uint32_t circle, uint32_t sought) {
  return (FgMember){(float)box.low.x,
                    (float)box.low.y,
                    (float)box.high.x,
                    (float)box.high.y,
                    0,
                    (body << FG_CIRCLE_COUNT | sought) << FG_CIRCLE_COUNT | 1U << circle};
}

static inline uint32_t fg_member_body(const FgMember *member) {
  return member->tag >> 2 * FG_CIRCLE_COUNT;
}

/* Takes out the members that are far larger than most, and appends their bodies to `giants`, in order. */
void fg_crowd_expel_giants(FgCrowd *crowd, FgIndexArray *giants);

typedef bool (*FgPairVisitor)(void *data, const FgBodyPair *pairs, uint32_t count);

/* Hands over the bodies of each pair once, a few at a time, for as long as `visit` gives true. The giants
 * must have been expelled. Gives whether it came to the end, and leaves the crowd empty. */
bool fg_crowd_find_pairs(FgCrowd *crowd, FgPairVisitor visit, void *data);

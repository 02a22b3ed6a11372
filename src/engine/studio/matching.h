/* Where the things of one version of a game are in the next. FG_NONE stands for what is gone. */
#pragma once

#include "engine/array.h"
#include "engine/cartridge.h"

/* Each array is indexed as the old cartridge's table is. */
typedef struct {
  const FgCartridge *from, *to;
  uint32_t *kinds, *placements, *commands, *scripts;
  uint32_t *rules, *calls; /* only of behaviors that have not changed */
  FgIndexArray names;      /* the triggers that only scripts know come after the cartridge's */
  uint32_t **columns;      /* for each kind that is still there */
  uint32_t *game_columns;
  bool *kept_rules; /* indexed as the new cartridge's */
} FgMatching;

void fg_matching_init(FgMatching *matching, const FgCartridge *from, const FgCartridge *to);
void fg_matching_clear(FgMatching *matching);

/* These take an index of the old cartridge, or FG_NONE. `owner` is a kind of the new one. */
uint32_t fg_matching_kind(const FgMatching *matching, uint32_t kind);
uint32_t fg_matching_name(const FgMatching *matching, uint32_t name);
uint32_t fg_matching_picture(const FgMatching *matching, uint32_t picture);
uint32_t fg_matching_layer(const FgMatching *matching, const FgKind *owner, uint32_t layer);
uint32_t fg_matching_path(const FgMatching *matching, const FgKind *owner, uint32_t path);
/* Never FG_NONE: a state that is gone gives way to the first. */
uint32_t fg_matching_state(const FgMatching *matching, uint32_t old_kind, uint32_t state);

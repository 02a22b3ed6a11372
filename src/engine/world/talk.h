/* The dialogue box and the text field. The field waits until every line has been said. */
#pragma once

#include "engine/world/heap.h"

enum { FG_MAX_LINES = 256, FG_ANSWER_SIZE = 256 };

/* What a behavior waits for. A room counts its lines from 1. */
#define FG_LINE_TICKET(number) (UINT64_C(1) << 63 | (number))

typedef struct {
  FgValue text, speaker;
  uint32_t frames; /* how long it stays once it is typed out; 0 waits for the player */
  uint32_t serial; /* of whoever's behavior said it */
  bool is_at_top;  /* of the window, where it does not hide that one */
} FgSpeech;

typedef struct {
  bool is_open;
  FgValue prompt;
  uint32_t command;
  uint32_t caret;   /* a byte of the answer */
  uint32_t touched; /* the room's clock at the last edit */
  char answer[FG_ANSWER_SIZE];
  char composing[FG_ANSWER_SIZE]; /* what an input method has not yet settled */
} FgQuestion;

typedef struct {
  FG_ARRAY(FgSpeech) lines; /* the first is on show */
  uint32_t said;            /* how many have been finished with */
  uint32_t typed;           /* the bytes of the first that show, or FG_NONE once all do */
  uint32_t lingered;        /* the frames since then */
  FgQuestion question;
} FgTalk;

bool fg_talk_is_open(const FgWorld *world);

/* Step 1: tells whether the box or the field used that input up. */
bool fg_talk_takes(FgWorld *world, const FgInput *input, const char *text);
/* Whether they have used up a press of that key which some player still holds. */
bool fg_talk_has_key(const FgWorld *world, uint32_t key);
/* Step 1: closes the field once its command has arrived, whoever sent it. */
void fg_talk_hear_commands(FgWorld *world);

void fg_talk_step(FgWorld *world);
uint64_t fg_talk_hash(const FgWorld *world, uint64_t hash);
void fg_talk_mark(const FgTalk *talk, FgHeap *heap);

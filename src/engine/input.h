/* The one door through which anything from outside reaches a running game. */
#pragma once

#include "engine/basics.h"

typedef enum {
  FG_INPUT_DOWN,
  FG_INPUT_UP,
  FG_INPUT_BLUR,    /* releases every held key: a guest's own, or those of all local players */
  FG_INPUT_COMMAND, /* `text`, with a player's privilege */
  FG_INPUT_CONSOLE, /* `text`, with the author's privilege */
  FG_INPUT_POINTER, /* `x` and `y`, in the window's game pixels */
  FG_INPUT_AXIS,    /* axis `code` is now `x`, from -1 to 1 */
  FG_INPUT_JOIN,    /* the player is now a guest, with keys of its own that send player 1's rows */
  FG_INPUT_LEAVE,   /* releases what it held */
  FG_INPUT_TYPE,    /* `text` goes into the text field */
  FG_INPUT_COMPOSE, /* `text` is what an input method has so far */
} FgInputKind;

/* The words of an input file, indexed by FgInputKind. */
extern const FgChoice fg_input_kinds[];

/* In the order of SDL's game controller axes. */
typedef enum {
  FG_AXIS_LEFT_X,
  FG_AXIS_LEFT_Y,
  FG_AXIS_RIGHT_X,
  FG_AXIS_RIGHT_Y,
  FG_AXIS_LEFT_TRIGGER,
  FG_AXIS_RIGHT_TRIGGER,
  FG_AXIS_COUNT,
} FgAxis;

extern const FgChoice fg_axes[];

typedef struct {
  FgInputKind kind;
  uint32_t player; /* from 1; 0 means 1. For a gamepad's button or axis, whose gamepad it is. */
  uint32_t code;   /* a key of keys.h, or an FgAxis */
  double x, y;
  const char *text;
} FgInput;

typedef void (*FgInputFunc)(void *data, const FgInput *input);

typedef enum { FG_LINE_EMPTY, FG_LINE_INPUT, FG_LINE_MISTAKE } FgLineResult;

typedef struct {
  uint32_t frame;
  FgInput input;       /* its text points into the line */
  const char *mistake; /* to be translated; holds one %s, for `word` */
  const char *word;
} FgInputLine;

/* Reads one line of an input file, such as "10 down space", and cuts `line` into words as it goes. */
FgLineResult fg_input_parse_line(char *line, FgInputLine *parsed);

/* The actors and states that show a picture, and how they follow changes to it. No GTK here. */
#pragma once

#include "editor/document.h"
#include "editor/scene/viewpoint.h"

typedef struct {
  FgActor *actor; /* NULL if there is no such wearer */
  FgState *state; /* NULL for the actor itself */
} FgWearer;

/* `id` is an actor's or a state's. */
FgWearer fg_wearer_find(const FgProject *project, FgId id);
/* The records of the actors and states that show the picture. The array does not own them. */
GPtrArray *fg_wearers_of(const FgProject *project, FgId picture);

/* Both are in the game's pixels. */
FgPoint fg_wearer_drawn_size(FgWearer wearer);
FgPoint fg_wearer_shape_size(FgWearer wearer);

/* Adds a blank picture of pixel art, in one undo step. If `wearer` is not 0, it is made for that actor or
 * state. */
FgId fg_edit_add_blank_picture(FgDocument *document, FgId wearer);

/* One frame that leaves its place, or comes, or both. Frames count from 1, and 0 is nowhere. */
typedef struct {
  int from, to;
  int count; /* before the change */
} FgFrameMove;

/* States go on showing the same drawings for the same times. `chosen`, which may be 0, is a state that also
 * shows a frame that comes, after the one before it. */
void fg_wearers_follow_frames(FgProject *project, FgId picture, FgFrameMove move, FgId chosen);
/* For cells that grew by these factors: the drawing keeps its size in the game. */
void fg_wearers_follow_size(FgProject *project, FgId picture, FgPoint factor);

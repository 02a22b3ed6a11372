/* The state of the collision step.
 *
 * An instance that is not `moving` and has no speed sleeps in the still grids, and costs nothing until a
 * behavior writes to it. Every other one is awake, and has a body for the length of the frame. A look at the
 * bodies finds touches, which last until the next look. A touch that somebody listens for becomes a contact,
 * which lasts from frame to frame. */
#pragma once

#include "engine/collision/crowd.h"
#include "engine/collision/grid.h"

/* See clearings.h. All zeros is none. */
typedef struct {
  float left, top, right, bottom;
} FgClearing;

/* An instance's part in all this. */
typedef struct {
  uint32_t body;                      /* FG_NONE while it sleeps; between frames it is stale */
  uint32_t still_solid, still_sensed; /* its items in the still grids */
  uint32_t first_contact, last_contact;
  uint8_t solid_sides;   /* where it is in contact with a solid */
  uint8_t squeezed_side; /* where a solid that moves is pressing it into another */
  bool resized;          /* and has not been clear of every solid since */
  FgClearing clearing;
} FgPresence;

#define FG_PRESENCE_NONE ((FgPresence){FG_NONE, FG_NONE, FG_NONE, FG_NONE, FG_NONE})

/* A solid turns a body aside at most this often in one move. */
enum { FG_MOST_BENDS = 6 };

/* Times are fractions of the frame. */
typedef struct {
  double time;
  FgVector position;
} FgBend;

typedef struct {
  uint32_t slot, kind;
  uint32_t spawner;    /* the slot that it ignores, or FG_NONE */
  uint32_t first_bend; /* FG_NONE until it needs room for some */
  uint8_t solid;       /* the edges that stop others */
  bool stoppable;      /* its actor's body is `moving` */
  bool sensed;         /* it can have a contact that matters and that no solid edge brings about */
  uint8_t bend_count;
  uint8_t pinned; /* the sides on which something that cannot be pushed has stopped it */
  bool active;    /* this look works out its move */
  bool steered;   /* a behavior has set its position or velocity in this step */
  bool ignored;   /* by the move that is being worked out */
  bool rubbed;    /* friction has slowed it in this frame */
  bool is_clear;  /* its straight path keeps within its clearing */
  uint8_t shoved; /* the last pass in which another solid body pushed it */
  FgShape shape;
  FgVector start, wanted, end;
  FgVector carry;  /* how far it takes what stands on it */
  double freed_at; /* when it reached a solid that has since gone, or infinity */
} FgBody;

/* `b` is the one that stops `a`, if either does. Normals point from `b` toward `a`. */
typedef struct {
  uint32_t a, b;
  uint32_t contact; /* FG_NONE if this is news */
  uint8_t hearing;
  uint8_t a_solid, b_solid;
  bool curved : 1;       /* they met on a round part, which the move then leaves */
  bool blocks : 1;       /* an edge stops one of them */
  bool mutual : 1;       /* both are solid bodies that can be pushed */
  bool from_outside : 1; /* they did not overlap when they met */
  bool lasts : 1;        /* they still touch at the end of the move */
  double time;
  FgVector normal, last_normal;
} FgTouch;

typedef enum { FG_CONTACT_LASTING, FG_CONTACT_ENDED } FgContactState;

typedef struct {
  uint32_t slot;
  uint32_t next; /* its next contact */
  uint8_t side, met_side;
  bool met_solid; /* the other counts as `@solid` */
} FgParty;

typedef struct {
  FgParty parties[2]; /* the older first */
  uint8_t state;
  uint8_t hearing;
  uint8_t edge;       /* the older one's side, if it blocks. Going round a corner is a new contact. */
  bool confirmed : 1; /* by this frame's last look */
  bool fresh : 1;     /* begun in this frame */
} FgContact;

typedef struct {
  FG_ARRAY(FgContact) all; /* in the order in which they began */
  FgIndexArray table;      /* open addressing over the lasting ones */
} FgLedger;

typedef struct {
  uint64_t older, younger; /* serials */
  uint32_t time;
  uint32_t touch;
} FgMeeting;

typedef struct {
  FgGrid still_solids, still_sensed;
  FgBox tile_bounds;
  FgBox still_bounds; /* holds the tiles, and all that has ever slept */
  FgGrid awake_solids, awake_sensed, pushers;
  FgCrowd crowd;
  FG_ARRAY(FgBody) bodies; /* one for each of the world's awake instances, in their order */
  bool has_sensed, may_have_solids, may_have_sleepy; /* among the bodies */
  FG_ARRAY(FgBend) bends;
  FG_ARRAY(FgTouch) touches;
  FG_ARRAY(FgMeeting) meetings;
  FG_ARRAY(FgBodyPair) pairs;
  FgLedger contacts;
  FgIndexArray found;
  FG_ARRAY(FgBody) nearby; /* the solids round the body that is being worked on */
  uint32_t tiles; /* the slot that stands for all the scene's tiles in contacts, or 0 if none collide */
  bool disturbed; /* a behavior has moved or resized something since the last look */
} FgSpace;

/* The numbers of docs/protocol.md. Later releases must understand them, so none may change its meaning. */
#pragma once

enum { FG_PROTOCOL_VERSION = 1 };

/* The first number of each binary message. */
typedef enum {
  FG_TELL_WELCOME = 1,
  FG_TELL_GAME = 2,
  FG_TELL_STATUS = 3,
  FG_TELL_UPDATE = 4,
} FgHostMessage;

typedef enum {
  FG_SAY_DOWN = 1,
  FG_SAY_UP = 2,
  FG_SAY_BLUR = 3,
  FG_SAY_POINTER = 4,
  FG_SAY_AXIS = 5,
  FG_SAY_TYPE = 6,
  FG_SAY_COMPOSE = 7,
} FgGuestMessage;

typedef enum { FG_STATUS_WAITING = 0, FG_STATUS_PLAYING = 1, FG_STATUS_PAUSED = 2 } FgHostStatus;

/* WebSocket's close codes. */
typedef enum {
  FG_CLOSE_ENDED = 4000,
  FG_CLOSE_FULL = 4001,
  FG_CLOSE_REMOVED = 4002,
  FG_CLOSE_REPLACED = 4003,
  FG_CLOSE_FLOOD = 4004,
  FG_CLOSE_MALFORMED = 4005,
} FgCloseCode;

enum {
  FG_MAX_GUESTS = 64,
  FG_MAX_GUEST_MESSAGE = 4096,
  FG_MAX_HOST_MESSAGE = 4 << 20,
  FG_MAX_TAGS = 1024,
  FG_MAX_FILES = 16384, /* of each kind */
  FG_TICKET_LENGTH = 24,
};

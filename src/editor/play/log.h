/* What a running game has said, as a GListModel of FgRemark that a talkative game cannot swamp: repeats are
 * counted, views hear of new lines only a few times a second, and the oldest lines make room, errors last. */
#pragma once

#include "editor/play/remark.h"

#include <gio/gio.h>

enum { FG_LOG_CAPACITY = 500 };

#define FG_TYPE_LOG (fg_log_get_type())
G_DECLARE_FINAL_TYPE(FgLog, fg_log, FG, LOG, GObject)

/* Takes the remark. */
void fg_log_add(FgLog *self, FgRemark *remark);
void fg_log_clear(FgLog *self);

/* Shows what was added without waiting. */
void fg_log_flush(FgLog *self);

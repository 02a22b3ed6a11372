/* Plays one sound at a time outside the game.
 *
 * Signal: "changed" (), when a sound starts or ends. */
#pragma once

#include "sound/sound.h"

#include <glib-object.h>

#define FG_TYPE_AUDITION (fg_audition_get_type())
G_DECLARE_FINAL_TYPE(FgAudition, fg_audition, FG, AUDITION, GObject)

/* `source` is any pointer but NULL, by which the caller knows its own sound. */
void fg_audition_play(FgAudition *self, FgSound *sound, gconstpointer source);
void fg_audition_stop(FgAudition *self);
gboolean fg_audition_is_playing(FgAudition *self, gconstpointer source);
/* How far it is into the sound. */
double fg_audition_get_seconds(FgAudition *self);

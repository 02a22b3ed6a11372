/* Draws a sound, with two handles that choose the part of it to keep.
 *
 * Signals: "moved" () as the user moves a handle, and "dropped" () when a drag ends. */
#pragma once

#include "editor/sound/audition.h"
#include "sound/trim.h"

#include <gtk/gtk.h>

#define FG_TYPE_WAVEFORM (fg_waveform_get_type())
G_DECLARE_FINAL_TYPE(FgWaveform, fg_waveform, FG, WAVEFORM, GtkWidget)

/* Puts the handles at its ends. `sound` may be NULL. */
void fg_waveform_show(FgWaveform *self, FgSound *sound, gboolean with_handles);
FgClip fg_waveform_get_span(FgWaveform *self);
void fg_waveform_set_span(FgWaveform *self, FgClip span);
/* Marks the place that the audition has reached, while the source of its sound is this widget. */
void fg_waveform_follow(FgWaveform *self, FgAudition *audition);

/* A call as words, made from its descriptor's sentence. No GTK here. */
#pragma once

#include "editor/behaviors/place.h"
#include "model/project.h"

typedef enum {
  FG_SENTENCE_PLAIN,
  FG_SENTENCE_MARKUP, /* Pango's, with the arguments in bold */
} FgSentenceStyle;

/* `descriptor` is NULL for a call that this version does not know, which reads as its name. */
char *fg_sentence_new(const FgDescriptor *descriptor, const FgCall *call, FgSentenceStyle style);

/* Its name, or else its event's sentence. */
char *fg_behavior_get_title(const FgBehavior *behavior);

/* Whether the place's action holds up, repeats or cuts off the actions after it. */
gboolean fg_sentence_governs(FgPlace place);
/* The word that joins the place's call to the one before it, or NULL. */
const char *fg_sentence_get_word_before(FgPlace place);

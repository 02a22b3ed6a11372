/* A call as words, made from its descriptor's sentence. No GTK here. */
#pragma once

#include "model/project.h"

typedef enum {
  FG_SENTENCE_PLAIN,
  FG_SENTENCE_MARKUP, /* Pango's, with the arguments in bold */
} FgSentenceStyle;

/* `descriptor` is NULL for a call that this version does not know, which reads as its name. */
char *fg_sentence_new(const FgDescriptor *descriptor, const FgCall *call, FgSentenceStyle style);

/* Its name, or else its event's sentence. */
char *fg_behavior_get_title(const FgBehavior *behavior);

/* What a picker or a completion offers, and how a search narrows it. No GTK here. */
#pragma once

#include "engine/basics.h"

#include <glib.h>

typedef struct {
  char *value;
  char *label;
  char *detail, *category; /* may be NULL */
  gboolean is_new;         /* stands for something that picking it creates, so every search keeps it */
  char *keys;              /* shown at its side; may be NULL */
  const char *keywords;    /* further words that find it; borrowed, and may be NULL */
} FgOption;

/* Gives an array of FgOption. `query` is what the user is searching for, and is never NULL. */
typedef GPtrArray *(*FgOptionsFunc)(gpointer data, const char *query);

GPtrArray *fg_options_new(void);
/* Puts the option after the last one of its category. */
FgOption *fg_options_add(GPtrArray *options, const char *value, const char *label, const char *detail,
                         const char *category);
/* One for each record, by name. */
void fg_options_add_records(GPtrArray *options, const GPtrArray *records, const char *category);
/* Takes `words`. */
void fg_options_add_words(GPtrArray *options, GPtrArray *words);
const FgOption *fg_options_find(const GPtrArray *options, const char *value);

/* An FgOptionsFunc for a list of FgChoice. */
GPtrArray *fg_options_of_choices(gpointer choices, const char *query);

/* Keeps the options in which every word of `query` occurs, the best match first. */
void fg_options_search(GPtrArray *options, const char *query);
/* Keeps the options whose value, or its part after a dot, starts with `prefix`. Keeps none if the only one is
 * `prefix` itself. */
void fg_options_complete(GPtrArray *options, const char *prefix);

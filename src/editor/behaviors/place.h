/* Where something is being edited. Views keep an FgSite, which holds ids and so outlasts undo; it resolves to
 * an FgPlace, which is good until the next change. No GTK here. */
#pragma once

#include "editor/document.h"

/* One of a behavior's lists of calls, and the words that join them in a sentence. */
typedef struct {
  FgRole role;
  size_t offset;                      /* of the array in FgBehavior */
  const char *first_word, *next_word; /* may be NULL */
  const char *add_label;              /* on the button, while the list is empty */
  const char *add_name;               /* its accessible name, with the behavior's title */
  const char *add_help;
} FgCallListKind;

/* From `owner` on, a record is NULL if it does not apply or is gone. */
typedef struct {
  FgProject *project;
  FgOwner *owner;
  FgBehavior *behavior;
  FgCall *call;
  FgRole role;                /* of the call */
  GPtrArray *siblings;        /* the list that holds the call; NULL for an event */
  const FgCallListKind *list; /* its kind */
} FgPlace;

typedef struct {
  FgDocument *document;
  FgId owner, behavior, call;
} FgSite;

/* Ends with a NULL add_label. The words are to be translated. */
extern const FgCallListKind fg_call_list_kinds[];

GPtrArray *fg_behavior_get_calls(const FgBehavior *behavior, const FgCallListKind *kind);
/* The event, then every other call. */
GPtrArray *fg_behavior_list_calls(const FgBehavior *behavior);

FgPlace fg_place_find(FgProject *project, FgId owner, FgId behavior, FgId call);
FgPlace fg_site_resolve(FgSite site);
FgSite fg_site_of_call(FgSite site, FgId call);
/* NULL if there is no call, or it has a name that this version does not know. */
const FgDescriptor *fg_place_get_descriptor(FgPlace place);

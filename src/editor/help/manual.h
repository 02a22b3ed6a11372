/* The pages of docs/, which are built into the editor. A place in them is written as a link between two of
 * them is: "scenes.md#tiles". No GTK here. */
#pragma once

#include "editor/fields/option.h"
#include "editor/help/markdown.h"

#define FG_MANUAL_FOLDER "/io/github/fungo/Fungo/manual/docs/"

typedef struct {
  char *file;
  const char *title;
  GPtrArray *blocks;
} FgManualPage;

/* FgManualPage, in the order in which the README names them. They are read on first use, and last. */
const GPtrArray *fg_manual_get_pages(void);

typedef struct {
  const FgManualPage *page; /* NULL if there is no such place */
  guint block;
} FgManualPlace;

/* `from` is the page that a bare "#anchor" is on, and may be NULL. */
FgManualPlace fg_manual_find(const char *link, const FgManualPage *from);

/* FgOption, with links as values: the pages for an empty query, or else the sections that have its words. */
GPtrArray *fg_manual_search(const char *query);

/* A page of the manual as a flat list of blocks, whose text is Pango markup. No GTK here. */
#pragma once

#include <glib.h>

typedef enum {
  FG_BLOCK_HEADING,
  FG_BLOCK_PARAGRAPH,
  FG_BLOCK_CODE,
  FG_BLOCK_PICTURE,
  FG_BLOCK_TABLE,
} FgBlockKind;

typedef struct {
  FgBlockKind kind;
  guint level;      /* of a heading; or how deep in lists the block stands */
  guint columns;    /* of a table, whose first row is its heading */
  char *marker;     /* the bullet or number of a list item's first block, or NULL */
  char *target;     /* a heading's anchor, a picture's path, or NULL */
  GString *plain;   /* all its words */
  GPtrArray *texts; /* GString: one, or one for each cell */
  GPtrArray *links; /* where its links lead */
} FgBlock;

/* Gives an array of FgBlock. */
GPtrArray *fg_markdown_read(const char *text, gsize length);

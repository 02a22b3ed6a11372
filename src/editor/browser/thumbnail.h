/* The small picture that stands for a record in lists and headings. */
#pragma once

#include "editor/document.h"

#include <gtk/gtk.h>

/* It is drawn at the image's pixel size. */
void fg_thumbnail_show(GtkImage *image, FgDocument *document, const FgRecord *record);

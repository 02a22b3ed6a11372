/* A picture taken apart into its cells: an array of surfaces of one size. No GTK here. */
#pragma once

#include "editor/picture/pixels.h"
#include "model/project.h"

enum { FG_MOST_DRAWN_FRAMES = 512, FG_MOST_DRAWN_MEGAPIXELS = 16 };

GPtrArray *fg_frames_blank(int width, int height);
/* NULL for a picture that is damaged, or too much to draw on. */
GPtrArray *fg_frames_split(const FgAsset *picture, GError **error);
/* Whether so many frames of that size make a picture that can be drawn on. */
gboolean fg_frames_check(int count, int width, int height, GError **error);
/* Makes the picture a PNG file of these frames. Its grid stays if it has as many cells. */
void fg_frames_join(const GPtrArray *frames, FgAsset *picture);

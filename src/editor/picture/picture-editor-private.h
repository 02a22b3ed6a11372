/* What the window shares with its commands. */
#pragma once

#include "editor/inspector/record-picker.h"
#include "editor/inspector/setting-list.h"
#include "editor/picture/paper.h"
#include "editor/picture/picture-editor.h"

struct _FgPictureEditor {
  AdwWindow parent_instance;
  AdwWindowTitle *title;
  AdwToastOverlay *toasts;
  FgPaper *paper;
  GtkBox *strip, *drawing_settings, *mark_settings;
  GtkGrid *palette;
  GtkDrawingArea *preview, *color;
  GtkLabel *hint, *zoom;
  GtkSpinButton *size, *width, *height;
  GtkMenuButton *resize;
  GtkWidget *wearer_row;
  FgRecordPicker *wearers;
  FgSettingList *basics, *speed, *origin, *shape;
  GPtrArray *buttons; /* of the commands, in their order; NULL for one that has only keys */
  FgEasel *easel;
  gboolean is_unused; /* its picture is new, and the last step in the history */
};

/* commands.c: each is an action "picture.NAME", with keys and mostly a button. */
void fg_picture_commands_install(GtkWidgetClass *class);
void fg_picture_commands_add_buttons(FgPictureEditor *self);
void fg_picture_commands_refresh(FgPictureEditor *self);

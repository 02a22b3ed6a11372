/* A heading and a card of setting rows, made from a table. */
#pragma once

#include "editor/document.h"

#include <gtk/gtk.h>

#define FG_TYPE_SETTING_LIST (fg_setting_list_get_type())
G_DECLARE_FINAL_TYPE(FgSettingList, fg_setting_list, FG, SETTING_LIST, GtkBox)

/* The texts are to be translated, and all but the first two may be NULL. See setting-row.h. */
typedef struct {
  const char *label, *key, *help, *blank;
  gboolean (*applies)(const FgProject *project, const FgRecord *record);
} FgSettingSpec;

/* `specs` ends with a NULL key, and must outlive the list. `title` may be NULL. */
GtkWidget *fg_setting_list_new(const char *title, const FgSettingSpec *specs);
/* Call it after every change. The list hides itself while no row applies, as for the id 0. */
void fg_setting_list_show(FgSettingList *self, FgDocument *document, FgId id);
void fg_setting_list_start_editing(FgSettingList *self, const char *key);

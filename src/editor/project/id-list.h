/* A GListStore of ids that follows the project with the smallest change, so that the rows which stay keep
 * their widgets, and with them the focus. */
#pragma once

#include "model/project.h"

#include <gio/gio.h>

#define FG_TYPE_ID_ITEM (fg_id_item_get_type())
G_DECLARE_FINAL_TYPE(FgIdItem, fg_id_item, FG, ID_ITEM, GObject)

FgId fg_id_item_get_id(FgIdItem *self);

GListStore *fg_id_list_new(void);
/* `ids` is an array of FgId. */
void fg_id_list_set(GListStore *list, const GArray *ids);
void fg_id_list_set_records(GListStore *list, const GPtrArray *records);

/* 0 for a position past the end. */
FgId fg_id_list_get(GListStore *list, guint position);
/* -1 for an id that is not listed. */
int fg_id_list_find(GListStore *list, FgId id);

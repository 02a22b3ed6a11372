#include "editor/project/id-list.h"

struct _FgIdItem {
  GObject parent_instance;
  FgId id;
};

G_DEFINE_FINAL_TYPE(FgIdItem, fg_id_item, G_TYPE_OBJECT)

static void fg_id_item_class_init(FgIdItemClass *class) {}

static void fg_id_item_init(FgIdItem *self) {}

FgId fg_id_item_get_id(FgIdItem *self) {
  return self->id;
}

GListStore *fg_id_list_new(void) {
  return g_list_store_new(FG_TYPE_ID_ITEM);
}

FgId fg_id_list_get(GListStore *list, guint position) {
  g_autoptr(FgIdItem) item = g_list_model_get_item(G_LIST_MODEL(list), position);
  return item ? item->id : 0;
}

int fg_id_list_find(GListStore *list, FgId id) {
  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(list)); i++)
    if (fg_id_list_get(list, i) == id)
      return (int)i;
  return -1;
}

void fg_id_list_set(GListStore *list, const GArray *ids) {
  guint start = 0, old_end = g_list_model_get_n_items(G_LIST_MODEL(list)), new_end = ids->len;
  while (start < MIN(old_end, new_end) && fg_id_list_get(list, start) == g_array_index(ids, FgId, start))
    start++;
  while (start < MIN(old_end, new_end) &&
         fg_id_list_get(list, old_end - 1) == g_array_index(ids, FgId, new_end - 1)) {
    old_end--;
    new_end--;
  }
  g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_object_unref);
  for (guint i = start; i < new_end; i++) {
    FgIdItem *item = g_object_new(FG_TYPE_ID_ITEM, NULL);
    item->id = g_array_index(ids, FgId, i);
    g_ptr_array_add(items, item);
  }
  if (old_end > start || items->len > 0)
    g_list_store_splice(list, start, old_end - start, items->pdata, items->len);
}

void fg_id_list_set_records(GListStore *list, const GPtrArray *records) {
  g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(FgId));
  FG_EACH (FgRecord, record, records)
    g_array_append_val(ids, record->id);
  fg_id_list_set(list, ids);
}

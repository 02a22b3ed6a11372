#include "editor/play/log.h"

enum { FLUSH_MILLISECONDS = 200 };

struct _FgLog {
  GObject parent_instance;
  GPtrArray *lines;
  GPtrArray *shown; /* the lines as they were at the last flush */
  guint flush;
};

static GType get_item_type(GListModel *model) {
  return FG_TYPE_REMARK;
}

static guint get_n_items(GListModel *model) {
  return FG_LOG(model)->shown->len;
}

static gpointer get_item(GListModel *model, guint position) {
  return position < get_n_items(model) ? g_object_ref(FG_LOG(model)->shown->pdata[position]) : NULL;
}

static void list_model_init(GListModelInterface *interface) {
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(FgLog, fg_log, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

/* Lines only ever leave, or arrive at the end, so those that stay keep their rows. */
void fg_log_flush(FgLog *self) {
  g_clear_handle_id(&self->flush, g_source_remove);
  for (guint i = 0; i < self->shown->len; i++) {
    guint gone = 0;
    while (i + gone < self->shown->len &&
           (i >= self->lines->len || self->shown->pdata[i + gone] != self->lines->pdata[i]))
      gone++;
    if (gone == 0)
      continue;
    g_ptr_array_remove_range(self->shown, i, gone);
    g_list_model_items_changed(G_LIST_MODEL(self), i, gone, 0);
  }
  guint kept = self->shown->len;
  for (guint i = kept; i < self->lines->len; i++)
    g_ptr_array_add(self->shown, g_object_ref(self->lines->pdata[i]));
  if (self->shown->len > kept)
    g_list_model_items_changed(G_LIST_MODEL(self), kept, 0, self->shown->len - kept);
}

static void flush_now(gpointer data) {
  FG_LOG(data)->flush = 0;
  fg_log_flush(data);
}

static void make_room(FgLog *self) {
  guint oldest = 0;
  while (oldest < FG_LOG_CAPACITY / 2 && FG_REMARK(self->lines->pdata[oldest])->kind == FG_REMARK_ERROR)
    oldest++;
  g_ptr_array_remove_index(self->lines, oldest);
}

void fg_log_add(FgLog *self, FgRemark *remark) {
  const FgRemark *last = self->lines->len > 0 ? self->lines->pdata[self->lines->len - 1] : NULL;
  if (last && fg_remark_is_like(last, remark)) {
    remark->count += last->count;
    g_ptr_array_remove_index(self->lines, self->lines->len - 1);
  } else if (self->lines->len == FG_LOG_CAPACITY) {
    make_room(self);
  }
  g_ptr_array_add(self->lines, remark);
  if (!self->flush)
    self->flush = g_timeout_add_once(FLUSH_MILLISECONDS, flush_now, self);
}

void fg_log_clear(FgLog *self) {
  g_ptr_array_set_size(self->lines, 0);
  fg_log_flush(self);
}

static void fg_log_finalize(GObject *object) {
  FgLog *self = FG_LOG(object);
  g_clear_handle_id(&self->flush, g_source_remove);
  g_ptr_array_unref(self->lines);
  g_ptr_array_unref(self->shown);
  G_OBJECT_CLASS(fg_log_parent_class)->finalize(object);
}

static void fg_log_class_init(FgLogClass *class) {
  G_OBJECT_CLASS(class)->finalize = fg_log_finalize;
}

static void fg_log_init(FgLog *self) {
  self->lines = g_ptr_array_new_with_free_func(g_object_unref);
  self->shown = g_ptr_array_new_with_free_func(g_object_unref);
}

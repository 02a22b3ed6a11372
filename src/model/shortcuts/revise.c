#include "model/shortcuts/revise.h"

#include "model/fields.h"
#include "model/fold.h"
#include "model/names.h"
#include "model/shortcuts/behaviors.h"

typedef gboolean (*Likeness)(gconstpointer a, gconstpointer b);

/* In any order. */
static gboolean has_arguments_of(const FgCall *call, const FgCall *other) {
  FG_EACH (FgArgument, wanted, other->arguments) {
    gboolean has = FALSE;
    FG_EACH (FgArgument, argument, call->arguments)
      has |= fg_name_equal(argument->parameter, wanted->parameter) &&
             g_strcmp0(argument->key, wanted->key) == 0 && g_str_equal(argument->text, wanted->text);
    if (!has)
      return FALSE;
  }
  return TRUE;
}

static gboolean same_name(gconstpointer a, gconstpointer b) {
  return fg_name_equal(fg_record_name(a), fg_record_name(b));
}

static gboolean same_call(gconstpointer a, gconstpointer b) {
  return same_name(a, b) && has_arguments_of(a, b) && has_arguments_of(b, a);
}

static gboolean same_sentence(gconstpointer a, gconstpointer b) {
  FG_EACH_FIELD (field, FG_RECORD_BEHAVIOR) {
    guint count = 0, other_count = 0;
    FgRecord **calls = fg_field_children(field, a, &count),
             **others = fg_field_children(field, b, &other_count);
    for (guint i = 0; i < MAX(count, other_count); i++)
      if (count != other_count || !same_call(calls[i], others[i]))
        return FALSE;
  }
  return TRUE;
}

static gboolean same_event(gconstpointer a, gconstpointer b) {
  return same_name(((const FgBehavior *)a)->event, ((const FgBehavior *)b)->event);
}

static gboolean numbered_name(gconstpointer a, gconstpointer b) {
  return fg_behavior_is_called(b, fg_record_name(a));
}

/* For each of `left`, its partner among `right` or NULL. Earlier likenesses choose first. */
static GPtrArray *pair_up(const GPtrArray *left, const GPtrArray *right, const Likeness *likenesses) {
  GPtrArray *partners = g_ptr_array_new();
  g_ptr_array_set_size(partners, (int)left->len);
  for (; *likenesses; likenesses++)
    for (guint i = 0; i < left->len; i++)
      FG_EACH (FgRecord, candidate, right)
        if (!partners->pdata[i] && !g_ptr_array_find(partners, candidate, NULL) &&
            (*likenesses)(left->pdata[i], candidate))
          partners->pdata[i] = candidate;
  return partners;
}

typedef struct {
  FgProject *project;
  guint misses;
} Revision;

/* What differs between the kinds of list. */
typedef struct {
  Likeness to_new[4], to_present[5], equal;
  void (*revise)(Revision *revision, gpointer present, gconstpointer before, gconstpointer after);
} ListKind;

/* `rows` are those of `list` that may be the shortcut's. What is new goes after what it follows in `after`.
 */
static void revise_list(Revision *revision, const ListKind *kind, GPtrArray *list, const GPtrArray *rows,
                        const GPtrArray *before, const GPtrArray *after) {
  g_autoptr(GPtrArray) renewed = pair_up(before, after, kind->to_new);
  g_autoptr(GPtrArray) present = pair_up(before, rows, kind->to_present);
  guint at = list->len, index = 0;
  if (rows->len)
    g_ptr_array_find(list, rows->pdata[0], &at);
  FG_EACH (FgRecord, record, after) {
    if (!g_ptr_array_find(renewed, record, &index)) {
      g_ptr_array_insert(list, (int)at++, fg_record_copy(revision->project, record));
    } else if (g_ptr_array_find(list, present->pdata[index], &at)) {
      at++;
      kind->revise(revision, present->pdata[index], before->pdata[index], record);
    } else {
      revision->misses += !kind->equal(before->pdata[index], record);
    }
  }
  for (guint i = 0; i < before->len; i++) {
    if (renewed->pdata[i] || !present->pdata[i])
      continue;
    if (kind->equal(present->pdata[i], before->pdata[i]))
      g_ptr_array_remove(list, present->pdata[i]);
    else
      revision->misses++;
  }
}

static gboolean same_slot(gconstpointer a, gconstpointer b) {
  const FgArgument *left = a, *right = b;
  return fg_name_equal(left->parameter, right->parameter) && g_strcmp0(left->key, right->key) == 0;
}

static gboolean same_argument(gconstpointer a, gconstpointer b) {
  return same_slot(a, b) && g_str_equal(((const FgArgument *)a)->text, ((const FgArgument *)b)->text);
}

static void revise_argument(Revision *revision, gpointer present, gconstpointer before, gconstpointer after) {
  if (same_argument(before, after) || same_argument(present, after))
    return;
  if (same_argument(present, before))
    fg_set_text(&((FgArgument *)present)->text, ((const FgArgument *)after)->text);
  else
    revision->misses++;
}

static void revise_call(Revision *revision, gpointer present, gconstpointer before, gconstpointer after) {
  static const ListKind arguments = {{same_slot}, {same_slot}, same_argument, revise_argument};
  GPtrArray *list = ((FgCall *)present)->arguments;
  if (same_name(present, after))
    revise_list(revision, &arguments, list, list, ((const FgCall *)before)->arguments,
                ((const FgCall *)after)->arguments);
  else
    revision->misses += !same_call(before, after);
}

static void revise_behavior(Revision *revision, gpointer present, gconstpointer before, gconstpointer after) {
  static const ListKind calls = {{same_call, same_name}, {same_call, same_name}, same_call, revise_call};
  if (same_name(present, before))
    fg_set_text(&((FgBehavior *)present)->name, fg_record_name(after));
  FG_EACH_FIELD (field, FG_RECORD_BEHAVIOR) {
    if (field->type == FG_FIELD_CHILD)
      revise_call(revision, FG_FIELD(gpointer, present, field), FG_FIELD(gpointer, before, field),
                  FG_FIELD(gpointer, after, field));
    else if (field->type == FG_FIELD_CHILDREN)
      revise_list(revision, &calls, FG_FIELD(GPtrArray *, present, field),
                  FG_FIELD(GPtrArray *, present, field), FG_FIELD(GPtrArray *, before, field),
                  FG_FIELD(GPtrArray *, after, field));
  }
}

guint fg_revise_behaviors(FgProject *project, FgOwner *owner, const FgFold *fold, const GPtrArray *before,
                          const GPtrArray *after) {
  static const ListKind in_fold = {
      {same_name}, {same_name, numbered_name, same_sentence, same_event}, same_sentence, revise_behavior};
  static const ListKind anywhere = {{same_name}, {same_sentence, same_name}, same_sentence, revise_behavior};
  Revision revision = {project};
  g_autoptr(GPtrArray) rows = fold ? fg_fold_list_rows(owner, fold) : g_ptr_array_ref(owner->behaviors);
  revise_list(&revision, fold ? &in_fold : &anywhere, owner->behaviors, rows, before, after);
  return revision.misses;
}

#include "support/projects.h"

#include "model/fields.h"
#include "model/text/text.h"

char *fg_test_project_text(const FgProject *project) {
  GString *text = g_string_new(NULL);
  g_autoptr(GTree) files = fg_text_write(project);
  for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file)) {
    GBytes *bytes = g_tree_node_value(file);
    g_string_append_printf(text, "== %s\n", (char *)g_tree_node_key(file));
    if (g_str_has_suffix(g_tree_node_key(file), ".json"))
      g_string_append_len(text, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    else
      g_string_append_printf(text, "%08x\n", g_bytes_hash(bytes));
  }
  return g_string_free(text, FALSE);
}

typedef struct {
  const FgProject *a, *b;
  gboolean with_ids;
} Pair;

static const char *target_name(const FgProject *project, const FgField *field, const FgRecord *record) {
  const FgRecord *target = fg_project_find(project, FG_FIELD(FgId, record, field));
  return target ? fg_record_name(target) : NULL;
}

static void compare(const Pair *pair, const FgRecord *a, const FgRecord *b) {
  g_assert_cmpint(a->kind, ==, b->kind);
  if (pair->with_ids)
    g_assert_cmpint(a->id, ==, b->id);
  FG_EACH_FIELD (field, a->kind) {
    guint a_count = 0, b_count = 0;
    FgRecord **a_children = fg_field_children(field, a, &a_count);
    FgRecord **b_children = fg_field_children(field, b, &b_count);
    gboolean equal = field->type == FG_FIELD_REFERENCE
                         ? g_strcmp0(target_name(pair->a, field, a), target_name(pair->b, field, b)) == 0
                         : fg_field_equal(field, a, b);
    if (!equal || a_count != b_count)
      g_error("The column “%s” differs in %s %" G_GINT64_FORMAT, field->column,
              fg_record_types[a->kind].table, (gint64)a->id);
    for (guint i = 0; i < a_count; i++)
      compare(pair, a_children[i], b_children[i]);
  }
}

void fg_test_assert_same(const FgProject *a, const FgProject *b, gboolean with_ids) {
  g_autofree char *a_text = fg_test_project_text(a);
  g_autofree char *b_text = fg_test_project_text(b);
  g_assert_cmpstr(a_text, ==, b_text);
  compare(&(Pair){a, b, with_ids}, &a->record, &b->record);
}

void fg_test_assert_error(GError **error, FgErrorCode code, const char *words) {
  if (!*error || !strstr((*error)->message, words))
    g_error("Expected an error with «%s», and got «%s»", words, *error ? (*error)->message : "");
  g_assert_error(*error, FG_ERROR, (int)code);
  g_clear_error(error);
}

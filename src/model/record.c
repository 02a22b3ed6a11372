/* What can be done with any record, given only its table of fields. */
#include "model/fields.h"

#include "model/script.h"
#include "model/text/json.h"

#include <math.h>

G_STATIC_ASSERT(sizeof(FgBodyKind) == sizeof(int));

gboolean fg_record_kind_is_bare(FgRecordKind kind) {
  return !fg_record_types[kind].fields[1].column;
}

GArray *fg_numbers_parse(const char *text) {
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(double));
  g_auto(GStrv) words = g_strsplit(text, " ", -1);
  for (char **word = words; *word; word++) {
    double number = 0;
    if (!fg_number_from_text(*word, &number))
      return NULL;
    g_array_append_val(numbers, number);
  }
  return g_steal_pointer(&numbers);
}

char *fg_numbers_join(const double *numbers, guint count) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < count; i++) {
    g_autofree char *word = fg_number_to_text(numbers[i]);
    g_string_append_printf(text, "%s%s", i ? " " : "", word);
  }
  return g_string_free(text, FALSE);
}

gboolean fg_field_has_children(const FgField *field) {
  return field->type == FG_FIELD_CHILD || field->type == FG_FIELD_CHILDREN;
}

FgRecord **fg_field_children(const FgField *field, gconstpointer record, guint *count) {
  if (field->type == FG_FIELD_CHILDREN) {
    const GPtrArray *children = FG_FIELD(GPtrArray *, record, field);
    *count = children->len;
    return (FgRecord **)children->pdata;
  }
  *count = field->type == FG_FIELD_CHILD && FG_FIELD(FgRecord *, record, field);
  return G_STRUCT_MEMBER_P(record, field->offset);
}

static gboolean is_wide(const FgField *field) {
  return field->type == FG_FIELD_INT64 || field->type == FG_FIELD_REFERENCE;
}

gint64 fg_field_get_integer(const FgField *field, gconstpointer record) {
  if (is_wide(field))
    return FG_FIELD(gint64, record, field);
  if (field->type == FG_FIELD_COLOR)
    return FG_FIELD(FgColor, record, field);
  int value = FG_FIELD(int, record, field);
  return field->type == FG_FIELD_FLAG ? value != 0 : value;
}

void fg_field_set_integer(const FgField *field, gpointer record, gint64 value) {
  if (is_wide(field))
    FG_FIELD(gint64, record, field) = value;
  else if (field->type == FG_FIELD_COLOR)
    FG_FIELD(FgColor, record, field) = (FgColor)value;
  else
    FG_FIELD(int, record, field) = (int)value;
}

static int count_choices(const FgChoice *choices) {
  int count = 0;
  while (choices[count].name)
    count++;
  return count;
}

gboolean fg_field_accepts(const FgField *field, double value) {
  if (field->low != 0 || field->high != 0)
    return value >= field->low && value <= field->high;
  switch (field->type) {
  case FG_FIELD_INT:
    return value >= G_MININT && value <= G_MAXINT;
  case FG_FIELD_FLAG:
    return value == 0 || value == 1;
  case FG_FIELD_COLOR:
    return value >= 0 && value <= G_MAXUINT32;
  case FG_FIELD_CHOICE:
    return value >= 0 && value < count_choices(field->choices);
  case FG_FIELD_SIDES:
  case FG_FIELD_MODIFIERS:
    return value >= 0 && value < 1 << count_choices(field->choices);
  default:
    return isfinite(value);
  }
}

static gboolean is_sound_text(const FgField *field, const char *text) {
  if (!text)
    return (field->traits & FG_FIELD_NULLABLE) != 0;
  if (field->traits & FG_FIELD_NUMBERS) {
    g_autoptr(GArray) numbers = fg_numbers_parse(text);
    return numbers != NULL;
  }
  return g_utf8_validate(text, -1, NULL) &&
         (!field->choices || fg_choice_index(field->choices, text) != FG_NONE);
}

gboolean fg_field_is_sound(const FgField *field, gconstpointer record) {
  switch (field->type) {
  case FG_FIELD_TEXT:
    return is_sound_text(field, FG_FIELD(char *, record, field));
  case FG_FIELD_NUMBER:
    return fg_field_accepts(field, FG_FIELD(double, record, field));
  case FG_FIELD_BYTES:
  case FG_FIELD_CHILD:
  case FG_FIELD_CHILDREN:
    return FG_FIELD(gpointer, record, field) != NULL;
  default:
    return fg_field_accepts(field, (double)fg_field_get_integer(field, record));
  }
}

static const char *default_text(const FgField *field) {
  if (field->traits & FG_FIELD_NULLABLE)
    return NULL;
  return field->start_text ? field->start_text : "";
}

static gboolean is_untouched(const FgRecord *record) {
  FG_EACH_FIELD (field, record->kind)
    if (!fg_field_is_default(field, record))
      return FALSE;
  return TRUE;
}

gboolean fg_field_is_default(const FgField *field, gconstpointer record) {
  switch (field->type) {
  case FG_FIELD_TEXT:
    return g_strcmp0(FG_FIELD(char *, record, field), default_text(field)) == 0;
  case FG_FIELD_NUMBER:
    return FG_FIELD(double, record, field) == field->start;
  case FG_FIELD_BYTES:
    return g_bytes_get_size(FG_FIELD(GBytes *, record, field)) == 0;
  case FG_FIELD_CHILD:
    return is_untouched(FG_FIELD(FgRecord *, record, field));
  case FG_FIELD_CHILDREN:
    return FG_FIELD(GPtrArray *, record, field)->len == 0;
  default:
    return fg_field_get_integer(field, record) == (gint64)field->start;
  }
}

static gboolean same_bytes(GBytes *a, GBytes *b) {
  return a == b || g_bytes_equal(a, b);
}

gboolean fg_field_equal(const FgField *field, gconstpointer a, gconstpointer b) {
  switch (field->type) {
  case FG_FIELD_TEXT:
    return g_strcmp0(FG_FIELD(char *, a, field), FG_FIELD(char *, b, field)) == 0;
  case FG_FIELD_NUMBER:
    return FG_FIELD(double, a, field) == FG_FIELD(double, b, field);
  case FG_FIELD_BYTES:
    return same_bytes(FG_FIELD(GBytes *, a, field), FG_FIELD(GBytes *, b, field));
  case FG_FIELD_CHILD:
  case FG_FIELD_CHILDREN:
    return TRUE;
  default:
    return fg_field_get_integer(field, a) == fg_field_get_integer(field, b);
  }
}

void fg_field_copy(const FgField *field, gpointer to, gconstpointer from) {
  if (field->type == FG_FIELD_TEXT) {
    g_free(FG_FIELD(char *, to, field));
    FG_FIELD(char *, to, field) = g_strdup(FG_FIELD(char *, from, field));
  } else if (field->type == FG_FIELD_BYTES) {
    g_bytes_unref(FG_FIELD(GBytes *, to, field));
    FG_FIELD(GBytes *, to, field) = g_bytes_ref(FG_FIELD(GBytes *, from, field));
  } else if (field->type == FG_FIELD_NUMBER) {
    FG_FIELD(double, to, field) = FG_FIELD(double, from, field);
  } else if (!fg_field_has_children(field)) {
    fg_field_set_integer(field, to, fg_field_get_integer(field, from));
  }
}

const FgField *fg_field_find(FgRecordKind kind, const char *key) {
  FG_EACH_FIELD (field, kind)
    if (field->key && g_str_equal(field->key, key))
      return field;
  return NULL;
}

guint fg_field_span(const FgField *field) {
  guint span = 1;
  while (field->key && g_strcmp0(field[span].key, field->key) == 0)
    span++;
  return span;
}

static void set_default(const FgField *field, gpointer record) {
  if (field->type == FG_FIELD_TEXT)
    FG_FIELD(char *, record, field) = g_strdup(default_text(field));
  else if (field->type == FG_FIELD_NUMBER)
    FG_FIELD(double, record, field) = field->start;
  else if (field->type == FG_FIELD_BYTES)
    FG_FIELD(GBytes *, record, field) = g_bytes_new_static("", 0);
  else if (field->type == FG_FIELD_CHILDREN)
    FG_FIELD(GPtrArray *, record, field) = g_ptr_array_new_with_free_func(fg_record_free);
  else if (field->type != FG_FIELD_CHILD)
    fg_field_set_integer(field, record, (gint64)field->start);
}

gpointer fg_record_alloc(FgRecordKind kind, FgId id) {
  FgRecord *record = g_malloc0(fg_record_types[kind].size);
  *record = (FgRecord){kind, id};
  FG_EACH_FIELD (field, kind)
    set_default(field, record);
  return record;
}

gpointer fg_record_new(FgProject *project, FgRecordKind kind) {
  FgRecord *record = fg_record_alloc(kind, ++project->last_id);
  FG_EACH_FIELD (field, kind)
    if (field->type == FG_FIELD_CHILD)
      FG_FIELD(FgRecord *, record, field) = fg_record_new(project, field->kind);
  return record;
}

void fg_record_free(gpointer record) {
  if (!record)
    return;
  if (((FgRecord *)record)->kind == FG_RECORD_SCRIPT)
    fg_declarations_free(((FgScript *)record)->declarations);
  FG_EACH_FIELD (field, ((FgRecord *)record)->kind) {
    if (field->type == FG_FIELD_TEXT)
      g_free(FG_FIELD(char *, record, field));
    else if (field->type == FG_FIELD_BYTES)
      g_bytes_unref(FG_FIELD(GBytes *, record, field));
    else if (field->type == FG_FIELD_CHILD)
      fg_record_free(FG_FIELD(FgRecord *, record, field));
    else if (field->type == FG_FIELD_CHILDREN)
      g_ptr_array_unref(FG_FIELD(GPtrArray *, record, field));
  }
  g_free(record);
}

static void clone_children(const FgField *field, gpointer to, gconstpointer from) {
  guint count = 0;
  FgRecord **children = fg_field_children(field, from, &count);
  for (guint i = 0; i < count; i++) {
    if (field->type == FG_FIELD_CHILD)
      FG_FIELD(FgRecord *, to, field) = fg_record_clone(children[i]);
    else
      g_ptr_array_add(FG_FIELD(GPtrArray *, to, field), fg_record_clone(children[i]));
  }
}

gpointer fg_record_clone(gconstpointer record) {
  const FgRecord *head = record;
  gpointer clone = fg_record_alloc(head->kind, head->id);
  FG_EACH_FIELD (field, head->kind) {
    fg_field_copy(field, clone, record);
    clone_children(field, clone, record);
  }
  if (head->kind == FG_RECORD_PROJECT)
    ((FgProject *)clone)->last_id = ((const FgProject *)record)->last_id;
  return clone;
}

static gboolean give_fresh_id(FgRecord *record, gpointer project) {
  record->id = ++((FgProject *)project)->last_id;
  if (record->imported_from)
    *record->imported_from = '\0';
  return FALSE;
}

gpointer fg_record_copy(FgProject *project, gconstpointer record) {
  gpointer copy = fg_record_clone(record);
  fg_record_walk(copy, give_fresh_id, project);
  return copy;
}

static gpointer find_name_fields(gpointer fields) {
  for (FgRecordKind kind = 0; kind < FG_RECORD_KIND_COUNT; kind++)
    ((const FgField **)fields)[kind] = fg_field_find(kind, "name");
  return fields;
}

const char *fg_record_name(gconstpointer record) {
  static const FgField *fields[FG_RECORD_KIND_COUNT];
  static GOnce once = G_ONCE_INIT;
  g_once(&once, find_name_fields, fields);
  const FgField *field = fields[((const FgRecord *)record)->kind];
  return field ? FG_FIELD(char *, record, field) : NULL;
}

gpointer fg_record_walk(gconstpointer record, FgRecordVisitor visit, gpointer data) {
  FgRecord *head = (FgRecord *)record;
  if (visit(head, data))
    return head;
  FG_EACH_FIELD (field, head->kind) {
    guint count = 0;
    FgRecord **children = fg_field_children(field, record, &count);
    for (guint i = 0; i < count; i++) {
      gpointer found = fg_record_walk(children[i], visit, data);
      if (found)
        return found;
    }
  }
  return NULL;
}

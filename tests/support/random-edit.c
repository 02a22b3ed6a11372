#include "support/random-edit.h"

#include "model/fields.h"
#include "model/text/calls.h"

typedef struct {
  FgProject *project;
  GRand *random;
} Editor;

static guint below(const Editor *editor, gsize limit) {
  return (guint)g_rand_int_range(editor->random, 0, (gint32)limit);
}

static const char *any_text(const Editor *editor) {
  static const char *const texts[] = {
      "",     "Hero",     "hero", "Zoë",        "英雄 🍄", "it's \"so\"", "a\\b/../c", "one\ntwo\tthree",
      "1.50", "-420",     "true", "<b>&amp;%s", "NULL",   "'); --",      "CON",       " padded ",
      "a:b",  "\x01\x7f",
  };
  return texts[below(editor, G_N_ELEMENTS(texts))];
}

static double any_number(const Editor *editor) {
  static const double numbers[] = {
      0, 1, -1, 0.1, 1.0 / 3, 1e-7, 5e-324, 1e21, -1.7976931348623157e308, 0x1p53, 0x1p63};
  return below(editor, 2) ? numbers[below(editor, G_N_ELEMENTS(numbers))]
                          : g_rand_double(editor->random) * 1000;
}

static gint64 any_integer(const Editor *editor) {
  guint64 bits = (guint64)g_rand_int(editor->random) << 32;
  bits |= g_rand_int(editor->random);
  return below(editor, 2) ? below(editor, 16) : (gint64)bits >> below(editor, 64);
}

static void set_number(const Editor *editor, const FgField *field, FgRecord *record) {
  gboolean is_ranged = field->low != 0 || field->high != 0;
  double number = any_number(editor);
  gint64 integer = any_integer(editor);
  if (is_ranged && !fg_field_accepts(field, number))
    number = field->low + g_rand_double(editor->random) * (field->high - field->low);
  if (field->type == FG_FIELD_NUMBER) {
    FG_FIELD(double, record, field) = number;
    return;
  }
  while (!is_ranged && !fg_field_accepts(field, (double)integer))
    integer = any_integer(editor);
  fg_field_set_integer(field, record, fg_field_accepts(field, (double)integer) ? integer : (gint64)number);
}

static void set_reference(const Editor *editor, const FgField *field, FgRecord *record) {
  const GPtrArray *targets = fg_project_list(editor->project, field->kind);
  guint index = below(editor, targets->len + !(field->traits & FG_FIELD_REQUIRED));
  FG_FIELD(FgId, record, field) = index < targets->len ? ((FgRecord *)targets->pdata[index])->id : 0;
}

static void set_bytes(const Editor *editor, const FgField *field, FgRecord *record) {
  FgAsset *asset = (FgAsset *)record;
  const char *format = record->kind == FG_RECORD_SOUND  ? "ogg"
                       : record->kind == FG_RECORD_FONT ? "otf"
                                                        : "svg";
  const char *head = record->kind == FG_RECORD_SOUND ? "OggS" : record->kind == FG_RECORD_FONT ? "OTTO" : "";
  char *text = g_strdup_printf("%s<svg><!-- %u --></svg>", head, below(editor, 4));
  g_bytes_unref(FG_FIELD(GBytes *, record, field));
  FG_FIELD(GBytes *, record, field) = g_bytes_new_take(text, strlen(text));
  fg_set_text(&asset->format, format);
}

/* Not yet taken among `siblings`. The text form trims a command's arguments. */
static void set_name(const Editor *editor, const FgField *field, FgRecord *record,
                     const GPtrArray *siblings) {
  g_autofree char *wanted = g_strstrip(g_strdup(any_text(editor)));
  g_autofree char *name =
      fg_records_unused_name(siblings, *wanted || !(field->traits & FG_FIELD_REQUIRED) ? wanted : "Name");
  fg_set_text(&FG_FIELD(char *, record, field), name);
}

static char *any_numbers(const Editor *editor) {
  double numbers[3];
  for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
    numbers[i] = any_number(editor);
  return fg_numbers_join(numbers, below(editor, G_N_ELEMENTS(numbers) + 1));
}

static void set_text(const Editor *editor, const FgField *field, FgRecord *record) {
  guint count = 0;
  while (field->choices && field->choices[count].name)
    count++;
  const char *text = count ? field->choices[below(editor, count)].name : any_text(editor);
  g_autofree char *numbers = field->traits & FG_FIELD_NUMBERS ? any_numbers(editor) : NULL;
  text = numbers ? numbers : text;
  fg_set_text(&FG_FIELD(char *, record, field),
              (field->traits & FG_FIELD_NULLABLE) && below(editor, 2) ? NULL : text);
}

/* Fields with no key belong to their record's own shape, which reshape() keeps. */
static void set_field(const Editor *editor, const FgField *field, FgRecord *record,
                      const GPtrArray *siblings) {
  if (!field->key || fg_field_has_children(field))
    return;
  if (field->traits & FG_FIELD_UNIQUE)
    set_name(editor, field, record, siblings);
  else if (field->type == FG_FIELD_TEXT)
    set_text(editor, field, record);
  else if (field->type == FG_FIELD_REFERENCE)
    set_reference(editor, field, record);
  else if (field->type == FG_FIELD_BYTES)
    set_bytes(editor, field, record);
  else
    set_number(editor, field, record);
}

static void reshape_call(const Editor *editor, FgCall *call, FgRole role) {
  const FgDescriptor *descriptor = fg_descriptor_at(role, below(editor, fg_descriptor_count(role)));
  fg_set_text(&call->name, descriptor->name);
  g_ptr_array_set_size(call->arguments, 0);
  for (const FgParameter *parameter = descriptor->parameters; parameter->name; parameter++) {
    FgParameterShape shape = fg_parameter_shape(parameter->type);
    for (guint left = below(editor, shape == FG_SHAPE_SINGLE ? 2 : 3); left > 0; left--)
      fg_call_append(editor->project, call, parameter->name,
                     shape == FG_SHAPE_KEYED ? (left == 1 ? "VX" : "Größe") : NULL, any_text(editor));
  }
}

static void set_value(const Editor *editor, char **text, double *number) {
  fg_set_text(text, below(editor, 2) ? any_text(editor) : NULL);
  *number = *text ? 0 : any_number(editor);
}

static void reshape_property(const Editor *editor, FgProperty *property) {
  property->is_list = below(editor, 3) == 0;
  property->number = 0;
  fg_set_text(&property->text, NULL);
  g_ptr_array_set_size(property->items, 0);
  if (!property->is_list)
    set_value(editor, &property->text, &property->number);
  for (guint left = property->is_list ? below(editor, 3) : 0; left > 0; left--) {
    FgItem *item = fg_record_new(editor->project, FG_RECORD_ITEM);
    set_value(editor, &item->text, &item->number);
    g_ptr_array_add(property->items, item);
  }
}

/* Where a record stands. The project itself has no `list`, and a single child no `siblings`. */
typedef struct {
  FgRecord *record;
  const FgField *list;
  GPtrArray *siblings;
} Spot;

/* Changes one field, or with `only` NULL all of them. */
static void reshape(const Editor *editor, Spot spot, const FgField *only) {
  if (spot.record->kind == FG_RECORD_CALL) {
    reshape_call(editor, (FgCall *)spot.record, spot.list->role);
    return;
  }
  if (spot.record->kind == FG_RECORD_PROPERTY && (!only || !only->key))
    reshape_property(editor, (FgProperty *)spot.record);
  FG_EACH_FIELD (field, spot.record->kind)
    if (!only || field == only)
      set_field(editor, field, spot.record, spot.siblings);
}

static gboolean can_exist(const Editor *editor, FgRecordKind kind) {
  FG_EACH_FIELD (field, kind)
    if (field->type == FG_FIELD_REFERENCE && (field->traits & FG_FIELD_REQUIRED) &&
        fg_project_list(editor->project, field->kind)->len == 0)
      return FALSE;
  return TRUE;
}

static void populate(const Editor *editor, FgRecord *record, guint least);

static void add_record(const Editor *editor, const FgField *list, FgRecord *parent, guint least) {
  if (!list->key || !can_exist(editor, list->kind))
    return;
  Spot spot = {fg_record_new(editor->project, list->kind), list, FG_FIELD(GPtrArray *, parent, list)};
  reshape(editor, spot, NULL);
  populate(editor, spot.record, least);
  g_ptr_array_insert(spot.siblings, (int)below(editor, spot.siblings->len + 1), spot.record);
}

static void populate(const Editor *editor, FgRecord *record, guint least) {
  FG_EACH_FIELD (field, record->kind) {
    if (field->type == FG_FIELD_CHILD)
      reshape(editor, (Spot){FG_FIELD(FgRecord *, record, field), field}, NULL);
    for (guint left = field->type == FG_FIELD_CHILDREN ? least + below(editor, 2) : 0; left > 0; left--)
      add_record(editor, field, record, least);
  }
}

static void copy_record(const Editor *editor, Spot spot) {
  FgRecord *copy = fg_record_copy(editor->project, spot.record);
  FG_EACH_FIELD (field, copy->kind)
    if (field->traits & FG_FIELD_UNIQUE)
      set_name(editor, field, copy, spot.siblings);
  g_ptr_array_add(spot.siblings, copy);
}

static void collect_spots(Spot spot, GArray *spots) {
  g_array_append_val(spots, spot);
  FG_EACH_FIELD (field, spot.record->kind) {
    guint count = 0;
    FgRecord **children = fg_field_children(field, spot.record, &count);
    GPtrArray *siblings = field->type == FG_FIELD_CHILDREN ? FG_FIELD(GPtrArray *, spot.record, field) : NULL;
    for (guint i = 0; field->key && i < count; i++)
      collect_spots((Spot){children[i], field, siblings}, spots);
  }
}

/* Picks the kind first, so that the many small records do not crowd out the few large ones. */
static Spot any_spot(const Editor *editor) {
  g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(Spot));
  collect_spots((Spot){&editor->project->record}, spots);
  for (;;) {
    FgRecordKind kind = below(editor, FG_RECORD_KIND_COUNT);
    guint start = below(editor, spots->len);
    for (guint i = 0; i < spots->len; i++) {
      Spot spot = g_array_index(spots, Spot, (start + i) % spots->len);
      if (spot.record->kind == kind)
        return spot;
    }
  }
}

static void edit_field(const Editor *editor, Spot spot) {
  guint count = 0;
  FG_EACH_FIELD (field, spot.record->kind)
    count++;
  const FgField *field = &fg_record_types[spot.record->kind].fields[below(editor, count)];
  if (field->type == FG_FIELD_CHILDREN && field->key)
    add_record(editor, field, spot.record, 0);
  else
    reshape(editor, spot, field);
}

void fg_test_edit_randomly(FgProject *project, GRand *random) {
  Editor editor = {project, random};
  Spot spot = any_spot(&editor);
  guint index = 0;
  switch (spot.siblings ? below(&editor, 8) : G_MAXUINT) {
  case 0:
    fg_project_remove(project, spot.record->id);
    break;
  case 1:
    copy_record(&editor, spot);
    break;
  case 2:
    g_ptr_array_find(spot.siblings, spot.record, &index);
    fg_records_move(spot.siblings, index, below(&editor, spot.siblings->len));
    break;
  default:
    edit_field(&editor, spot);
  }
}

FgProject *fg_test_project_random(GRand *random) {
  Editor editor = {fg_project_new(""), random};
  populate(&editor, &editor.project->record, 1);
  reshape(&editor, (Spot){&editor.project->record}, NULL);
  return editor.project;
}

#include "model/project.h"

#include "model/fields.h"
#include "model/names.h"

FgProject *fg_project_new(const char *title) {
  FgProject *project = fg_record_alloc(FG_RECORD_PROJECT, 1);
  project->last_id = 1;
  fg_set_text(&project->title, title);
  return project;
}

void fg_project_free(FgProject *project) {
  fg_record_free(project);
}

void fg_set_text(char **field, const char *text) {
  char *copy = g_strdup(text);
  g_free(*field);
  *field = copy;
}

GPtrArray *fg_project_list(const FgProject *project, FgRecordKind kind) {
  FG_EACH_FIELD (field, FG_RECORD_PROJECT)
    if (field->type == FG_FIELD_CHILDREN && field->kind == kind)
      return FG_FIELD(GPtrArray *, project, field);
  g_return_val_if_reached(NULL);
}

static gboolean has_id(FgRecord *record, gpointer id) {
  return record->id == *(FgId *)id;
}

/* Most lists are still in the order in which their records were made. NULL does not mean that it is absent.
 */
static gpointer guess(const GPtrArray *records, FgId id) {
  for (guint low = 0, high = records->len; low < high;) {
    guint middle = low + (high - low) / 2;
    FgRecord *record = records->pdata[middle];
    if (record->id == id)
      return record;
    if (record->id < id)
      low = middle + 1;
    else
      high = middle;
  }
  return NULL;
}

static gpointer find_child(gconstpointer parent, FgId id, gpointer (*find)(const GPtrArray *, FgId)) {
  gpointer found = NULL;
  FG_EACH_FIELD (field, ((const FgRecord *)parent)->kind)
    if (!found && field->type == FG_FIELD_CHILDREN)
      found = find(FG_FIELD(GPtrArray *, parent, field), id);
  return found;
}

gpointer fg_project_find(const FgProject *project, FgId id) {
  if (id == 0)
    return NULL;
  /* What is asked for most lies near the top, and most records are deep inside behaviors. */
  gpointer found = find_child(project, id, guess);
  found = found ? found : find_child(project, id, fg_records_find);
  FG_EACH (FgScene, scene, project->scenes)
    found = found ? found : find_child(scene, id, fg_records_find);
  return found ? found : fg_record_walk(project, has_id, &id);
}

gpointer fg_records_find(const GPtrArray *records, FgId id) {
  gpointer guessed = guess(records, id);
  if (guessed || id == 0)
    return guessed;
  FG_EACH (FgRecord, record, records)
    if (record->id == id)
      return record;
  return NULL;
}

gpointer fg_records_find_named(const GPtrArray *records, const char *name) {
  if (!name || !*name)
    return NULL;
  FG_EACH (FgRecord, record, records) {
    const char *own = fg_record_name(record);
    if (own && fg_name_equal(own, name))
      return record;
  }
  return NULL;
}

void fg_records_collect_names(const GPtrArray *records, GPtrArray *names) {
  FG_EACH (FgRecord, record, records)
    g_ptr_array_add(names, (gpointer)fg_record_name(record));
}

char *fg_records_unused_name(const GPtrArray *records, const char *wanted) {
  g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  FG_EACH (FgRecord, record, records) {
    const char *name = fg_record_name(record);
    if (name && *name)
      g_hash_table_add(taken, fg_name_fold(name));
  }
  for (guint number = 1;; number++) {
    g_autofree char *name = number == 1 ? g_strdup(wanted) : g_strdup_printf("%s %u", wanted, number);
    g_autofree char *folded = fg_name_fold(name);
    if (!g_hash_table_contains(taken, folded))
      return g_steal_pointer(&name);
  }
}

void fg_records_move(GPtrArray *records, guint from, guint to) {
  g_return_if_fail(from < records->len && to < records->len);
  g_ptr_array_insert(records, (int)to, g_ptr_array_steal_index(records, from));
}

static gboolean remove_child(FgRecord *parent, gpointer id) {
  FG_EACH_FIELD (field, parent->kind) {
    GPtrArray *children = field->type == FG_FIELD_CHILDREN ? FG_FIELD(GPtrArray *, parent, field) : NULL;
    gpointer child = children ? fg_records_find(children, *(FgId *)id) : NULL;
    if (child)
      return g_ptr_array_remove(children, child);
  }
  return FALSE;
}

/* Clears the references to `gone` in `record` and below. FALSE if the record cannot live without it. */
static gboolean outlive(FgRecord *record, FgId gone);

static void keep_survivors(GPtrArray *records, FgId gone) {
  guint kept = 0;
  for (guint i = 0; i < records->len; i++) {
    gpointer record = records->pdata[i];
    if (outlive(record, gone)) {
      records->pdata[i] = records->pdata[kept];
      records->pdata[kept++] = record;
    }
  }
  g_ptr_array_set_size(records, (int)kept);
}

static gboolean outlive(FgRecord *record, FgId gone) {
  FG_EACH_FIELD (field, record->kind) {
    if (field->type == FG_FIELD_CHILDREN) {
      keep_survivors(FG_FIELD(GPtrArray *, record, field), gone);
    } else if (field->type == FG_FIELD_CHILD) {
      outlive(FG_FIELD(FgRecord *, record, field), gone);
    } else if (field->type == FG_FIELD_REFERENCE && FG_FIELD(FgId, record, field) == gone) {
      if (field->traits & FG_FIELD_REQUIRED)
        return FALSE;
      FG_FIELD(FgId, record, field) = 0;
    }
  }
  return TRUE;
}

void fg_project_remove(FgProject *project, FgId id) {
  /* Only what stands in the project's own lists can be referred to. */
  if (remove_child(&project->record, &id))
    outlive(&project->record, id);
  else
    fg_record_walk(project, remove_child, &id);
}

FgProperty *fg_properties_set(FgProject *project, GPtrArray *properties, const char *name, const char *text,
                              double number) {
  FgProperty *property = fg_records_find_named(properties, name);
  if (!property) {
    property = fg_record_new(project, FG_RECORD_PROPERTY);
    fg_set_text(&property->name, name);
    g_ptr_array_add(properties, property);
  }
  property->number = text ? 0 : number;
  fg_set_text(&property->text, text);
  property->is_list = FALSE;
  g_ptr_array_set_size(property->items, 0);
  return property;
}

FgCall *fg_call_new(FgProject *project, const char *name) {
  FgCall *call = fg_record_new(project, FG_RECORD_CALL);
  fg_set_text(&call->name, name);
  return call;
}

static gboolean is_for(const FgArgument *argument, const char *parameter) {
  return g_ascii_strcasecmp(argument->parameter, parameter) == 0;
}

static FgArgument *first_argument(const FgCall *call, const char *parameter) {
  FG_EACH (FgArgument, argument, call->arguments)
    if (is_for(argument, parameter))
      return argument;
  return NULL;
}

const char *fg_call_get(const FgCall *call, const char *parameter) {
  const FgArgument *argument = first_argument(call, parameter);
  return argument ? argument->text : NULL;
}

void fg_call_set(FgProject *project, FgCall *call, const char *parameter, const char *text) {
  g_autofree char *name = g_strdup(parameter); /* it may belong to an argument that goes */
  FgArgument *kept = text ? first_argument(call, name) : NULL;
  if (kept) {
    fg_set_text(&kept->text, text);
    fg_set_text(&kept->key, NULL);
  }
  for (guint i = call->arguments->len; i-- > 0;)
    if (call->arguments->pdata[i] != kept && is_for(call->arguments->pdata[i], name))
      g_ptr_array_remove_index(call->arguments, i);
  if (text && !kept)
    fg_call_append(project, call, name, NULL, text);
}

void fg_call_append(FgProject *project, FgCall *call, const char *parameter, const char *key,
                    const char *text) {
  FgArgument *argument = fg_record_new(project, FG_RECORD_ARGUMENT);
  fg_set_text(&argument->parameter, parameter);
  fg_set_text(&argument->key, key);
  fg_set_text(&argument->text, text);
  g_ptr_array_add(call->arguments, argument);
}

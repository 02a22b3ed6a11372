#include "import/take.h"

#include "import/update.h"
#include "model/fields.h"
#include "model/index.h"
#include "model/names.h"
#include "model/rename.h"
#include "model/scope.h"
#include "model/script.h"
#include "model/shortcuts/gather.h"

#include <glib/gi18n-lib.h>

typedef enum { FROM_GAME, FROM_LIBRARY, FROM_FILES } Source;

/* What becomes of one record of the kit. */
typedef struct {
  FgRecord *record;
  FgRecord *present; /* the game's record that stands for it, or NULL */
  FgArrival arrival;
  char *name;
} Fate;

typedef struct {
  FgProject *project, *kit;
  Source source;
  const GArray *ids; /* those asked for, or NULL for all */
  FgImportReport *report;
  GPtrArray *fates;
  GHashTable *by_id;   /* the fates, by their records' ids in the kit */
  GHashTable *claimed; /* the game's records that stand for one */
  GHashTable *asked;   /* the set of `ids` */
  FgIndex *index;      /* until the kit is renamed */
} Taking;

/* Each comes after the kinds that it refers to. */
static const FgRecordKind kinds[] = {
    FG_RECORD_ASSET,   FG_RECORD_SOUND,   FG_RECORD_FONT,  FG_RECORD_SCRIPT, FG_RECORD_PROPERTY,
    FG_RECORD_COMMAND, FG_RECORD_TILESET, FG_RECORD_GROUP, FG_RECORD_ACTOR,  FG_RECORD_SCENE};

FgImportReport *fg_import_report_new(void) {
  FgImportReport *report = g_new(FgImportReport, 1);
  *report =
      (FgImportReport){g_array_new(FALSE, FALSE, sizeof(FgArrival)), g_ptr_array_new_with_free_func(g_free)};
  return report;
}

void fg_import_report_free(FgImportReport *report) {
  g_array_unref(report->arrivals);
  g_ptr_array_unref(report->notes);
  g_free(report);
}

void fg_import_note(FgImportReport *report, const char *format, ...) {
  enum { MOST_NOTES = 200 };
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *note = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  if (report->notes->len < MOST_NOTES &&
      !g_ptr_array_find_with_equal_func(report->notes, note, g_str_equal, NULL))
    g_ptr_array_add(report->notes, g_steal_pointer(&note));
}

static void fate_free(gpointer fate) {
  g_free(((Fate *)fate)->name);
  g_free(fate);
}

static FgId id_in_game(const Taking *taking, FgId id) {
  const Fate *fate = g_hash_table_lookup(taking->by_id, &id);
  return fate ? fate->arrival.id : 0;
}

/* Finding what the game has already */

static gboolean is_alike(const Taking *taking, const FgRecord *brought, const FgRecord *present,
                         gboolean by_name) {
  FG_EACH_FIELD (field, brought->kind) {
    guint count = 0, present_count = 0;
    FgRecord **children = fg_field_children(field, brought, &count);
    FgRecord **present_children = fg_field_children(field, present, &present_count);
    if (g_str_equal(field->column, "imported_from") || (!by_name && g_str_equal(field->column, "name")))
      continue;
    if (field->type == FG_FIELD_REFERENCE
            ? id_in_game(taking, FG_FIELD(FgId, brought, field)) != FG_FIELD(FgId, present, field)
            : count != present_count || !fg_field_equal(field, brought, present))
      return FALSE;
    for (guint i = 0; i < count; i++)
      if (!is_alike(taking, children[i], present_children[i], TRUE))
        return FALSE;
  }
  return TRUE;
}

static gboolean has_same_arguments(const FgCommand *brought, const FgCommand *present) {
  gboolean same = brought->arguments->len == present->arguments->len &&
                  (present->privilege == brought->privilege || present->privilege == FG_PRIVILEGE_PLAYER);
  for (guint i = 0; same && i < brought->arguments->len; i++) {
    const FgCommandArgument *a = brought->arguments->pdata[i], *b = present->arguments->pdata[i];
    same = a->type == b->type && fg_name_equal(a->name, b->name);
  }
  return same;
}

static gboolean has_properties_of(const FgOwner *brought, const FgOwner *present) {
  FG_EACH (FgProperty, property, brought->properties)
    if (!fg_records_find_named(present->properties, property->name))
      return FALSE;
  return TRUE;
}

/* Whether the game's record of the same name will do, although the two differ. */
static gboolean will_do(const Taking *taking, gconstpointer brought, gconstpointer present) {
  const FgRecord *head = brought;
  switch (head->kind) {
  case FG_RECORD_PROPERTY: {
    const FgProperty *a = brought, *b = present;
    return a->is_list == b->is_list && !a->text == !b->text;
  }
  case FG_RECORD_COMMAND:
    return has_same_arguments(brought, present);
  case FG_RECORD_SCRIPT:
    return taking->source == FROM_FILES;
  case FG_RECORD_GROUP:
    return taking->source == FROM_LIBRARY && has_properties_of(brought, present);
  case FG_RECORD_ACTOR: {
    const FgActor *a = brought, *b = present;
    if (taking->source == FROM_LIBRARY)
      return id_in_game(taking, a->picture) == b->picture && has_properties_of(brought, present);
    return taking->source == FROM_FILES && g_str_has_prefix(head->imported_from, FG_IMPORT_CLASS) &&
           !g_str_has_prefix(b->owner.record.imported_from, FG_IMPORT_CLASS);
  }
  default:
    return FALSE;
  }
}

static gboolean has_same_origin(const FgRecord *a, const FgRecord *b) {
  return a->imported_from && *a->imported_from && g_str_equal(a->imported_from, b->imported_from);
}

static char *number_name(const FgRecord *record, guint number) {
  gboolean is_word = record->kind == FG_RECORD_PROPERTY || record->kind == FG_RECORD_COMMAND;
  return g_strdup_printf("%s%s%u", fg_record_name(record), is_word ? "" : " ", number);
}

/* For the kinds that keep no origin: what an earlier import had to call it. */
static FgRecord *find_renamed(const Taking *taking, const FgRecord *brought) {
  for (guint number = 2;; number++) {
    g_autofree char *name = number_name(brought, number);
    FgRecord *present = fg_records_find_named(fg_project_list(taking->project, brought->kind), name);
    if (!present || (!fg_records_find_named(fg_project_list(taking->kit, brought->kind), name) &&
                     (will_do(taking, brought, present) || is_alike(taking, brought, present, FALSE))))
      return present;
  }
}

static FgRecord *find_present(const Taking *taking, const FgRecord *brought) {
  const GPtrArray *list = fg_project_list(taking->project, brought->kind);
  FgRecord *earlier = fg_index_find_imported(taking->index, list, brought->imported_from);
  for (guint i = 0; earlier && g_hash_table_contains(taking->claimed, earlier) && i < list->len; i++)
    earlier = has_same_origin(brought, list->pdata[i]) ? list->pdata[i] : earlier;
  if (earlier && !g_hash_table_contains(taking->claimed, earlier))
    return earlier;
  FgRecord *namesake = fg_index_find_named(taking->index, list, fg_record_name(brought));
  if (namesake && !g_hash_table_contains(taking->claimed, namesake) &&
      (will_do(taking, brought, namesake) || is_alike(taking, brought, namesake, FALSE)))
    return namesake;
  if (namesake && !brought->imported_from)
    return find_renamed(taking, brought);
  if (taking->source == FROM_FILES || !fg_field_find(brought->kind, "file"))
    return NULL;
  FG_EACH (FgRecord, present, list)
    if (!g_hash_table_contains(taking->claimed, present) && is_alike(taking, brought, present, FALSE))
      return present;
  return NULL;
}

static gboolean is_to_update(const Taking *taking, const FgRecord *brought, const FgRecord *present) {
  if (taking->source == FROM_LIBRARY || is_alike(taking, brought, present, FALSE))
    return FALSE;
  return taking->source == FROM_FILES ||
         (has_same_origin(brought, present) &&
          (!taking->ids || g_hash_table_contains(taking->asked, &brought->id) ||
           fg_field_find(brought->kind, "file")));
}

/* Naming */

/* Actors and groups share their names. */
static gboolean is_taken(const Taking *taking, const FgProject *project, FgRecordKind kind,
                         const char *name) {
  gboolean is_shared = kind == FG_RECORD_ACTOR || kind == FG_RECORD_GROUP;
  return fg_index_find_named(taking->index, is_shared ? project->actors : fg_project_list(project, kind),
                             name) ||
         (is_shared && fg_index_find_named(taking->index, project->groups, name));
}

static gboolean is_promised(const Taking *taking, const char *name) {
  FG_EACH (Fate, fate, taking->fates)
    if (fg_name_equal(fate->name, name))
      return TRUE;
  return FALSE;
}

static char *choose_name(const Taking *taking, const FgRecord *record) {
  const char *wanted = fg_record_name(record);
  if (!is_taken(taking, taking->project, record->kind, wanted))
    return g_strdup(wanted);
  for (guint number = 2;; number++) {
    g_autofree char *name = number_name(record, number);
    if (is_taken(taking, taking->project, record->kind, name) ||
        is_taken(taking, taking->kit, record->kind, name) ||
        (taking->source != FROM_FILES && is_promised(taking, name)))
      continue;
    fg_import_note(taking->report, _("The name “%s” was taken, so the new %s is called “%s”."), wanted,
                   _(fg_record_types[record->kind].noun), name);
    return g_steal_pointer(&name);
  }
}

static void decide(Taking *taking, FgRecord *record, FgId *last_id) {
  Fate *fate = g_new0(Fate, 1);
  fate->record = record;
  fate->present = find_present(taking, record);
  if (fate->present) {
    g_hash_table_add(taking->claimed, fate->present);
    fate->arrival =
        (FgArrival){fate->present->id,
                    is_to_update(taking, record, fate->present) ? FG_ARRIVAL_UPDATED : FG_ARRIVAL_SHARED};
    fate->name = g_strdup(fg_record_name(fate->present));
  } else {
    fate->arrival = (FgArrival){++*last_id, FG_ARRIVAL_ADDED};
    fate->name = choose_name(taking, record);
  }
  g_ptr_array_add(taking->fates, fate);
  g_hash_table_insert(taking->by_id, g_memdup2(&record->id, sizeof record->id), fate);
}

/* Two records may have to swap names, so each first gets one that nothing has. */
static gboolean rename_kit(const Taking *taking, GError **error) {
  FG_EACH (Fate, fate, taking->fates) {
    const char *old = fg_record_name(fate->record);
    if (fg_name_equal(old, fate->name))
      continue;
    if (taking->source != FROM_FILES && fg_scripts_mention(taking->kit, old))
      fg_import_note(taking->report, _("A script may still say “%s” where it means “%s”."), old, fate->name);
    g_autofree char *passing = g_strdup_printf("being_imported_%" G_GINT64_FORMAT, (gint64)fate->record->id);
    if (!fg_project_rename(taking->kit, fate->record->id, passing, error))
      return FALSE;
  }
  FG_EACH (Fate, fate, taking->fates)
    if (!fg_name_equal(fg_record_name(fate->record), fate->name) &&
        !fg_project_rename(taking->kit, fate->record->id, fate->name, error))
      return FALSE;
  return TRUE;
}

/* Moving in */

static gboolean adopt(FgRecord *record, gpointer data) {
  const Taking *taking = data;
  FgId promised = id_in_game(taking, record->id);
  record->id = promised ? promised : ++taking->project->last_id;
  FG_EACH_FIELD (field, record->kind)
    if (field->type == FG_FIELD_REFERENCE)
      FG_FIELD(FgId, record, field) = id_in_game(taking, FG_FIELD(FgId, record, field));
  return FALSE;
}

/* Instances name their layers, and the map may have renamed or dropped one. */
static void follow_layers(const FgScene *scene, const FgScene *fresh) {
  FG_EACH (FgInstance, instance, scene->instances) {
    const FgRecord *old = fg_records_find_named(scene->layers, instance->layer);
    if (!old || !*old->imported_from)
      continue;
    fg_set_text(&instance->layer, "");
    FG_EACH (FgLayer, layer, fresh->layers)
      if (has_same_origin(old, &layer->record))
        fg_set_text(&instance->layer, layer->name);
  }
}

static void move_in(Taking *taking, Fate *fate) {
  if (fate->arrival.how == FG_ARRIVAL_SHARED)
    return;
  FgRecord *record = fg_record_clone(fate->record);
  fg_record_walk(record, adopt, taking);
  if (!fate->present) {
    g_ptr_array_add(fg_project_list(taking->project, record->kind), record);
    return;
  }
  FgUpdate extent = taking->source == FROM_GAME ? FG_UPDATE_ALL
                    : record->kind == FG_RECORD_ACTOR && !has_same_origin(record, fate->present)
                        ? FG_UPDATE_PROPERTIES
                        : FG_UPDATE_FROM_FILE;
  if (record->kind == FG_RECORD_SCENE && taking->source == FROM_FILES)
    follow_layers((FgScene *)fate->present, (FgScene *)record);
  if (!fg_record_update(fate->present, record, extent))
    fate->arrival.how = FG_ARRIVAL_SHARED;
  fg_record_free(record);
}

static gboolean send_same_command(const FgInputRow *a, const FgInputRow *b) {
  return a->player == b->player && fg_name_equal(a->command, b->command);
}

/* A command that has its keys keeps to them. */
static void add_input_rows(const Taking *taking) {
  GPtrArray *added = g_ptr_array_new();
  FG_EACH (FgInputRow, row, taking->kit->inputs)
    if (!g_ptr_array_find_with_equal_func(taking->project->inputs, row, (GEqualFunc)send_same_command, NULL))
      g_ptr_array_add(added, fg_record_copy(taking->project, row));
  g_ptr_array_extend_and_steal(taking->project->inputs, added);
}

static void report_arrivals(const Taking *taking) {
  for (guint i = 0; i < (taking->ids ? taking->ids->len : taking->fates->len); i++) {
    const Fate *fate = taking->ids ? g_hash_table_lookup(taking->by_id, &g_array_index(taking->ids, FgId, i))
                                   : taking->fates->pdata[i];
    if (fate)
      g_array_append_val(taking->report->arrivals, fate->arrival);
  }
}

static gboolean take_kit(Taking taking, GError **error) {
  g_autoptr(GPtrArray) fates = taking.fates = g_ptr_array_new_with_free_func(fate_free);
  g_autoptr(GHashTable) by_id = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr(GHashTable) claimed = g_hash_table_new(NULL, NULL);
  taking.by_id = by_id;
  taking.claimed = claimed;
  g_autoptr(GHashTable) asked = taking.asked = g_hash_table_new(g_int64_hash, g_int64_equal);
  G_GNUC_UNUSED g_autoptr(FgIndex) index = taking.index = fg_index_new();
  for (guint i = 0; taking.ids && i < taking.ids->len; i++)
    g_hash_table_add(asked, &g_array_index(taking.ids, FgId, i));
  FgId last_id = taking.project->last_id;
  for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
    FG_EACH (FgRecord, record, fg_project_list(taking.kit, kinds[i]))
      decide(&taking, record, &last_id);
  if (!rename_kit(&taking, error))
    return FALSE;
  taking.project->last_id = last_id;
  FG_EACH (Fate, fate, fates)
    move_in(&taking, fate);
  add_input_rows(&taking);
  report_arrivals(&taking);
  return TRUE;
}

gboolean fg_import_deliver(FgProject *project, FgProject *parcel, FgImportReport *report, GError **error) {
  return take_kit((Taking){project, parcel, FROM_FILES, NULL, report}, error);
}

/* From another game */

static gboolean forget_origin(FgRecord *record, gpointer data) {
  if (record->imported_from)
    *record->imported_from = '\0';
  return FALSE;
}

static void mark_origin(FgProject *kit, const char *origin) {
  fg_record_walk(kit, forget_origin, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
    FG_EACH (FgRecord, record, fg_project_list(kit, kinds[i])) {
      g_autofree char *whole = g_strconcat(origin, "#", fg_record_name(record), NULL);
      if (record->imported_from)
        fg_set_text(&record->imported_from, whole);
    }
  }
}

static void forget_missing_layers(const FgProject *project, FgProject *kit) {
  g_autoptr(GPtrArray) layers = fg_scope_layers(project, NULL);
  g_autoptr(GPtrArray) brought = fg_scope_layers(kit, NULL);
  FG_EACH (FgActor, actor, kit->actors)
    if (!g_ptr_array_find_with_equal_func(layers, actor->layer, (GEqualFunc)fg_name_equal, NULL) &&
        !g_ptr_array_find_with_equal_func(brought, actor->layer, (GEqualFunc)fg_name_equal, NULL))
      fg_set_text(&actor->layer, "");
}

/* One hero should not bring the keys of a second player. */
static void drop_other_players_rows(FgProject *kit) {
  for (guint i = kit->inputs->len; i-- > 0;) {
    const FgInputRow *row = kit->inputs->pdata[i];
    gboolean is_used = row->player == 1;
    FG_EACH (FgOwner, actor, kit->actors) {
      const FgProperty *player = fg_records_find_named(actor->properties, fg_builtins[FG_PLAYER].name);
      is_used |= player && player->number == row->player;
    }
    if (!is_used)
      g_ptr_array_remove_index(kit->inputs, i);
  }
}

static void add_missing(FgProject *project, GPtrArray *records, const GPtrArray *expected) {
  FG_EACH (FgRecord, record, expected)
    if (!fg_records_find_named(records, fg_record_name(record)))
      g_ptr_array_add(records, fg_record_copy(project, record));
}

static gboolean take_from_game(Taking taking, const FgProject *source, const char *origin, GError **error) {
  g_autoptr(FgProject) kit = taking.kit = fg_record_clone(source);
  FgScene *expected = fg_gather_records(kit, taking.ids, taking.project);
  guint own_scenes = taking.project->scenes->len;
  if (taking.source == FROM_LIBRARY)
    drop_other_players_rows(kit);
  mark_origin(kit, origin);
  forget_missing_layers(taking.project, kit);
  gboolean taken = take_kit(taking, error);
  for (guint i = 0; taken && i < own_scenes; i++) {
    FgScene *scene = taking.project->scenes->pdata[i];
    add_missing(taking.project, scene->owner.properties, expected->owner.properties);
    if (!kit->scenes->len)
      add_missing(taking.project, scene->paths, expected->paths);
  }
  fg_record_free(expected);
  return taken;
}

gboolean fg_import_take(FgProject *project, const FgProject *source, const char *origin, const GArray *ids,
                        FgImportReport *report, GError **error) {
  return take_from_game((Taking){project, NULL, FROM_GAME, ids, report}, source, origin, error);
}

FgId fg_import_borrow(FgProject *project, const FgProject *source, const char *origin, FgId id,
                      GError **error) {
  g_autoptr(FgImportReport) report = fg_import_report_new();
  g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(FgId));
  g_array_append_val(ids, id);
  return take_from_game((Taking){project, NULL, FROM_LIBRARY, ids, report}, source, origin, error)
             ? g_array_index(report->arrivals, FgArrival, 0).id
             : 0;
}

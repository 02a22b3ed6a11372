/* The uses of a record are what renaming it would change, so the two can never disagree. They are found by
 * renaming it in a clone, and walking both projects side by side. */
#include "editor/find/hits.h"

#include "editor/behaviors/sentence.h"
#include "editor/project/lookup.h"
#include "model/fields.h"
#include "model/fold.h"
#include "model/names.h"
#include "model/rename.h"

#include <glib/gi18n-lib.h>

enum { MOST_LETTERS = 140, MOST_NAMES = 4 };

typedef struct {
  const FgProject *project;
  GPtrArray *hits;
  char **words;         /* when looking for words */
  const FgRecord *used; /* when looking for uses */
} Search;

/* Where the walk has got to. */
typedef struct {
  const FgRecord *record,
      *twin;           /* the twin is the same record after the renaming, or else the record itself */
  const FgRecord *top; /* of the project's own lists */
  const FgRecord *parent;
} Step;

static void hit_free(gpointer data) {
  FgHit *hit = data;
  g_free(hit->holder);
  g_free(hit->text);
  g_free(hit->detail);
  g_free(hit);
}

static char *simplify(const char *text) {
  if (g_str_is_ascii(text))
    return g_ascii_strdown(text, -1);
  g_autofree char *folded = g_utf8_casefold(text, -1);
  g_autofree char *parts = g_utf8_normalize(folded, -1, G_NORMALIZE_ALL);
  GString *plain = g_string_new(NULL);
  for (const char *at = parts; at && *at; at = g_utf8_next_char(at))
    if (!g_unichar_ismark(g_utf8_get_char(at)))
      g_string_append_unichar(plain, g_utf8_get_char(at));
  return g_string_free(plain, FALSE);
}

static gboolean matches(const Search *search, const char *text, const char *renamed) {
  if (search->used || !text || !*text)
    return g_strcmp0(text, renamed) != 0;
  g_autofree char *plain = simplify(text);
  for (char **word = search->words; *word; word++)
    if (!strstr(plain, *word))
      return FALSE;
  return TRUE;
}

static gboolean is_owner(const FgRecord *record) {
  return record->kind == FG_RECORD_ACTOR || record->kind == FG_RECORD_SCENE ||
         record->kind == FG_RECORD_GROUP;
}

static const char *name_holder(const FgRecord *top) {
  switch (top->kind) {
  case FG_RECORD_INPUT_ROW:
  case FG_RECORD_COMMAND:
    return _("Inputs");
  case FG_RECORD_ASSET:
  case FG_RECORD_SOUND:
  case FG_RECORD_FONT:
  case FG_RECORD_TILESET:
    return _("Assets");
  case FG_RECORD_PLAY_TEST:
    return _("Play-Tests");
  default:
    return is_owner(top) || top->kind == FG_RECORD_SCRIPT ? fg_own_name(top) : _("The Game");
  }
}

static char *shorten(const char *text) {
  g_autofree char *line = g_strstrip(g_strdelimit(g_strdup(text), "\r\n\t", ' '));
  if (g_utf8_strlen(line, -1) <= MOST_LETTERS)
    return g_steal_pointer(&line);
  *g_utf8_offset_to_pointer(line, MOST_LETTERS) = '\0';
  return g_strconcat(line, "…", NULL);
}

/* Takes `detail`. */
static FgHit *add_hit(const Search *search, Step step, const char *text, char *detail) {
  FgHit *hit = g_new(FgHit, 1);
  *hit = (FgHit){{is_owner(step.top) ? step.top->id : 0, step.record->id},
                 g_strdup(name_holder(step.top)),
                 shorten(text),
                 detail};
  if (step.top->kind == FG_RECORD_TILESET)
    hit->spot.record = step.top->id;
  g_ptr_array_add(search->hits, hit);
  return hit;
}

static char *capitalize(const char *noun) {
  GString *text = g_string_append_unichar(g_string_new(NULL), g_unichar_totitle(g_utf8_get_char(noun)));
  return g_string_free(g_string_append(text, g_utf8_next_char(noun)), FALSE);
}

static char *name_kind(const FgRecord *record) {
  return capitalize(_(fg_record_types[record->kind].noun));
}

static gboolean call_matches(const Search *search, const FgCall *call, const FgCall *twin, FgRole role) {
  for (guint i = 0; i < call->arguments->len; i++) {
    const FgArgument *argument = call->arguments->pdata[i], *renamed = twin->arguments->pdata[i];
    if (matches(search, argument->text, renamed->text) || matches(search, argument->key, renamed->key))
      return TRUE;
  }
  g_autofree char *sentence =
      search->used ? NULL : fg_sentence_new(fg_descriptor_find(role, call->name), call, FG_SENTENCE_PLAIN);
  return matches(search, sentence, sentence);
}

static char *name_row(const FgOwner *owner, const FgBehavior *behavior, const char *format) {
  guint index = 0;
  g_ptr_array_find(owner->behaviors, behavior, &index);
  g_autofree char *title = fg_behavior_get_title(behavior);
  return g_strdup_printf(format, index + 1, title);
}

static void look_in_behavior(const Search *search, Step step) {
  const FgBehavior *behavior = (const FgBehavior *)step.record;
  const FgOwner *owner = (const FgOwner *)step.top;
  if (matches(search, behavior->name, behavior->name))
    add_hit(search, step, behavior->name, name_kind(step.record));
  if (matches(search, behavior->note, behavior->note))
    add_hit(search, step, behavior->note, name_row(owner, behavior, _("Note on behavior %u: %s")));
  FG_EACH_FIELD (field, FG_RECORD_BEHAVIOR) {
    guint count = 0;
    FgRecord **calls = fg_field_children(field, behavior, &count),
             **twins = fg_field_children(field, step.twin, &count);
    for (guint i = 0; i < count; i++) {
      const FgCall *call = (const FgCall *)calls[i];
      if (!call_matches(search, call, (const FgCall *)twins[i], field->role))
        continue;
      g_autofree char *sentence =
          fg_sentence_new(fg_descriptor_find(field->role, call->name), call, FG_SENTENCE_PLAIN);
      add_hit(search, step, sentence, name_row(owner, behavior, _("Behavior %u: %s")))->spot.call =
          call->record.id;
    }
  }
}

static void look_in_fold(const Search *search, Step step) {
  const FgFold *fold = (const FgFold *)step.record;
  g_autoptr(GPtrArray) rows = fg_fold_list_rows((const FgOwner *)step.top, fold);
  const char *label = fg_fold_get_label(fold);
  if (rows->len && matches(search, label, label))
    add_hit(search, step, label, name_kind(step.record))->spot.record = ((FgRecord *)rows->pdata[0])->id;
}

static void look_in_source(const Search *search, Step step) {
  g_auto(GStrv) lines = g_strsplit(((const FgScript *)step.record)->source, "\n", -1);
  g_auto(GStrv) twins = g_strsplit(((const FgScript *)step.twin)->source, "\n", -1);
  for (guint i = 0; lines[i] && twins[i]; i++)
    if (matches(search, lines[i], twins[i]))
      add_hit(search, step, lines[i], g_strdup_printf(_("Line %u of the script"), i + 1))->spot.line = i + 1;
}

/* Not a list of numbers, a file's format or the like. */
static gboolean holds_words(const FgField *field) {
  return field->type == FG_FIELD_TEXT && !field->choices &&
         !(field->traits & (FG_FIELD_NUMBERS | FG_FIELD_LINES)) &&
         !g_strv_contains((const char *[]){"imported_from", "source", NULL}, field->column);
}

static char *describe(const Search *search, const FgRecord *record, const char *found) {
  if (record->kind == FG_RECORD_INPUT_ROW) {
    const FgInputRow *row = (const FgInputRow *)record;
    /* Translators: a key, a command and a description: "space sends jump (Jump)". */
    return g_strdup_printf(*row->description ? _("%s sends %s (%s)") : _("%s sends %s"), row->key,
                           row->command, row->description);
  }
  const char *name = fg_display_name(search->project, record);
  if (!*name || !*found || g_str_equal(name, found))
    return g_strdup(*name ? name : found);
  return g_strdup_printf(record->kind == FG_RECORD_PROPERTY ? "%s = %s" : "%s: %s", name, found);
}

static void add_instance(const Search *search, Step step) {
  FgHit *hit = search->hits->len ? search->hits->pdata[search->hits->len - 1] : NULL;
  if (!hit || !hit->instances || hit->spot.owner != step.top->id)
    hit = add_hit(search, step, "", g_strdup(_("Placed in the scene")));
  hit->instances++;
  g_free(hit->text);
  hit->text = g_strdup_printf(ngettext("%u instance", "%u instances", hit->instances), hit->instances);
}

static void add_reference(const Search *search, Step step) {
  if (step.record->kind == FG_RECORD_INSTANCE) {
    add_instance(search, step);
    return;
  }
  Step named = step;
  named.record = *fg_own_name(step.record) || !step.parent ? step.record : step.parent;
  g_autofree char *kind = name_kind(named.record);
  /* Translators: such as "Actor that has this picture". */
  add_hit(search, named, fg_own_name(named.record),
          g_strdup_printf(_("%s that has this %s"), kind, _(fg_record_types[search->used->kind].noun)));
}

static void look_in_fields(const Search *search, Step step) {
  FG_EACH_FIELD (field, step.record->kind) {
    if (field->type == FG_FIELD_REFERENCE && search->used &&
        FG_FIELD(FgId, step.record, field) == search->used->id) {
      add_reference(search, step);
      return;
    }
    const char *text = holds_words(field) ? FG_FIELD(char *, step.record, field) : NULL;
    if (!text || (search->used && step.record->id == search->used->id) ||
        !matches(search, text, FG_FIELD(char *, step.twin, field)))
      continue;
    g_autofree char *description = describe(search, step.record, text);
    gboolean is_override = step.parent && step.parent->kind == FG_RECORD_INSTANCE;
    add_hit(search, step, description,
            is_override ? g_strdup_printf(_("Property of an instance of %s"),
                                          fg_actor_of(search->project, step.parent)->owner.name)
                        : name_kind(step.record));
    return;
  }
}

static void look_in(const Search *search, Step step) {
  FgRecordKind kind = step.record->kind;
  if (kind == FG_RECORD_BEHAVIOR || kind == FG_RECORD_FOLD) {
    (kind == FG_RECORD_FOLD ? look_in_fold : look_in_behavior)(search, step);
    return;
  }
  look_in_fields(search, step);
  if (kind == FG_RECORD_SCRIPT)
    look_in_source(search, step);
  FG_EACH_FIELD (field, kind) {
    guint count = 0;
    FgRecord **children = fg_field_children(field, step.record, &count),
             **twins = fg_field_children(field, step.twin, &count);
    for (guint i = 0; i < count; i++)
      look_in(search, (Step){children[i], twins[i], step.parent ? step.top : children[i], step.record});
  }
}

static GPtrArray *walk(Search search, const FgProject *twin) {
  search.hits = g_ptr_array_new_with_free_func(hit_free);
  if (search.used || search.words[0])
    look_in(&search, (Step){&search.project->record, &twin->record, &search.project->record});
  return search.hits;
}

GPtrArray *fg_find_words(const FgProject *project, const char *query) {
  g_autofree char *plain = simplify(query);
  g_auto(GStrv) words = g_strsplit(g_strstrip(plain), " ", -1);
  return walk((Search){project, .words = words}, project);
}

/* Uses follow a layer, path or instance only if no other scene has one of its name. */
static gboolean hide_namesake(FgRecord *record, gpointer data) {
  const FgRecord *used = data;
  if (record->kind == used->kind && record->id != used->id &&
      fg_name_equal(fg_record_name(record), fg_record_name(used)))
    FG_FIELD(char *, record, fg_field_find(record->kind, "name"))[0] = '\0';
  return FALSE;
}

GPtrArray *fg_find_uses(const FgProject *project, const FgRecord *record) {
  const char *name = fg_record_name(record);
  if (!name || !*name)
    return walk((Search){project, .used = record}, project);
  gboolean is_in_scene =
      record->kind == FG_RECORD_LAYER || record->kind == FG_RECORD_PATH || record->kind == FG_RECORD_INSTANCE;
  g_autoptr(FgProject) alone = is_in_scene ? fg_record_clone(project) : NULL;
  if (alone)
    fg_record_walk(alone, hide_namesake, (gpointer)record);
  g_autoptr(FgProject) renamed = fg_record_clone(alone ? alone : project);
  g_autofree char *unused = g_strdup_printf("unused_%08x", g_random_int());
  /* A built-in property cannot be renamed, and means the same everywhere. */
  if (!fg_project_rename(renamed, record->id, unused, NULL))
    return fg_find_words(project, name);
  return walk((Search){alone ? alone : project, .used = record}, renamed);
}

void fg_names_add(GPtrArray *names, const char *name) {
  if (*name && !g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
    g_ptr_array_add(names, g_strdup(name));
}

char *fg_names_join(const GPtrArray *names) {
  g_autoptr(GString) list = g_string_new(NULL);
  guint shown = names->len > MOST_NAMES ? MOST_NAMES - 1 : names->len, rest = names->len - shown;
  for (guint i = 0; i < shown; i++)
    g_string_append_printf(list, "%s%s", i ? ", " : "", (const char *)names->pdata[i]);
  /* Translators: the first is a list of names. */
  return rest ? g_strdup_printf(ngettext("%s and %u more", "%s and %u more", rest), list->str, rest)
              : g_strdup(list->str);
}

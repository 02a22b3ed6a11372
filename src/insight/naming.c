#include "insight/naming.h"

#include "engine/words.h"
#include "model/names.h"

#include <glib/gi18n-lib.h>

enum { MOST_TEXT_BYTES = 60, MOST_NAMES = 4 };

const FgBehavior *fg_naming_find_behavior(const FgSetting *setting, const FgOwner **owner) {
  const FgProject *project = setting->project;
  const GPtrArray *lists[] = {project->actors, project->scenes, project->groups};
  const FgOwner *found = NULL;
  for (gsize i = 0; !found && i < G_N_ELEMENTS(lists); i++)
    found = fg_records_find(lists[i], setting->cartridge->kinds[setting->rule->kind].id);
  if (owner)
    *owner = found;
  return found ? fg_records_find(found->behaviors, setting->rule->id) : NULL;
}

static char *quote(const char *text) {
  return g_strdup_printf(_("“%s”"), text);
}

char *fg_naming_record(const FgOwner *owner, const FgBehavior *behavior) {
  guint index = 0;
  if (*behavior->name)
    return behavior->name[fg_name_span(behavior->name)] ? quote(behavior->name) : g_strdup(behavior->name);
  g_ptr_array_find(owner->behaviors, behavior, &index);
  return g_strdup_printf(_("Behavior %u"), index + 1);
}

char *fg_naming_behavior(const FgSetting *setting, guint32 home) {
  const FgOwner *owner;
  const FgBehavior *behavior = fg_naming_find_behavior(setting, &owner);
  if (!behavior)
    return quote(fg_cartridge_string(setting->cartridge, setting->rule->where));
  g_autofree char *name = fg_naming_record(owner, behavior);
  /* Translators: a behavior, and the actor or scene that has it. */
  return setting->kind == home ? g_steal_pointer(&name) : g_strdup_printf(_("%s of %s"), name, owner->name);
}

const FgNamedColumn *fg_naming_find_column(const FgCartridge *cartridge, guint32 kind, guint32 column) {
  FgSpan properties = fg_kind_properties(cartridge, kind);
  /* Most are in the order of their columns. */
  guint32 guess = column - (kind == FG_NONE ? 0 : FG_BUILTIN_COUNT);
  if (guess < properties.count && cartridge->properties[properties.first + guess].column == column)
    return &cartridge->properties[properties.first + guess];
  for (guint32 i = properties.first; i < properties.first + properties.count; i++)
    if (cartridge->properties[i].column == column)
      return &cartridge->properties[i];
  return NULL;
}

char *fg_naming_property(const FgSetting *setting, FgOperand property) {
  static const char *const prefixes[] = {[FG_SCOPE_OWN] = "",
                                         [FG_SCOPE_GAME] = "game.",
                                         [FG_SCOPE_SCENE] = "scene.",
                                         [FG_SCOPE_OTHER] = "other.",
                                         [FG_SCOPE_OTHER_BUILTIN] = "other."};
  const FgCartridge *cartridge = setting->cartridge;
  const char *prefix = prefixes[property.form];
  if (property.form == FG_SCOPE_SCENE || property.form == FG_SCOPE_OTHER)
    return g_strconcat(prefix, fg_cartridge_string(cartridge, cartridge->names[property.index]), NULL);
  if (property.form != FG_SCOPE_GAME && property.index < FG_BUILTIN_COUNT)
    return g_strconcat(prefix, fg_builtins[property.index].name, NULL);
  const FgNamedColumn *named = fg_naming_find_column(
      cartridge, property.form == FG_SCOPE_GAME ? FG_NONE : setting->kind, property.index);
  return g_strconcat(prefix, named ? fg_cartridge_string(cartridge, named->spelling) : "…", NULL);
}

char *fg_naming_number(double number) {
  char text[FG_NUMBER_TEXT_SIZE];
  fg_number_format(number, text);
  return g_strdup(text);
}

char *fg_naming_text(const char *text) {
  size_t length = fg_utf8_clip(text, MOST_TEXT_BYTES);
  g_autofree char *start = g_utf8_make_valid(text, (gssize)length);
  return g_strdelimit(g_strconcat("'", start, text[length] ? "…'" : "'", NULL), "\r\n", ' ');
}

char *fg_naming_constant(const FgCartridge *cartridge, FgValue value) {
  return fg_is_number(value)
             ? fg_naming_number(value)
             : fg_naming_text(fg_cartridge_string(cartridge, cartridge->literals[fg_heap_index(value)]));
}

GPtrArray *fg_phrases_new(void) {
  return g_ptr_array_new_with_free_func(g_free);
}

void fg_phrases_take(GPtrArray *names, char *name) {
  if (names->len > MOST_NAMES || g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
    g_free(name);
  else
    g_ptr_array_add(names, name);
}

char *fg_phrases_join(const GPtrArray *names, gboolean as_choice) {
  if (names->len < 2)
    return g_strdup(names->len ? names->pdata[0] : "");
  g_autoptr(GString) start = g_string_new(names->pdata[0]);
  for (guint i = 1; i + 1 < names->len; i++)
    g_string_append_printf(start, ", %s", (char *)names->pdata[i]);
  if (names->len > MOST_NAMES)
    return g_strdup_printf(as_choice ? _("%s or another") : _("%s and others"), start->str);
  /* Translators: the end of a list of names. */
  return g_strdup_printf(as_choice ? _("%s or %s") : _("%s and %s"), start->str,
                         (char *)names->pdata[names->len - 1]);
}

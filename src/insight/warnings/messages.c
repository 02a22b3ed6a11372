/* Finds the commands and triggers that have a sender and no listener, or a listener and no sender. */
#include "insight/warnings/survey.h"

#include "model/names.h"
#include "model/script.h"

typedef struct {
  guint32 kind, rule, call;
  const FgOperand *name;
} Mention;

/* The behaviors that have that event. */
static GArray *list_listeners(const FgSurvey *survey, FgEvent event) {
  const FgCartridge *cartridge = survey->cartridge;
  GArray *found = g_array_new(FALSE, FALSE, sizeof(Mention));
  for (guint32 kind = 0; kind < cartridge->header.counts.kinds; kind++) {
    FG_EACH_INDEX (rule, fg_kind_rules(cartridge, kind)) {
      Mention listener = {kind, rule, FG_NONE, fg_event_operands(cartridge, &cartridge->rules[rule])};
      if (cartridge->rules[rule].event.descriptor == event)
        g_array_append_val(found, listener);
    }
  }
  return found;
}

/* The actions that are given a name of that type. */
static GArray *list_senders(const FgSurvey *survey, FgParameterType type) {
  const FgCartridge *cartridge = survey->cartridge;
  GArray *found = g_array_new(FALSE, FALSE, sizeof(Mention));
  for (guint32 kind = 0; kind < cartridge->header.counts.kinds; kind++) {
    FG_EACH_INDEX (rule, fg_kind_rules(cartridge, kind)) {
      FG_EACH_INDEX (call, fg_rule_all_actions(&cartridge->rules[rule])) {
        Mention sender = {kind, rule, call, fg_action_operand(cartridge, call, type)};
        if (sender.name)
          g_array_append_val(found, sender);
      }
    }
  }
  return found;
}

static gboolean any_names(const GArray *mentions, guint32 index) {
  FG_EACH_VALUE (Mention, mention, mentions)
    if (mention->name->index == index)
      return TRUE;
  return FALSE;
}

static char *list_keys(const FgCartridge *cartridge, const char *command) {
  g_autoptr(GPtrArray) keys = fg_phrases_new();
  for (guint32 i = 0; i < cartridge->header.counts.rows; i++)
    if (fg_row_sends(cartridge, &cartridge->rows[i], command))
      fg_phrases_take(keys, g_strdup(_(fg_key_at(cartridge->rows[i].key)->label)));
  return keys->len ? fg_phrases_join(keys, TRUE) : NULL;
}

static void warn_of_unheard_command(FgSurvey *survey, const char *name, const char *keys, gboolean is_sent) {
  const FgCommand *own = fg_records_find_named(survey->project->commands, name);
  FgSpot spot = {.record = own ? own->record.id : 0};
  FG_EACH (FgScript, script, survey->project->scripts)
    if (!spot.record && fg_records_find_named(fg_script_declarations(script)->commands, name))
      spot.record = script->record.id;
  g_autofree char *place = g_strdup_printf(_("Command %s"), name);
  g_autofree char *message =
      /* Translators: the first %s is a key, or several: “Space or Up”. */
      keys ? g_strdup_printf(_("%s sends the command “%s”, but no behavior or script listens for it."), keys,
                             name)
      : is_sent ? g_strdup_printf(_("No behavior or script listens for the command “%s”."), name)
                : g_strdup_printf(_("Nothing sends the command “%s”, and nothing listens for it."), name);
  fg_problems_add(survey->problems, FG_SEVERITY_WARNING, place, spot, message);
}

static void warn_of_unsent_command(FgSurvey *survey, const GArray *listeners, guint32 command,
                                   const char *name) {
  FG_EACH_VALUE (Mention, listener, listeners) {
    if (listener->name->index != command || !fg_survey_is_played(survey, listener->kind))
      continue;
    g_autofree char *title = fg_survey_name(survey, 0, listener->rule, 0);
    fg_survey_warn(survey, listener->rule, FG_NONE,
                   g_strdup_printf(_("%s can never run: nothing sends the command “%s”. Give it a key in the "
                                     "input table."),
                                   title, name),
                   NULL);
  }
}

/* From each handler's folded name to an array of the scripts that have it. */
static GHashTable *index_handlers(const FgProject *project) {
  GHashTable *handlers =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
  FG_EACH (FgScript, script, project->scripts) {
    FG_EACH (char, handler, fg_script_declarations(script)->handlers) {
      g_autofree char *folded = fg_name_fold(handler);
      if (!g_hash_table_contains(handlers, folded))
        g_hash_table_insert(handlers, g_strdup(folded), g_ptr_array_new());
      g_ptr_array_add(g_hash_table_lookup(handlers, folded), script);
    }
  }
  return handlers;
}

static void warn_of_script_command(FgSurvey *survey, GHashTable *handlers, const char *name) {
  g_autofree char *handler = g_strconcat("cmd_", name, NULL), *folded = fg_name_fold(handler);
  const GPtrArray *scripts = g_hash_table_lookup(handlers, folded);
  if (!scripts)
    return;
  FG_EACH (FgScript, script, scripts) {
    g_autofree char *place = g_strdup_printf(_("Script %s"), script->name);
    g_autofree char *message = g_strdup_printf(
        _("%s() can never run: nothing sends the command “%s”. Give it a key in the input table."), handler,
        name);
    fg_problems_add(survey->problems, FG_SEVERITY_WARNING, place, (FgSpot){.record = script->record.id},
                    message);
  }
}

void fg_warn_of_commands(FgSurvey *survey) {
  const FgCartridge *cartridge = survey->cartridge;
  g_autoptr(GArray) listeners = list_listeners(survey, FG_EVENT_COMMAND);
  g_autoptr(GArray) senders = list_senders(survey, FG_PARAMETER_COMMAND);
  g_autoptr(GHashTable) handlers = index_handlers(survey->project);
  for (guint32 command = 0; command < cartridge->header.counts.commands; command++) {
    const char *name = fg_cartridge_string(cartridge, cartridge->commands[command].name);
    g_autofree char *keys = list_keys(cartridge, name);
    gboolean is_sent = keys || cartridge->commands[command].privilege == FG_PRIVILEGE_AUTHOR ||
                       any_names(senders, command) ||
                       fg_script_words_may_name(survey->scripts, FG_PARAMETER_COMMAND, name);
    if (fg_survey_is_shelved(survey, name))
      continue;
    if (!any_names(listeners, command) && !fg_script_words_have(survey->scripts, "cmd_", name)) {
      warn_of_unheard_command(survey, name, keys, is_sent);
    } else if (!is_sent) {
      warn_of_unsent_command(survey, listeners, command, name);
      warn_of_script_command(survey, handlers, name);
    }
  }
}

static gboolean scripts_may_handle(const FgSurvey *survey, const char *trigger) {
  return fg_script_words_have(survey->scripts, "trg_", trigger) ||
         fg_script_words_have(survey->scripts, "trg_", "fallback");
}

/* Stock scripts and actors send and hear these, so that any two of them work together. */
static gboolean is_convention(const char *trigger) {
  g_autofree char *folded = fg_name_fold(trigger);
  return g_strv_contains((const char *[]){"hurt", "heal", "die", "reset", "health_changed", NULL}, folded);
}

/* Whether the trigger is only there for the author to take up or leave. */
static gboolean is_offered(const FgSurvey *survey, const Mention *mention, const char *name) {
  FgSetting setting = fg_survey_setting(survey, mention->kind, mention->rule);
  g_autofree char *quoted = g_strconcat("“", name, "”", NULL), *plain = g_strconcat("\"", name, "\"", NULL);
  const char *note = fg_naming_find_behavior(&setting, NULL)->note;
  return strstr(note, quoted) || strstr(note, plain) || is_convention(name) ||
         fg_survey_is_shelved(survey, name) || fg_survey_is_from_shortcut(survey, mention->rule);
}

static gboolean is_handled(const FgSurvey *survey, const Mention *sender, const GArray *listeners,
                           const char *name) {
  const FgCartridge *cartridge = survey->cartridge;
  FG_EACH_VALUE (Mention, listener, listeners)
    if (listener->name->index == sender->name->index &&
        fg_trigger_may_reach(cartridge, sender->kind, sender->call, listener->kind))
      return TRUE;
  for (guint32 kind = 0; kind < cartridge->header.counts.kinds; kind++)
    if (cartridge->kinds[kind].may_have_scripts &&
        fg_trigger_may_reach(cartridge, sender->kind, sender->call, kind))
      return scripts_may_handle(survey, name);
  return FALSE;
}

static char *describe_unhandled(const FgSurvey *survey, const Mention *sender, const GArray *senders,
                                const GArray *listeners, const char *name) {
  const FgCartridge *cartridge = survey->cartridge;
  g_autofree char *title = fg_survey_name(survey, 0, sender->rule, 0);
  g_autoptr(GPtrArray) others = fg_phrases_new();
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  FG_EACH_VALUE (Mention, listener, listeners) {
    if (listener->name->index == sender->name->index)
      fg_phrases_take(others, fg_survey_name(survey, listener->kind, listener->rule, FG_NONE));
    const char *awaited = fg_cartridge_name(cartridge, listener->name->index);
    if (!any_names(senders, listener->name->index) && !is_offered(survey, listener, awaited))
      g_ptr_array_add(known, (char *)awaited);
  }
  if (!others->len) {
    g_autofree char *message =
        g_strdup_printf(_("%s sends the trigger “%s”, but nothing handles it."), title, name);
    return fg_name_suggest(message, name, known);
  }
  FgOperand to = fg_trigger_receiver(cartridge, sender->call);
  g_autofree char *handlers = fg_phrases_join(others, FALSE);
  const char *receiver = to.form == FG_WHO_SCENE   ? _("the scene")
                         : to.form == FG_WHO_OTHER ? _("the other")
                         : to.form == FG_WHO_KIND
                             ? fg_kind_name(cartridge, to.index)
                             : fg_kind_name(cartridge, cartridge->rules[sender->rule].kind);
  /* Translators: a behavior, a trigger, an actor or “the scene”, and other behaviors. */
  return g_strdup_printf(
      _("%s sends the trigger “%s” to %s, where nothing handles it. It is handled only by %s."), title, name,
      receiver, handlers);
}

static void warn_of_script_triggers(FgSurvey *survey, const GArray *listeners) {
  const FgCartridge *cartridge = survey->cartridge;
  FG_EACH (FgScriptName, sent, fg_script_words_list_names(survey->scripts)) {
    const FgCompiledScript *script = &cartridge->scripts[sent->script];
    if (sent->type != FG_PARAMETER_TRIGGER || !script->id || is_convention(sent->name) ||
        scripts_may_handle(survey, sent->name) || fg_survey_is_shelved(survey, sent->name) ||
        any_names(listeners, fg_cartridge_find_name(cartridge, sent->name)))
      continue;
    g_autofree char *place =
        g_strdup_printf(_("Script %s, line %u"), fg_cartridge_string(cartridge, script->name), sent->line);
    g_autofree char *message = g_strdup_printf(_("Nothing handles the trigger “%s”."), sent->name);
    fg_problems_add(survey->problems, FG_SEVERITY_WARNING, place,
                    (FgSpot){.record = script->id, .line = sent->line}, message);
  }
}

void fg_warn_of_triggers(FgSurvey *survey) {
  g_autoptr(GArray) listeners = list_listeners(survey, FG_EVENT_TRIGGER);
  g_autoptr(GArray) senders = list_senders(survey, FG_PARAMETER_TRIGGER);
  FG_EACH_VALUE (Mention, sender, senders) {
    const char *name = fg_cartridge_name(survey->cartridge, sender->name->index);
    if (fg_survey_is_played(survey, sender->kind) && !is_handled(survey, sender, listeners, name) &&
        !is_offered(survey, sender, name))
      fg_survey_warn(survey, sender->rule, sender->call,
                     describe_unhandled(survey, sender, senders, listeners, name), NULL);
  }
  FG_EACH_VALUE (Mention, listener, listeners) {
    const char *name = fg_cartridge_name(survey->cartridge, listener->name->index);
    if (!fg_survey_is_played(survey, listener->kind) || any_names(senders, listener->name->index) ||
        fg_script_words_may_name(survey->scripts, FG_PARAMETER_TRIGGER, name) ||
        is_offered(survey, listener, name))
      continue;
    g_autofree char *title = fg_survey_name(survey, 0, listener->rule, 0);
    fg_survey_warn(survey, listener->rule, FG_NONE,
                   g_strdup_printf(_("%s can never run: nothing sends the trigger “%s”."), title, name),
                   NULL);
  }
  warn_of_script_triggers(survey, listeners);
}

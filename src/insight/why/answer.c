/* Puts a hearing into sentences. */
#include "insight/why/hearing.h"

#include "model/fields.h"
#include "model/scope.h"

typedef struct {
  FgHearingOf hearing;
  const FgOwner *owner;
  const FgBehavior *behavior;
  char *name;
  GString *text;
} Draft;

G_GNUC_PRINTF(2, 3) static void add_sentence(Draft *draft, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_string_append(draft->text, draft->text->len ? " " : "");
  g_string_append_vprintf(draft->text, format, arguments);
  va_end(arguments);
}

static void add_history(Draft *draft, const FgReason *reason) {
  g_autofree char *story = reason->lead.property ? fg_history_tell(draft->hearing.witness.inquiry,
                                                                   &reason->lead, draft->hearing.home)
                                                 : NULL;
  if (story && reason->topic)
    /* Translators: a property, and sentences that call it “it”. */
    add_sentence(draft, _("As for %s: %s"), reason->topic, story);
  else if (story)
    add_sentence(draft, "%s", story);
}

static gboolean is_compiled(const FgCartridge *cartridge, FgId behavior) {
  for (guint32 i = 0; i < cartridge->header.counts.rules; i++)
    if (cartridge->rules[i].id == behavior)
      return TRUE;
  return FALSE;
}

static gboolean is_beneath(const FgHearingOf *hearing, const FgWorld *world) {
  FG_EACH_ITEM (kept, world->beneath) {
    FgWorld view = fg_world_in_room(world, kept);
    FG_EACH_ITEM (slot, view.room.instances)
      if (fg_hearing_find_rule(hearing, &view, *slot))
        return TRUE;
    if (fg_hearing_find_rule(hearing, &view, FG_SCENE_SLOT))
      return TRUE;
  }
  return FALSE;
}

static const char *name_subject(const Draft *draft) {
  const FgRecord *subject = fg_project_find(draft->hearing.witness.inquiry->project, draft->hearing.subject);
  return subject && *fg_record_name(subject) ? fg_record_name(subject) : draft->owner->name;
}

static void tell_of_absence(Draft *draft) {
  const FgHearingOf *hearing = &draft->hearing;
  const FgWorld *world = hearing->witness.replay.world;
  const char *scene = fg_world_scene_name(world);
  if (!is_compiled(world->cartridge, hearing->behavior)) {
    add_sentence(draft,
                 draft->behavior->enabled
                     ? _("%s did not run: it was added or switched on only after this frame.")
                     : _("%s did not run: it is switched off."),
                 draft->name);
  } else if (is_beneath(hearing, world)) {
    add_sentence(draft,
                 _("%s did not run: the scene %s was open on top, and everything under it stood still."),
                 draft->name, scene);
  } else if (draft->owner->record.kind == FG_RECORD_SCENE) {
    add_sentence(draft, _("%s did not run: the game was in the scene %s, not in %s."), draft->name, scene,
                 draft->owner->name);
  } else {
    add_sentence(draft, _("%s did not run: there was no %s in the scene %s."), draft->name,
                 name_subject(draft), scene);
    g_autofree char *remover = fg_cause_is_written(&hearing->removal)
                                   ? fg_cause_name(&hearing->removal, draft->owner->record.id, FALSE)
                                   : NULL;
    if (remover)
      add_sentence(draft, _("%s made the last one disappear in frame %u."), remover, hearing->removal.frame);
  }
}

static void tell_of_no_run(Draft *draft) {
  const FgHearingOf *hearing = &draft->hearing;
  const FgReason *reason = &hearing->reason;
  g_autofree char *astray = NULL;
  if (reason->got == FG_GOT_NO_EVENT && hearing->receiver && !hearing->was_sent) {
    g_autofree char *sender = fg_cause_name(&hearing->sender, hearing->home, TRUE);
    astray = g_strdup_printf(_("%s sent the trigger “%s” to %s, not to %s."), sender, hearing->trigger,
                             hearing->receiver, hearing->title);
  }
  if (hearing->instances > 1 && (reason->got == FG_GOT_NO_EVENT || strstr(reason->text, hearing->title)))
    /* Translators: there are at least two. The last %s is the reason for one of them. */
    add_sentence(draft, _("%s did not run for any of the %u instances of %s: %s"), draft->name,
                 hearing->instances, name_subject(draft), astray ? astray : reason->text);
  else if (hearing->instances > 1)
    add_sentence(draft, _("%s did not run for any of the %u instances of %s. For %s, %s"), draft->name,
                 hearing->instances, name_subject(draft), hearing->title, reason->text);
  else
    add_sentence(draft, _("%s did not run: %s"), draft->name, astray ? astray : reason->text);
  add_history(draft, reason);
  if (reason->got == FG_GOT_STOPPED && hearing->did_otherwise)
    add_sentence(draft, _("Its “otherwise” part was done instead."));
}

static void tell_of_run(Draft *draft, guint32 frame) {
  const FgHearingOf *hearing = &draft->hearing;
  const char *reason = hearing->reason.text;
  guint runners = g_hash_table_size(hearing->runners);
  if (hearing->reason.got == FG_GOT_RESUMED)
    add_sentence(draft, _("%s went on in frame %u, after its wait."), draft->name, frame);
  else if (hearing->reason.got == FG_GOT_BAD_ACTION && hearing->instances > 1)
    add_sentence(draft, _("%s ran in frame %u, but not to its end. For %s, %s"), draft->name, frame,
                 hearing->title, reason);
  else if (hearing->reason.got == FG_GOT_BAD_ACTION)
    add_sentence(draft, _("%s ran in frame %u, but not to its end: %s"), draft->name, frame, reason);
  else if (runners > 1 && runners >= hearing->instances)
    add_sentence(draft, _("%s ran in frame %u for all %u instances of %s: %s"), draft->name, frame, runners,
                 name_subject(draft), reason);
  else if (hearing->instances > 1)
    add_sentence(draft, _("%s ran in frame %u for %u of the %u instances of %s: %s"), draft->name, frame,
                 runners, hearing->instances, name_subject(draft), reason);
  else if (hearing->runs > 1)
    /* Translators: it is at least twice. */
    add_sentence(draft, _("%s ran %u times in frame %u: %s"), draft->name, hearing->runs, frame, reason);
  else
    add_sentence(draft, _("%s ran in frame %u: %s"), draft->name, frame, reason);
  if (hearing->cut_short.text)
    add_sentence(draft, _("It got only as far as “%s”: %s"), _(fg_action_only_if.label),
                 hearing->cut_short.text);
  else if (hearing->cut_short.got)
    add_sentence(draft, _("The rest of its actions come after a wait."));
  add_history(draft, &hearing->cut_short);
  if (hearing->undoing)
    add_sentence(draft, "%s", hearing->undoing);
}

FgAnswer fg_why_ran(const FgInquiry *inquiry, FgId subject, FgId behavior) {
  Draft draft = {0};
  g_autoptr(GPtrArray) owners = fg_scope_owners(inquiry->project);
  for (guint i = 0; !draft.behavior && i < owners->len; i++) {
    draft.owner = owners->pdata[i];
    draft.behavior = fg_records_find(draft.owner->behaviors, behavior);
  }
  g_return_val_if_fail(draft.behavior, (FgAnswer){0});
  g_autofree char *name = draft.name = fg_naming_record(draft.owner, draft.behavior);
  if (!inquiry->frame)
    return (FgAnswer){g_strdup_printf(_("%s did not run: the game had not begun its first frame."), name)};
  draft.text = g_string_new(NULL);
  fg_hearing_hold(&draft.hearing, inquiry, subject, draft.behavior);
  FgProgressMade got = draft.hearing.reason.got;
  if (got == FG_GOT_NOWHERE)
    tell_of_absence(&draft);
  else if (got < FG_GOT_RESUMED)
    tell_of_no_run(&draft);
  else
    tell_of_run(&draft, inquiry->frame);
  FgAnswer answer = {g_string_free(draft.text, FALSE), got >= FG_GOT_RESUMED, draft.hearing.came,
                     draft.hearing.came_close};
  fg_hearing_clear(&draft.hearing);
  return answer;
}

void fg_answer_clear(FgAnswer *answer) {
  g_clear_pointer(&answer->text, g_free);
}

#include "editor/project/actor-edits.h"

#include "editor/project/edits.h"
#include "engine/cartridge.h"
#include "model/scope.h"

#include <glib/gi18n-lib.h>

static const FgColor dark = 0x241f31ff;

static void set_box(FgActor *actor, double width, double height, FgColor color, double corners) {
  actor->owner.width = width;
  actor->owner.height = height;
  actor->owner.color = color;
  actor->corners = corners;
  actor->body = FG_BODY_GHOST;
}

static void make_text(FgProject *project, FgActor *actor) {
  set_box(actor, 320, 48, 0, 0);
  fg_set_text(&actor->label->text, _("Your words here"));
  actor->label->size = 32;
  actor->label->bold = TRUE;
  actor->label->outline = dark;
}

static void make_bar(FgProject *project, FgActor *actor) {
  set_box(actor, 200, 20, dark & 0xffffffb0, 10);
  fg_set_text(&actor->bar->value, "game.Energy");
  fg_set_text(&actor->layer, FG_HUD_LAYER);
  if (!fg_records_find_named(project->properties, "Energy"))
    fg_properties_set(project, project->properties, "Energy", NULL, 75);
}

static void make_button(FgProject *project, FgActor *actor) {
  set_box(actor, 200, 56, 0x1c71d8ff, 14);
  fg_set_text(&actor->label->text, _("Play"));
  actor->label->bold = TRUE;
  actor->is_button = TRUE;
  FgBehavior *behavior = fg_record_new(project, FG_RECORD_BEHAVIOR);
  fg_set_text(&behavior->event->name, "click");
  g_ptr_array_add(actor->owner.behaviors, behavior);
}

static const struct {
  const char *name;
  void (*make)(FgProject *project, FgActor *actor);
} starters[] = {
    [FG_STARTER_TEXT] = {N_("Text"), make_text},
    [FG_STARTER_BAR] = {N_("Bar"), make_bar},
    [FG_STARTER_BUTTON] = {N_("Button"), make_button},
};

FgId fg_edit_add_starter(FgDocument *document, FgStarter starter) {
  FgProject *project = fg_document_get_project(document);
  FgActor *actor = fg_append_actor(project, _(starters[starter].name));
  starters[starter].make(project, actor);
  return fg_commit_addition(document, &actor->owner.record);
}

FgId fg_edit_add_group(FgDocument *document) {
  FgProject *project = fg_document_get_project(document);
  FgOwner *group = fg_record_new(project, FG_RECORD_GROUP);
  g_autofree char *name = fg_unused_kind_name(project, _("Group"));
  fg_set_text(&group->name, name);
  g_ptr_array_add(project->groups, group);
  return fg_commit_addition(document, &group->record);
}

void fg_edit_set_member(FgDocument *document, FgId actor, FgId group, gboolean is_member) {
  FgOwner *member = fg_document_find(document, actor);
  for (guint i = member->links->len; i-- > 0;)
    if (((FgLink *)member->links->pdata[i])->target == group)
      g_ptr_array_remove_index(member->links, i);
  if (is_member) {
    FgLink *link = fg_record_new(fg_document_get_project(document), FG_RECORD_MEMBERSHIP);
    link->target = group;
    g_ptr_array_add(member->links, link);
  }
  fg_document_commit(document, NULL, is_member ? _("Put %s in %s") : _("Take %s out of %s"), member->name,
                     ((FgOwner *)fg_document_find(document, group))->name);
}

static char *name_state(const GPtrArray *states) {
  static const char *const usual[] = {"idle", "run", "jump", "fall"};
  for (gsize i = 0; i < G_N_ELEMENTS(usual); i++)
    if (!fg_records_find_named(states, usual[i]))
      return g_strdup(usual[i]);
  return fg_records_unused_name(states, _("state"));
}

FgId fg_edit_add_state(FgDocument *document, FgId actor) {
  GPtrArray *states = ((FgActor *)fg_document_find(document, actor))->states;
  FgState *state = fg_record_new(fg_document_get_project(document), FG_RECORD_STATE);
  g_autofree char *name = name_state(states);
  fg_set_text(&state->name, name);
  g_ptr_array_add(states, state);
  return fg_commit_addition(document, &state->record);
}

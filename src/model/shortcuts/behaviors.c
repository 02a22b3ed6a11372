#include "model/shortcuts/behaviors.h"

#include "model/names.h"
#include "model/scope.h"
#include "model/shortcuts/file.h"
#include "model/text/calls.h"
#include "model/text/text.h"

gboolean fg_behavior_is_called(const FgBehavior *behavior, const char *name) {
  gsize length = strcspn(name, "{");
  if (strncmp(behavior->name, name, length) != 0)
    return FALSE;
  const char *rest = behavior->name + length;
  return name[length] || !*rest || (*rest == ' ' && !rest[1 + strspn(rest + 1, "0123456789")]);
}

static gboolean is_from(const FgBehavior *behavior, JsonObject *source) {
  return fg_behavior_is_called(behavior, fg_member_text(source, "name")) &&
         g_str_equal(behavior->event->name, fg_member_text(fg_member_object(source, "when"), "event"));
}

static gboolean has_shortcut(const FgOwner *owner, gconstpointer shortcut) {
  gboolean has_any = FALSE;
  FG_EACH_ELEMENT (node, fg_member_object(((FgShortcut *)shortcut)->file, "own"), "behaviors") {
    gboolean has = FALSE;
    FG_EACH (FgBehavior, behavior, owner->behaviors)
      has |= is_from(behavior, fg_node_object(node));
    if (!has && !fg_member(fg_node_object(node), "only"))
      return FALSE;
    has_any |= has;
  }
  return has_any;
}

/* Without its fold and its note. */
static char *spell(const FgBehavior *behavior) {
  FgBehavior bare = *behavior;
  bare.fold = bare.note = "";
  return fg_behavior_to_json(&bare);
}

/* Its actions may have been edited since. Nameless behaviors must match in full. */
static gboolean has_behavior(const FgOwner *owner, const FgBehavior *wanted, gboolean in_full) {
  g_autoptr(JsonNode) wanted_event = fg_call_to_json(wanted->event, FG_ROLE_EVENT);
  g_autofree char *wanted_text = in_full || !*wanted->name ? spell(wanted) : NULL;
  FG_EACH (FgBehavior, behavior, owner->behaviors) {
    if (!fg_behavior_is_called(behavior, wanted->name))
      continue;
    g_autoptr(JsonNode) event = fg_call_to_json(behavior->event, FG_ROLE_EVENT);
    g_autofree char *text = wanted_text ? spell(behavior) : NULL;
    if (json_node_equal(event, wanted_event) && g_strcmp0(text, wanted_text) == 0)
      return TRUE;
  }
  return FALSE;
}

static gboolean has_behaviors(const FgOwner *owner, gconstpointer data) {
  const GPtrArray *brought = data;
  FG_EACH (FgBehavior, behavior, brought)
    if (!has_behavior(owner, behavior, FALSE))
      return FALSE;
  return brought->len > 0;
}

static const FgOwner *find_holder(const FgProject *project, const FgOwner *owner,
                                  gboolean (*has)(const FgOwner *, gconstpointer), gconstpointer wanted) {
  g_autoptr(GPtrArray) kin = fg_scope_parts(project, owner);
  FG_EACH (FgOwner, actor, project->actors)
    if (actor != owner && fg_scope_is_member(actor, owner))
      g_ptr_array_add(kin, actor);
  FG_EACH (FgOwner, holder, kin)
    if (has(holder, wanted))
      return holder;
  return NULL;
}

const FgOwner *fg_find_shortcut_holder(const FgProject *project, const FgOwner *owner,
                                       const FgShortcut *shortcut) {
  return fg_shortcut_suits(shortcut, owner) ? find_holder(project, owner, has_shortcut, shortcut) : NULL;
}

const FgOwner *fg_find_behaviors_holder(const FgProject *project, const FgOwner *owner,
                                        const GPtrArray *brought) {
  return find_holder(project, owner, has_behaviors, brought);
}

static gboolean names(JsonObject *source, const char *key, const FgBehavior *behavior) {
  FG_EACH_ELEMENT (name, source, key)
    if (fg_behavior_is_called(behavior, fg_node_text(name)))
      return TRUE;
  return FALSE;
}

static gboolean asks_to_follow(const FgBehavior *present, const FgBehavior *brought) {
  const GPtrArray *shortcuts = fg_shortcuts();
  FG_EACH (FgShortcut, shortcut, shortcuts)
    FG_EACH_ELEMENT (node, fg_member_object(shortcut->file, "own"), "behaviors")
      if (names(fg_node_object(node), "after", brought) && is_from(present, fg_node_object(node)))
        return TRUE;
  return FALSE;
}

/* Going backward, none is put after the one that follows it in the shortcut. */
void fg_merge_behaviors(FgProject *project, FgOwner *owner, const GPtrArray *brought, JsonObject *part,
                        const char *fold) {
  g_autoptr(GPtrArray) copies = g_ptr_array_new();
  FG_EACH (FgBehavior, behavior, brought)
    g_ptr_array_add(copies, has_behavior(owner, behavior, TRUE) ? NULL : fg_record_copy(project, behavior));
  guint latest = owner->behaviors->len;
  for (guint i = copies->len; i-- > 0;) {
    FgBehavior *behavior = brought->pdata[i], *copy = copies->pdata[i];
    JsonObject *source = fg_node_object(fg_member_element(part, "behaviors", i));
    for (guint at = 0; at < latest; at++) {
      const FgBehavior *present = owner->behaviors->pdata[at];
      if (copy ? names(source, "before", present) || asks_to_follow(present, copy) : is_from(present, source))
        latest = at;
    }
    if (!copy)
      continue;
    fg_set_text(&copy->fold, fold);
    g_free(copy->name);
    copy->name = fg_records_unused_name(owner->behaviors, behavior->name);
    g_ptr_array_insert(owner->behaviors, (int)latest, copy);
  }
}

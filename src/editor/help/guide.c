#include "editor/help/guide.h"

#include <glib/gi18n-lib.h>

#define JUMP_HEIGHT "JumpHeight"

const FgGuideStep fg_guide_steps[FG_GUIDE_STEP_COUNT] = {
    {N_("Play the game"), N_("Press Play, and Enter to start. Run with the arrow keys, and jump with Space."),
     FG_DEED_PLAY, "win.play"},
    {N_("Change it while it runs"),
     N_("Click Hero on the left. On the right, type 200 as the jump height. Then click the game and jump."),
     FG_DEED_JUMP, "win.select", FG_GUIDE_HERO, N_("Show the Hero")},
    {N_("Bring a picture of your own"),
     N_("Press Stop, and drop a picture file on the scene. It becomes an actor: a treasure to collect."),
     FG_DEED_ACTOR, "win.import", FG_GUIDE_NOTHING, N_("Choose a File…")},
    {N_("Paint some ground"),
     N_("Press Paint Tiles above the scene, and drag across the sky to build a ledge."), FG_DEED_TILES,
     "win.paint", FG_GUIDE_NOTHING, N_("Paint Tiles")},
    {N_("Hide more treasure"), N_("Drag your actor, or a coin, from the list on the left onto your ledge."),
     FG_DEED_PLACE, "win.select", FG_GUIDE_OWN_ACTOR, N_("Show My Actor")},
    {N_("Make it score"),
     N_("Press the gear beside your actor, choose the shortcut Collectible, and add it. Then play and watch "
        "the "
        "score."),
     FG_DEED_BEHAVE, "win.behaviors", FG_GUIDE_OWN_ACTOR, N_("Open Its Behaviors")},
    {N_("Add an enemy"),
     N_("Drag Beetle from the list into the scene. It hurts the hero, who can stomp on it."), FG_DEED_ENEMY},
    {N_("Add a way to win and to lose"),
     N_("Press the gear beside the scene. Add the shortcuts “Win when none are left”, for your actor, and "
        "“Countdown”."),
     FG_DEED_RULE, "win.behaviors", FG_GUIDE_SCENE, N_("Open Its Behaviors")},
    {N_("Make a mistake"),
     N_("Delete something, and press Undo. There is no Save button: every change is kept, and can be undone "
        "even "
        "after you quit."),
     FG_DEED_UNDO, "win.undo"},
    {N_("Give it away"), N_("Press Export. You get one web page that a friend can play in any browser."),
     FG_DEED_EXPORT, "win.export"},
};

static const FgActor *find_hero(const FgProject *project) {
  FG_EACH (FgActor, actor, project->actors)
    if (fg_records_find_named(actor->owner.properties, JUMP_HEIGHT))
      return actor;
  return NULL;
}

static double get_jump_height(const GPtrArray *properties) {
  const FgProperty *height = fg_records_find_named(properties, JUMP_HEIGHT);
  return height ? height->number : 0;
}

static gboolean is_enemy(const FgProject *project, FgId id) {
  const FgRecord *enemies = fg_records_find_named(project->groups, "Enemies");
  const FgActor *actor = fg_records_find(project->actors, id);
  FG_EACH (FgLink, link, actor->owner.links)
    if (enemies && link->target == enemies->id)
      return TRUE;
  return FALSE;
}

static void tally_scene(const FgProject *project, const FgScene *scene, double *counts) {
  counts[FG_DEED_RULE] += scene->owner.behaviors->len;
  counts[FG_DEED_PLACE] += scene->instances->len;
  FG_EACH (FgInstance, instance, scene->instances) {
    counts[FG_DEED_JUMP] += get_jump_height(instance->properties);
    counts[FG_DEED_ENEMY] += is_enemy(project, instance->actor);
  }
  FG_EACH (FgLayer, layer, scene->layers)
    FG_EACH (FgChunk, chunk, layer->chunks)
      counts[FG_DEED_TILES] += g_str_hash(chunk->rows);
}

void fg_guide_tally(const FgProject *project, FgTally *tally) {
  for (FgDeed deed = FG_DEED_JUMP; deed < FG_DEED_COUNT; deed++)
    tally->counts[deed] = 0;
  tally->counts[FG_DEED_ACTOR] = project->actors->len;
  FG_EACH (FgActor, actor, project->actors) {
    tally->counts[FG_DEED_JUMP] += get_jump_height(actor->owner.properties);
    tally->counts[FG_DEED_BEHAVE] += actor->owner.behaviors->len;
  }
  FG_EACH (FgScene, scene, project->scenes)
    tally_scene(project, scene, tally->counts);
}

gboolean fg_guide_is_done(const FgGuideStep *step, const FgTally *before, const FgTally *now) {
  double change = now->counts[step->deed] - before->counts[step->deed];
  return step->deed == FG_DEED_JUMP || step->deed == FG_DEED_TILES ? change != 0 : change > 0;
}

FgId fg_guide_find_subject(const FgProject *project, const FgScene *scene, FgGuideSubject subject) {
  const void *record = NULL;
  if (subject == FG_GUIDE_HERO)
    record = find_hero(project);
  else if (subject == FG_GUIDE_OWN_ACTOR && project->actors->len)
    record = project->actors->pdata[project->actors->len - 1];
  else if (subject == FG_GUIDE_SCENE)
    record = scene;
  return record ? ((const FgRecord *)record)->id : 0;
}

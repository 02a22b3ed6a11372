#include "editor/behaviors/keywords.h"

#include "model/project.h"

#include <glib/gi18n-lib.h>

static const struct {
  FgRole role;
  const char *name, *words;
} keywords[] = {
    /* Translators: this and the like that follow are words that a search finds an event or action by. Give
     * those that people would type in your language, between spaces. */
    {FG_ROLE_EVENT, "load", N_("start begin create created spawn born appear ready setup first")},
    {FG_ROLE_EVENT, "every_frame",
     N_("always update tick step forever loop constantly continuously if condition becomes true")},
    {FG_ROLE_EVENT, "timer", N_("wait delay after later seconds time interval countdown clock repeat")},
    {FG_ROLE_EVENT, "command",
     N_("key keyboard press button input control gamepad joystick space arrow shoot jump")},
    {FG_ROLE_EVENT, "trigger", N_("message receive signal broadcast hear custom call")},
    {FG_ROLE_EVENT, "property_change", N_("variable value changed watch score health lives")},
    {FG_ROLE_EVENT, "disappear", N_("die death dead destroy destroyed kill killed remove delete vanish")},
    {FG_ROLE_EVENT, "collision", N_("touch hit collide bump crash overlap meet contact collect pick")},
    {FG_ROLE_EVENT, "while_colliding",
     N_("touch touching stand standing ground floor wall overlap inside contact")},
    {FG_ROLE_EVENT, "uncollide", N_("touch stop leave separate release exit apart")},
    {FG_ROLE_EVENT, "state_entered", N_("animation costume pose mode switch begin")},
    {FG_ROLE_EVENT, "animation_end", N_("finish done over last frame sprite costume")},
    {FG_ROLE_EVENT, "path_end", N_("arrive reach goal destination finish route waypoint")},
    {FG_ROLE_EVENT, "leave_scene", N_("outside offscreen off screen exit edge border fall out bounds")},
    {FG_ROLE_EVENT, "click", N_("mouse tap press button touch pointer select")},
    {FG_ROLE_EVENT, "pointer_enter", N_("mouse hover over cursor")},
    {FG_ROLE_EVENT, "pointer_leave", N_("mouse hover out away cursor")},
    {FG_ROLE_EVENT, "player_join", N_("guest friend connect arrive online network multiplayer")},
    {FG_ROLE_EVENT, "player_leave", N_("guest friend disconnect quit online network multiplayer")},
    {FG_ROLE_FILTER, "holds", N_("if condition compare equal greater less check test variable score health")},
    {FG_ROLE_FILTER, "nearest", N_("near close closest distance range radius within find")},
    {FG_ROLE_FILTER, "can_see", N_("sight look visible vision view detect spot ray")},
    {FG_ROLE_FILTER, "cooldown", N_("wait delay reload rate often interval limit time")},
    {FG_ROLE_FILTER, "chance", N_("random luck maybe sometimes percent probability dice")},
    {FG_ROLE_FILTER, "once", N_("first single one time only")},
    {FG_ROLE_ACTION, "set",
     N_("variable change assign store position teleport speed gravity size hide show opacity jump")},
    {FG_ROLE_ACTION, "add",
     N_("increase decrease subtract plus minus score points count damage hurt heal variable")},
    {FG_ROLE_ACTION, "tween", N_("animate glide fade grow shrink smooth ease slide gradually")},
    {FG_ROLE_ACTION, "set_state", N_("animation animate costume sprite picture look pose")},
    {FG_ROLE_ACTION, "move_toward", N_("chase follow walk go approach seek hunt")},
    {FG_ROLE_ACTION, "move_away", N_("flee escape run avoid retreat")},
    {FG_ROLE_ACTION, "move_at", N_("go walk run drive fly forward direction speed")},
    {FG_ROLE_ACTION, "push", N_("force impulse thrust accelerate kick jump launch throw")},
    {FG_ROLE_ACTION, "push_toward", N_("attract pull magnet gravity repel knockback")},
    {FG_ROLE_ACTION, "turn_toward", N_("aim look face point rotate")},
    {FG_ROLE_ACTION, "turn_to", N_("rotate spin angle face direction")},
    {FG_ROLE_ACTION, "stop", N_("halt freeze brake still stand")},
    {FG_ROLE_ACTION, "bounce", N_("rebound reflect ricochet ball")},
    {FG_ROLE_ACTION, "follow_path", N_("patrol route waypoint track rail walk")},
    {FG_ROLE_ACTION, "find_path", N_("pathfinding navigate maze chase obstacle around walk")},
    {FG_ROLE_ACTION, "attach", N_("stick pin glue carry hold grab parent ride")},
    {FG_ROLE_ACTION, "detach", N_("drop release unstick unpin let go")},
    {FG_ROLE_ACTION, "wrap", N_("edge border loop around other side")},
    {FG_ROLE_ACTION, "stay_inside", N_("edge border bounds clamp limit screen keep")},
    {FG_ROLE_ACTION, "spawn", N_("create make new clone copy summon drop appear instance")},
    {FG_ROLE_ACTION, "shoot", N_("fire bullet gun laser projectile attack weapon throw")},
    {FG_ROLE_ACTION, "disappear", N_("die destroy kill delete remove vanish death collect")},
    {FG_ROLE_ACTION, "wait", N_("delay sleep later after seconds time")},
    {FG_ROLE_ACTION, "repeat", N_("loop times again several")},
    {FG_ROLE_ACTION, "for_each", N_("all every loop everyone")},
    {FG_ROLE_ACTION, "only_if", N_("condition check test unless")},
    {FG_ROLE_ACTION, "pause", N_("freeze halt menu")},
    {FG_ROLE_ACTION, "resume", N_("unpause continue unfreeze")},
    {FG_ROLE_ACTION, "change_scene",
     N_("level room next restart retry win lose game over play again door screen change")},
    {FG_ROLE_ACTION, "go_to_scene_named", N_("level room door portal teleport")},
    {FG_ROLE_ACTION, "open_overlay", N_("menu popup dialog window inventory shop")},
    {FG_ROLE_ACTION, "close_overlay", N_("menu popup dialog back return")},
    {FG_ROLE_ACTION, "forget_scenes", N_("reset restart new clear")},
    {FG_ROLE_ACTION, "camera_follow", N_("view scroll track center")},
    {FG_ROLE_ACTION, "camera_move", N_("view scroll pan look")},
    {FG_ROLE_ACTION, "camera_zoom", N_("view scale magnify closer")},
    {FG_ROLE_ACTION, "camera_shake", N_("screen earthquake rumble explosion impact")},
    {FG_ROLE_ACTION, "camera_bounds", N_("view limit edge border area")},
    {FG_ROLE_ACTION, "say", N_("talk speak speech dialog text message bubble tell")},
    {FG_ROLE_ACTION, "ask", N_("question choice choose answer menu dialog")},
    {FG_ROLE_ACTION, "particles", N_("explode explosion effect sparks smoke dust fire confetti")},
    {FG_ROLE_ACTION, "show_bar", N_("health life meter gauge progress")},
    {FG_ROLE_ACTION, "show_layer", N_("hide visible invisible background")},
    {FG_ROLE_ACTION, "play_sound", N_("audio noise effect beep")},
    {FG_ROLE_ACTION, "stop_sounds", N_("audio mute silence quiet")},
    {FG_ROLE_ACTION, "play_music", N_("song audio tune background soundtrack")},
    {FG_ROLE_ACTION, "set_music", N_("volume louder quieter song pitch")},
    {FG_ROLE_ACTION, "stop_music", N_("song mute silence quiet")},
    {FG_ROLE_ACTION, "send", N_("message broadcast signal tell notify call hurt")},
    {FG_ROLE_ACTION, "log", N_("print debug console write output")},
    {FG_ROLE_ACTION, "run_code", N_("lua script program")},
    {FG_ROLE_ACTION, "attach_script", N_("lua code add")},
    {FG_ROLE_ACTION, "detach_script", N_("lua code remove")},
    {FG_ROLE_ACTION, "append", N_("array add inventory collect")},
    {FG_ROLE_ACTION, "insert", N_("array put inventory")},
    {FG_ROLE_ACTION, "set_item", N_("array replace change inventory")},
    {FG_ROLE_ACTION, "remove_at", N_("array delete take inventory")},
    {FG_ROLE_ACTION, "remove_value", N_("array delete take inventory")},
};

const char *fg_keywords_of(FgRole role, const char *name) {
  for (gsize i = 0; i < G_N_ELEMENTS(keywords); i++)
    if (keywords[i].role == role && g_str_equal(keywords[i].name, name))
      return _(keywords[i].words);
  return NULL;
}

const char *fg_keywords_of_builtin(uint32_t builtin) {
  static const char *const words[FG_BUILTIN_COUNT] = {
      /* Translators: this and the like that follow are words that a search finds a property by. */
      [FG_VX] = N_("left right sideways horizontal velocity scroll"),
      [FG_VY] = N_("up down jump fall vertical velocity"),
      [FG_ANGLE] = N_("rotation turn tilt direction"),
      [FG_OPACITY] = N_("invisible hide transparent alpha fade"),
  };
  return builtin != FG_NONE && words[builtin] ? _(words[builtin]) : NULL;
}

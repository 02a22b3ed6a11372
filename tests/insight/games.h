/* Small games for the tests of this folder. In their JSON, ` stands for a quote. */
#pragma once

#include "support/game.h"

#define ON(event) "`when`: {`event`: `" event "`}"
#define ON_COMMAND(command) "`when`: {`event`: `command`, `command`: `" command "`}"
#define ON_TRIGGER(trigger) "`when`: {`event`: `trigger`, `trigger`: `" trigger "`}"
#define ON_CONTACT(event, with, side) "`when`: {`event`: `" event "`, `with`: `" with "`, `side`: `" side "`}"
#define ON_CHANGE(property) "`when`: {`event`: `property_change`, `property`: `" property "`}"
#define ALWAYS ON("every_frame")
#define IF(condition) ", `if`: [`" condition "`]"
#define SET(property, value) "{`action`: `set`, `property`: `" property "`, `value`: `" value "`}"
#define LOG(value) "{`action`: `log`, `value`: `" value "`}"
#define SEND(trigger, to) "{`action`: `send`, `trigger`: `" trigger "`, `to`: `" to "`}"
#define GO_TO(scene) "{`action`: `change_scene`, `scene`: `" scene "`}"
#define WAIT "{`action`: `wait`, `seconds`: 0.1}"
#define VANISH "{`action`: `disappear`}"
#define ROW(name, head, actions) "{`name`: `" name "`, " head ", `do`: [" actions "]},"
#define SCRIPT(source) "`scripts`: [{`name`: `Code`, `source`: `" source "`}],"

#define RESET ROW("Reset", ALWAYS, SET("CanJump", "0"))
#define LAND ROW("Land", ON_CONTACT("while_colliding", "@solid", "bottom"), SET("CanJump", "1"))
#define JUMP ROW("Jump", ON_COMMAND("jump") IF("CanJump == 1"), SET("VY", "-420"))

/* Each part is NULL, or items or keys that each end with a comma. */
typedef struct {
  const char *hero, *coin, *scene; /* behaviors */
  const char *hero_keys, *scene_keys, *game_keys;
  const char *actors, *scenes, *instances;
  gboolean lacks_row;
} Parts;

/* A hero on the ground, and a coin out of its way. Where anything has the command jump, Space sends it. */
FgProject *new_game(const Parts *parts);

/* Every order of the three behaviors of jumping. */
extern const Parts jump_orders[6];
enum { RESET_LAND_JUMP, RESET_JUMP_LAND, LAND_RESET_JUMP, LAND_JUMP_RESET, JUMP_RESET_LAND, JUMP_LAND_RESET };

/* `text` with other names for those three and their property. */
char *disguise(const char *text);

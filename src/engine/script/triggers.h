/* Triggers that scripts send. */
#pragma once

#include "engine/script/objects.h"

/* The trigger whose one value is a function to call. */
#define FG_TRIGGER_CALLBACK (FG_NONE - 2)

/* Gives a name that the cartridge does not know an index after its own. */
uint32_t fg_trigger_index(lua_State *lua, int name);
/* Pushes the name, or nil for one of the engine's own. */
const char *fg_trigger_push_name(lua_State *lua, uint32_t index);

/* Sends the values from `first` to the top of the stack. Behaviors get what fg_value_take() makes of them,
 * and scripts the values themselves. */
void fg_trigger_send(lua_State *lua, uint32_t slot, uint32_t name, double seconds, int first);

/* Pushes a trigger's values for the running handler, and gives their number. */
int fg_trigger_push_values(lua_State *lua, const FgTrigger *trigger);
/* Lets go of them. It raises no error. */
void fg_trigger_discard(FgWorld *world, uint32_t slot, const FgTrigger *trigger);

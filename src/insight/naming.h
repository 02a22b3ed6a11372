/* What the things of a cartridge are called in a sentence. */
#pragma once

#include "insight/formula.h"

/* The record that the setting's rule was compiled from, or NULL if it is gone. `owner` may be NULL. */
const FgBehavior *fg_naming_find_behavior(const FgSetting *setting, const FgOwner **owner);

/* Jump, “Take a hit” or Behavior 3. */
char *fg_naming_record(const FgOwner *owner, const FgBehavior *behavior);
/* The same for the setting's rule. Unless its kind is `home`, it says whose it is: Collect of Coin. */
char *fg_naming_behavior(const FgSetting *setting, guint32 home);

/* The record of a kind's column, or with FG_NONE of the game's. NULL for a built-in or hidden one. */
const FgNamedColumn *fg_naming_find_column(const FgCartridge *cartridge, guint32 kind, guint32 column);
/* CanJump, other.VX or game.Score. */
char *fg_naming_property(const FgSetting *setting, FgOperand property);

char *fg_naming_number(double number);
/* In quotes, and cut short if it is long. */
char *fg_naming_text(const char *text);
char *fg_naming_constant(const FgCartridge *cartridge, FgValue value);

/* An array of strings that it owns, and how to give it one that it may have already. */
GPtrArray *fg_phrases_new(void);
void fg_phrases_take(GPtrArray *names, char *name);
/* "A, B and C", or "A, B or C". A long list is cut short. */
char *fg_phrases_join(const GPtrArray *names, gboolean as_choice);

/* What the warnings share: a compiled game, who reads and writes what in it, and the way to report.
 *
 * A warning must be true however the game is played, so whatever cannot be worked out is taken to do anything
 * that it could. */
#pragma once

#include "engine/behavior/catalog.h"
#include "insight/naming.h"
#include "insight/warnings/script-words.h"
#include "insight/warnings/uses.h"
#include "model/problem.h"

#include <glib/gi18n-lib.h>

typedef struct {
  const FgProject *project;
  const FgCartridge *cartridge;
  GPtrArray *problems;
  FgUses uses;
  FgScriptWords *scripts;
  GHashTable *included; /* the ids of the scenes that are parts of others */
  GHashTable *shelved;  /* the folded arguments of the behaviors that are switched off */
  GHashTable *hosts;    /* how many kinds run each behavior, by its id */
  GHashTable *findings; /* for how many of them each warning has been found */
} FgSurvey;

void fg_survey_init(FgSurvey *survey, const FgProject *project, const FgCartridge *cartridge,
                    GPtrArray *problems);
void fg_survey_clear(FgSurvey *survey);

/* Whether it is an actor, or a scene that is no part of another. */
gboolean fg_survey_is_played(const FgSurvey *survey, guint32 kind);
/* Whether a behavior that is switched off names it. Its author knows what is missing then. */
gboolean fg_survey_is_shelved(const FgSurvey *survey, const char *name);
/* A shortcut offers more than each game uses: triggers to hear, and settings to choose. */
gboolean fg_survey_is_from_shortcut(const FgSurvey *survey, guint32 rule);

FgSetting fg_survey_setting(const FgSurvey *survey, guint32 kind, guint32 rule);
/* See fg_naming_behavior(). */
char *fg_survey_name(const FgSurvey *survey, guint32 kind, guint32 rule, guint32 home);

/* Two rules of one kind. */
typedef struct {
  guint32 moved, beside;
  gboolean below;
} FgMoveOfRule;

/* Whether the author has both in one list. */
gboolean fg_survey_can_move(const FgSurvey *survey, FgMoveOfRule move);

/* Takes `message`. `call` is FG_NONE for the event, and `fix` may be NULL. A behavior of a group or an
 * included scene gets its warning only once that has been found for every kind that runs it. */
void fg_survey_warn(FgSurvey *survey, guint32 rule, guint32 call, char *message, const FgMoveOfRule *fix);

void fg_warn_of_order(FgSurvey *survey, guint32 kind);
void fg_warn_of_shadows(FgSurvey *survey, guint32 kind);
void fg_warn_of_commands(FgSurvey *survey);
void fg_warn_of_triggers(FgSurvey *survey);
void fg_warn_of_scenes(FgSurvey *survey);

/* A shortcut is a template in data/shortcuts that adds ordinary behaviors, properties and input rows. */
#pragma once

#include "model/project.h"

#include <json-glib/json-glib.h>

typedef struct {
  char *name;
  char *label, *unit;   /* translated; the unit may be empty */
  FgParameterType type; /* a text is FG_PARAMETER_TEMPLATE, and a player FG_PARAMETER_CHOICE */
  char *fallback;
  double low, high;           /* the range of a number */
  FgChoice *choices;          /* what it can be besides a record's name; ends with a NULL name */
  gboolean is_player;         /* it says whose keys the shortcut's rows get */
  gboolean prefers_player;    /* an actor that is best left to the one that players steer */
  gboolean prefers_idle_path; /* a place that is best left to a path that nothing follows yet */
  gboolean prefers_start;     /* a scene that is best left to the one that the game starts in */
} FgShortcutParameter;

typedef struct {
  char *name;                           /* as the command line spells it */
  char *label, *description, *category; /* translated */
  char *keywords;                       /* further words that a search finds it by; translated */
  FgRecordKind owner_kind;              /* FG_RECORD_ACTOR or FG_RECORD_SCENE */
  GPtrArray *parameters;                /* FgShortcutParameter */
  JsonObject *file;
} FgShortcut;

/* What an optional parameter is given to leave its part out. */
#define FG_SHORTCUT_NONE "@none"

/* The stock shortcuts, which live as long as the process. */
const GPtrArray *fg_shortcuts(void);
const FgShortcut *fg_shortcut_find(const char *name, GError **error);

/* What the parameter is for this owner if no value is given. It lasts until the project changes. */
const char *fg_shortcut_default(const FgShortcutParameter *parameter, const FgProject *project,
                                const FgOwner *owner);

/* Reads a shortcut's file; docs/shortcuts.md describes it. */
FgShortcut *fg_shortcut_parse(const char *name, GBytes *source, GError **error);
void fg_shortcut_free(FgShortcut *shortcut);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgShortcut, fg_shortcut_free)

/* An actor's shortcut also suits a group. */
gboolean fg_shortcut_suits(const FgShortcut *shortcut, const FgOwner *owner);

/* `values` maps parameters' names to text, and may be NULL. On failure nothing changes. */
gboolean fg_shortcut_apply(const FgShortcut *shortcut, FgProject *project, FgOwner *owner, GHashTable *values,
                           GError **error);

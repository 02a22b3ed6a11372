#include "model/shortcuts/keys.h"

#include "model/error.h"
#include "model/fields.h"
#include "model/names.h"
#include "model/script.h"

#include <glib/gi18n-lib.h>

/* A spare key is player 1's only for as long as nothing else needs it. */
static const struct {
  const char *name, *keys[FG_MAX_LOCAL_PLAYERS], *spare, *gamepad;
} controls[] = {
    {"@left", {"left", "a", "j", "keypad_4"}, "a", "pad_left"},
    {"@right", {"right", "d", "l", "keypad_6"}, "d", "pad_right"},
    {"@up", {"up", "w", "i", "keypad_8"}, "w", "pad_up"},
    {"@down", {"down", "s", "k", "keypad_5"}, "s", "pad_down"},
    {"@jump", {"space", "q", "u", "keypad_0"}, NULL, "pad_a"},
    {"@fire", {"x", "f", "o", "keypad_7"}, "space", "pad_x"},
    {"@use", {"e", "r", "p", "keypad_9"}, NULL, "pad_y"},
};

static void add_row(FgProject *project, GPtrArray *rows, const FgInputRow *row, const char *key, int player) {
  FgInputRow *copy = fg_record_copy(project, row);
  fg_set_text(&copy->key, key);
  copy->player = player;
  g_ptr_array_add(rows, copy);
}

static void spell_out(FgProject *project, GPtrArray *rows, const FgInputRow *row, int player) {
  for (size_t i = 0; i < G_N_ELEMENTS(controls); i++) {
    if (!g_str_equal(controls[i].name, row->key))
      continue;
    add_row(project, rows, row, controls[i].keys[player - 1], player);
    if (player == 1 && controls[i].spare)
      add_row(project, rows, row, controls[i].spare, player);
    add_row(project, rows, row, controls[i].gamepad, player);
    return;
  }
  add_row(project, rows, row, row->key, row->player);
}

static gboolean is_key(const FgInputRow *row, const char *key) {
  return key && fg_key_from_name(row->key) == fg_key_from_name(key);
}

static gboolean is_on_gamepad(const FgInputRow *row) {
  uint32_t key = fg_key_from_name(row->key);
  return key != FG_NONE && fg_key_at(key)->device == FG_DEVICE_GAMEPAD;
}

/* Each player has a gamepad of their own. */
static gboolean on_same_key(const FgInputRow *a, const FgInputRow *b) {
  return is_key(a, b->key) && a->modifiers == b->modifiers && (a->player == b->player || !is_on_gamepad(a));
}

static gboolean does_the_same(const FgInputRow *a, const FgInputRow *b) {
  return a->event == b->event && a->player == b->player && fg_name_equal(a->command, b->command);
}

static gboolean has_row(const GPtrArray *rows, const FgInputRow *wanted) {
  FG_EACH (FgInputRow, row, rows)
    if (on_same_key(row, wanted) && does_the_same(row, wanted))
      return TRUE;
  return FALSE;
}

static gboolean is_from_script(const FgInputRow *row) {
  return row->record.id < 0;
}

static gboolean is_spare(const GPtrArray *rows, const FgInputRow *row) {
  for (size_t i = 0; row->player == 1 && i < G_N_ELEMENTS(controls); i++)
    FG_EACH (FgInputRow, other, rows)
      if (is_key(row, controls[i].spare) && is_key(other, controls[i].keys[0]) && does_the_same(other, row))
        return TRUE;
  return FALSE;
}

/* A shortcut may put several rows on one key. Going on from a title and playing never happen together. */
static FgInputRow *find_rival(const FgProject *project, const GPtrArray *brought, const FgInputRow *row) {
  g_autoptr(GPtrArray) rows = fg_project_inputs(project);
  FG_EACH (FgInputRow, present, rows)
    if (on_same_key(present, row) && !has_row(brought, present) &&
        !fg_name_equal(present->command, FG_COMMAND_GO_ON) && !fg_name_equal(row->command, FG_COMMAND_GO_ON))
      return present;
  return NULL;
}

static gboolean can_do_without(const FgProject *project, const GPtrArray *brought, const FgInputRow *row) {
  g_autoptr(GPtrArray) rows = fg_project_inputs(project);
  FG_EACH (FgInputRow, present, rows)
    if ((does_the_same(present, row) && !is_on_gamepad(present)) ||
        (is_from_script(present) && on_same_key(present, row) &&
         fg_name_equal(present->command, row->command)))
      return TRUE;
  return is_spare(brought, row);
}

static gboolean merge_row(FgProject *project, const GPtrArray *brought, const FgInputRow *row,
                          GError **error) {
  if (has_row(project->inputs, row))
    return TRUE;
  FgInputRow *rival = find_rival(project, brought, row);
  for (; rival && !is_from_script(rival) && is_spare(project->inputs, rival);
       rival = find_rival(project, brought, row))
    g_ptr_array_remove(project->inputs, rival);
  if (!rival)
    g_ptr_array_add(project->inputs, fg_record_copy(project, row));
  if (!rival || can_do_without(project, brought, row))
    return TRUE;
  if (is_from_script(rival))
    return fg_fail(error, FG_ERROR_INVALID,
                   _("A script has the key “%s” send “%s”, and the shortcut needs it for “%s”. Give that "
                     "MakeInput line another key first."),
                   rival->key, rival->command, row->command);
  if (rival->player != row->player)
    return fg_fail(
        error, FG_ERROR_INVALID,
        _("The key “%s” is player %d’s, and the shortcut needs it for player %d. Give that input row "
          "another key first."),
        rival->key, rival->player, row->player);
  if (fg_name_equal(rival->command, row->command))
    return fg_fail(
        error, FG_ERROR_INVALID,
        _("The key “%s” already sends “%s” when “%s”, and the shortcut needs that when “%s”. Change "
          "that input row first."),
        rival->key, rival->command, _(fg_key_events[rival->event].label), _(fg_key_events[row->event].label));
  return fg_fail(error, FG_ERROR_INVALID,
                 _("The key “%s” already sends “%s”, and the shortcut needs it for “%s”. Give that input row "
                   "another key first."),
                 rival->key, rival->command, row->command);
}

gboolean fg_merge_rows(FgProject *project, const GPtrArray *brought, int player, GError **error) {
  g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(fg_record_free);
  FG_EACH (FgInputRow, row, brought)
    spell_out(project, rows, row, player);
  FG_EACH (FgInputRow, row, rows)
    if (!merge_row(project, rows, row, error))
      return FALSE;
  return TRUE;
}

void fg_merge_free_rows(FgProject *project, const GPtrArray *rows, const GPtrArray *brought) {
  FG_EACH (FgInputRow, row, rows)
    if (!has_row(project->inputs, row) && !find_rival(project, brought, row))
      g_ptr_array_add(project->inputs, fg_record_copy(project, row));
}

gboolean fg_input_row_sends(const FgInputRow *row, const FgCommand *command) {
  g_autofree char *words = g_strdup(row->command);
  char *rest = words, *word = fg_command_next_word(&rest);
  return word && fg_name_equal(word, command->name);
}

/* Why a command did not reach a behavior: from the key, through the row and the queue, to the owner. */
#include "insight/why/reason.h"

enum { MODIFIER_KEYS = 3 };

static FgReason explain_deafness(const FgContext *context, const FgSentCommand *sent, const char *name,
                                 const FgFrameStart *start) {
  const FgWorld *world = context->world;
  g_autofree char *owner = fg_witness_name_owner(world, context->self);
  g_autofree char *player = fg_naming_number(*fg_cell(world, context->self, FG_PLAYER));
  if (fg_owner(world, context->self)->serial > start->last_serial)
    return fg_reason_new(
        FG_GOT_CLOSE,
        _("the command “%s” came, but %s had only just been spawned, and hears commands from "
          "the next frame on."),
        name, owner);
  if (sent->receiver)
    return fg_reason_new(FG_GOT_CLOSE, _("a script sent the command “%s” to another instance, not to %s."),
                         name, owner);
  return fg_reason_new(FG_GOT_CLOSE, _("the command “%s” came from player %u, but %s hears only player %s."),
                       name, sent->player, owner, player);
}

static char *spell_key(guint32 key, guint32 modifiers) {
  GString *text = g_string_new(NULL);
  for (guint bit = 0; fg_modifier_names[bit].name; bit++)
    if (modifiers & 1U << bit)
      g_string_append_printf(text, "%s+", _(fg_key_at(bit)->label));
  return g_string_free(g_string_append(text, _(fg_key_at(key)->label)), FALSE);
}

static gboolean has_own_rows(const FgCartridge *cartridge, guint32 key, guint32 modifiers) {
  for (guint32 i = 0; i < cartridge->header.counts.rows; i++)
    if (cartridge->rows[i].key == key && cartridge->rows[i].modifiers == modifiers)
      return TRUE;
  return FALSE;
}

/* For a row whose key was in use. */
static FgReason explain_row(const FgWorld *world, const FgCompiledRow *row, const char *name,
                            const FgFrameStart *start) {
  const char *key = _(fg_key_at(row->key)->label);
  guint32 modifiers = 0;
  for (guint bit = 0; fg_modifier_names[bit].name; bit++)
    modifiers |= bit != row->key && (start->held[bit] || start->pressed[bit]) ? 1U << bit : 0;
  g_autofree char *used = spell_key(row->key, modifiers), *wanted = spell_key(row->key, row->modifiers);
  if (fg_talk_has_key(world, row->key))
    return fg_reason_new(FG_GOT_CLOSE,
                         _("%s went to the dialogue box, and so did not send the command “%s”."), key, name);
  if (row->player > 1 && fg_controls_guest(&world->controls, row->player))
    return fg_reason_new(
        FG_GOT_CLOSE, _("%s is a key of player %u, but a guest has that number, and uses player 1’s keys."),
        key, row->player);
  if (row->event == FG_KEY_UP && !start->released[row->key])
    return fg_reason_new(FG_GOT_CLOSE, _("%s was down, but sends the command “%s” only when it is let go."),
                         key, name);
  if (row->event == FG_KEY_DOWN && start->held[row->key] && !start->released[row->key])
    return fg_reason_new(
        FG_GOT_CLOSE,
        _("%s was still held, but sends the command “%s” only at the moment when it is pressed."), key, name);
  if (row->event != FG_KEY_UP && !start->pressed[row->key] && start->released[row->key])
    return (FgReason){0};
  if (row->modifiers != (has_own_rows(world->cartridge, row->key, modifiers) ? modifiers : 0))
    return fg_reason_new(FG_GOT_CLOSE, _("the player used %s, but the command “%s” needs %s."), used, name,
                         wanted);
  if (fg_key_at(row->key)->device == FG_DEVICE_GAMEPAD)
    return fg_reason_new(FG_GOT_CLOSE, _("%s sends the command “%s” only on the gamepad of player %u."), key,
                         name, row->player);
  return (FgReason){0};
}

static FgReason explain_keys(const FgWorld *world, const char *name, const FgFrameStart *start) {
  const FgCartridge *cartridge = world->cartridge;
  g_autoptr(GPtrArray) bound = fg_phrases_new();
  g_autoptr(GPtrArray) pressed = fg_phrases_new();
  for (guint32 i = 0; i < cartridge->header.counts.rows; i++) {
    const FgCompiledRow *row = &cartridge->rows[i];
    if (!fg_row_sends(cartridge, row, name))
      continue;
    gboolean is_used = start->pressed[row->key] || start->held[row->key] || fg_talk_has_key(world, row->key);
    FgReason reason = is_used ? explain_row(world, row, name, start) : (FgReason){0};
    if (reason.got)
      return reason;
    fg_phrases_take(bound, spell_key(row->key, row->modifiers));
  }
  for (guint32 key = 0; key < fg_key_count(); key++)
    if (start->pressed[key])
      fg_phrases_take(pressed, spell_key(key, 0));
  g_autofree char *keys = fg_phrases_join(bound, TRUE), *tried = fg_phrases_join(pressed, FALSE);
  if (!bound->len)
    return pressed->len
               ? fg_reason_new(
                     FG_GOT_CLOSE,
                     _("the player pressed %s, but no row of the input table sends the command “%s”."), tried,
                     name)
               : fg_reason_new(FG_GOT_NO_EVENT,
                               _("the command “%s” did not come, and no row of the input table sends it."),
                               name);
  if (pressed->len)
    return fg_reason_new(FG_GOT_NO_EVENT,
                         _("the player pressed %s, but no row sends the command “%s” for that. It needs %s."),
                         tried, name, keys);
  /* Translators: the second %s is a key, or several: “Space or Up”. */
  return fg_reason_new(FG_GOT_NO_EVENT, _("the command “%s” did not come, because nobody pressed %s."), name,
                       keys);
}

FgReason fg_reason_for_no_command(const FgContext *context, const FgFrameStart *start) {
  const FgWorld *world = context->world;
  guint32 command = fg_event_operands(world->cartridge, context->rule)->index;
  const char *name = fg_cartridge_string(world->cartridge, world->cartridge->commands[command].name);
  FG_EACH_ITEM (sent, world->controls.arrived.commands)
    if (sent->command == command)
      return explain_deafness(context, sent, name, start);
  g_autofree char *quoted = g_strdup_printf(_("“%s”"), name);
  FG_EACH (char, refusal, start->refusals)
    if (strstr(refusal, quoted))
      /* Translators: %s is a sentence that says why it was refused. */
      return fg_reason_new(FG_GOT_CLOSE, _("its command did not get through. %s"), refusal);
  FG_EACH_ITEM (sent, world->controls.waiting.commands)
    if (sent->command == command)
      return fg_reason_new(FG_GOT_CLOSE,
                           _("the command “%s” was still waiting in its queue, for a later frame."), name);
  if (start->refusals->len)
    return fg_reason_new(FG_GOT_CLOSE, _("the command “%s” did not come. %s"), name,
                         (char *)start->refusals->pdata[0]);
  return explain_keys(world, name, start);
}

gboolean fg_command_is_tried(const FgWorld *world, const char *command) {
  const FgCartridge *cartridge = world->cartridge;
  FG_EACH_ITEM (waiting, world->controls.inputs) {
    const FgInput *input = &waiting->input;
    const char *text = world->controls.input_text.items + waiting->text;
    if (input->kind == FG_INPUT_COMMAND || input->kind == FG_INPUT_CONSOLE)
      if (g_ascii_strncasecmp(text, command, strlen(command)) == 0)
        return TRUE;
    if (input->kind != FG_INPUT_DOWN || input->code >= fg_key_count())
      continue;
    /* A click may only be meant to give the game the focus. */
    gboolean is_spoken_for = fg_key_at(input->code)->device == FG_DEVICE_MOUSE || input->code < MODIFIER_KEYS;
    for (guint32 i = 0; i < cartridge->header.counts.rows; i++) {
      if (cartridge->rows[i].key == input->code && fg_row_sends(cartridge, &cartridge->rows[i], command))
        return TRUE;
      is_spoken_for |= cartridge->rows[i].key == input->code;
    }
    if (!is_spoken_for)
      return TRUE;
  }
  return FALSE;
}

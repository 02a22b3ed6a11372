#include "engine/world/mail.h"

static void append_cell(FgMail *mail, FgMailbox *mailbox, uint32_t name, FgValue value) {
  FgMailCell *cell = mail->free_cells.count
                         ? &mail->cells.items[mail->free_cells.items[--mail->free_cells.count]]
                         : FG_PUSH(mail->cells);
  *cell = (FgMailCell){FG_NONE, name, value};
  uint32_t index = (uint32_t)(cell - mail->cells.items);
  *(mailbox->last == FG_NONE ? &mailbox->first : &mail->cells.items[mailbox->last].next) = index;
  mailbox->last = index;
}

bool fg_mail_post(FgMail *mail, FgMailbox *mailbox, const FgTrigger *trigger) {
  if (mail->trigger_count >= FG_MAX_TRIGGERS)
    return false;
  mail->trigger_count++;
  append_cell(mail, mailbox, trigger->name, 0);
  for (uint32_t i = 0; i < trigger->argument_count; i++)
    append_cell(mail, mailbox, FG_NONE, trigger->arguments[i]);
  return true;
}

uint32_t fg_mail_read(const FgMail *mail, uint32_t cell, FgTrigger *trigger) {
  const FgMailCell *cells = mail->cells.items;
  trigger->name = cells[cell].name;
  trigger->argument_count = 0;
  for (cell = cells[cell].next; cell != FG_NONE && cells[cell].name == FG_NONE; cell = cells[cell].next)
    trigger->arguments[trigger->argument_count++] = cells[cell].value;
  return cell;
}

void fg_mail_discard(FgMail *mail, FgMailbox *mailbox) {
  for (uint32_t index = mailbox->first; index != FG_NONE; index = mail->cells.items[index].next) {
    FgMailCell *cell = &mail->cells.items[index];
    mail->trigger_count -= cell->name != FG_NONE;
    cell->value = 0;
    *FG_PUSH(mail->free_cells) = index;
  }
  *mailbox = FG_MAILBOX_EMPTY;
}

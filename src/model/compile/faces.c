#include "model/compile/faces.h"

#include "model/compile/code.h"
#include "model/compile/layout.h"

/* For the place that the compiler is at. */
static FgReadout add_readout(FgCompiler *compiler, const FgOwner *owner, FgValue start) {
  FgRule rule;
  memset(&rule, 0, sizeof rule);
  rule.where = fg_compiler_string(compiler, compiler->place);
  rule.kind = fg_compiler_index(compiler, owner->record.id);
  FgLayout *layout = fg_layout_of(compiler, owner);
  FgReadout readout = {fg_layout_add_hidden(layout),
                       g_array_append_val(compiler->tables.rules, rule)->len - 1};
  g_array_index(layout->starts, FgValue, readout.column) = start;
  return readout;
}

static void compile_label(FgCompiler *compiler, const FgOwner *owner, const FgLabel *label, FgFace *face) {
  fg_compiler_go_to(compiler, (FgSpot){owner->record.id, label->record.id}, _("%s, label"), owner->name);
  face->label = add_readout(compiler, owner, FG_EMPTY_TEXT);
  face->text.index = fg_compile_template(compiler, label->text);
  face->font = fg_compiler_index(compiler, label->font);
  face->size = (float)label->size;
  face->color = label->color;
  face->outline = label->outline;
  face->bold = label->bold;
  face->align = label->align;
}

static void compile_bar(FgCompiler *compiler, const FgOwner *owner, const FgBar *bar, FgFace *face) {
  fg_compiler_go_to(compiler, (FgSpot){owner->record.id, bar->record.id}, _("%s, bar"), owner->name);
  face->bar = add_readout(compiler, owner, 0);
  face->value.index = fg_compile_expression(compiler, bar->value, TRUE);
  face->maximum.index = fg_compile_expression(compiler, bar->maximum, TRUE);
  face->bar_color = bar->color;
}

void fg_compile_face(FgCompiler *compiler, const FgActor *actor) {
  FgFace face = {.corners = (float)actor->corners, .is_button = actor->is_button};
  compiler->owner = &actor->owner;
  if (*actor->label->text)
    compile_label(compiler, &actor->owner, actor->label, &face);
  if (*actor->bar->value)
    compile_bar(compiler, &actor->owner, actor->bar, &face);
  fg_compiler_kind(compiler, &actor->owner)->face = face;
}

/* Gives each property of the game, of an actor or of a scene its column and its starting value. */
#pragma once

#include "model/compile/compiler.h"

void fg_layout_init(FgLayout *layout);
void fg_layout_clear(FgLayout *layout);
void fg_layout_free(FgLayout *layout);

/* Lays out the game and every owner, and starts their kinds. */
void fg_layouts_declare(FgCompiler *compiler);

FgLayout *fg_layout_of(const FgCompiler *compiler, const FgOwner *owner);

/* FG_NONE if there is no such property. */
guint32 fg_layout_column(const FgLayout *layout, const char *name);
/* The same, but that is an error. */
guint32 fg_layout_require_column(FgCompiler *compiler, const FgOwner *owner, const char *name);

/* Adds a column that no name reaches. */
guint32 fg_layout_add_hidden(FgLayout *layout);

/* Lets the engine know that an owner's column may leave its default. */
void fg_layout_note_write(FgCompiler *compiler, guint32 column);

/* A property's value, checked against the owner's column that it is for; FG_NONE for the game's. */
FgValue fg_layout_value(FgCompiler *compiler, const FgProperty *property, guint32 column);

/* The column for a property that a script may add. Unless it is declared, it starts as FG_UNSET. */
guint32 fg_layout_expect(FgCompiler *compiler, FgLayout *layout, const char *name);
/* Warns if an undeclared name looks like a slip, since no script has it. */
void fg_layout_doubt(FgCompiler *compiler, const char *name);

/* Writes the names and starting values into the cartridge, once no more columns will be added. */
void fg_layouts_emit(FgCompiler *compiler);

static inline FgKind *fg_compiler_kind(const FgCompiler *compiler, const FgOwner *owner) {
  return &g_array_index(compiler->tables.kinds, FgKind, fg_compiler_index(compiler, owner->record.id));
}

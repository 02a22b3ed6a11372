#include "model/compile/layout.h"

#include "model/compile/scripts.h"
#include "model/names.h"
#include "model/scope.h"
#include "model/script.h"

void fg_layout_init(FgLayout *layout) {
  layout->columns = fg_compiler_new_name_table();
  layout->starts = g_array_new(FALSE, TRUE, sizeof(FgValue));
  layout->named = g_array_new(FALSE, TRUE, sizeof(FgNamedColumn));
}

void fg_layout_clear(FgLayout *layout) {
  g_hash_table_unref(layout->columns);
  g_array_unref(layout->starts);
  g_array_unref(layout->named);
}

void fg_layout_free(FgLayout *layout) {
  fg_layout_clear(layout);
  g_free(layout);
}

FgLayout *fg_layout_of(const FgCompiler *compiler, const FgOwner *owner) {
  return compiler->layouts->pdata[fg_compiler_index(compiler, owner->record.id)];
}

guint32 fg_layout_column(const FgLayout *layout, const char *name) {
  g_autofree char *folded = fg_name_fold(name);
  return GPOINTER_TO_UINT(g_hash_table_lookup(layout->columns, folded)) - 1;
}

guint32 fg_layout_require_column(FgCompiler *compiler, const FgOwner *owner, const char *name) {
  guint32 column = fg_layout_column(fg_layout_of(compiler, owner), name);
  if (column != FG_NONE)
    return column;
  if (fg_layout_of(compiler, owner)->runs_scripts) {
    fg_layout_doubt(compiler, name);
    return fg_layout_expect(compiler, fg_layout_of(compiler, owner), name);
  }
  g_autoptr(GPtrArray) known = g_ptr_array_new_with_free_func(g_free);
  fg_scope_list_properties(compiler->project, owner, NULL, known);
  g_autofree char *message = g_strdup_printf(_("%s has no property “%s”."), owner->name, name);
  g_autofree char *helpful = fg_name_suggest(message, name, known);
  return fg_compiler_error(compiler, "%s", helpful);
}

guint32 fg_layout_add_hidden(FgLayout *layout) {
  return g_array_set_size(layout->starts, layout->starts->len + 1)->len - 1;
}

void fg_layout_note_write(FgCompiler *compiler, guint32 column) {
  compiler->header.used_builtins |= column < FG_BUILTIN_COUNT ? 1U << column : 0;
}

static FgValue compile_items(FgCompiler *compiler, const FgProperty *property, guint32 column) {
  guint32 first = compiler->tables.values->len;
  gsize weight = 0;
  FG_EACH (FgItem, item, property->items) {
    (void)FG_EMIT(compiler, values, FgValue,
                  item->text ? fg_compiler_literal(compiler, item->text) : item->number);
    weight += sizeof(FgValue) + (item->text ? strlen(item->text) : 0);
  }
  if (column < FG_BUILTIN_COUNT)
    fg_compiler_error(compiler, _("%s cannot hold a list."), property->name);
  else if (weight > FG_MAX_LIST_BYTES)
    fg_compiler_error(compiler, _("A list cannot hold more than %d items, or 1 MB with its texts."),
                      FG_MAX_LIST_BYTES / (int)sizeof(FgValue));
  guint32 literal = FG_EMIT(compiler, literals, FgString, 0);
  (void)FG_EMIT(compiler, lists, FgCompiledList, literal, FG_SPAN_SINCE(compiler, values, first));
  return fg_text_value(literal);
}

FgValue fg_layout_value(FgCompiler *compiler, const FgProperty *property, guint32 column) {
  fg_layout_note_write(compiler, column);
  if (property->is_list)
    return compile_items(compiler, property, column);
  if (!property->text)
    return property->number;
  if (column < FG_FIRST_TEXT_BUILTIN)
    fg_compiler_error(compiler, _("%s must be a number, and cannot hold the text “%s”."), property->name,
                      property->text);
  else if (strlen(property->text) > FG_MAX_TEXT_BYTES)
    fg_compiler_error(compiler, _("A text cannot be longer than 1 MB (%d bytes)."), FG_MAX_TEXT_BYTES);
  return fg_compiler_literal(compiler, property->text);
}

static FgSpan emit_starts(FgCompiler *compiler, const FgLayout *layout) {
  guint32 first = compiler->tables.values->len;
  g_array_append_vals(compiler->tables.values, layout->starts->data, layout->starts->len);
  return FG_SPAN_SINCE(compiler, values, first);
}

static void name_column(FgLayout *layout, const char *name, guint32 column) {
  g_hash_table_insert(layout->columns, fg_name_fold(name), GUINT_TO_POINTER(column + 1));
}

static void publish_column(FgCompiler *compiler, FgLayout *layout, const char *name, guint32 column,
                           const FgProperty *declared) {
  name_column(layout, name, column);
  FgNamedColumn named = {fg_compiler_name(compiler, name), fg_compiler_string(compiler, name), column,
                         declared && declared->saved, declared ? declared->record.id : 0};
  g_array_append_val(layout->named, named);
}

guint32 fg_layout_expect(FgCompiler *compiler, FgLayout *layout, const char *name) {
  guint32 column = fg_layout_column(layout, name);
  if (column != FG_NONE)
    return column;
  column = fg_layout_add_hidden(layout);
  publish_column(compiler, layout, name, column, NULL);
  g_array_index(layout->starts, FgValue, column) = FG_UNSET;
  return column;
}

void fg_layout_doubt(FgCompiler *compiler, const char *name) {
  if (!compiler->sources)
    compiler->sources = fg_scripts_fold_sources(compiler->project);
  if (!fg_folded_sources_mention(compiler->sources, name))
    fg_compiler_warn(compiler, _("Nothing declares the property “%s”, and no script has that word."), name);
}

static void declare_properties(FgCompiler *compiler, FgLayout *layout, const GPtrArray *properties,
                               FgId owner, const char *holder) {
  g_autoptr(GHashTable) seen = fg_compiler_new_name_table();
  FG_EACH (FgProperty, property, properties) {
    fg_compiler_go_to(compiler, (FgSpot){owner, property->record.id}, _("%s, property %s"), holder,
                      property->name);
    fg_compiler_claim_name(compiler, seen, property);
    guint32 column = fg_layout_column(layout, property->name);
    if (column == FG_NONE) {
      column = fg_layout_add_hidden(layout);
      publish_column(compiler, layout, property->name, column, property);
    }
    if (property->saved && owner)
      fg_compiler_error(compiler, _("Only the game’s properties can be saved between plays."));
    g_array_index(layout->starts, FgValue, column) =
        fg_layout_value(compiler, property, owner ? column : FG_NONE);
  }
}

/* A scene has the built-in columns too, so that one evaluator serves all owners, but it names only a few. */
static void declare_builtins(FgCompiler *compiler, FgLayout *layout, const FgOwner *owner) {
  gboolean is_scene = owner->record.kind == FG_RECORD_SCENE;
  for (guint32 column = 0; column < FG_BUILTIN_COUNT; column++) {
    const char *name = fg_builtins[column].name;
    FgValue start = column < FG_FIRST_TEXT_BUILTIN ? fg_builtins[column].start : FG_EMPTY_TEXT;
    g_array_append_val(layout->starts, start);
    if (!is_scene)
      name_column(layout, name, column);
    else if (fg_scope_builtin(FG_RECORD_SCENE, name) != FG_NONE)
      publish_column(compiler, layout, name, column, NULL);
  }
  FgValue *starts = &g_array_index(layout->starts, FgValue, 0);
  starts[FG_WIDTH] = owner->width;
  starts[FG_HEIGHT] = owner->height;
  starts[FG_X] = is_scene ? owner->width / 2 : 0;
  starts[FG_Y] = is_scene ? owner->height / 2 : 0;
}

/* What the owner's scripts give in def_properties(). Its size is always its own. */
static void declare_defaults(FgCompiler *compiler, FgLayout *layout, const FgOwner *owner) {
  g_autoptr(GPtrArray) scripts = fg_scripts_of_owner(compiler->project, owner);
  layout->runs_scripts = fg_scripts_are_run_by(compiler->project, owner);
  for (guint i = scripts->len; i-- > 0;) {
    const FgScript *script = scripts->pdata[i];
    fg_compiler_go_to_script(compiler, script, 0);
    FG_EACH (FgProperty, property, fg_script_declarations(script)->properties) {
      guint32 column = fg_layout_expect(compiler, layout, property->name);
      if (column != FG_WIDTH && column != FG_HEIGHT)
        g_array_index(layout->starts, FgValue, column) = fg_layout_value(compiler, property, column);
    }
  }
}

static void declare_owner(FgCompiler *compiler, const FgOwner *owner) {
  FgLayout *layout = g_new0(FgLayout, 1);
  fg_layout_init(layout);
  g_ptr_array_add(compiler->layouts, layout);
  declare_builtins(compiler, layout, owner);
  if (compiler->runs_scripts)
    declare_defaults(compiler, layout, owner);
  g_autoptr(GPtrArray) parts = fg_scope_parts(compiler->project, owner);
  FG_EACH (FgOwner, part, parts) {
    compiler->is_repeating = part != owner;
    declare_properties(compiler, layout, part->properties, part->record.id, part->name);
  }
  (void)FG_EMIT(compiler, kinds, FgKind, .id = owner->record.id,
                .name = fg_compiler_string(compiler, owner->name), .color = owner->color);
}

/* What `other` is when something touches a tile. */
static void declare_tiles(FgCompiler *compiler) {
  FgLayout layout;
  fg_layout_init(&layout);
  declare_builtins(compiler, &layout, &(FgOwner){.record.kind = FG_RECORD_ACTOR});
  guint32 frame = FG_EMIT(compiler, frames, FgCompiledFrame, 0, 1);
  guint32 state = FG_EMIT(compiler, states, FgCompiledState, .spelling = FG_EMPTY_TEXT, .name = FG_NONE,
                          .picture = FG_NONE, .frames = {frame, 1});
  (void)FG_EMIT(compiler, kinds, FgKind, .name = fg_compiler_string(compiler, _("A tile")),
                .starts = emit_starts(compiler, &layout), .states = {state, 1}, .body = FG_BODY_FIXED);
  fg_layout_clear(&layout);
}

void fg_layouts_declare(FgCompiler *compiler) {
  const FgProject *project = compiler->project;
  declare_properties(compiler, &compiler->game, project->properties, 0, _("Game"));
  g_autoptr(GPtrArray) owners = fg_scope_owners(project);
  FG_EACH (FgOwner, owner, owners)
    declare_owner(compiler, owner);
  declare_tiles(compiler);
}

static FgSpan emit_named(FgCompiler *compiler, const FgLayout *layout) {
  guint32 first = compiler->tables.properties->len;
  g_array_append_vals(compiler->tables.properties, layout->named->data, layout->named->len);
  return FG_SPAN_SINCE(compiler, properties, first);
}

void fg_layouts_emit(FgCompiler *compiler) {
  compiler->header.game_properties = emit_named(compiler, &compiler->game);
  compiler->header.game_starts = emit_starts(compiler, &compiler->game);
  for (guint i = 0; i < compiler->layouts->len; i++) {
    FgKind *kind = &g_array_index(compiler->tables.kinds, FgKind, i);
    kind->properties = emit_named(compiler, compiler->layouts->pdata[i]);
    kind->starts = emit_starts(compiler, compiler->layouts->pdata[i]);
    compiler->header.column_count = MAX(compiler->header.column_count, kind->starts.count);
  }
}

/* Rewrites the names inside an expression or a template. */
#include "model/names.h"
#include "model/rename/renaming.h"
#include "model/scope.h"

/* Whether the old name means the renamed state in that actor, or in all of that group's members that have it.
 */
gboolean fg_renaming_means_state(const FgRenaming *renaming, const FgOwner *owner) {
  FG_EACH (FgActor, actor, renaming->project->actors)
    if (&actor->owner.record != renaming->parent && fg_scope_is_member(&actor->owner, owner) &&
        fg_records_find_named(actor->states, renaming->old))
      return FALSE;
  return fg_scope_is_member((FgOwner *)renaming->parent, owner);
}

static gboolean is_renamed_state_property(const FgRenaming *renaming, const FgTerm *term) {
  if (!renaming->owner || term->kind != FG_TERM_NAME || fg_builtin_index(term->text) != FG_STATE ||
      fg_term_has_prefix(term, "game"))
    return FALSE;
  g_autoptr(GPtrArray) holders =
      fg_scope_holders(renaming->project, renaming->owner, renaming->behavior, term->prefix);
  return holders->len && fg_renaming_means_state(renaming, holders->pdata[0]);
}

static gboolean is_call_of(const FgTerm *term, const char *function) {
  return term->kind == FG_TERM_CALL && fg_name_equal(term->text, function);
}

/* Whether the term's value is a name of the renamed record's kind. */
static gboolean gives_such_a_name(const FgRenaming *renaming, const FgTerm *term) {
  FgRecordKind kind = renaming->record->kind;
  if (kind == FG_RECORD_STATE)
    return is_renamed_state_property(renaming, term);
  if (term->kind == FG_TERM_NAME)
    return renaming->owner && fg_renaming_is_bearer(renaming, renaming->owner, term->prefix, term->text);
  return kind == FG_RECORD_SCENE && is_call_of(term, "scene_name");
}

/* Whether the term is a text that such a name is compared with, or that stands for the renamed state. */
static gboolean is_quoted_name(const FgRenaming *renaming, const FgCall *call, const GArray *terms,
                               guint at) {
  const FgTerm *term = &g_array_index(terms, FgTerm, at);
  if (term->kind != FG_TERM_TEXT || !term->length || !fg_name_equal(term->text, renaming->old))
    return FALSE;
  for (guint next = 1; next <= 2 && at + next < terms->len; next++)
    if ((term[next].opcode == FG_OP_EQUAL || term[next].opcode == FG_OP_UNEQUAL) && (next == 2 || at > 0))
      return gives_such_a_name(renaming, next == 1 ? term - 1 : term + 1);
  if (renaming->record->kind != FG_RECORD_STATE)
    return FALSE;
  if (at + 1 < terms->len && is_call_of(term + 1, "has_state"))
    return renaming->owner && fg_renaming_means_state(renaming, renaming->owner);
  const char *property = call && terms->len == 1 ? fg_call_get(call, "property") : NULL;
  g_autoptr(GArray) written = property ? fg_expression_parse(property, NULL) : NULL;
  return written && is_renamed_state_property(renaming, &g_array_index(written, FgTerm, 0));
}

static gboolean hears_renamed_command(const FgRenaming *renaming) {
  const char *command = renaming->behavior ? fg_call_get(renaming->behavior->event, "command") : NULL;
  return command && fg_name_equal(command, ((FgCommand *)renaming->parent)->name);
}

void fg_renaming_replace(GString *source, guint start, guint length, const char *prefix, const char *name) {
  g_string_erase(source, start, length);
  g_string_insert(source, start, name);
  g_string_insert(source, start, prefix);
}

/* Where a property and an argument would come to share a name, the property becomes self.NAME. */
static void rewrite_term(const FgRenaming *renaming, const FgTerm *term, gboolean is_written,
                         GString *source) {
  FgRecordKind kind = renaming->record->kind;
  gboolean is_bare = term->kind == FG_TERM_NAME && !term->prefix && !is_written;
  if (kind == FG_RECORD_PROPERTY) {
    if (fg_renaming_means_property(renaming, term, is_written))
      fg_renaming_replace(source, term->start, term->length,
                          is_bare && fg_renaming_is_argument(renaming, renaming->name) ? "self." : "",
                          renaming->name);
  } else if (kind == FG_RECORD_COMMAND_ARGUMENT && is_bare && hears_renamed_command(renaming)) {
    if (fg_name_equal(term->text, renaming->old))
      fg_renaming_replace(source, term->start, term->length, "", renaming->name);
    else if (fg_name_equal(term->text, renaming->name))
      fg_renaming_replace(source, term->start, 0, "self.", "");
  } else if ((kind == FG_RECORD_ACTOR || kind == FG_RECORD_GROUP) && term->kind == FG_TERM_KIND &&
             fg_name_equal(term->text, renaming->old)) {
    g_autofree char *mistake = fg_name_explain_invalid(renaming->name);
    g_autofree char *quoted = fg_expression_quote(renaming->name);
    fg_renaming_replace(source, term->start, term->length, "", mistake ? quoted : renaming->name);
  } else if (kind == FG_RECORD_INSTANCE && !renaming->owner && term->prefix && *renaming->name &&
             fg_name_equal(term->prefix, renaming->old)) {
    fg_renaming_replace(source, term->prefix_start, term->prefix_length, "", renaming->name);
  }
}

/* Names stand among the terms in the order of the source, so going backward keeps their places right. */
void fg_renaming_rewrite_expression(const FgRenaming *renaming, const FgCall *call, FgParameterType type,
                                    char **text) {
  g_autoptr(GArray) terms = fg_renaming_parse(type, *text);
  if (!terms)
    return;
  g_autoptr(GString) source = g_string_new(*text);
  for (guint i = terms->len; i-- > 0;) {
    const FgTerm *term = &g_array_index(terms, FgTerm, i);
    if (is_quoted_name(renaming, call, terms, i)) {
      g_autofree char *quoted = fg_expression_quote(renaming->name);
      guint quote = term->start - (g_utf8_prev_char(*text + term->start) - *text);
      fg_renaming_replace(source, term->start - quote, term->length + 2 * quote, "", quoted);
    } else {
      rewrite_term(renaming, term, type == FG_PARAMETER_PROPERTY, source);
    }
  }
  fg_set_text(text, source->str);
}

#include "model/expression.h"

#include "engine/words.h"
#include "model/error.h"
#include "model/names.h"

#include <glib/gi18n-lib.h>
#include <math.h>

typedef struct {
  const char *source, *at;
  GArray *terms;
  int depth;
  GError **error;
} Parser;

typedef struct {
  const char *spelling;
  FgOpcode opcode;
  int precedence;
} Operator;

/* Longer spellings come before their beginnings. People who have never programmed write = and ×. */
static const Operator operators[] = {
    {"or", FG_OP_OR, 1},           {"and", FG_OP_AND, 2},
    {"==", FG_OP_EQUAL, 3},        {"=", FG_OP_EQUAL, 3},
    {"!=", FG_OP_UNEQUAL, 3},      {"~=", FG_OP_UNEQUAL, 3},
    {"≠", FG_OP_UNEQUAL, 3},       {"<=", FG_OP_LESS_EQUAL, 3},
    {"≤", FG_OP_LESS_EQUAL, 3},    {">=", FG_OP_GREATER_EQUAL, 3},
    {"≥", FG_OP_GREATER_EQUAL, 3}, {"<", FG_OP_LESS, 3},
    {">", FG_OP_GREATER, 3},       {"..", FG_OP_JOIN, 4},
    {"+", FG_OP_ADD, 5},           {"-", FG_OP_SUBTRACT, 5},
    {"−", FG_OP_SUBTRACT, 5},      {"*", FG_OP_MULTIPLY, 6},
    {"×", FG_OP_MULTIPLY, 6},      {"/", FG_OP_DIVIDE, 6},
    {"÷", FG_OP_DIVIDE, 6},        {"%", FG_OP_MODULO, 6},
};

static const char *const quotes[][2] = {{"'", "'"}, {"\"", "\""}, {"‘", "’"}, {"“", "”"}};

static gboolean parse_operation(Parser *parser, int lowest_precedence);

static void clear_term(gpointer data) {
  FgTerm *term = data;
  g_free(term->text);
  g_free(term->prefix);
}

static gboolean add_term(Parser *parser, FgTerm term) {
  g_array_append_val(parser->terms, term);
  return TRUE;
}

static void skip_spaces(Parser *parser) {
  while (g_unichar_isspace(g_utf8_get_char(parser->at)))
    parser->at = g_utf8_next_char(parser->at);
}

static gboolean sees(Parser *parser, const char *spelling) {
  skip_spaces(parser);
  gsize length = strlen(spelling);
  return g_ascii_strncasecmp(parser->at, spelling, length) == 0 &&
         (!g_ascii_isalpha(*spelling) || fg_name_span(parser->at) == length);
}

static gboolean take(Parser *parser, const char *spelling) {
  gboolean seen = sees(parser, spelling);
  parser->at += seen ? strlen(spelling) : 0;
  return seen;
}

static gboolean fail_unexpected(Parser *parser) {
  if (!*parser->at)
    return fg_fail(parser->error, FG_ERROR_INVALID,
                   parser->terms->len || parser->depth > 1
                       ? _("The expression ends too soon: a value is missing.")
                       : _("A value is needed."));
  if (sees(parser, "&") || sees(parser, "|") || sees(parser, "!"))
    return fg_fail(parser->error, FG_ERROR_INVALID,
                   _("Write the words “and”, “or” and “not”, not &, | and !."));
  if (parser->at > parser->source && g_ascii_isdigit(parser->at[-1]) && *parser->at == ',')
    return fg_fail(parser->error, FG_ERROR_INVALID,
                   _("In an expression, write a fraction with a point: 1.5."));
  gsize length = MAX(fg_name_span(parser->at), (gsize)(g_utf8_next_char(parser->at) - parser->at));
  g_autofree char *word = g_strndup(parser->at, length);
  return fg_fail(parser->error, FG_ERROR_INVALID,
                 _("“%s” is not expected at character %ld. If you mean text, put it in quotes: 'like this'."),
                 word, g_utf8_pointer_to_offset(parser->source, parser->at) + 1);
}

static gboolean parse_text(Parser *parser, const char *closing) {
  g_autoptr(GString) text = g_string_new(NULL);
  const char *start = parser->at;
  for (; !g_str_has_prefix(parser->at, closing); parser->at++) {
    if (!*parser->at)
      return fg_fail(parser->error, FG_ERROR_INVALID, _("A text has no closing quote (%s)."), closing);
    gboolean escaped = *parser->at == '\\' && parser->at[1] && strchr("\\'\"n", parser->at[1]);
    parser->at += escaped;
    g_string_append_c(text, escaped && *parser->at == 'n' ? '\n' : *parser->at);
  }
  if (text->len > FG_MAX_TEXT_BYTES)
    return fg_fail(parser->error, FG_ERROR_INVALID, _("A text cannot be longer than 1 MB (%d bytes)."),
                   FG_MAX_TEXT_BYTES);
  FgTerm term = {FG_TERM_TEXT, .text = g_strdup(text->str), .start = start - parser->source,
                 .length = parser->at - start};
  parser->at += strlen(closing);
  return add_term(parser, term);
}

static gboolean close_bracket(Parser *parser) {
  if (take(parser, ")"))
    return TRUE;
  return *parser->at ? fail_unexpected(parser)
                     : fg_fail(parser->error, FG_ERROR_INVALID, _("A closing bracket is missing."));
}

static gboolean parse_kind(Parser *parser, const FgParameter *parameter) {
  skip_spaces(parser);
  guint first = parser->terms->len, start = parser->at - parser->source;
  if (!parse_operation(parser, 1))
    return FALSE;
  FgTerm *term = &g_array_index(parser->terms, FgTerm, first);
  if (parser->terms->len != first + 1 || term->prefix ||
      (term->kind != FG_TERM_NAME && term->kind != FG_TERM_TEXT))
    return fg_fail(parser->error, FG_ERROR_INVALID,
                   _("The name of an actor or group is needed at character %ld."),
                   g_utf8_pointer_to_offset(parser->source, parser->source + start) + 1);
  term->length += 2 * (term->start - start);
  term->start = start;
  term->kind = FG_TERM_KIND;
  term->parameter = parameter;
  return TRUE;
}

static gboolean parse_arguments(Parser *parser, FgTerm *call) {
  g_autofree char *name = g_strndup(parser->source + call->start, call->length);
  const FgDescriptor *function = fg_descriptor_find(FG_ROLE_FUNCTION, name);
  if (take(parser, ")"))
    return TRUE;
  do {
    const FgParameter *parameter =
        function && call->count < FG_MAX_PARAMETERS ? &function->parameters[call->count] : NULL;
    if (!(parameter && parameter->type == FG_PARAMETER_KIND ? parse_kind(parser, parameter)
                                                            : parse_operation(parser, 1)))
      return FALSE;
    call->count++;
  } while (take(parser, ","));
  return close_bracket(parser);
}

static void read_name(Parser *parser, guint *start, guint *length) {
  *start = parser->at - parser->source;
  *length = fg_name_span(parser->at);
  parser->at += *length;
}

static gboolean parse_name(Parser *parser) {
  FgTerm term = {FG_TERM_NAME};
  read_name(parser, &term.start, &term.length);
  if (*parser->at == '.' && fg_name_span(parser->at + 1)) {
    term.prefix_start = term.start;
    term.prefix_length = term.length;
    term.prefix = g_strndup(parser->source + term.start, term.length);
    parser->at++;
    read_name(parser, &term.start, &term.length);
  } else if (take(parser, "(")) {
    term.kind = FG_TERM_CALL;
    if (!parse_arguments(parser, &term))
      return FALSE;
  }
  term.text = g_strndup(parser->source + term.start, term.length);
  return add_term(parser, term);
}

static gboolean parse_value(Parser *parser) {
  if (take(parser, "("))
    return parse_operation(parser, 1) && close_bracket(parser);
  for (gsize i = 0; i < G_N_ELEMENTS(quotes); i++)
    if (take(parser, quotes[i][0]))
      return parse_text(parser, quotes[i][1]);
  double number = take(parser, "true");
  if (number != 0 || take(parser, "false"))
    return add_term(parser, (FgTerm){FG_TERM_NUMBER, .number = number});
  if (fg_name_span(parser->at) && !sees(parser, "and") && !sees(parser, "or"))
    return parse_name(parser);
  const char *end = fg_number_scan(parser->at, &number);
  if (end == parser->at)
    return fail_unexpected(parser);
  parser->at = end;
  if (!isfinite(number))
    return fg_fail(parser->error, FG_ERROR_INVALID, _("A number is too large."));
  return add_term(parser, (FgTerm){FG_TERM_NUMBER, .number = number});
}

static gboolean negate_last(Parser *parser) {
  FgTerm *last = &g_array_index(parser->terms, FgTerm, parser->terms->len - 1);
  if (last->kind != FG_TERM_NUMBER)
    return add_term(parser, (FgTerm){FG_TERM_OPERATOR, FG_OP_NEGATE});
  last->number = 0 - last->number;
  return TRUE;
}

/* Brackets, calls and signs all pass through here, so this is where nesting is counted. */
static gboolean parse_signed(Parser *parser) {
  if (parser->depth++ > FG_MAX_NESTING)
    return fg_fail(parser->error, FG_ERROR_INVALID, _("The expression is nested more than %d deep."),
                   FG_MAX_NESTING);
  gboolean parsed;
  if (take(parser, "not"))
    parsed = parse_signed(parser) && add_term(parser, (FgTerm){FG_TERM_OPERATOR, FG_OP_NOT});
  else if (take(parser, "-") || take(parser, "−"))
    parsed = parse_signed(parser) && negate_last(parser);
  else
    parsed = take(parser, "+") ? parse_signed(parser) : parse_value(parser);
  parser->depth--;
  return parsed;
}

static const Operator *take_operator(Parser *parser, int lowest_precedence) {
  for (gsize i = 0; i < G_N_ELEMENTS(operators); i++)
    if (sees(parser, operators[i].spelling))
      return operators[i].precedence >= lowest_precedence && take(parser, operators[i].spelling)
                 ? &operators[i]
                 : NULL;
  return NULL;
}

static gboolean parse_operation(Parser *parser, int lowest_precedence) {
  if (!parse_signed(parser))
    return FALSE;
  for (const Operator *found; (found = take_operator(parser, lowest_precedence));) {
    gboolean skips = found->opcode == FG_OP_AND || found->opcode == FG_OP_OR;
    guint skipper = parser->terms->len;
    if (skips)
      add_term(parser, (FgTerm){FG_TERM_OPERATOR, found->opcode});
    if (!parse_operation(parser, found->precedence + 1))
      return FALSE;
    if (skips)
      g_array_index(parser->terms, FgTerm, skipper).count = parser->terms->len - skipper - 1;
    add_term(parser, (FgTerm){FG_TERM_OPERATOR, skips ? FG_OP_TRUTH : found->opcode});
  }
  return TRUE;
}

static gboolean parse_whole(Parser *parser) {
  return parse_operation(parser, 1) && (!*parser->at || fail_unexpected(parser));
}

static void parse_plain_part(Parser *parser) {
  GString *text = g_string_new(NULL);
  for (; *parser->at && (*parser->at != '{' || parser->at[1] == '{'); parser->at++) {
    parser->at += (*parser->at == '{' || *parser->at == '}') && parser->at[1] == *parser->at;
    g_string_append_c(text, *parser->at);
  }
  add_term(parser, (FgTerm){FG_TERM_TEXT, .text = g_string_free(text, FALSE)});
}

static gboolean parse_template(Parser *parser) {
  const FgTerm join = {FG_TERM_OPERATOR, FG_OP_JOIN};
  parse_plain_part(parser);
  while (*parser->at) {
    parser->at++;
    if (!parse_operation(parser, 1))
      return FALSE;
    if (!take(parser, "}"))
      return *parser->at ? fail_unexpected(parser)
                         : fg_fail(parser->error, FG_ERROR_INVALID,
                                   _("A closing } is missing. To show a brace, write {{."));
    add_term(parser, join);
    if (*parser->at) {
      parse_plain_part(parser);
      add_term(parser, join);
    }
  }
  return TRUE;
}

static GArray *parse_with(gboolean (*parse)(Parser *parser), const char *source, GError **error) {
  if (!g_utf8_validate(source, -1, NULL)) {
    fg_fail(error, FG_ERROR_INVALID, _("The expression is not valid UTF-8 text."));
    return NULL;
  }
  g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(FgTerm));
  g_array_set_clear_func(terms, clear_term);
  return parse(&(Parser){source, source, terms, .error = error}) ? g_steal_pointer(&terms) : NULL;
}

GArray *fg_expression_parse(const char *source, GError **error) {
  return parse_with(parse_whole, source, error);
}

GArray *fg_expression_parse_template(const char *source, GError **error) {
  return parse_with(parse_template, source, error);
}

char *fg_expression_quote(const char *text) {
  GString *quoted = g_string_new(text);
  g_string_replace(quoted, "\\", "\\\\", 0);
  g_string_replace(quoted, "'", "\\'", 0);
  g_string_replace(quoted, "\n", "\\n", 0);
  return g_string_free(g_string_append_c(g_string_prepend_c(quoted, '\''), '\''), FALSE);
}

const FgTerm *fg_expression_as_name(const GArray *terms) {
  const FgTerm *first = &g_array_index(terms, FgTerm, 0);
  return terms->len == 1 && first->kind == FG_TERM_NAME ? first : NULL;
}

gboolean fg_term_has_prefix(const FgTerm *term, const char *prefix) {
  return term->prefix && g_ascii_strcasecmp(term->prefix, prefix) == 0;
}

#include "editor/behaviors/comparison.h"

#include "editor/fields/typing.h"

const FgChoice fg_comparison_operators[] = {
    {"==", N_("is")},
    {"!=", N_("is not")},
    {">=", N_("is at least")},
    {"<=", N_("is at most")},
    {">", N_("is more than")},
    {"<", N_("is less than")},
    {NULL},
};
static const char *const signs[] = {"=", "≠", "≥", "≤", ">", "<"};

static const FgChoice *operator_at(const char *text) {
  for (const FgChoice *choice = fg_comparison_operators; choice->name; choice++)
    if (g_str_has_prefix(text, choice->name))
      return choice;
  return *text == '=' ? fg_comparison_operators : NULL; /* A lone = also compares. */
}

static gboolean is_word(const char *text, const char *word) {
  size_t length = strlen(word);
  return fg_typing_skip(text) - text == (ptrdiff_t)length && g_ascii_strncasecmp(text, word, length) == 0;
}

/* Whether nothing outside brackets binds as loosely as a comparison does. */
static gboolean is_one_operand(const char *text) {
  for (int depth = 0; *text; text = fg_typing_skip(text)) {
    depth += (*text == '(') - (*text == ')');
    if (depth <= 0 && (strchr("=<>", *text) || is_word(text, "and") || is_word(text, "or")))
      return FALSE;
  }
  return TRUE;
}

static const char *skip_spaces(const char *text) {
  return text + strspn(text, " \t\r\n");
}

gboolean fg_comparison_split(const char *expression, FgComparison *comparison) {
  const char *name = skip_spaces(expression);
  const char *name_end = fg_typing_skip(name);
  const char *sign = skip_spaces(name_end);
  const FgChoice *choice = operator_at(sign);
  if (!fg_typing_starts_name(name) || !choice)
    return FALSE;
  const char *value = sign + (sign[1] == '=' ? 2 : 1);
  if (!is_one_operand(value))
    return FALSE;
  *comparison = (FgComparison){g_strndup(name, name_end - name), choice->name, g_strstrip(g_strdup(value))};
  return TRUE;
}

void fg_comparison_clear(FgComparison *comparison) {
  g_free(comparison->name);
  g_free(comparison->value);
}

char *fg_comparison_prettify(const char *expression) {
  g_auto(FgComparison) parts = {0};
  if (!fg_comparison_split(expression, &parts))
    return g_strdup(expression);
  return g_strjoin(" ", parts.name, signs[operator_at(parts.operator) - fg_comparison_operators],
                   *parts.value ? parts.value : "…", NULL);
}

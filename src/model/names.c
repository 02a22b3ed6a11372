#include "model/names.h"

#include <glib/gi18n-lib.h>

/* Only this much of a name is compared when looking for the nearest. */
enum { MOST_LETTERS = 48 };

static const char *const reserved_words[] = {"and",  "or",    "not",   "true", "false",
                                             "self", "other", "scene", "game", "frame"};

char *fg_name_fold(const char *name) {
  if (g_str_is_ascii(name) || !g_utf8_validate(name, -1, NULL))
    return g_ascii_strdown(name, -1);
  g_autofree char *folded = g_utf8_casefold(name, -1);
  return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT_COMPOSE);
}

gboolean fg_name_equal(const char *a, const char *b) {
  /* Most names differ in an early letter that needs no folding. */
  for (const guchar *x = (const guchar *)a, *y = (const guchar *)b; (*x | *y) < 0x80; x++, y++) {
    if (*x != *y && !((*x ^ *y) == ('a' ^ 'A') && g_ascii_isalpha(*x)))
      return FALSE;
    if (!*x)
      return TRUE;
  }
  g_autofree char *folded_a = fg_name_fold(a);
  g_autofree char *folded_b = fg_name_fold(b);
  return g_str_equal(folded_a, folded_b);
}

gsize fg_name_span(const char *text) {
  const char *end = text;
  for (; *end; end = g_utf8_next_char(end)) {
    gunichar c = g_utf8_get_char_validated(end, -1);
    gboolean continues = end != text && (g_unichar_isdigit(c) || g_unichar_ismark(c));
    if (c != '_' && !g_unichar_isalpha(c) && !continues)
      break;
  }
  return (gsize)(end - text);
}

char *fg_name_explain_invalid(const char *name) {
  if (!*name)
    return g_strdup(_("A name is needed."));
  if (name[fg_name_span(name)])
    return g_strdup_printf(_("“%s” cannot be a name: use letters, digits and _, and start with a letter."),
                           name);
  for (gsize i = 0; i < G_N_ELEMENTS(reserved_words); i++)
    if (g_ascii_strcasecmp(name, reserved_words[i]) == 0)
      return g_strdup_printf(_("“%s” cannot be a name, because it already means something in expressions."),
                             name);
  return NULL;
}

static guint read_letters(const char *name, gunichar letters[MOST_LETTERS]) {
  g_autofree char *valid = g_utf8_make_valid(name, -1);
  guint count = 0;
  for (const char *c = valid; *c && count < MOST_LETTERS; c = g_utf8_next_char(c))
    letters[count++] = g_unichar_tolower(g_utf8_get_char(c));
  return count;
}

/* How many letters must be added, dropped, changed or swapped with a neighbour. */
static guint count_slips(const char *from, const char *to) {
  gunichar a[MOST_LETTERS], b[MOST_LETTERS];
  guint a_count = read_letters(from, a), b_count = read_letters(to, b);
  guint slips[MOST_LETTERS + 1][MOST_LETTERS + 1];
  for (guint i = 0; i <= a_count; i++) {
    for (guint j = 0; j <= b_count; j++) {
      guint best = i + j;
      if (i && j)
        best = MIN(MIN(slips[i - 1][j], slips[i][j - 1]) + 1, slips[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        best = MIN(best, slips[i - 2][j - 2] + 1);
      slips[i][j] = best;
    }
  }
  return slips[a_count][b_count];
}

char *fg_name_suggest(const char *message, const char *word, const GPtrArray *known) {
  const char *nearest = NULL;
  guint fewest = G_MAXUINT;
  for (guint i = 0; i < known->len; i++) {
    const char *candidate = known->pdata[i];
    const char *dot = strchr(candidate, '.');
    guint slips = 2 * count_slips(word, candidate);
    if (dot) /* "Score" is very near to "game.Score". */
      slips = MIN(slips, 2 * count_slips(word, dot + 1) + 1);
    if (slips < fewest && *candidate) {
      fewest = slips;
      nearest = candidate;
    }
  }
  if (!nearest)
    return g_strdup(message);
  /* Translators: the first %s is a whole sentence about an unknown name. */
  return g_strdup_printf(_("%s Did you mean “%s”?"), message, nearest);
}

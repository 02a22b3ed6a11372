/* Changing single bytes seldom gets past a parser of JSON or XML. These changes work on units: a word, a
 * number, a quotation, or all between two brackets. */
#include "fuzz/fuzz.h"

static const char *const numbers[] = {"0",          "-1",    "1",      "2",          "0.5",
                                      "63",         "65",    "255",    "256",        "16384",
                                      "16385",      "65536", "200001", "2147483647", "-2147483648",
                                      "4294967296", "1e15",  "1e39",   "-1e308",     "1e-320"};
static const char *const oddities[] = {"\"\"", "null", "true", "[]", "{}", "é",  "İß", "%s%n", "\\",
                                       "'",    "\"",   "\n",   "(",  "{",  "..", "@",  "<b>&", "\xff"};

static gsize below(GRand *random, gsize limit) {
  return limit ? (gsize)g_rand_int_range(random, 0, (int)limit) : 0;
}

static gboolean is_word(char c) {
  return g_ascii_isalnum(c) || c == '_' || c == '.' || c == '-';
}

static gsize unit_length(const char *text, gsize size) {
  gsize length = 0;
  int depth = 0;
  while (length < size && is_word(text[length]))
    length++;
  if (length)
    return length;
  for (gboolean is_quoted = FALSE; length < size && (!length || depth > 0 || is_quoted); length++) {
    char c = text[length];
    is_quoted ^= c == '"' && !(length && text[length - 1] == '\\');
    depth += is_quoted ? 0 : (c && strchr("{[(<", c)) - (c && strchr("}])>", c));
  }
  return length;
}

typedef struct {
  const char *text;
  gsize size, start, length;
} Unit;

static gboolean starts_unit(const char *text, gsize at) {
  gboolean follows_word = at && is_word(text[at - 1]);
  return !follows_word && text[at] && (is_word(text[at]) || strchr("{[(<\"", text[at]));
}

static gboolean starts_number(const char *text, gsize at) {
  return starts_unit(text, at) && (g_ascii_isdigit(text[at]) || text[at] == '-');
}

static Unit pick(const char *text, gsize size, gboolean (*starts)(const char *, gsize), GRand *random) {
  enum { TRIES = 200 };
  gsize at = below(random, size);
  for (int i = 0; i < TRIES && size && !starts(text, at); i++)
    at = below(random, size);
  return (Unit){text, size, at, unit_length(text + at, size - at)};
}

static Unit pick_from_seed(const GPtrArray *seeds, GRand *random) {
  gsize size = 0;
  const char *text = g_bytes_get_data(seeds->pdata[below(random, seeds->len)], &size);
  return pick(text, size, starts_unit, random);
}

/* A unit of some seed that has the same bytes round its start, from `before` them to `after`. */
static Unit pick_alike(Unit like, gsize before, gsize after, const GPtrArray *seeds, GRand *random) {
  enum { TRIES = 8 };
  Unit unit = pick_from_seed(seeds, random);
  before = MIN(before, like.start);
  after = MIN(after, like.length);
  for (int i = 0; i < TRIES; i++, unit = pick_from_seed(seeds, random))
    for (gsize step = 0; step < unit.size; step++) {
      gsize at = (unit.start + step) % unit.size;
      if (at >= before && at + after <= unit.size &&
          memcmp(unit.text + at - before, like.text + like.start - before, before + after) == 0)
        return (Unit){unit.text, unit.size, at, unit_length(unit.text + at, unit.size - at)};
    }
  return unit;
}

static void replace(GString *text, Unit old, const char *with, gsize length) {
  g_string_insert_len(g_string_erase(text, (gssize)old.start, (gssize)old.length), (gssize)old.start, with,
                      (gssize)length);
}

static void replace_by_one_of(GString *text, Unit old, const char *const *words, gsize count, GRand *random) {
  const char *word = words[below(random, count)];
  replace(text, old, word, strlen(word));
}

void fg_fuzz_mutate(GString *text, const GPtrArray *seeds, GRand *random) {
  enum { CONTEXT = 6 };
  gsize choice = below(random, 16);
  Unit old = pick(text->str, text->len, choice < 5 ? starts_number : starts_unit, random);
  if (choice < 5) {
    replace_by_one_of(text, old, numbers, G_N_ELEMENTS(numbers), random);
  } else if (choice < 9) {
    Unit fresh = pick_alike(old, CONTEXT, 0, seeds, random);
    replace(text, old, fresh.text + fresh.start, fresh.length);
  } else if (choice < 12) {
    Unit fresh = pick_alike(old, 0, CONTEXT, seeds, random);
    g_string_insert(text, (gssize)old.start, fresh.length && fresh.text[fresh.start] == '<' ? "" : ", ");
    g_string_insert_len(text, (gssize)old.start, fresh.text + fresh.start, (gssize)fresh.length);
  } else if (choice == 12) {
    old.length += text->str[old.start + old.length] == ',';
    replace(text, old, "", 0);
  } else if (choice == 13) {
    replace_by_one_of(text, old, oddities, G_N_ELEMENTS(oddities), random);
  } else if (choice == 14) {
    Unit fresh = pick_from_seed(seeds, random);
    replace(text, old, fresh.text + fresh.start, fresh.length);
  } else if (text->len) {
    text->str[below(random, text->len)] = (char)g_rand_int(random);
  }
}

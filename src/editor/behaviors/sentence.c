#include "editor/behaviors/sentence.h"

#include "editor/behaviors/comparison.h"
#include "engine/words.h"
#include "model/names.h"

#include <glib/gi18n-lib.h>

typedef struct {
  GString *text;
  FgSentenceStyle style;
  gsize part_start;     /* where the open part in square brackets began */
  gboolean part_needed; /* whether an argument in it says anything */
} Writer;

static void write_text(Writer *writer, const char *text, gssize length) {
  g_autofree char *escaped = writer->style == FG_SENTENCE_MARKUP ? g_markup_escape_text(text, length) : NULL;
  g_string_append_len(writer->text, escaped ? escaped : text, escaped ? -1 : length);
}

static char *describe_value(const FgParameter *parameter, const char *text) {
  uint32_t choice = parameter->choices ? fg_choice_index(parameter->choices, text) : FG_NONE;
  if (choice != FG_NONE)
    return g_strdup(_(parameter->choices[choice].label));
  if (*text && parameter->type == FG_PARAMETER_CODE) {
    const char *start = text + strspn(text, " \t\r\n"), *end = start + strcspn(start, "\r\n");
    return g_strdup_printf("%.*s%s", (int)(end - start), start, end[strspn(end, " \t\r\n")] ? " …" : "");
  }
  if (*text && parameter->type == FG_PARAMETER_TEMPLATE)
    return g_strdelimit(g_strdup_printf(_("“%s”"), text), "\r\n", ' ');
  return *text ? g_strdelimit(fg_comparison_prettify(text), "\r\n", ' ') : g_strdup("…");
}

/* NULL if the call gives the parameter nothing. */
static char *describe_arguments(const FgParameter *parameter, const FgCall *call) {
  GString *list = NULL;
  FG_EACH (FgArgument, argument, call->arguments) {
    if (!fg_name_equal(argument->parameter, parameter->name))
      continue;
    g_autofree char *value = describe_value(parameter, argument->text);
    list = list ? g_string_append(list, ", ") : g_string_new(NULL);
    if (argument->key)
      g_string_append_printf(list, "%s = ", argument->key);
    g_string_append(list, value);
  }
  return list ? g_string_free(list, FALSE) : NULL;
}

static void write_parameter(Writer *writer, const FgParameter *parameter, const FgCall *call) {
  g_autofree char *given = describe_arguments(parameter, call);
  g_autofree char *fallback = describe_value(parameter, parameter->fallback ? parameter->fallback : "");
  if (given && !fg_name_equal(given, fallback))
    writer->part_needed = TRUE;
  if (parameter->type == FG_PARAMETER_FLAG)
    return;
  FgColor color = 0;
  if (writer->style == FG_SENTENCE_MARKUP && parameter->type == FG_PARAMETER_COLOR &&
      fg_color_parse(given ? given : fallback, &color))
    g_string_append_printf(writer->text, "<span color='#%06x'>■</span> ", color >> 8);
  g_string_append(writer->text, writer->style == FG_SENTENCE_MARKUP ? "<b>" : "");
  write_text(writer, given ? given : fallback, -1);
  g_string_append(writer->text, writer->style == FG_SENTENCE_MARKUP ? "</b>" : "");
}

/* Writes one piece of the pattern, and gives the rest. */
static const char *write_piece(Writer *writer, const char *pattern, const FgDescriptor *descriptor,
                               const FgCall *call) {
  if (*pattern == '[') {
    writer->part_start = writer->text->len;
    writer->part_needed = FALSE;
    return pattern + 1;
  }
  if (*pattern == ']') {
    if (!writer->part_needed)
      g_string_truncate(writer->text, writer->part_start);
    return pattern + 1;
  }
  const char *closing = *pattern == '{' ? strchr(pattern, '}') : NULL;
  g_autofree char *name = closing ? g_strndup(pattern + 1, closing - pattern - 1) : NULL;
  const FgParameter *parameter = name ? fg_descriptor_find_parameter(descriptor, name) : NULL;
  if (parameter) {
    write_parameter(writer, parameter, call);
    return closing + 1;
  }
  size_t length = 1 + strcspn(pattern + 1, "[]{");
  write_text(writer, pattern, (gssize)length);
  return pattern + length;
}

char *fg_sentence_new(const FgDescriptor *descriptor, const FgCall *call, FgSentenceStyle style) {
  Writer writer = {g_string_new(NULL), style};
  if (!descriptor)
    write_text(&writer, call->name, -1);
  for (const char *pattern = descriptor ? _(descriptor->sentence) : ""; *pattern;)
    pattern = write_piece(&writer, pattern, descriptor, call);
  return g_strstrip(g_string_free(writer.text, FALSE));
}

char *fg_behavior_get_title(const FgBehavior *behavior) {
  if (*behavior->name)
    return g_strdup(behavior->name);
  return fg_sentence_new(fg_descriptor_find(FG_ROLE_EVENT, behavior->event->name), behavior->event,
                         FG_SENTENCE_PLAIN);
}

/* The word that leads on from an action that governs the rest, or NULL for any other. */
static const char *get_word_after(const FgCall *action) {
  static const struct {
    const char *action, *word;
  } leads[] = {{"wait", N_("then")},
               {"say", N_("then")},
               {"only_if", N_("if so")},
               {"repeat", N_("each time")},
               {"for_each", N_("with each")}};
  for (gsize i = 0; i < G_N_ELEMENTS(leads); i++)
    if (fg_name_equal(leads[i].action, action->name))
      return _(leads[i].word);
  return NULL;
}

/* A filter that does not read as a condition: "but only the first time". */
static gboolean is_limit(const FgCall *call) {
  return fg_name_equal(call->name, "once") || fg_name_equal(call->name, "cooldown") ||
         fg_name_equal(call->name, "chance");
}

gboolean fg_sentence_governs(FgPlace place) {
  return place.role == FG_ROLE_ACTION && get_word_after(place.call);
}

const char *fg_sentence_get_word_before(FgPlace place) {
  guint index = 0;
  if (!place.siblings || !g_ptr_array_find(place.siblings, place.call, &index))
    return NULL;
  if (place.role == FG_ROLE_ACTION && index > 0)
    return get_word_after(place.siblings->pdata[index - 1]);
  if (is_limit(place.call))
    return _("but");
  const char *word = index == 0 || is_limit(place.siblings->pdata[index - 1]) ? place.list->first_word
                                                                              : place.list->next_word;
  return word ? _(word) : NULL;
}

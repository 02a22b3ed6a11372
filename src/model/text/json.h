/* What the text form needs beyond json-glib: files as editors really save them, errors that give a line, and
 * output that makes small diffs and is the same in every locale. */
#pragma once

#include <json-glib/json-glib.h>

/* A text file as UTF-8 with no byte-order mark. UTF-16 is converted, and so is a lone CR that ends a line.
 * `name` is for messages. */
char *fg_text_decode(GBytes *bytes, const char *name, GError **error);

/* A sentence if that line of `text`, counted from 1, is a marker that a merge has left; otherwise NULL. */
const char *fg_text_explain_conflict(const char *text, guint line);

JsonNode *fg_json_parse(GBytes *bytes, const char *name, GError **error);
/* What fits stays on one line. Ends with a line break. */
char *fg_json_print(JsonNode *node);

/* The shortest text that reads back as exactly `number`. Negative zero is "0". */
char *fg_number_to_text(double number);
/* Whether all of `text` is a finite decimal number. */
gboolean fg_number_from_text(const char *text, double *number);

void fg_json_append_number(GString *out, double number);
void fg_json_append_string(GString *out, const char *text);

gboolean fg_json_is_string(JsonNode *node);
gboolean fg_json_is_number(JsonNode *node);
gboolean fg_json_is_flag(JsonNode *node);
JsonNode *fg_json_new_string(const char *text);
JsonNode *fg_json_new_number(double number);
JsonNode *fg_json_new_object(void);
JsonNode *fg_json_new_array(void);

#include "editor/versions/wording.h"

#include "model/fields.h"

#include <glib/gi18n-lib.h>

static gboolean is_same_day(GDateTime *a, GDateTime *b) {
  return g_date_time_get_year(a) == g_date_time_get_year(b) &&
         g_date_time_get_day_of_year(a) == g_date_time_get_day_of_year(b);
}

char *fg_word_time(gint64 time) {
  g_autoptr(GDateTime) then = g_date_time_new_from_unix_local(time);
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  g_autoptr(GDateTime) yesterday = g_date_time_add_days(now, -1);
  /* Translators: these three are formats of g_date_time_format(). */
  const char *format = !then                          ? NULL
                       : is_same_day(then, now)       ? _("Today, %H:%M")
                       : is_same_day(then, yesterday) ? _("Yesterday, %H:%M")
                                                      : _("%-d %B %Y, %H:%M");
  char *text = format ? g_date_time_format(then, format) : NULL;
  return text ? text : g_strdup("?");
}

static int prominence(gconstpointer place) {
  FgRecordKind kind = (*(const FgRecord *const *)place)->kind;
  return kind == FG_RECORD_SCENE ? 2 : kind == FG_RECORD_ACTOR;
}

static int prominent_first(gconstpointer a, gconstpointer b) {
  return prominence(b) - prominence(a);
}

char *fg_word_records(GPtrArray *records) {
  enum { MOST_NAMED = 4 };
  g_ptr_array_sort(records, prominent_first);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < MIN(records->len, MOST_NAMED); i++) {
    const FgRecord *record = records->pdata[i];
    g_string_append_printf(text, "%s%s (%s)", i ? ", " : "", fg_record_name(record),
                           _(fg_record_types[record->kind].noun));
  }
  if (records->len > MOST_NAMED)
    /* Translators: follows a list of names. */
    g_string_append_printf(text, _(" and %u more"), records->len - MOST_NAMED);
  return g_string_free(text, FALSE);
}

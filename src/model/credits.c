#include "model/credits.h"

#include <glib/gi18n-lib.h>

static const char *title_or_stand_in(const char *title) {
  return *title ? title : _("Untitled Game");
}

const char *fg_project_title(const FgProject *project) {
  return title_or_stand_in(project->title);
}

/* An author who opens their own export again is not remixing themselves. */
static gboolean is_own(const FgProject *project, const FgCredit *credit) {
  return g_str_equal(credit->title, project->title) && g_str_equal(credit->author, project->author);
}

void fg_credits_begin_remix(FgProject *project) {
  gboolean is_listed = FALSE;
  FG_EACH (FgCredit, credit, project->credits)
    is_listed |= is_own(project, credit);
  if (!is_listed) {
    FgCredit *credit = fg_record_new(project, FG_RECORD_CREDIT);
    fg_set_text(&credit->title, project->title);
    fg_set_text(&credit->author, project->author);
    g_ptr_array_add(project->credits, credit);
  }
  fg_set_text(&project->author, "");
}

char *fg_credits_describe_sources(const FgProject *project) {
  GString *text = g_string_new(NULL);
  for (guint i = project->credits->len; i-- > 0;) {
    const FgCredit *credit = project->credits->pdata[i];
    if (is_own(project, credit))
      continue;
    g_string_append(text, text->len ? "\n" : "");
    if (*credit->author)
      g_string_append_printf(text, _("A remix of “%s” by %s"), title_or_stand_in(credit->title),
                             credit->author);
    else
      g_string_append_printf(text, _("A remix of “%s”"), title_or_stand_in(credit->title));
  }
  return g_string_free(text, text->len == 0);
}

char *fg_credits_describe(const FgProject *project) {
  g_autofree char *sources = fg_credits_describe_sources(project);
  /* Translators: a game's title, and its author. */
  g_autofree char *own = *project->author
                             ? g_strdup_printf(_("“%s” by %s"), fg_project_title(project), project->author)
                             : g_strdup(fg_project_title(project));
  return g_strjoin("\n", own, sources, NULL);
}

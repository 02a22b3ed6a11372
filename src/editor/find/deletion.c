#include "editor/find/deletion.h"

#include "editor/find/hits.h"
#include "editor/project/edits.h"
#include "editor/project/lookup.h"

#include <glib/gi18n-lib.h>

char *fg_delete_and_report(FgDocument *document, FgId id, GPtrArray **users) {
  const FgRecord *record = fg_document_find(document, id);
  g_autofree char *name = g_strdup(fg_display_name(fg_document_get_project(document), record));
  GPtrArray *hits = *users = fg_find_uses(fg_document_get_project(document), record);
  fg_edit_delete(document, id);
  guint instances = 0;
  for (guint i = hits->len; i-- > 0;) {
    const FgHit *hit = hits->pdata[i];
    instances += hit->instances;
    if (!fg_document_find(document, hit->spot.record))
      g_ptr_array_remove_index(hits, i);
  }
  g_autoptr(GPtrArray) holders = g_ptr_array_new_with_free_func(g_free);
  FG_EACH (FgHit, hit, hits)
    fg_names_add(holders, hit->holder);
  g_autofree char *list = fg_names_join(holders);
  g_autofree char *deleted = instances
                                 ? g_strdup_printf(ngettext("“%s” deleted, with %u instance",
                                                            "“%s” deleted, with %u instances", instances),
                                                   name, instances)
                                 : g_strdup_printf(_("“%s” deleted"), name);
  /* Translators: "“Coin” deleted. It was used in Hero, Level 1." */
  return hits->len ? g_strdup_printf(_("%s. It was used in %s."), deleted, list) : g_steal_pointer(&deleted);
}

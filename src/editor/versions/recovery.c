#include "editor/versions/recovery.h"

#include "editor/dialogs.h"
#include "editor/versions/wording.h"
#include "store/backups.h"

#include <glib/gi18n-lib.h>

typedef struct {
  GtkWindow *window; /* the dialog goes with it */
  char *project;
  FgBackup *backup;
} Offer;

static void offer_free(gpointer data) {
  Offer *offer = data;
  g_free(offer->project);
  fg_backup_free(offer->backup);
  g_free(offer);
}

static void recover(gpointer dialog) {
  const Offer *offer = g_object_get_data(dialog, "offer");
  g_autoptr(GError) error = NULL;
  g_autofree char *aside = NULL;
  if (fg_backups_recover(offer->project, offer->backup, &aside, &error))
    g_action_group_activate_action(G_ACTION_GROUP(g_application_get_default()), "open-path",
                                   g_variant_new_bytestring(offer->project));
  else
    fg_dialog_tell(offer->window, _("Cannot Restore the Backup"), error->message);
}

gboolean fg_recovery_offer(GtkWindow *window, const char *project, const GError *failure) {
  FgBackup *backup = fg_backups_find_remedy(project, failure);
  if (!backup)
    return FALSE;
  g_autofree char *time = fg_word_time(backup->changed);
  g_autofree char *latest = g_strdup_printf(_("Its latest backup: %s."), time);
  g_autofree char *body =
      g_strconcat(failure->message, "\n\n", latest, " ",
                  g_file_test(project, G_FILE_TEST_EXISTS)
                      ? _("If you restore it, the damaged file is kept under another name.")
                      : "",
                  NULL);
  GtkWindow *dialog =
      fg_dialog_offer(window, _("Cannot Open the Game"), body, (FgAnswer){_("_Restore the Backup"), recover});
  g_object_set_data_full(G_OBJECT(dialog), "offer",
                         g_memdup2(&(Offer){window, g_strdup(project), backup}, sizeof(Offer)), offer_free);
  return TRUE;
}

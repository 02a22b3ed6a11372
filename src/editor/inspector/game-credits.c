#include "editor/inspector/game-credits.h"

#include "editor/inspector/setting-list.h"
#include "editor/project/settings.h"
#include "editor/widgets.h"
#include "model/credits.h"

#include <glib/gi18n-lib.h>

struct _FgGameCredits {
  GtkBox parent_instance;
  GtkWidget *settings, *sources;
};

G_DEFINE_FINAL_TYPE(FgGameCredits, fg_game_credits, GTK_TYPE_BOX)

void fg_game_credits_show(FgGameCredits *self, FgDocument *document) {
  const FgProject *project = fg_document_get_project(document);
  g_autofree char *sources = fg_credits_describe_sources(project);
  fg_setting_list_show(FG_SETTING_LIST(self->settings), document, project->record.id);
  fg_view_show_text(GTK_LABEL(self->sources), sources);
}

static void fg_game_credits_class_init(FgGameCreditsClass *class) {}

static void fg_game_credits_init(FgGameCredits *self) {
  static const FgSettingSpec specs[] = {
      {N_("Title"), FG_SETTING_NAME},
      {N_("Author"), "#author"},
      {N_("Icon"), "#icon", .blank = N_("Fungo’s mushroom")},
      {NULL},
  };
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
  gtk_box_append(GTK_BOX(self), self->settings = fg_setting_list_new(NULL, specs));
  gtk_box_append(GTK_BOX(self), self->sources = fg_caption_new(""));
}

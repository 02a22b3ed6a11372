#include "editor/inspector/actor-page.h"

#include "editor/fields/views.h"
#include "editor/inspector/pose-view.h"
#include "editor/inspector/setting-list.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

struct _FgActorPage {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE(FgActorPage, fg_actor_page, GTK_TYPE_BOX)

static gboolean has_text(const FgProject *project, const FgRecord *actor) {
  return *((const FgActor *)actor)->label->text != '\0';
}

static gboolean has_font_to_choose(const FgProject *project, const FgRecord *actor) {
  return has_text(project, actor) && project->fonts->len > 0;
}

static gboolean has_bar(const FgProject *project, const FgRecord *actor) {
  return *((const FgActor *)actor)->bar->value != '\0';
}

static const FgSettingSpec text[] = {
    {N_("Text"), "#label.text", N_("A value in braces is kept up to date. Shift+Enter starts a new line."),
     N_("Such as Score: {game.Score}")},
    {N_("Text size"), "#label.size", NULL, NULL, has_text},
    {N_("Text color"), "#label.color", NULL, NULL, has_text},
    {N_("Outline"), "#label.outline", N_("A rim that keeps the text readable on any background"), N_("None"),
     has_text},
    {N_("Bold"), "#label.bold", NULL, NULL, has_text},
    {N_("Alignment"), "#label.align", NULL, NULL, has_text},
    {N_("Font"), "#label.font", NULL, N_("Standard"), has_font_to_choose},
    {0},
};

static const FgSettingSpec bar[] = {
    {N_("Bar value"), "#bar.value", N_("The actor fills up from the left as this grows"),
     N_("Such as game.Health")},
    {N_("Full at"), "#bar.maximum", NULL, NULL, has_bar},
    {N_("Bar color"), "#bar.color", NULL, NULL, has_bar},
    {0},
};

static const FgSettingSpec button[] = {
    {N_("Looks like a button"), "#is_button",
     N_("It lights up under the pointer. A behavior says what a click on it does.")},
    {0},
};

static const FgSettingSpec shape[] = {
    {N_("Shape"), "#shape"},
    {N_("Shape width"), "#shape_width", NULL, N_("Full")},
    {N_("Shape height"), "#shape_height", NULL, N_("Full")},
    {0},
};

static GtkBox *page_new(void) {
  GtkBox *self =
      g_object_new(FG_TYPE_ACTOR_PAGE, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 16, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "inspector-body");
  return self;
}

GtkWidget *fg_actor_page_new_for_text(void) {
  GtkBox *self = page_new();
  gtk_box_append(self, fg_setting_list_new(NULL, text));
  gtk_box_append(self, fg_setting_list_new(NULL, bar));
  gtk_box_append(self, fg_setting_list_new(NULL, button));
  return GTK_WIDGET(self);
}

GtkWidget *fg_actor_page_new_for_shape(void) {
  GtkBox *self = page_new();
  gtk_box_append(self, g_object_new(FG_TYPE_POSE_VIEW, NULL));
  gtk_box_append(self, fg_setting_list_new(NULL, shape));
  gtk_box_append(
      self, fg_caption_new(_("The outline is what touches other actors, and its thick edges are solid. A "
                             "shape that is a little smaller than the picture makes a game feel fair.")));
  return GTK_WIDGET(self);
}

void fg_actor_page_show(FgActorPage *self, FgDocument *document, FgId actor) {
  FG_EACH_CHILD (child, self)
    if (FG_IS_SETTING_LIST(child))
      fg_setting_list_show(FG_SETTING_LIST(child), document, actor);
    else if (FG_IS_POSE_VIEW(child))
      fg_pose_view_show(FG_POSE_VIEW(child), document, actor, 0);
}

void fg_actor_page_start_editing(FgActorPage *self, const char *key) {
  FG_EACH_CHILD (child, self)
    if (FG_IS_SETTING_LIST(child))
      fg_setting_list_start_editing(FG_SETTING_LIST(child), key);
}

static void fg_actor_page_class_init(FgActorPageClass *class) {}

static void fg_actor_page_init(FgActorPage *self) {}

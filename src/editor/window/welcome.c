#include "editor/window/welcome.h"

#include "editor/application.h"
#include "editor/project/files.h"
#include "editor/project/lookup.h"
#include "editor/project/recent.h"
#include "editor/resources.h"
#include "editor/scene/drawing.h"
#include "editor/widgets.h"
#include "model/template.h"

enum { PICTURE_WIDTH = 272, PICTURE_HEIGHT = 153 };

struct _FgWelcome {
  AdwApplicationWindow parent_instance;
  GtkPicture *example;
  GtkListBox *recent;
  GtkWidget *recent_group;
};

G_DEFINE_FINAL_TYPE(FgWelcome, fg_welcome, ADW_TYPE_APPLICATION_WINDOW)

GtkWindow *fg_welcome_new(GtkApplication *application) {
  return g_object_new(FG_TYPE_WELCOME, "application", application, NULL);
}

/* The picture is what the game's window shows at first, however large the scene is. */
static void show_example(FgWelcome *self) {
  g_autoptr(FgProject) project = fg_template_load(FG_TEMPLATE_EXAMPLE, NULL);
  FgScene *scene = project ? fg_start_scene(project) : NULL;
  if (!scene)
    return;
  scene->owner.width = project->window_width;
  scene->owner.height = project->window_height;
  g_autoptr(GdkPaintable) picture = fg_draw_thumbnail((FgArt){project, G_OBJECT(self)}, &scene->owner.record,
                                                      PICTURE_WIDTH, PICTURE_HEIGHT);
  gtk_picture_set_paintable(self->example, picture);
}

static GtkWidget *create_recent_row(const FgRecent *recent) {
  g_autofree char *location = fg_files_describe(recent->path);
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, "title-lines",
                                1, "subtitle-lines", 1, NULL);
  g_object_set(row, "title", recent->title, "subtitle", location, "action-target",
               g_variant_new_bytestring(recent->path), "action-name", "app.open-path", NULL);
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), gtk_image_new_from_icon_name("go-next-symbolic"));
  return row;
}

static void show_recent(FgWelcome *self) {
  g_autoptr(GPtrArray) list = fg_recent_list();
  FG_EACH (FgRecent, recent, list)
    gtk_list_box_append(self->recent, create_recent_row(recent));
  gtk_widget_set_visible(self->recent_group, list->len > 0);
}

static gboolean on_drop(FgWelcome *self, const GValue *files) {
  const GSList *first = g_value_get_boxed(files);
  if (first)
    fg_application_open_file(GTK_WINDOW(self), first->data);
  return TRUE;
}

static void fg_welcome_class_init(FgWelcomeClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/window/welcome.ui");
  gtk_widget_class_bind_template_child(widget_class, FgWelcome, example);
  gtk_widget_class_bind_template_child(widget_class, FgWelcome, recent);
  gtk_widget_class_bind_template_child(widget_class, FgWelcome, recent_group);
  fg_widget_class_bind_keys(widget_class, "<Control>n", "app.new");
  fg_widget_class_bind_keys(widget_class, "<Control>o", "app.open");
  fg_widget_class_bind_keys(widget_class, "<Control>w", "window.close");
  fg_widget_class_bind_keys(widget_class, "<Control>q", "app.quit");
}

static void fg_welcome_init(FgWelcome *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  show_example(self);
  show_recent(self);
  fg_widget_take_files(self, G_CALLBACK(on_drop));
}

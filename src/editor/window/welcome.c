#include "editor/window/welcome.h"

#include "editor/application.h"
#include "editor/project/files.h"
#include "editor/project/recent.h"
#include "editor/resources.h"
#include "editor/widgets.h"
#include "model/template.h"

enum { COLUMNS = 3 };

struct _FgWelcome {
  AdwApplicationWindow parent_instance;
  GtkGrid *gallery;
  GtkListBox *recent;
  GtkWidget *recent_group;
};

G_DEFINE_FINAL_TYPE(FgWelcome, fg_welcome, ADW_TYPE_APPLICATION_WINDOW)

GtkWindow *fg_welcome_new(GtkApplication *application) {
  return g_object_new(FG_TYPE_WELCOME, "application", application, NULL);
}

static GtkWidget *create_picture(const FgTemplate *template) {
  g_autoptr(GBytes) file = fg_template_picture(template);
  g_autoptr(GdkTexture) texture = file ? gdk_texture_new_from_bytes(file, NULL) : NULL;
  if (texture)
    return g_object_new(GTK_TYPE_PICTURE, "paintable", texture, "content-fit", GTK_CONTENT_FIT_COVER,
                        "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  return g_object_new(GTK_TYPE_IMAGE, "icon-name", "list-add-symbolic", "pixel-size", 48, NULL);
}

static GtkWidget *create_card(const FgTemplate *template) {
  GtkWidget *picture = create_picture(template);
  gtk_widget_set_vexpand(picture, TRUE);
  GtkWidget *description =
      g_object_new(GTK_TYPE_LABEL, "label", template->description, "xalign", 0.0, "ellipsize",
                   PANGO_ELLIPSIZE_END, "css-classes", (const char *[]){"dim-label", "caption", NULL}, NULL);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
  gtk_box_append(box, picture);
  gtk_box_append(box, fg_heading_new(template->label));
  gtk_box_append(box, description);
  GtkWidget *card = g_object_new(GTK_TYPE_BUTTON, "child", box, "action-target",
                                 g_variant_new_string(template->name), "action-name", "app.start", NULL);
  gtk_widget_add_css_class(card, "card");
  gtk_widget_add_css_class(card, "starter");
  gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_LABEL, template->label,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, template->description, -1);
  return card;
}

static void show_templates(FgWelcome *self) {
  g_autoptr(GPtrArray) templates = fg_template_list();
  for (int i = 0; i < (int)templates->len; i++)
    gtk_grid_attach(self->gallery, create_card(templates->pdata[i]), i % COLUMNS, i / COLUMNS, 1, 1);
}

static GtkWidget *create_recent_row(const FgRecent *recent) {
  g_autofree char *location = fg_files_describe(recent->path);
  g_autofree char *name = g_filename_display_basename(recent->path);
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, "title-lines",
                                1, "subtitle-lines", 1, NULL);
  g_object_set(row, "title", recent->title, "subtitle", name, "tooltip-text", location, "action-target",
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
  gtk_widget_class_bind_template_child(widget_class, FgWelcome, gallery);
  gtk_widget_class_bind_template_child(widget_class, FgWelcome, recent);
  gtk_widget_class_bind_template_child(widget_class, FgWelcome, recent_group);
  fg_widget_class_bind_keys(widget_class, "<Control>n", "app.new");
  fg_widget_class_bind_keys(widget_class, "<Control>o", "app.open");
  fg_widget_class_bind_keys(widget_class, "<Control>question", "app.keys");
  fg_widget_class_bind_keys(widget_class, "<Control>w", "window.close");
  fg_widget_class_bind_keys(widget_class, "<Control>q", "app.quit");
}

static void fg_welcome_init(FgWelcome *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  show_templates(self);
  show_recent(self);
  fg_widget_take_files(self, G_CALLBACK(on_drop));
}

#include "editor/application.h"

#include "config.h"
#include "editor/dialogs.h"
#include "editor/help/guide.h"
#include "editor/help/keys-window.h"
#include "editor/help/manual-window.h"
#include "editor/help/topics.h"
#include "editor/project/files.h"
#include "editor/resources.h"
#include "editor/versions/recovery.h"
#include "editor/window/welcome.h"
#include "editor/window/window.h"
#include "launch/load.h"
#include "model/credits.h"
#include "model/error.h"
#include "model/template.h"

#include <glib/gi18n-lib.h>

struct _FgApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE(FgApplication, fg_application, ADW_TYPE_APPLICATION)

static GtkWindow *find_welcome(GtkApplication *self) {
  for (GList *link = gtk_application_get_windows(self); link; link = link->next)
    if (FG_IS_WELCOME(link->data))
      return link->data;
  return NULL;
}

static GtkWindow *show_welcome(GtkApplication *self) {
  GtkWindow *welcome = find_welcome(self) ? find_welcome(self) : fg_welcome_new(self);
  gtk_window_present(welcome);
  return welcome;
}

static GtkWindow *get_front_window(GtkApplication *self) {
  GtkWindow *window = gtk_application_get_active_window(self);
  return window ? window : show_welcome(self);
}

static FgWindow *open_project(GtkApplication *self, const char *path, GError **error) {
  FgWindow *window = fg_window_find(self, path);
  FgStore *store = window ? NULL : fg_store_open(path, error);
  if (store)
    window = fg_window_new(self, store);
  if (!window)
    return NULL;
  gtk_window_present(GTK_WINDOW(window));
  if (find_welcome(self))
    gtk_window_destroy(find_welcome(self));
  return window;
}

static FgWindow *open_new_copy(GtkApplication *self, const FgProject *project, GError **error) {
  g_autofree char *path = project ? fg_files_create(project, error) : NULL;
  FgWindow *window = path ? open_project(self, path, error) : NULL;
  if (window)
    fg_window_announce_location(window);
  return window;
}

static void open_file(GtkApplication *self, GFile *file) {
  const char *path = g_file_peek_path(file);
  g_autoptr(GError) error = NULL;
  if (!path) {
    g_autofree char *name = g_file_get_parse_name(file);
    g_set_error(&error, FG_ERROR, FG_ERROR_STORAGE, _("“%s” is not on this computer. Copy it here first."),
                name);
  } else if (fg_window_find(self, path) || fg_is_project_file(path)) {
    open_project(self, path, &error);
  } else {
    g_autoptr(FgProject) project = fg_load_game(path, &error);
    if (project && fg_is_export_file(path))
      fg_credits_begin_remix(project);
    open_new_copy(self, project, &error);
  }
  if (error && !(path && fg_recovery_offer(get_front_window(self), path, error)))
    fg_dialog_tell(get_front_window(self), _("Cannot Open the Game"), error->message);
}

void fg_application_open_file(GtkWindow *from, GFile *file) {
  open_file(gtk_window_get_application(from), file);
}

static FgWindow *start_from(GtkApplication *self, const char *template) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) project = fg_template_load(template, &error);
  FgWindow *window = open_new_copy(self, project, &error);
  if (error)
    fg_dialog_tell(get_front_window(self), _("Cannot Start a New Game"), error->message);
  return window;
}

static void on_new(GSimpleAction *action, GVariant *parameter, gpointer self) {
  start_from(self, FG_TEMPLATE_EMPTY);
}

static void on_start(GSimpleAction *action, GVariant *template, gpointer self) {
  start_from(self, g_variant_get_string(template, NULL));
}

static void on_guide(GSimpleAction *action, GVariant *parameter, gpointer self) {
  FgWindow *window = start_from(self, FG_GUIDE_TEMPLATE);
  if (window)
    fg_window_start_guide(window);
}

static void on_game_chosen(gpointer window, GListModel *files) {
  g_autoptr(GFile) file = g_list_model_get_item(files, 0);
  if (file)
    fg_application_open_file(window, file);
}

static void on_open(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_dialog_open_games(get_front_window(self), on_game_chosen);
}

static void on_open_path(GSimpleAction *action, GVariant *path, gpointer self) {
  g_autoptr(GFile) file = g_file_new_for_path(g_variant_get_bytestring(path));
  open_file(self, file);
}

static void on_welcome(GSimpleAction *action, GVariant *parameter, gpointer self) {
  show_welcome(self);
}

static void on_about(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_dialog_about(get_front_window(self));
}

static void on_help(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_help_open_for(get_front_window(self));
}

static void on_manual(GSimpleAction *action, GVariant *link, gpointer self) {
  fg_manual_window_open(g_variant_get_string(link, NULL));
}

static void on_keys(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_keys_window_open(get_front_window(self));
}

/* Each window is asked, because one may hold edits that could not be stored. */
static void on_quit(GSimpleAction *action, GVariant *parameter, gpointer self) {
  g_autolist(GtkWindow) windows = g_list_copy(gtk_application_get_windows(self));
  for (GList *link = windows; link; link = link->next)
    g_object_ref(link->data);
  for (GList *link = windows; link; link = link->next)
    gtk_window_close(link->data);
}

static void fg_application_startup(GApplication *application) {
  static const GActionEntry entries[] = {
      {"new", on_new},         {"start", on_start, "s"},
      {"open", on_open},       {"open-path", on_open_path, "ay"},
      {"welcome", on_welcome}, {"about", on_about},
      {"quit", on_quit},       {"guide", on_guide},
      {"help", on_help},       {"manual", on_manual, "s"},
      {"keys", on_keys},
  };
  G_APPLICATION_CLASS(fg_application_parent_class)->startup(application);
  g_action_map_add_action_entries(G_ACTION_MAP(application), entries, G_N_ELEMENTS(entries), application);
  fg_resources_install();
  fg_help_install();
  gtk_window_set_default_icon_name(FG_APP_ID);
}

static void fg_application_activate(GApplication *application) {
  show_welcome(GTK_APPLICATION(application));
}

static void fg_application_open(GApplication *application, GFile **files, int count, const char *hint) {
  for (int i = 0; i < count; i++)
    open_file(GTK_APPLICATION(application), files[i]);
}

static int fg_application_handle_local_options(GApplication *application, GVariantDict *options) {
  if (!g_variant_dict_contains(options, "version"))
    return -1;
  g_print("fungo %s\n", FG_VERSION);
  return 0;
}

GApplication *fg_application_new(void) {
  return g_object_new(FG_TYPE_APPLICATION, "application-id", FG_APP_ID, "flags", G_APPLICATION_HANDLES_OPEN,
                      NULL);
}

static void fg_application_class_init(FgApplicationClass *class) {
  GApplicationClass *application_class = G_APPLICATION_CLASS(class);
  application_class->startup = fg_application_startup;
  application_class->activate = fg_application_activate;
  application_class->open = fg_application_open;
  application_class->handle_local_options = fg_application_handle_local_options;
}

static void fg_application_init(FgApplication *self) {
  GApplication *application = G_APPLICATION(self);
  g_application_set_option_context_parameter_string(application, _("[GAME…]"));
  g_application_set_option_context_summary(
      application,
      _("Makes games. A project is opened itself; a bundle or a text form opens as a new copy."));
  g_application_add_main_option(application, "version", 0, 0, G_OPTION_ARG_NONE, _("Show the version"), NULL);
}

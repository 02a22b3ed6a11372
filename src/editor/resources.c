#include "editor/resources.h"

#include <gtk/gtk.h>

static void install_style_sheet(GdkDisplay *display, const char *name) {
  g_autofree char *path = g_strconcat(FG_RESOURCES "/styles/", name, NULL);
  g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
  gtk_css_provider_load_from_resource(provider, path);
  gtk_style_context_add_provider_for_display(display, GTK_STYLE_PROVIDER(provider),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void fg_resources_install(void) {
  GdkDisplay *display = gdk_display_get_default();
  g_auto(GStrv) names = g_resources_enumerate_children(FG_RESOURCES "/styles", 0, NULL);
  for (char **name = names; *name; name++)
    install_style_sheet(display, *name);
  gtk_icon_theme_add_resource_path(gtk_icon_theme_get_for_display(display), FG_RESOURCES "/icons");
}

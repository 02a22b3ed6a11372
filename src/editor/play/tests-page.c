#include "editor/play/tests-page.h"

#include "editor/play/readouts.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

struct _FgTestsPage {
  GtkBox parent_instance;
  GtkWidget *rows, *advice;
  GtkLabel *summary;
  FgDocument *document;
  FgTestRunner *runner;
};

G_DEFINE_FINAL_TYPE(FgTestsPage, fg_tests_page, GTK_TYPE_BOX)

static guint judged_signal;

static GtkWidget *create_button(const char *icon, const char *tip, const char *action, FgId test) {
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", tip, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class(button, "flat");
  fg_view_set_action(button, action, test);
  return button;
}

static GtkWidget *create_row(gpointer self, FgId test) {
  GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  gtk_box_append(row, g_object_new(GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, NULL));
  gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, NULL));
  gtk_box_append(
      row, create_button("media-seek-backward-symbolic", _("Open in the Timeline"), "win.open-test", test));
  gtk_box_append(row, create_button("user-trash-symbolic", _("Delete"), "win.delete-test", test));
  return GTK_WIDGET(row);
}

static void show_row(GtkWidget *row, const FgPlayTest *test, const FgVerdict *verdict) {
  GtkWidget *icon = gtk_widget_get_first_child(row), *text = gtk_widget_get_next_sibling(icon);
  gboolean failed = verdict && verdict->faults->len;
  g_autoptr(GString) faults = g_string_new(NULL);
  for (guint i = 0; failed && i < verdict->faults->len; i++)
    g_string_append_printf(faults, " %s", (char *)verdict->faults->pdata[i]);
  g_autofree char *markup = failed ? g_markup_printf_escaped("<b>%s:</b>%s", test->name, faults->str)
                                   : g_markup_escape_text(test->name, -1);
  g_autoptr(GString) expected = g_string_new(NULL);
  FG_EACH (FgLine, line, test->expect)
    g_string_append_printf(expected, "%s%s", expected->len ? "\n" : "", line->text);
  gtk_label_set_markup(GTK_LABEL(text), markup);
  gtk_widget_set_tooltip_text(text, expected->str);
  gtk_image_set_from_icon_name(GTK_IMAGE(icon), failed    ? "dialog-warning-symbolic"
                                                : verdict ? "object-select-symbolic"
                                                          : "content-loading-symbolic");
  gtk_widget_set_css_classes(icon, (const char *[]){failed    ? "warning"
                                                    : verdict ? "success"
                                                              : "dim-label",
                                                    NULL});
  fg_view_name(icon,
               failed    ? _("%s has failed")
               : verdict ? _("%s has passed")
                         : _("%s has not run yet"),
               test->name);
  fg_view_name(gtk_widget_get_next_sibling(text), _("Open %s in the timeline"), test->name);
  fg_view_name(gtk_widget_get_last_child(row), _("Delete the test %s"), test->name);
}

static char *summarize(FgTestsPage *self, guint count, guint failures) {
  if (count == 0)
    return g_strdup(_("A test replays your keys after every edit, and checks how the game ends up."));
  if (fg_test_runner_is_blocked(self->runner))
    return g_strdup(_("The tests can run once the game’s problems are fixed."));
  if (fg_test_runner_is_busy(self->runner))
    return g_strdup(_("Running…"));
  return g_strdup_printf(_("%u passed, %u failed"), count - failures, failures);
}

static void refresh(FgTestsPage *self) {
  const GPtrArray *tests = fg_document_get_project(self->document)->tests;
  gboolean is_shown = gtk_widget_get_mapped(GTK_WIDGET(self));
  guint failures = 0;
  if (is_shown)
    fg_views_follow(self->rows, tests, create_row, self);
  FG_EACH (FgPlayTest, test, tests) {
    const FgVerdict *verdict = fg_test_runner_get_verdict(self->runner, test->record.id);
    failures += verdict && verdict->faults->len;
    if (is_shown)
      show_row(fg_views_find(self->rows, test->record.id), test, verdict);
  }
  g_autofree char *summary = summarize(self, tests->len, failures);
  fg_label_update(self->summary, summary);
  if (fg_test_runner_is_busy(self->runner))
    return;
  gtk_widget_set_visible(self->advice, failures > 0);
  g_signal_emit(self, judged_signal, 0, failures);
}

static void on_mapped(FgTestsPage *self) {
  fg_test_runner_start(self->runner);
}

void fg_tests_page_bind(FgTestsPage *self, FgDocument *document) {
  self->document = document;
  self->runner = fg_test_runner_new(document);
  g_signal_connect_swapped(self->runner, "changed", G_CALLBACK(refresh), self);
  g_signal_connect_after(self, "map", G_CALLBACK(on_mapped), NULL);
}

FgTestRunner *fg_tests_page_get_runner(FgTestsPage *self) {
  return self->runner;
}

static void fg_tests_page_dispose(GObject *object) {
  g_clear_object(&FG_TESTS_PAGE(object)->runner);
  G_OBJECT_CLASS(fg_tests_page_parent_class)->dispose(object);
}

static void fg_tests_page_class_init(FgTestsPageClass *class) {
  G_OBJECT_CLASS(class)->dispose = fg_tests_page_dispose;
  judged_signal = g_signal_new("judged", FG_TYPE_TESTS_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/play/tests-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FgTestsPage, rows);
  gtk_widget_class_bind_template_child(widget_class, FgTestsPage, advice);
  gtk_widget_class_bind_template_child(widget_class, FgTestsPage, summary);
}

static void fg_tests_page_init(FgTestsPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

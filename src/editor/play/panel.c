#include "editor/play/panel.h"

#include "editor/fields/views.h"
#include "editor/play/remark-list.h"
#include "editor/play/tests-page.h"
#include "editor/play/timeline-page.h"
#include "editor/play/watch-page.h"

#include <glib/gi18n-lib.h>

/* Checking reads the whole project, so it waits for a pause in the typing. */
enum { CHECK_DELAY_MILLISECONDS = 150 };

struct _FgPanel {
  GtkBox parent_instance;
  GtkStack *stack;
  GtkStackPage *problems_page, *tests_page;
  FgTestsPage *tests;
  FgRemarkList *problem_list, *console;
  GtkToggleButton *errors_only;
  GtkEditable *command;
  GListStore *problems;
  FgLog *log;
  GtkFilterListModel *filtered_log;
  FgTimelinePage *timeline;
  FgWatchPage *watch;
  FgDocument *document;
  FgLiveGame *game;
  FgId selected;
  guint check;
};

G_DEFINE_FINAL_TYPE(FgPanel, fg_panel, GTK_TYPE_BOX)

static guint followed_signal;

static gboolean is_listed_at(FgPanel *self, guint position, const FgRemark *remark) {
  g_autoptr(FgRemark) listed = g_list_model_get_item(G_LIST_MODEL(self->problems), position);
  return listed && fg_remark_is_like(listed, remark) && listed->spot.owner == remark->spot.owner &&
         listed->spot.record == remark->spot.record && listed->spot.call == remark->spot.call;
}

/* A line that stays keeps its row, or a click on it could be lost while the row is made again. */
static void replace_problems(FgPanel *self, const GPtrArray *remarks) {
  guint start = 0, old_end = g_list_model_get_n_items(G_LIST_MODEL(self->problems)), new_end = remarks->len;
  while (start < new_end && is_listed_at(self, start, remarks->pdata[start]))
    start++;
  while (start < MIN(old_end, new_end) && is_listed_at(self, old_end - 1, remarks->pdata[new_end - 1])) {
    old_end--;
    new_end--;
  }
  if (start < MAX(old_end, new_end))
    g_list_store_splice(self->problems, start, old_end - start,
                        start < new_end ? remarks->pdata + start : NULL, new_end - start);
}

static void list_problems(FgPanel *self, const GPtrArray *problems) {
  g_autoptr(GPtrArray) remarks = g_ptr_array_new_with_free_func(g_object_unref);
  int errors = 0;
  for (guint i = 0; i < problems->len; i++) {
    const FgProblem *problem = problems->pdata[i];
    gboolean is_error = problem->severity == FG_SEVERITY_ERROR;
    g_ptr_array_insert(remarks, is_error ? errors++ : -1, fg_remark_of_problem(problem));
  }
  replace_problems(self, remarks);
  g_autofree char *counted = g_strdup_printf(_("Problems (%u)"), problems->len);
  gtk_stack_page_set_title(self->problems_page, problems->len > 0 ? counted : _("Problems"));
  gtk_stack_page_set_needs_attention(self->problems_page, errors > 0);
}

static void check_now(gpointer data) {
  FgPanel *self = data;
  self->check = 0;
  list_problems(self, fg_document_get_problems(self->document));
}

static void check_soon(FgPanel *self) {
  g_clear_handle_id(&self->check, g_source_remove);
  self->check = g_timeout_add_once(CHECK_DELAY_MILLISECONDS, check_now, self);
}

void fg_panel_show_page(FgPanel *self, const char *name) {
  gtk_stack_set_visible_child_name(self->stack, name);
}

static void on_game_started(FgPanel *self) {
  if (gtk_stack_get_visible_child(self->stack) == GTK_WIDGET(self->problem_list))
    fg_panel_show_page(self, "console");
}

static void on_game_changed(FgPanel *self) {
  gtk_widget_set_sensitive(GTK_WIDGET(self->command), fg_live_game_get_runtime(self->game) != NULL);
}

/* With paths on show, the click chose whose they are. */
static void on_picked(FgPanel *self) {
  if (!fg_live_game_get_lens(self->game).compares)
    fg_panel_show_page(self, "watch");
}

/* Selecting is how the keyboard chooses what to watch. */
static void on_selection_changed(FgPanel *self, FgSelection *selection) {
  FgRuntime *runtime = fg_live_game_get_runtime(self->game);
  const FgRecord *record = runtime ? fg_document_find(self->document, fg_selection_get_id(selection)) : NULL;
  if (record && record->id != self->selected &&
      (record->kind == FG_RECORD_ACTOR || record->kind == FG_RECORD_GROUP ||
       record->kind == FG_RECORD_SCENE || record->kind == FG_RECORD_INSTANCE))
    fg_runtime_watch_next(runtime, fg_selection_get_id(selection));
  self->selected = fg_selection_get_id(selection);
}

void fg_panel_bind(FgPanel *self, FgSelection *selection, FgLiveGame *game) {
  self->document = fg_selection_get_document(selection);
  self->game = game;
  fg_timeline_page_bind(self->timeline, game);
  fg_watch_page_bind(self->watch, game);
  fg_tests_page_bind(self->tests, self->document);
  g_signal_connect_object(self->document, "changed", G_CALLBACK(check_soon), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(selection, "changed", G_CALLBACK(on_selection_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "started", G_CALLBACK(on_game_started), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "changed", G_CALLBACK(on_game_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "picked", G_CALLBACK(on_picked), self, G_CONNECT_SWAPPED);
  check_soon(self);
}

static void on_judged(FgPanel *self, guint failures) {
  g_autofree char *counted = g_strdup_printf(_("Tests (%u)"), failures);
  gtk_stack_page_set_title(self->tests_page, failures > 0 ? counted : _("Tests"));
  gtk_stack_page_set_needs_attention(self->tests_page, failures > 0);
}

FgTestRunner *fg_panel_get_test_runner(FgPanel *self) {
  return fg_tests_page_get_runner(self->tests);
}

FgLog *fg_panel_get_log(FgPanel *self) {
  return self->log;
}

void fg_panel_show_problems(FgPanel *self, const GPtrArray *problems) {
  g_clear_handle_id(&self->check, g_source_remove);
  list_problems(self, problems);
  fg_panel_show_page(self, "problems");
}

static void on_command(FgPanel *self) {
  g_autofree char *command = g_strstrip(g_strdup(gtk_editable_get_text(self->command)));
  if (!*command)
    return;
  fg_log_add(self->log, fg_remark_new(FG_REMARK_COMMAND, NULL, command, (FgSpot){0}, 0));
  gtk_widget_activate_action(GTK_WIDGET(self), "win.command", "s", command);
  /* Enter sends it again, and typing replaces it. */
  gtk_editable_select_region(self->command, 0, -1);
}

static gboolean is_error(gpointer remark, gpointer data) {
  return FG_REMARK(remark)->kind == FG_REMARK_ERROR;
}

static void on_errors_only_toggled(FgPanel *self) {
  g_autoptr(GtkFilter) filter = GTK_FILTER(gtk_custom_filter_new(is_error, NULL, NULL));
  gtk_filter_list_model_set_filter(self->filtered_log,
                                   gtk_toggle_button_get_active(self->errors_only) ? filter : NULL);
}

static void on_clear(FgPanel *self) {
  fg_log_clear(self->log);
}

static void on_followed(FgPanel *self, const FgSpot *spot) {
  g_signal_emit(self, followed_signal, 0, spot);
}

static void fg_panel_dispose(GObject *object) {
  FgPanel *self = FG_PANEL(object);
  g_clear_handle_id(&self->check, g_source_remove);
  g_clear_object(&self->problems);
  g_clear_object(&self->filtered_log);
  G_OBJECT_CLASS(fg_panel_parent_class)->dispose(object);
}

static void fg_panel_class_init(FgPanelClass *class) {
  G_OBJECT_CLASS(class)->dispose = fg_panel_dispose;
  followed_signal = g_signal_new("followed", FG_TYPE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(FG_TYPE_REMARK_LIST);
  g_type_ensure(FG_TYPE_TIMELINE_PAGE);
  g_type_ensure(FG_TYPE_WATCH_PAGE);
  g_type_ensure(FG_TYPE_TESTS_PAGE);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/play/panel.ui");
  gtk_widget_class_bind_template_child(widget_class, FgPanel, stack);
  gtk_widget_class_bind_template_child(widget_class, FgPanel, problems_page);
  gtk_widget_class_bind_template_child(widget_class, FgPanel, problem_list);
  gtk_widget_class_bind_template_child(widget_class, FgPanel, console);
  gtk_widget_class_bind_template_child(widget_class, FgPanel, errors_only);
  gtk_widget_class_bind_template_child(widget_class, FgPanel, command);
  gtk_widget_class_bind_template_child(widget_class, FgPanel, timeline);
  gtk_widget_class_bind_template_child(widget_class, FgPanel, watch);
  gtk_widget_class_bind_template_child(widget_class, FgPanel, tests);
  gtk_widget_class_bind_template_child(widget_class, FgPanel, tests_page);
  gtk_widget_class_bind_template_callback(widget_class, on_judged);
  gtk_widget_class_bind_template_callback(widget_class, on_command);
  gtk_widget_class_bind_template_callback(widget_class, on_errors_only_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_clear);
  gtk_widget_class_bind_template_callback(widget_class, on_followed);
}

static void fg_panel_init(FgPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->problems = g_list_store_new(FG_TYPE_REMARK);
  self->log = g_object_new(FG_TYPE_LOG, NULL);
  self->filtered_log = gtk_filter_list_model_new(G_LIST_MODEL(self->log), NULL);
  fg_remark_list_bind(self->problem_list, G_LIST_MODEL(self->problems),
                      _("No problems. The game is ready to play."), FALSE);
  fg_remark_list_bind(self->console, G_LIST_MODEL(self->filtered_log),
                      _("What the game logs, and any errors, appear here."), TRUE);
}

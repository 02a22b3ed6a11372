#include "editor/fields/problem-note.h"

#include "editor/fields/views.h"
#include "model/project.h"

struct _FgProblemNote {
  GtkBox parent_instance;
  GtkLabel *message;
};

G_DEFINE_FINAL_TYPE(FgProblemNote, fg_problem_note, GTK_TYPE_BOX)

void fg_problem_note_show(FgProblemNote *self, const FgProblem *problem) {
  gtk_widget_set_visible(GTK_WIDGET(self), problem != NULL);
  gtk_label_set_label(self->message, problem ? problem->message : "");
  fg_view_mark(self, problem);
}

void fg_problem_note_show_error(FgProblemNote *self, const GError *error) {
  fg_problem_note_show(self, error ? &(FgProblem){FG_SEVERITY_ERROR, NULL, error->message} : NULL);
}

static gboolean lies_within(FgSpot found, FgSpot wanted) {
  return (!wanted.record || found.record == wanted.record) && (!wanted.call || found.call == wanted.call) &&
         (!wanted.parameter || g_strcmp0(found.parameter, wanted.parameter) == 0);
}

const FgProblem *fg_problem_at(const GPtrArray *problems, FgSpot spot) {
  const FgProblem *gravest = NULL;
  FG_EACH (FgProblem, problem, problems)
    if (lies_within(problem->spot, spot) && (!gravest || problem->severity < gravest->severity))
      gravest = problem;
  return gravest;
}

static void fg_problem_note_class_init(FgProblemNoteClass *klass) {
  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass),
                                              FG_RESOURCES "/fields/problem-note.ui");
  gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), FgProblemNote, message);
}

static void fg_problem_note_init(FgProblemNote *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

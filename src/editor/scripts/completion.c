#include "editor/scripts/completion.h"

#include "editor/scripts/suggestions.h"

G_DECLARE_FINAL_TYPE(FgProposal, fg_proposal, FG, PROPOSAL, GObject)
G_DECLARE_FINAL_TYPE(FgProvider, fg_provider, FG, PROVIDER, GObject)

struct _FgProposal {
  GObject parent_instance;
  GPtrArray *options; /* which holds `option` */
  const FgOption *option;
};

G_DEFINE_FINAL_TYPE_WITH_CODE(FgProposal, fg_proposal, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

static void fg_proposal_finalize(GObject *object) {
  g_ptr_array_unref(FG_PROPOSAL(object)->options);
  G_OBJECT_CLASS(fg_proposal_parent_class)->finalize(object);
}

static void fg_proposal_class_init(FgProposalClass *class) {
  G_OBJECT_CLASS(class)->finalize = fg_proposal_finalize;
}

static void fg_proposal_init(FgProposal *self) {}

struct _FgProvider {
  GObject parent_instance;
  FgDocument *document;
  FgId subject;
};

/* Sets `from` and `to` round what a suggestion replaces. */
static GPtrArray *suggest(FgProvider *self, GtkTextBuffer *buffer, GtkTextIter *from, GtkTextIter *to) {
  gsize typed = 0;
  gtk_text_buffer_get_start_iter(buffer, from);
  gtk_text_buffer_get_iter_at_mark(buffer, to, gtk_text_buffer_get_insert(buffer));
  g_autofree char *before = gtk_text_iter_get_slice(from, to);
  GPtrArray *options =
      fg_script_suggest(fg_document_get_project(self->document), self->subject, before, &typed);
  *from = *to;
  gtk_text_iter_backward_chars(from, (int)g_utf8_strlen(before + strlen(before) - typed, -1));
  return options;
}

static void refilter(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GListModel *model) {
  GtkTextIter from, to;
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context));
  g_autoptr(GPtrArray) options = suggest(FG_PROVIDER(provider), buffer, &from, &to);
  g_autoptr(GPtrArray) proposals = g_ptr_array_new_with_free_func(g_object_unref);
  FG_EACH (FgOption, option, options) {
    FgProposal *proposal = g_object_new(fg_proposal_get_type(), NULL);
    proposal->options = g_ptr_array_ref(options);
    proposal->option = option;
    g_ptr_array_add(proposals, proposal);
  }
  g_list_store_splice(G_LIST_STORE(model), 0, g_list_model_get_n_items(model), proposals->pdata,
                      proposals->len);
}

static GListModel *populate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                            GError **error) {
  GListModel *model = G_LIST_MODEL(g_list_store_new(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL));
  refilter(provider, context, model);
  return model;
}

static gboolean is_trigger(GtkSourceCompletionProvider *provider, const GtkTextIter *iter, gunichar typed) {
  return typed == '.' || typed == '\'' || typed == '"';
}

static void display(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                    GtkSourceCompletionProposal *proposal, GtkSourceCompletionCell *cell) {
  const FgOption *option = FG_PROPOSAL(proposal)->option;
  GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column(cell);
  g_autofree char *call = g_strconcat(option->label, option->category, NULL);
  const char *const texts[] = {[GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT] = option->label,
                               [GTK_SOURCE_COMPLETION_COLUMN_AFTER] = option->category,
                               [GTK_SOURCE_COMPLETION_COLUMN_COMMENT] = option->detail,
                               [GTK_SOURCE_COMPLETION_COLUMN_DETAILS] = call};
  gtk_source_completion_cell_set_text(cell, column < G_N_ELEMENTS(texts) ? texts[column] : NULL);
  GtkWidget *label = gtk_source_completion_cell_get_widget(cell);
  if (column == GTK_SOURCE_COMPLETION_COLUMN_COMMENT && GTK_IS_LABEL(label))
    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, "width-chars", 44, "max-width-chars",
                 44, NULL);
}

static void activate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GtkSourceCompletionProposal *proposal) {
  GtkTextIter from, to;
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context));
  g_autofree char *value = g_strdup(FG_PROPOSAL(proposal)->option->value);
  g_ptr_array_unref(suggest(FG_PROVIDER(provider), buffer, &from, &to));
  gtk_text_buffer_begin_user_action(buffer);
  gtk_text_buffer_delete(buffer, &from, &to);
  gtk_text_buffer_insert(buffer, &from, value, -1);
  gtk_text_buffer_end_user_action(buffer);
}

static void provider_init(GtkSourceCompletionProviderInterface *interface) {
  interface->populate = populate;
  interface->refilter = refilter;
  interface->is_trigger = is_trigger;
  interface->display = display;
  interface->activate = activate;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(FgProvider, fg_provider, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROVIDER, provider_init))

static void fg_provider_finalize(GObject *object) {
  g_object_unref(FG_PROVIDER(object)->document);
  G_OBJECT_CLASS(fg_provider_parent_class)->finalize(object);
}

static void fg_provider_class_init(FgProviderClass *class) {
  G_OBJECT_CLASS(class)->finalize = fg_provider_finalize;
}

static void fg_provider_init(FgProvider *self) {}

void fg_completion_attach(GtkSourceView *view, FgDocument *document, FgId subject) {
  g_autoptr(FgProvider) provider = g_object_new(fg_provider_get_type(), NULL);
  GtkSourceCompletion *completion = gtk_source_view_get_completion(view);
  provider->document = g_object_ref(document);
  provider->subject = subject;
  g_object_set(completion, "show-icons", FALSE, "page-size", 7, "select-on-show", TRUE, NULL);
  gtk_source_completion_add_provider(completion, GTK_SOURCE_COMPLETION_PROVIDER(provider));
}

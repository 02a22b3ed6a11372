/* What the canvas does with the selected instances, and its guides. */
#include "editor/window/window-private.h"

#include "editor/dialogs.h"
#include "editor/inspector/setting-row.h"
#include "editor/scene/arrange.h"
#include "editor/scene/clip.h"
#include "editor/scene/guides.h"
#include "editor/scene/snap.h"
#include "editor/scene/stack.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* What is still being typed is stored first, so that it is not lost. */
static FgSelection *get_selection(gpointer self) {
  fg_setting_row_finish_focused(self);
  return FG_WINDOW(self)->selection;
}

/* The place of the parameter among `words`, which ends with NULL. */
static int find_word(GVariant *parameter, const char *const *words) {
  int index = 0;
  while (words[index + 1] && !g_str_equal(words[index], g_variant_get_string(parameter, NULL)))
    index++;
  return index;
}

static FgDimension axis_of(GVariant *parameter) {
  return (FgDimension)find_word(parameter, (const char *[]){"across", "down", NULL});
}

static void select_reachable(FgWindow *self, gboolean only_alike) {
  FgSelection *selection = get_selection(self);
  g_autoptr(GPtrArray) selected = fg_selection_list_instances(selection);
  g_autoptr(GHashTable) actors = g_hash_table_new(g_int64_hash, g_int64_equal);
  g_autoptr(GPtrArray) instances = g_ptr_array_new();
  FG_EACH (FgInstance, instance, selected)
    g_hash_table_add(actors, &instance->actor);
  FG_EACH (FgTier, tier, fg_selection_get_stack(selection))
    FG_EACH_STANDING (standing, tier)
      if (standing->is_reachable &&
          (!only_alike || g_hash_table_contains(actors, &standing->instance->actor)))
        g_ptr_array_add(instances, (gpointer)standing->instance);
  fg_selection_select_instances(selection, instances);
}

static void on_select_all(GSimpleAction *action, GVariant *parameter, gpointer self) {
  select_reachable(self, FALSE);
}

static void on_select_alike(GSimpleAction *action, GVariant *parameter, gpointer self) {
  select_reachable(self, TRUE);
}

static void on_duplicate(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_arrange_duplicate(get_selection(self), (FgPoint){FG_GRID, -FG_GRID});
}

static void on_delete(GSimpleAction *action, GVariant *parameter, gpointer data) {
  FgWindow *self = data;
  g_autofree char *name = fg_arrange_name(get_selection(self));
  if (fg_selection_count(self->selection) == 1) {
    fg_widget_activate_for(self, "win.delete", 0);
    return;
  }
  fg_arrange_delete(self->selection);
  /* Translators: %s is such as "3 instances". */
  fg_notice_offer_undo(self->toasts, self->document, _("Deleted %s"), name);
}

static void on_copy(GSimpleAction *action, GVariant *parameter, gpointer self) {
  g_autoptr(GBytes) clip = fg_clip_copy(get_selection(self));
  g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes(FG_CLIP_MIME_TYPE, clip);
  gdk_clipboard_set_content(gtk_widget_get_clipboard(self), content);
}

static void on_cut(GSimpleAction *action, GVariant *parameter, gpointer self) {
  on_copy(action, parameter, self);
  fg_arrange_delete(FG_WINDOW(self)->selection);
}

typedef struct {
  FgWindow *window;
  gboolean has_place;
  FgPoint place;
} Pasting;

static void finish_pasting(Pasting *pasting, GBytes *clip, GError *cause) {
  FgWindow *self = pasting->window;
  g_autoptr(GError) error = cause;
  if (gtk_widget_get_realized(GTK_WIDGET(self))) {
    FgSceneCanvas *canvas = fg_window_get_canvas(self);
    fg_window_uncover_scene(self);
    adw_view_stack_set_visible_child_name(self->pages, "scenes");
    if (clip && fg_clip_paste(get_selection(self), clip, pasting->has_place ? &pasting->place : NULL,
                              fg_scene_canvas_get_sight(canvas), &error))
      gtk_widget_grab_focus(GTK_WIDGET(canvas));
    else
      fg_dialog_tell(self, _("Cannot Paste"), error->message);
  }
  g_object_unref(self);
  g_free(pasting);
}

static void on_clip_read(GObject *memory, GAsyncResult *result, gpointer pasting) {
  GError *error = NULL;
  g_autoptr(GBytes) clip = g_output_stream_splice_finish(G_OUTPUT_STREAM(memory), result, &error) < 0
                               ? NULL
                               : g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
  finish_pasting(pasting, clip, error);
}

static void on_clip_opened(GObject *clipboard, GAsyncResult *result, gpointer pasting) {
  GError *error = NULL;
  g_autoptr(GInputStream) stream = gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, &error);
  g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
  if (stream)
    g_output_stream_splice_async(memory, stream,
                                 G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
                                 G_PRIORITY_DEFAULT, NULL, on_clip_read, pasting);
  else
    finish_pasting(pasting, NULL, error);
}

gboolean fg_window_paste_instances(FgWindow *self) {
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(self));
  if (!gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard), FG_CLIP_MIME_TYPE))
    return FALSE;
  Pasting *pasting = g_new0(Pasting, 1);
  pasting->window = g_object_ref(self);
  pasting->has_place = fg_scene_canvas_get_menu_place(fg_window_get_canvas(self), &pasting->place);
  gdk_clipboard_read_async(clipboard, (const char *[]){FG_CLIP_MIME_TYPE, NULL}, G_PRIORITY_DEFAULT, NULL,
                           on_clip_opened, pasting);
  return TRUE;
}

static void on_align(GSimpleAction *action, GVariant *edge, gpointer self) {
  int index = find_word(edge, (const char *[]){"left", "center", "right", "top", "middle", "bottom", NULL});
  fg_arrange_align(get_selection(self), (FgDimension)(index / 3), index % 3 - 1);
}

static void on_distribute(GSimpleAction *action, GVariant *axis, gpointer self) {
  fg_arrange_distribute(get_selection(self), axis_of(axis));
}

static void on_mirror(GSimpleAction *action, GVariant *axis, gpointer self) {
  fg_arrange_mirror(get_selection(self), axis_of(axis));
}

static void on_restack(GSimpleAction *action, GVariant *whither, gpointer self) {
  int index = find_word(whither, (const char *[]){"front", "forward", "back", "backward", NULL});
  fg_arrange_restack(get_selection(self), index < 2, index % 2 == 0);
}

static void on_rotate(GSimpleAction *action, GVariant *degrees, gpointer self) {
  FgExtent frame = fg_arrange_frame(get_selection(self));
  frame.angle += g_variant_get_int32(degrees);
  fg_arrange_carry(FG_WINDOW(self)->selection, frame, NULL);
}

static void on_zoom_selection(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_scene_canvas_zoom_to_selection(fg_window_get_canvas(self));
}

/* Where the menu was opened, or else through the middle of the selection or of the view. */
static void on_add_guide(GSimpleAction *action, GVariant *parameter, gpointer data) {
  FgWindow *self = data;
  FgExtent around = fg_selection_count(get_selection(self))
                        ? fg_arrange_frame(self->selection)
                        : fg_scene_canvas_get_sight(fg_window_get_canvas(self));
  FgPoint at = {around.x, around.y};
  if (fg_scene_canvas_get_menu_place(fg_window_get_canvas(self), &at) || !fg_selection_count(self->selection))
    at = (FgPoint){round(at.x / FG_GRID) * FG_GRID, round(at.y / FG_GRID) * FG_GRID};
  fg_guides_put(fg_selection_get_scene(self->selection),
                (FgGuide){axis_of(parameter), G_MAXUINT, fg_tidy(fg_point_along(at, axis_of(parameter)))});
  fg_document_commit(self->document, NULL, "%s", _("Add a guide"));
}

static void on_clear_guides(GSimpleAction *action, GVariant *parameter, gpointer self) {
  FgScene *scene = fg_selection_get_scene(get_selection(self));
  fg_set_text(&scene->vertical_guides, "");
  fg_set_text(&scene->horizontal_guides, "");
  fg_document_commit(FG_WINDOW(self)->document, NULL, "%s", _("Remove the guides"));
}

static const GActionEntry for_instances[] = {
    {"copy", on_copy},
    {"cut", on_cut},
    {"duplicate-instances", on_duplicate},
    {"delete-instances", on_delete},
    {"select-alike", on_select_alike},
    {"align", on_align, "s"},
    {"mirror", on_mirror, "s"},
    {"restack", on_restack, "s"},
    {"rotate", on_rotate, "i"},
    {"zoom-selection", on_zoom_selection},
};

static void update_actions(FgWindow *self) {
  const FgScene *scene = fg_selection_get_scene(self->selection);
  guint count = fg_selection_count(self->selection);
  for (gsize i = 0; i < G_N_ELEMENTS(for_instances); i++)
    fg_window_enable_action(self, for_instances[i].name, count > 0);
  fg_window_enable_action(self, "distribute", count > 2);
  fg_window_enable_action(self, "select-all", scene && scene->instances->len);
  fg_window_enable_action(self, "add-guide", scene != NULL);
  fg_window_enable_action(self, "clear-guides",
                          scene && (*scene->vertical_guides || *scene->horizontal_guides));
}

void fg_window_add_arrange_actions(FgWindow *self) {
  static const GActionEntry others[] = {
      {"select-all", on_select_all},
      {"distribute", on_distribute, "s"},
      {"add-guide", on_add_guide, "s"},
      {"clear-guides", on_clear_guides},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), for_instances, G_N_ELEMENTS(for_instances), self);
  g_action_map_add_action_entries(G_ACTION_MAP(self), others, G_N_ELEMENTS(others), self);
  fg_selection_watch(self->selection, G_CALLBACK(update_actions), self);
}

#include "editor/picture/picture-editor-private.h"

#include "editor/dialogs.h"
#include "editor/fields/notices.h"
#include "editor/inspector/setting-row.h"
#include "editor/picture/film.h"
#include "editor/picture/palette.h"
#include "editor/project/starting-look.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

G_DEFINE_FINAL_TYPE(FgPictureEditor, fg_picture_editor, ADW_TYPE_WINDOW)

static const FgSettingSpec basics_specs[] = {
    {N_("Name"), "@name"},
    {N_("Pixel art"), "#pixel_art", N_("The game enlarges it with no blur")},
    {0},
};

static const FgSettingSpec speed_specs[] = {{N_("Frames a second"), "#rate"}, {0}};

static const FgSettingSpec origin_specs[] = {
    {N_("Origin across"), "#origin_x", N_("0 is the left edge of a cell, and 1 its right edge")},
    {N_("Origin down"), "#origin_y", N_("0 is the top of a cell, and 1 its bottom")},
    {0},
};

static const FgSettingSpec shape_specs[] = {
    {N_("Shape"), "#shape"},
    {N_("Shape width"), "#shape_width", N_("In the game’s pixels"), N_("Same")},
    {N_("Shape height"), "#shape_height", N_("In the game’s pixels"), N_("Same")},
    {0},
};

static const char *const hints[FG_ART_TOOL_COUNT] = {
    [FG_ART_PENCIL] = N_("Drag to draw. The right button erases."),
    [FG_ART_ERASER] = N_("Drag to erase."),
    [FG_ART_FILL] = N_("Click an area to fill it. The right button empties it."),
    [FG_ART_LINE] = N_("Drag to draw a line. Shift keeps it level, upright or diagonal."),
    [FG_ART_RECTANGLE] = N_("Drag to draw a rectangle. Shift makes a square."),
    [FG_ART_ELLIPSE] = N_("Drag to draw an ellipse. Shift makes a circle."),
    [FG_ART_PICKER] = N_("Click the picture to take a color from it."),
    [FG_ART_SELECT] = N_("Drag round a part. Then drag it, or nudge it with the arrow keys."),
    [FG_ART_ORIGIN] = N_("Click the point that is at the actor’s X and Y, and that it turns round."),
    [FG_ART_SHAPE] = N_("Drag an edge of the shape that touches others. Its middle is the origin."),
};

static void show_easel(FgPictureEditor *self) {
  FgEasel *easel = self->easel;
  if (easel->is_gone)
    return;
  gboolean has_no_shape = easel->tool == FG_ART_SHAPE && !easel->wearer;
  gtk_label_set_text(self->hint, has_no_shape
                                     ? _("A shape belongs to an actor. Give this picture to one first.")
                                     : _(hints[easel->tool]));
  gtk_widget_set_visible(GTK_WIDGET(self->drawing_settings), easel->tool < FG_ART_ORIGIN);
  gtk_widget_set_visible(GTK_WIDGET(self->mark_settings), easel->tool >= FG_ART_ORIGIN);
  fg_picture_commands_refresh(self);
}

static void show_document(FgPictureEditor *self) {
  FgEasel *easel = self->easel;
  self->is_unused = FALSE;
  if (easel->is_gone) {
    gtk_window_close(GTK_WINDOW(self));
    return;
  }
  FgArea area = fg_pixels_area(fg_easel_get_frame(easel));
  g_autofree char *title = g_strdup_printf(_("Picture %s"), fg_easel_get_picture(easel)->name);
  g_autofree char *size = g_strdup_printf(_("%d × %d pixels"), area.width, area.height);
  gtk_window_set_title(GTK_WINDOW(self), title);
  adw_window_title_set_title(self->title, fg_easel_get_picture(easel)->name);
  adw_window_title_set_subtitle(self->title, size);

  g_autoptr(GPtrArray) wearers = fg_wearers_of(fg_document_get_project(easel->document), easel->picture);
  gtk_widget_set_visible(self->wearer_row, wearers->len > 1);
  fg_record_picker_show(self->wearers, wearers, NULL, easel->wearer);
  fg_setting_list_show(self->basics, easel->document, easel->picture);
  fg_setting_list_show(self->origin, easel->document, easel->picture);
  fg_setting_list_show(self->shape, easel->document, easel->wearer);
  fg_setting_list_show(self->speed, easel->document,
                       easel->frames->len > 1 && fg_easel_get_wearer(easel).state ? easel->wearer : 0);
}

static void show_notice(FgPictureEditor *self, const char *message) {
  fg_notice_show(self->toasts, "%s", message);
}

static void on_zoomed(FgPictureEditor *self) {
  g_autofree char *text = g_strdup_printf(_("%.0f%%"), fg_paper_get_zoom(self->paper) * 100);
  gtk_label_set_text(self->zoom, text);
}

static void on_size_changed(FgPictureEditor *self) {
  self->easel->nib.size = gtk_spin_button_get_value_as_int(self->size);
  fg_easel_announce(self->easel);
}

static void on_wearer_picked(FgPictureEditor *self, gint64 wearer) {
  fg_easel_choose_wearer(self->easel, wearer);
  show_document(self);
}

static void on_sizes_shown(FgPictureEditor *self) {
  FgArea area = fg_pixels_area(fg_easel_get_frame(self->easel));
  gtk_spin_button_set_value(self->width, area.width);
  gtk_spin_button_set_value(self->height, area.height);
  gtk_editable_select_region(GTK_EDITABLE(self->width), 0, -1);
}

static void resize(GtkWidget *widget, const char *action, GVariant *parameter) {
  FgPictureEditor *self = FG_PICTURE_EDITOR(widget);
  gtk_spin_button_update(self->width);
  gtk_spin_button_update(self->height);
  gtk_menu_button_popdown(self->resize);
  fg_easel_resize(self->easel, gtk_spin_button_get_value_as_int(self->width),
                  gtk_spin_button_get_value_as_int(self->height));
  gtk_widget_grab_focus(GTK_WIDGET(self->paper));
}

static FgPictureEditor *find_open(FgDocument *document, FgId picture) {
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (GList *link = windows; link; link = link->next) {
    FgEasel *easel = FG_IS_PICTURE_EDITOR(link->data) ? FG_PICTURE_EDITOR(link->data)->easel : NULL;
    if (easel && easel->document == document && easel->picture == picture)
      return link->data;
  }
  return NULL;
}

/* Takes the easel. */
static FgPictureEditor *editor_new(GtkWindow *parent, FgEasel *easel) {
  FgPictureEditor *self = g_object_new(FG_TYPE_PICTURE_EDITOR, "transient-for", parent, NULL);
  self->easel = easel;
  fg_paper_bind(self->paper, easel);
  fg_palette_bind(self->palette, self->color, easel);
  fg_film_bind_strip(self->strip, easel);
  fg_film_bind_preview(self->preview, easel);
  gtk_spin_button_set_value(self->size, easel->nib.size);
  g_signal_connect_object(easel, "changed", G_CALLBACK(show_easel), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(easel, "notice", G_CALLBACK(show_notice), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(easel->document, "changed", G_CALLBACK(show_document), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(easel->document, "failed", G_CALLBACK(show_notice), self, G_CONNECT_SWAPPED);
  return self;
}

static FgPictureEditor *present(GtkWindow *parent, FgDocument *document, FgId picture, FgId wearer) {
  FgPictureEditor *self = find_open(document, picture);
  if (!self) {
    g_autoptr(GError) error = NULL;
    FgEasel *easel = fg_easel_new(document, picture, wearer, &error);
    if (!easel) {
      fg_dialog_tell(parent, _("Cannot Edit That Picture"), error->message);
      return NULL;
    }
    self = editor_new(parent, easel);
  }
  on_wearer_picked(self, wearer);
  const FgState *state = fg_easel_get_wearer(self->easel).state;
  if (state && wearer)
    fg_easel_choose_frame(self->easel, fg_state_get_cell(state, fg_easel_get_picture(self->easel), 0) - 1);
  gtk_widget_grab_focus(GTK_WIDGET(self->paper));
  gtk_window_present(GTK_WINDOW(self));
  return self;
}

FgId fg_picture_editor_open_new(GtkWindow *parent, FgDocument *document, FgId wearer) {
  FgId picture = fg_edit_add_blank_picture(document, wearer);
  FgPictureEditor *self = present(parent, document, picture, wearer);
  if (self)
    self->is_unused = TRUE;
  return picture;
}

void fg_picture_editor_open(GtkWindow *parent, FgDocument *document, FgId id) {
  const FgProject *project = fg_document_get_project(document);
  FgWearer wearer = fg_wearer_find(project, id);
  const FgAsset *picture = wearer.actor ? fg_state_get_picture(project, wearer.actor, wearer.state)
                                        : fg_records_find(project->assets, id);
  if (picture)
    present(parent, document, picture->record.id, wearer.actor ? id : 0);
  else if (wearer.actor)
    fg_picture_editor_open_new(parent, document, id);
}

static void stop_following(FgPictureEditor *self) {
  g_signal_handlers_disconnect_by_data(self->easel->document, self);
  g_signal_handlers_disconnect_by_data(self->easel, self);
}

static gboolean fg_picture_editor_close_request(GtkWindow *window) {
  FgPictureEditor *self = FG_PICTURE_EDITOR(window);
  if (!self->easel->is_gone) {
    fg_setting_row_finish_focused(GTK_ROOT(window));
    fg_easel_release(self->easel);
  }
  stop_following(self);
  if (self->is_unused)
    fg_document_undo(self->easel->document);
  return GTK_WINDOW_CLASS(fg_picture_editor_parent_class)->close_request(window);
}

static void fg_picture_editor_dispose(GObject *object) {
  stop_following(FG_PICTURE_EDITOR(object));
  G_OBJECT_CLASS(fg_picture_editor_parent_class)->dispose(object);
}

static void fg_picture_editor_finalize(GObject *object) {
  g_object_unref(FG_PICTURE_EDITOR(object)->easel);
  g_ptr_array_unref(FG_PICTURE_EDITOR(object)->buttons);
  G_OBJECT_CLASS(fg_picture_editor_parent_class)->finalize(object);
}

static void fg_picture_editor_class_init(FgPictureEditorClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = fg_picture_editor_dispose;
  G_OBJECT_CLASS(class)->finalize = fg_picture_editor_finalize;
  GTK_WINDOW_CLASS(class)->close_request = fg_picture_editor_close_request;
  g_type_ensure(FG_TYPE_PAPER);
  g_type_ensure(FG_TYPE_RECORD_PICKER);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/picture/picture-editor.ui");
  fg_picture_commands_install(widget_class);
  gtk_widget_class_install_action(widget_class, "canvas.resize", NULL, resize);
  fg_widget_class_bind_keys(widget_class, "<Control>w", "window.close");
  gtk_widget_class_bind_template_child(widget_class, FgPictureEditor, title);
  gtk_widget_class_bind_template_child(widget_class, FgPictureEditor, toasts);
  gtk_widget_class_bind_template_child(widget_class, FgPictureEditor, paper);
  gtk_widget_class_bind_template_child(widget_class, FgPictureEditor, strip);
  gtk_widget_class_bind_template_child(widget_class, FgPictureEditor, drawing_settings);
  gtk_widget_class_bind_template_child(widget_class, FgPictureEditor, mark_settings);
  gtk_widget_class_bind_template_child(widget_class, FgPictureEditor, palette);
  gtk_widget_class_bind_template_child(widget_class, FgPictureEditor, preview);
  gtk_widget_class_bind_template_child(widget_class, FgPictureEditor, color);
  gtk_widget_class_bind_template_child(widget_class, FgPictureEditor, hint);
  gtk_widget_class_bind_template_child(widget_class, FgPictureEditor, zoom);
  gtk_widget_class_bind_template_child(widget_class, FgPictureEditor, size);
  gtk_widget_class_bind_template_child(widget_class, FgPictureEditor, width);
  gtk_widget_class_bind_template_child(widget_class, FgPictureEditor, height);
  gtk_widget_class_bind_template_child(widget_class, FgPictureEditor, resize);
  gtk_widget_class_bind_template_child(widget_class, FgPictureEditor, wearer_row);
  gtk_widget_class_bind_template_child(widget_class, FgPictureEditor, wearers);
  gtk_widget_class_bind_template_callback(widget_class, on_zoomed);
  gtk_widget_class_bind_template_callback(widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_wearer_picked);
  gtk_widget_class_bind_template_callback(widget_class, on_sizes_shown);
}

static FgSettingList *append_list(GtkBox *box, const FgSettingSpec *specs) {
  GtkWidget *list = fg_setting_list_new(NULL, specs);
  gtk_box_append(box, list);
  return FG_SETTING_LIST(list);
}

static void fg_picture_editor_init(FgPictureEditor *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  fg_widget_capture_keys(gtk_menu_button_get_popover(self->resize), "Return|KP_Enter", "canvas.resize");
  self->buttons = g_ptr_array_new();
  fg_picture_commands_add_buttons(self);
  self->speed = append_list(self->drawing_settings, speed_specs);
  self->basics = append_list(self->drawing_settings, basics_specs);
  self->origin = append_list(self->mark_settings, origin_specs);
  self->shape = append_list(self->mark_settings, shape_specs);
  fg_view_name(fg_record_picker_get_button(self->wearers), "%s", _("Actor or state to show"));
}

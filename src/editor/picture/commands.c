/* Everything that the picture editor can be told to do, with its keys and its button. */
#include "editor/picture/picture-editor-private.h"

#include "editor/dialogs.h"
#include "editor/fields/notices.h"
#include "editor/inspector/setting-row.h"
#include "editor/picture/palette.h"
#include "editor/project/textures.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

enum { GRID, ONION_SKIN, SMOOTH, FILLED };

static void travel(FgPictureEditor *self, int direction) {
  fg_setting_row_finish_focused(GTK_ROOT(self));
  (direction < 0 ? fg_document_undo : fg_document_redo)(self->easel->document);
}

static const char *get_step(FgEasel *easel, int direction) {
  return (direction < 0 ? fg_document_get_undo_label : fg_document_get_redo_label)(easel->document);
}

static gboolean can_travel(FgEasel *easel, int direction) {
  return get_step(easel, direction) != NULL;
}

static void choose_tool(FgPictureEditor *self, int tool) {
  fg_easel_choose_tool(self->easel, tool);
}

static gboolean has_tool(FgEasel *easel, int tool) {
  return (int)easel->tool == tool;
}

static gboolean *find_option(FgEasel *easel, int option) {
  return (gboolean *[]){&easel->shows_grid, &easel->shows_onion_skin, &easel->nib.is_smooth,
                        &easel->nib.is_filled}[option];
}

static gboolean has_option(FgEasel *easel, int option) {
  return *find_option(easel, option);
}

static void toggle(FgPictureEditor *self, int option) {
  *find_option(self->easel, option) = !has_option(self->easel, option);
  fg_easel_announce(self->easel);
}

static void step_size(FgPictureEditor *self, int step) {
  gtk_spin_button_set_value(self->size, self->easel->nib.size + step);
}

static void step_color(FgPictureEditor *self, int direction) {
  fg_palette_step(self->easel, direction);
}

static void on_color_chosen(gpointer self, FgColor color) {
  fg_palette_choose(FG_PICTURE_EDITOR(self)->easel, color);
}

static void mix_color(FgPictureEditor *self, int unused) {
  fg_dialog_choose_color(self, self->easel->nib.color, TRUE, on_color_chosen);
}

static void zoom(FgPictureEditor *self, int direction) {
  fg_paper_zoom(self->paper, direction);
}

static void mirror(FgPictureEditor *self, int upside_down) {
  fg_easel_mirror(self->easel, upside_down);
}

static void select_all(FgPictureEditor *self, int unused) {
  fg_easel_select(self->easel, fg_pixels_area(fg_easel_get_frame(self->easel)));
  gtk_widget_grab_focus(GTK_WIDGET(self->paper));
}

static void let_go(FgPictureEditor *self, int unused) {
  fg_easel_select(self->easel, (FgArea){0});
  gtk_widget_grab_focus(GTK_WIDGET(self->paper));
}

static void clear(FgPictureEditor *self, int unused) {
  fg_easel_clear(self->easel);
}

static void copy(FgPictureEditor *self, int cuts) {
  g_autoptr(GdkTexture) texture = fg_texture_take_surface(fg_easel_copy(self->easel));
  gdk_clipboard_set_texture(gtk_widget_get_clipboard(GTK_WIDGET(self)), texture);
  if (cuts)
    fg_easel_clear(self->easel);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(FgPictureEditor) self = data;
  g_autoptr(GdkTexture) texture = gdk_clipboard_read_texture_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  g_autoptr(GError) error = NULL;
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  if (!texture ||
      !fg_frames_check(1, gdk_texture_get_width(texture), gdk_texture_get_height(texture), &error)) {
    fg_notice_show(self->toasts, "%s", error ? error->message : _("There is no picture to paste."));
    return;
  }
  g_autoptr(cairo_surface_t) piece = fg_texture_download(texture);
  fg_easel_paste(self->easel, piece);
  gtk_widget_grab_focus(GTK_WIDGET(self->paper));
}

static void paste(FgPictureEditor *self, int unused) {
  gdk_clipboard_read_texture_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, on_pasted,
                                   g_object_ref(self));
}

static void add_frame(FgPictureEditor *self, int as_copy) {
  fg_easel_add_frame(self->easel, as_copy);
}

static void delete_frame(FgPictureEditor *self, int unused) {
  fg_easel_delete_frame(self->easel);
}

static gboolean has_frames(FgEasel *easel, int unused) {
  return easel->frames->len > 1;
}

static void move_frame(FgPictureEditor *self, int direction) {
  fg_easel_move_frame(self->easel, self->easel->frame + direction);
}

static gboolean has_neighbour(FgEasel *easel, int direction) {
  return easel->frame + direction < easel->frames->len;
}

static void step_frame(FgPictureEditor *self, int direction) {
  guint count = self->easel->frames->len;
  fg_easel_choose_frame(self->easel, (self->easel->frame + count + direction) % count);
}

static void offer_sizes(FgPictureEditor *self, int unused) {
  gtk_menu_button_popup(self->resize);
}

typedef struct {
  const char *name, *keys;
  void (*run)(FgPictureEditor *self, int argument);
  int argument;
  const char *box;          /* of the template, that holds its button */
  const char *label, *icon; /* with no icon, the label is shown */
  gboolean (*is_on)(FgEasel *easel, int argument);
  gboolean (*is_possible)(FgEasel *easel, int argument);
} Command;

#define TOOL(name, key, tool, label, icon)                                                                   \
  { name, key, choose_tool, tool, "tools", label, icon, has_tool }

static const Command commands[] = {
    {"undo", "<Control>z", travel, -1, "history", N_("Undo"), "edit-undo", NULL, can_travel},
    {"redo", "<Control><Shift>z|<Control>y", travel, 1, "history", N_("Redo"), "edit-redo", NULL, can_travel},
    TOOL("pencil", "p", FG_ART_PENCIL, N_("Pencil"), "document-edit"),
    TOOL("eraser", "e", FG_ART_ERASER, N_("Eraser"), "fungo-eraser"),
    TOOL("fill", "f", FG_ART_FILL, N_("Fill"), "fungo-fill"),
    TOOL("line", "l", FG_ART_LINE, N_("Line"), "fungo-line"),
    TOOL("rectangle", "r", FG_ART_RECTANGLE, N_("Rectangle"), "fungo-rectangle"),
    TOOL("ellipse", "o", FG_ART_ELLIPSE, N_("Ellipse"), "fungo-ellipse"),
    TOOL("picker", "i", FG_ART_PICKER, N_("Pick a Color"), "color-select"),
    TOOL("select", "s", FG_ART_SELECT, N_("Select and Move"), "fungo-select"),
    TOOL("origin", "a", FG_ART_ORIGIN, N_("Origin"), "fungo-origin"),
    TOOL("shape", "b", FG_ART_SHAPE, N_("Collision Shape"), "fungo-shape"),
    {"smooth", "m", toggle, SMOOTH, "options", N_("Smooth"), NULL, has_option},
    {"filled", "d", toggle, FILLED, "options", N_("Filled"), NULL, has_option},
    {"mirror", "h", mirror, FALSE, "edits", N_("Mirror Left to Right"), "object-flip-horizontal"},
    {"upend", "v", mirror, TRUE, "edits", N_("Mirror Top to Bottom"), "object-flip-vertical"},
    {"copy", "<Control>c", copy, FALSE, "edits", N_("Copy"), "edit-copy"},
    {"paste", "<Control>v", paste, 0, "edits", N_("Paste"), "edit-paste"},
    {"clear", "Delete|KP_Delete|BackSpace", clear, 0, "edits", N_("Clear"), "edit-clear"},
    {"grid", "g", toggle, GRID, "views", N_("Pixel Grid"), "view-grid", has_option},
    {"zoom-out", "minus|KP_Subtract|<Control>minus", zoom, -1, "views", N_("Zoom Out"), "zoom-out"},
    {"zoom-in", "plus|equal|KP_Add|<Control>plus|<Control>equal", zoom, 1, "views", N_("Zoom In"), "zoom-in"},
    {"fit", "0|<Control>0", zoom, 0, "views", N_("Zoom to Fit"), "zoom-fit-best"},
    {"mix", "c", mix_color, 0, "mixing", N_("Custom Color…")},
    {"add-frame", "n", add_frame, FALSE, "frames", N_("Add a Frame"), "list-add"},
    {"duplicate", "<Control>d", add_frame, TRUE, "frames", N_("Duplicate Frame"), "edit-copy"},
    {"delete", "<Shift>Delete", delete_frame, 0, "frames", N_("Delete Frame"), "user-trash", NULL,
     has_frames},
    {"earlier", "<Alt>Left", move_frame, -1, "order", N_("Move Frame Earlier"), "go-previous", NULL,
     has_neighbour},
    {"later", "<Alt>Right", move_frame, 1, "order", N_("Move Frame Later"), "go-next", NULL, has_neighbour},
    {"onion", "k", toggle, ONION_SKIN, "order", N_("Onion Skin"), "fungo-onion-skin", has_option},
    {"previous", "comma|Page_Up", step_frame, -1},
    {"next", "period|Page_Down", step_frame, 1},
    {"thinner", "bracketleft", step_size, -1},
    {"thicker", "bracketright", step_size, 1},
    {"next-color", "x", step_color, 1},
    {"previous-color", "<Shift>x", step_color, -1},
    {"cut", "<Control>x", copy, TRUE},
    {"select-all", "<Control>a", select_all},
    {"let-go", "Escape", let_go},
    {"resize", "<Control>r", offer_sizes},
};

/* GTK keeps the names of a class's actions, so they are interned. */
static const char *name_action(const Command *command) {
  g_autofree char *name = g_strconcat("picture.", command->name, NULL);
  return g_intern_string(name);
}

static void activate(GtkWidget *widget, const char *action, GVariant *parameter) {
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    if (g_str_equal(action, name_action(&commands[i])))
      commands[i].run(FG_PICTURE_EDITOR(widget), commands[i].argument);
}

void fg_picture_commands_install(GtkWidgetClass *class) {
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    gtk_widget_class_install_action(class, name_action(&commands[i]), NULL, activate);
    fg_widget_class_bind_keys(class, commands[i].keys, name_action(&commands[i]));
    if (commands[i].box && (!i || g_strcmp0(commands[i].box, commands[i - 1].box) != 0))
      gtk_widget_class_bind_template_child_full(class, commands[i].box, FALSE, 0);
  }
}

static void show_tooltip(GtkWidget *button, const Command *command, const char *detail) {
  g_autofree char *first = g_strndup(command->keys, strcspn(command->keys, "|"));
  guint key = 0;
  GdkModifierType modifiers = 0;
  gtk_accelerator_parse(first, &key, &modifiers);
  g_autofree char *keys = gtk_accelerator_get_label(key, modifiers);
  g_autofree char *tip = detail ? g_strdup_printf("%s: %s (%s)", _(command->label), detail, keys)
                                : g_strdup_printf("%s (%s)", _(command->label), keys);
  gtk_widget_set_tooltip_text(button, tip);
}

static GtkWidget *button_new(const Command *command) {
  g_autofree char *icon = command->icon ? g_strconcat(command->icon, "-symbolic", NULL) : NULL;
  GtkWidget *button =
      g_object_new(command->is_on ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, icon ? "icon-name" : "label",
                   icon ? icon : _(command->label), "action-name", name_action(command), "has-frame",
                   !icon && !command->is_on, "focus-on-click", FALSE, NULL);
  fg_view_name(button, "%s", _(command->label));
  show_tooltip(button, command, NULL);
  return button;
}

void fg_picture_commands_add_buttons(FgPictureEditor *self) {
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    GtkWidget *button = commands[i].box ? button_new(&commands[i]) : NULL;
    g_ptr_array_add(self->buttons, button);
    if (button)
      gtk_box_append(
          GTK_BOX(gtk_widget_get_template_child(GTK_WIDGET(self), FG_TYPE_PICTURE_EDITOR, commands[i].box)),
          button);
  }
}

void fg_picture_commands_refresh(FgPictureEditor *self) {
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    const Command *command = &commands[i];
    if (command->is_possible)
      gtk_widget_action_set_enabled(GTK_WIDGET(self), name_action(command),
                                    command->is_possible(self->easel, command->argument));
    if (command->is_on)
      gtk_toggle_button_set_active(self->buttons->pdata[i], command->is_on(self->easel, command->argument));
    if (command->run == travel)
      show_tooltip(self->buttons->pdata[i], command, get_step(self->easel, command->argument));
  }
}

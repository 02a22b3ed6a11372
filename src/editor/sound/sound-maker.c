#include "editor/sound/sound-maker.h"

#include "editor/dialogs.h"
#include "editor/inspector/setting-list.h"
#include "editor/inspector/setting-row.h"
#include "editor/sound/recipe-panel.h"
#include "editor/sound/sound-edits.h"
#include "editor/sound/sound-shelf.h"
#include "editor/sound/waveform.h"
#include "editor/widgets.h"
#include "runtime/microphone.h"
#include "sound/encode.h"
#include "sound/synth.h"

#include <glib/gi18n-lib.h>

enum { RECORDING_POLL_MILLISECONDS = 80 };

struct _FgSoundMaker {
  AdwWindow parent_instance;
  GtkWidget *undo, *redo, *switcher, *record, *play, *vary, *trim, *another, *blank;
  GtkBox *presets, *transport;
  GtkLabel *time, *note, *record_label;
  GtkStack *lower;
  FgWaveform *waveform;
  FgRecipePanel *panel;
  FgSoundShelf *shelf;
  FgSettingList *name;

  FgDocument *document;
  FgAudition *audition;
  FgId id, newest;  /* the sound that is shown, and the one last started or taken from the stock */
  char *given_name; /* of a sound added here, which follows the presets until the author changes it */
  GBytes *file;     /* that `sound` was decoded from */
  FgSound *sound;   /* NULL if there is none, or it is damaged */
  char *damage;
  gboolean has_recipe;
  FgMicrophone *microphone; /* while recording */
  guint poll;
};

G_DEFINE_FINAL_TYPE(FgSoundMaker, fg_sound_maker, ADW_TYPE_WINDOW)

static const FgSettingSpec name_specs[] = {{N_("Name"), "@name"}, {0}};

static FgAsset *get_asset(FgSoundMaker *self) {
  return fg_records_find(fg_document_get_project(self->document)->sounds, self->id);
}

static const FgRecipe *get_recipe(FgSoundMaker *self) {
  return self->has_recipe ? fg_recipe_panel_get_recipe(self->panel) : NULL;
}

static gboolean has_ends_to_cut(FgSoundMaker *self) {
  FgClip span = fg_waveform_get_span(self->waveform);
  return self->sound && !self->microphone && span.end - span.start < self->sound->frames;
}

static void show_time(FgSoundMaker *self, const FgSound *sound) {
  FgClip span = fg_waveform_get_span(self->waveform);
  g_autofree char *text =
      !sound ? g_strdup("")
      : has_ends_to_cut(self)
          ? g_strdup_printf(_("Keeping %.2f of %.2f s"), (double)(span.end - span.start) / sound->rate,
                            fg_sound_seconds(sound))
          : g_strdup_printf(_("%.2f s"), fg_sound_seconds(sound));
  gtk_label_set_text(self->time, text);
}

static char *get_note(FgSoundMaker *self) {
  if (self->microphone)
    return g_strdup_printf(_("Recording… It stops by itself after %d seconds."), FG_MAX_RECORDING_SECONDS);
  if (self->damage)
    return g_strdup(self->damage);
  return g_strdup(self->sound
                      ? _("Drag the handles to keep only a part of this sound. The faint ends are cut "
                          "off when you press Trim or Done.")
                      : _("Choose a kind of sound above, then shape it with sliders. Or record your own."));
}

static void show_controls(FgSoundMaker *self) {
  gboolean is_idle = !self->microphone, is_playing = fg_audition_is_playing(self->audition, self->waveform);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "sound.undo",
                                is_idle && fg_document_get_undo_label(self->document));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "sound.redo",
                                is_idle && fg_document_get_redo_label(self->document));
  gtk_widget_set_sensitive(self->switcher, is_idle);
  gtk_widget_set_sensitive(GTK_WIDGET(self->presets), is_idle);
  gtk_widget_set_sensitive(GTK_WIDGET(self->name), is_idle);
  gtk_label_set_text(self->record_label, is_idle ? _("Record") : _("Stop Recording"));
  fg_view_name(self->record, "%s", gtk_label_get_text(self->record_label));
  fg_view_set_class(self->record, "destructive-action", !is_idle);
  fg_view_set_class(self->waveform, "recording", !is_idle);
  gtk_button_set_icon_name(GTK_BUTTON(self->play),
                           is_playing ? "media-playback-stop-symbolic" : "media-playback-start-symbolic");
  fg_view_name(self->play, "%s", is_playing ? _("Stop the Sound") : _("Play the Sound"));
  fg_view_enable(self->play, is_idle && self->sound, self->record);
  fg_view_enable(self->vary, is_idle && self->has_recipe, self->record);
  fg_view_enable(self->trim, has_ends_to_cut(self), self->play);
  fg_view_enable(self->another, is_idle && self->file, self->record);
  gtk_widget_set_visible(self->blank, is_idle && !self->sound);
  gtk_stack_set_visible_child_name(self->lower, is_idle && self->has_recipe ? "sliders" : "note");
  g_autofree char *note = get_note(self);
  gtk_label_set_text(self->note, note);
  show_time(self, is_idle ? self->sound : NULL);
}

static void load(FgSoundMaker *self, const FgAsset *asset) {
  g_autoptr(GError) error = NULL;
  FgRecipe recipe;
  g_bytes_unref(self->file);
  fg_sound_unref(self->sound);
  g_free(self->damage);
  self->file = asset ? g_bytes_ref(asset->data) : NULL;
  self->sound = asset ? fg_sound_decode(asset->name, asset->data, &error) : NULL;
  self->damage = error ? g_strdup(error->message) : NULL;
  self->has_recipe = asset && fg_sound_read_recipe(asset->data, &recipe);
  if (self->has_recipe)
    fg_recipe_panel_show(self->panel, &recipe);
  fg_waveform_show(self->waveform, self->sound, TRUE);
  if (fg_audition_is_playing(self->audition, self->waveform))
    fg_audition_stop(self->audition);
}

static void refresh(FgSoundMaker *self) {
  const FgAsset *asset = get_asset(self);
  if (!asset || !self->file || !g_bytes_equal(asset->data, self->file))
    load(self, asset);
  fg_setting_list_show(self->name, self->document, asset ? self->id : 0);
  gtk_widget_set_tooltip_text(self->undo, fg_document_get_undo_label(self->document));
  gtk_widget_set_tooltip_text(self->redo, fg_document_get_redo_label(self->document));
  show_controls(self);
}

static void play(FgSoundMaker *self) {
  g_autoptr(FgSound) kept =
      self->sound ? fg_sound_trim(self->sound, fg_waveform_get_span(self->waveform)) : NULL;
  if (kept)
    fg_audition_play(self->audition, kept, self->waveform);
}

static void on_play(FgSoundMaker *self) {
  if (fg_audition_is_playing(self->audition, self->waveform))
    fg_audition_stop(self->audition);
  else
    play(self);
}

static FgAsset *write_sound(FgSoundMaker *self, const FgSound *sound, const FgRecipe *recipe) {
  return fg_sound_write(fg_document_get_project(self->document), get_asset(self), sound, recipe);
}

static void finish_typing_and_sliding(FgSoundMaker *self) {
  fg_setting_row_finish_focused(GTK_ROOT(self));
  fg_recipe_panel_finish(self->panel);
}

/* Replaces the sound with a preset or a recording, or adds one if there is none. */
static void start_from(FgSoundMaker *self, const FgSound *sound, const FgRecipe *recipe, const char *name) {
  finish_typing_and_sliding(self);
  gboolean is_new = !get_asset(self);
  FgAsset *asset = write_sound(self, sound, recipe);
  g_autofree char *label = is_new ? NULL : g_strdup_printf(_("Replace %s"), asset->name);
  if (is_new || g_strcmp0(asset->name, self->given_name) == 0) {
    fg_sound_name(fg_document_get_project(self->document), asset, name);
    fg_set_text(&self->given_name, asset->name);
  }
  self->id = self->newest = asset->record.id;
  fg_document_commit(self->document, NULL, is_new ? _("Add %s") : "%s", is_new ? asset->name : label);
}

static void on_preset(GtkWidget *button, const FgSoundPreset *preset) {
  FgSoundMaker *self = FG_SOUND_MAKER(gtk_widget_get_root(button));
  FgRecipe recipe = fg_sound_preset_get_recipe(preset);
  g_autoptr(FgSound) sound = fg_synthesise(&recipe);
  start_from(self, sound, &recipe, _(preset->label));
  play(self);
}

static void on_tried(FgSoundMaker *self) {
  g_autoptr(FgSound) sound = fg_synthesise(get_recipe(self));
  fg_waveform_show(self->waveform, sound, TRUE);
  show_time(self, sound);
  fg_audition_play(self->audition, sound, self->waveform);
}

static void on_edited(FgSoundMaker *self, const char *label, const char *merge_key) {
  if (!self->has_recipe)
    return;
  g_autoptr(FgSound) sound = fg_synthesise(get_recipe(self));
  const FgAsset *asset = write_sound(self, sound, get_recipe(self));
  g_autofree char *key =
      merge_key ? g_strdup_printf("sound %" G_GINT64_FORMAT " %s", (gint64)self->id, merge_key) : NULL;
  /* What was tried is on show, even if the drag has come back to where it began. */
  g_clear_pointer(&self->file, g_bytes_unref);
  fg_document_commit(self->document, key, _("Change %s of %s"), label, asset->name);
  play(self);
}

static void on_vary(FgSoundMaker *self) {
  finish_typing_and_sliding(self);
  FgRecipe recipe = *get_recipe(self);
  g_autoptr(GRand) dice = g_rand_new();
  fg_recipe_vary(&recipe, dice);
  g_autoptr(FgSound) sound = fg_synthesise(&recipe);
  fg_document_commit(self->document, NULL, _("Vary %s"), write_sound(self, sound, &recipe)->name);
  play(self);
}

static void trim(FgSoundMaker *self) {
  finish_typing_and_sliding(self);
  if (!has_ends_to_cut(self))
    return;
  g_autoptr(FgSound) kept = fg_sound_trim(self->sound, fg_waveform_get_span(self->waveform));
  fg_document_commit(self->document, NULL, _("Trim %s"), write_sound(self, kept, get_recipe(self))->name);
}

static void on_another(FgSoundMaker *self) {
  trim(self);
  self->id = 0;
  refresh(self);
}

static void on_stock_added(FgSoundMaker *self, gint64 id) {
  self->newest = id;
}

static void stop_recording(FgSoundMaker *self) {
  g_autoptr(FgSound) sound = fg_microphone_get_sound(self->microphone);
  g_clear_handle_id(&self->poll, g_source_remove);
  g_clear_pointer(&self->microphone, fg_microphone_free);
  FgClip audible = sound ? fg_sound_find_audible(sound) : (FgClip){0};
  g_clear_pointer(&self->file, g_bytes_unref);
  if (audible.end == 0) {
    refresh(self);
    fg_dialog_tell(self, _("Nothing Was Heard"),
                   _("The microphone gave only silence. Check in your computer’s sound settings that it is "
                     "not muted."));
    return;
  }
  start_from(self, sound, NULL, _("Recording"));
  fg_waveform_set_span(self->waveform, audible);
  play(self);
}

static gboolean on_poll(gpointer data) {
  FgSoundMaker *self = data;
  g_autoptr(FgSound) sound = fg_microphone_get_sound(self->microphone);
  fg_waveform_show(self->waveform, sound, FALSE);
  show_time(self, sound);
  if (fg_microphone_has_ended(self->microphone))
    stop_recording(self);
  return G_SOURCE_CONTINUE;
}

static void on_record(FgSoundMaker *self) {
  if (self->microphone) {
    stop_recording(self);
    return;
  }
  finish_typing_and_sliding(self);
  fg_audition_stop(self->audition);
  self->microphone = fg_microphone_new();
  if (self->microphone)
    self->poll = g_timeout_add(RECORDING_POLL_MILLISECONDS, on_poll, self);
  else
    fg_dialog_tell(self, _("No Microphone Found"),
                   _("Plug one in, or check in your computer’s sound settings that Fungo may use it. Then "
                     "press Record again."));
  show_controls(self);
}

static void on_undo(GtkWidget *widget, const char *action, GVariant *parameter) {
  FgSoundMaker *self = FG_SOUND_MAKER(widget);
  finish_typing_and_sliding(self);
  g_autoptr(GBytes) before = self->file ? g_bytes_ref(self->file) : NULL;
  (g_str_equal(action, "sound.undo") ? fg_document_undo : fg_document_redo)(self->document);
  if (self->has_recipe && self->file != before)
    play(self);
}

FgSoundMaker *fg_sound_maker_open(GtkWindow *parent, FgDocument *document, FgId sound) {
  FgSoundMaker *self = g_object_new(FG_TYPE_SOUND_MAKER, "transient-for", parent, NULL);
  self->document = g_object_ref(document);
  self->id = self->newest = sound;
  g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->audition, "changed", G_CALLBACK(show_controls), self, G_CONNECT_SWAPPED);
  fg_sound_shelf_bind(self->shelf, document, self->audition);
  refresh(self);
  fg_view_focus(self->sound ? self->play : GTK_WIDGET(self->presets));
  gtk_window_present(GTK_WINDOW(self));
  return self;
}

/* What was last heard is what the game gets. */
static gboolean fg_sound_maker_close_request(GtkWindow *window) {
  FgSoundMaker *self = FG_SOUND_MAKER(window);
  if (self->microphone)
    stop_recording(self);
  trim(self);
  fg_audition_stop(self->audition);
  g_signal_handlers_disconnect_by_data(self->document, self);
  const FgAsset *newest = fg_records_find(fg_document_get_project(self->document)->sounds, self->newest);
  if (newest || get_asset(self))
    g_signal_emit_by_name(self, "finished", (gint64)(newest ? self->newest : self->id));
  return GTK_WINDOW_CLASS(fg_sound_maker_parent_class)->close_request(window);
}

static void fg_sound_maker_dispose(GObject *object) {
  FgSoundMaker *self = FG_SOUND_MAKER(object);
  g_clear_handle_id(&self->poll, g_source_remove);
  g_clear_pointer(&self->microphone, fg_microphone_free);
  G_OBJECT_CLASS(fg_sound_maker_parent_class)->dispose(object);
}

static void fg_sound_maker_finalize(GObject *object) {
  FgSoundMaker *self = FG_SOUND_MAKER(object);
  g_object_unref(self->audition);
  g_object_unref(self->document);
  g_free(self->given_name);
  g_free(self->damage);
  g_bytes_unref(self->file);
  fg_sound_unref(self->sound);
  G_OBJECT_CLASS(fg_sound_maker_parent_class)->finalize(object);
}

static void fg_sound_maker_class_init(FgSoundMakerClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = fg_sound_maker_dispose;
  G_OBJECT_CLASS(class)->finalize = fg_sound_maker_finalize;
  GTK_WINDOW_CLASS(class)->close_request = fg_sound_maker_close_request;
  g_signal_new("finished", FG_TYPE_SOUND_MAKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_INT64);
  gtk_widget_class_install_action(widget_class, "sound.undo", NULL, on_undo);
  gtk_widget_class_install_action(widget_class, "sound.redo", NULL, on_undo);
  fg_widget_class_bind_keys(widget_class, "<Control>z", "sound.undo");
  fg_widget_class_bind_keys(widget_class, "<Control><Shift>z|<Control>y", "sound.redo");
  fg_widget_class_bind_keys(widget_class, "Escape|<Control>w", "window.close");
  g_type_ensure(FG_TYPE_RECIPE_PANEL);
  g_type_ensure(FG_TYPE_SOUND_SHELF);
  g_type_ensure(FG_TYPE_WAVEFORM);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/sound/sound-maker.ui");
  gtk_widget_class_bind_template_child(widget_class, FgSoundMaker, undo);
  gtk_widget_class_bind_template_child(widget_class, FgSoundMaker, redo);
  gtk_widget_class_bind_template_child(widget_class, FgSoundMaker, switcher);
  gtk_widget_class_bind_template_child(widget_class, FgSoundMaker, record);
  gtk_widget_class_bind_template_child(widget_class, FgSoundMaker, play);
  gtk_widget_class_bind_template_child(widget_class, FgSoundMaker, vary);
  gtk_widget_class_bind_template_child(widget_class, FgSoundMaker, trim);
  gtk_widget_class_bind_template_child(widget_class, FgSoundMaker, another);
  gtk_widget_class_bind_template_child(widget_class, FgSoundMaker, blank);
  gtk_widget_class_bind_template_child(widget_class, FgSoundMaker, presets);
  gtk_widget_class_bind_template_child(widget_class, FgSoundMaker, transport);
  gtk_widget_class_bind_template_child(widget_class, FgSoundMaker, time);
  gtk_widget_class_bind_template_child(widget_class, FgSoundMaker, note);
  gtk_widget_class_bind_template_child(widget_class, FgSoundMaker, record_label);
  gtk_widget_class_bind_template_child(widget_class, FgSoundMaker, lower);
  gtk_widget_class_bind_template_child(widget_class, FgSoundMaker, waveform);
  gtk_widget_class_bind_template_child(widget_class, FgSoundMaker, panel);
  gtk_widget_class_bind_template_child(widget_class, FgSoundMaker, shelf);
  gtk_widget_class_bind_template_callback(widget_class, on_record);
  gtk_widget_class_bind_template_callback(widget_class, on_play);
  gtk_widget_class_bind_template_callback(widget_class, on_vary);
  gtk_widget_class_bind_template_callback(widget_class, on_another);
  gtk_widget_class_bind_template_callback(widget_class, on_tried);
  gtk_widget_class_bind_template_callback(widget_class, on_edited);
  gtk_widget_class_bind_template_callback(widget_class, play);
  gtk_widget_class_bind_template_callback(widget_class, trim);
  gtk_widget_class_bind_template_callback(widget_class, show_controls);
  gtk_widget_class_bind_template_callback(widget_class, on_stock_added);
}

static void fg_sound_maker_init(FgSoundMaker *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->audition = g_object_new(FG_TYPE_AUDITION, NULL);
  fg_waveform_follow(self->waveform, self->audition);
  for (const FgSoundPreset *preset = fg_sound_presets; preset->label; preset++) {
    GtkWidget *button = gtk_button_new_with_label(_(preset->label));
    g_signal_connect(button, "clicked", G_CALLBACK(on_preset), (gpointer)preset);
    gtk_box_append(self->presets, button);
  }
  self->name = FG_SETTING_LIST(fg_setting_list_new(NULL, name_specs));
  gtk_box_insert_child_after(self->transport, GTK_WIDGET(self->name), GTK_WIDGET(self->time));
}

#include "editor/behaviors/parameter-field.h"

#include "editor/behaviors/offers.h"
#include "editor/fields/choice-field.h"
#include "editor/fields/color-field.h"
#include "editor/fields/flag-field.h"
#include "editor/fields/text-field.h"
#include "editor/scripts/code-field.h"
#include "editor/sound/sound-maker.h"
#include "model/stock.h"

#include <glib/gi18n-lib.h>

typedef struct {
  FgSite site;
  FgParameter parameter;
} Source;

static GPtrArray *list_values(gpointer data, const char *query) {
  Source *source = data;
  FgPlace place = fg_site_resolve(source->site);
  return place.owner ? fg_offer_values(place, &source->parameter, query) : fg_options_new();
}

static gpointer new_text_field(FgTextKind kind, Source *source) {
  FgTextField *field = g_object_new(FG_TYPE_TEXT_FIELD, NULL);
  fg_text_field_offer(field, kind, list_values, source);
  if (!source->parameter.required && !fg_parameter_is_list(&source->parameter))
    fg_text_field_set_placeholder(field,
                                  source->parameter.fallback ? source->parameter.fallback : _("Optional"));
  return field;
}

/* What is optional and has no fallback can be unset again. */
static GPtrArray *list_choices(gpointer data, const char *query) {
  const FgParameter *parameter = &((Source *)data)->parameter;
  GPtrArray *options = list_values(data, query);
  if (!parameter->required && !parameter->fallback)
    fg_options_add(options, "", _("None"), NULL, NULL);
  /* Only a shortcut starts from a sound, and it can bring any of the stock. */
  g_auto(GStrv) sounds =
      parameter->type == FG_PARAMETER_SOUND && parameter->fallback ? fg_stock_list("sounds") : NULL;
  for (char **name = sounds; name && *name; name++)
    if (!fg_options_find(options, *name))
      fg_options_add(options, *name, *name, NULL, _("Fungo’s Sounds"));
  /* A shortcut may start from something that it will create. */
  gboolean names_owner = parameter->type == FG_PARAMETER_ACTOR || parameter->type == FG_PARAMETER_KIND ||
                         parameter->type == FG_PARAMETER_SCENE || parameter->type == FG_PARAMETER_PLACE;
  if (names_owner && parameter->fallback && !strchr("@", parameter->fallback[0]) &&
      !fg_options_find(options, parameter->fallback))
    fg_options_add(options, parameter->fallback, parameter->fallback, NULL, NULL)->is_new = TRUE;
  return options;
}

static gpointer new_choice_field(Source *source, const char *hint) {
  FgChoiceField *field = g_object_new(FG_TYPE_CHOICE_FIELD, NULL);
  fg_choice_field_offer(field, list_choices, source, hint);
  return field;
}

static void on_sound_made(FgControl *field, gint64 id) {
  const Source *source = g_object_get_data(G_OBJECT(field), "fg-source");
  const FgAsset *sound = fg_document_find(source->site.document, id);
  fg_control_choose(field, sound->name);
}

static void make_sound(FgChoiceField *field, gpointer source) {
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(field)));
  g_signal_connect_object(fg_sound_maker_open(window, ((Source *)source)->site.document, 0), "finished",
                          G_CALLBACK(on_sound_made), field, G_CONNECT_SWAPPED);
}

static gpointer new_sound_field(Source *source) {
  FgChoiceField *field = new_choice_field(source, _("Add your own files on the Assets page."));
  fg_choice_field_offer_to_make(field, _("Make a Sound…"), make_sound);
  return field;
}

static gpointer new_field(Source *source) {
  switch (source->parameter.type) {
  case FG_PARAMETER_VALUE:
  case FG_PARAMETER_NUMBER:
  case FG_PARAMETER_VALUES:
  case FG_PARAMETER_STARTING_VALUES:
    return new_text_field(FG_TEXT_EXPRESSION, source);
  case FG_PARAMETER_TEMPLATE:
    return new_text_field(FG_TEXT_TEMPLATE, source);
  case FG_PARAMETER_CODE:
    return fg_code_field_new_for_behavior(source->site.document, source->site.owner);
  case FG_PARAMETER_SCRIPT:
    return new_choice_field(source, _("Add scripts in the list beside the scene."));
  case FG_PARAMETER_COLOR:
    return fg_color_field_new(
        source->parameter.required || source->parameter.fallback ? 0 : FG_COLOR_FIELD_OPTIONAL);
  case FG_PARAMETER_SOUND:
    return new_sound_field(source);
  case FG_PARAMETER_PICTURE:
    return new_choice_field(source, _("Add your own files on the Assets page."));
  case FG_PARAMETER_SCENE:
    return new_choice_field(source, source->site.call ? _("To add a scene, type a name for it.") : NULL);
  case FG_PARAMETER_STATE:
    return new_choice_field(source, _("Add states on the actor’s States tab."));
  case FG_PARAMETER_PLACE:
    return new_choice_field(source, _("A place is a path, or an instance that has been given a name."));
  case FG_PARAMETER_TRIGGER:
    return new_text_field(FG_TEXT_WHOLE, source);
  case FG_PARAMETER_NAMES:
    return g_object_new(FG_TYPE_TEXT_FIELD, NULL);
  case FG_PARAMETER_FLAG:
    return g_object_new(FG_TYPE_FLAG_FIELD, NULL);
  case FG_PARAMETER_PROPERTY:
    return new_choice_field(source, _("To add a property, type a name for it."));
  case FG_PARAMETER_COMMAND:
    return new_choice_field(source, _("To add a command, type a name for it."));
  default:
    return new_choice_field(source, NULL);
  }
}

FgControl *fg_parameter_field_new(FgSite site, const FgParameter *parameter) {
  Source *source = g_memdup2(&(Source){site, *parameter}, sizeof(Source));
  FgControl *field = new_field(source);
  g_object_set_data_full(G_OBJECT(field), "fg-source", source, g_free);
  return field;
}

FgControl *fg_parameter_field_new_for_shortcut(FgSite site, const FgShortcutParameter *parameter) {
  if (parameter->type == FG_PARAMETER_NUMBER || parameter->type == FG_PARAMETER_PROPERTY) {
    FgTextField *field = g_object_new(FG_TYPE_TEXT_FIELD, NULL);
    fg_text_field_set_placeholder(field, parameter->fallback);
    return FG_CONTROL(field);
  }
  return fg_parameter_field_new(site, &(FgParameter){parameter->name, parameter->label, parameter->type,
                                                     .fallback = parameter->fallback,
                                                     .choices = parameter->choices});
}

gboolean fg_parameter_is_list(const FgParameter *parameter) {
  return parameter->type == FG_PARAMETER_NAMES || parameter->type == FG_PARAMETER_VALUES ||
         parameter->type == FG_PARAMETER_STARTING_VALUES;
}

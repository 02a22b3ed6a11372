#include "reference.h"

#include "engine/cartridge.h"
#include "engine/declare.h"
#include "model/shortcut.h"

static const char *const type_names[] = {
    [FG_PARAMETER_VALUE] = "any value",
    [FG_PARAMETER_NUMBER] = "number",
    [FG_PARAMETER_FLAG] = "true or false",
    [FG_PARAMETER_CHOICE] = NULL,
    [FG_PARAMETER_PROPERTY] = "property",
    [FG_PARAMETER_TEMPLATE] = "text",
    [FG_PARAMETER_COLOR] = "color",
    [FG_PARAMETER_ACTOR] = "actor",
    [FG_PARAMETER_KIND] = "actor or group",
    [FG_PARAMETER_SCENE] = "scene",
    [FG_PARAMETER_PICTURE] = "picture",
    [FG_PARAMETER_SOUND] = "sound",
    [FG_PARAMETER_STATE] = "state",
    [FG_PARAMETER_PLACE] = "path or named instance",
    [FG_PARAMETER_SCRIPT] = "script",
    [FG_PARAMETER_CODE] = "lines of Lua",
    [FG_PARAMETER_COMMAND] = "command",
    [FG_PARAMETER_TRIGGER] = "trigger",
    [FG_PARAMETER_NAMES] = "list of names",
    [FG_PARAMETER_VALUES] = "list of values",
    [FG_PARAMETER_STARTING_VALUES] = "values by property",
};

/* Keeps Markdown from taking any of it for markup. */
static void add_words(GString *page, const char *text) {
  for (; *text; text++) {
    if (strchr("|*<[`\\", *text))
      g_string_append_c(page, '\\');
    g_string_append_c(page, *text);
  }
}

static void add_parameter(GString *page, const FgParameter *parameter, const char *unit) {
  const char *type = type_names[parameter->type];
  g_string_append_printf(page, "`%s` ", parameter->name);
  add_words(page, parameter->label);
  g_string_append_printf(page, ": %s", type ? type : "");
  for (const FgChoice *choice = parameter->choices; choice && choice->name; choice++)
    g_string_append_printf(page, "%s`%s`", type || choice != parameter->choices ? ", " : "", choice->name);
  if (parameter->fallback && *parameter->fallback)
    g_string_append_printf(page, " (`%s`%s%s)", parameter->fallback, *unit ? " " : "", unit);
  else if (!parameter->required)
    g_string_append(page, " (optional)");
}

static void add_help(GString *page, const FgDescriptor *descriptor) {
  add_words(page, descriptor->help);
  if (descriptor->timing)
    add_words(g_string_append_c(page, ' '), descriptor->timing);
  if (descriptor->traits & FG_TRAIT_OFFERS_OTHER)
    g_string_append(page, " Offers `other`.");
  if (descriptor->traits & FG_TRAIT_OFFERS_OLD)
    g_string_append(page, " Offers `old`.");
  if (descriptor->traits & FG_TRAIT_NEEDS_INSTANCE)
    g_string_append(page, " Not for scenes.");
}

static void add_call(GString *page, const FgDescriptor *descriptor) {
  g_string_append_printf(page, "| **%s**<br>`%s` | ", descriptor->label, descriptor->name);
  add_help(page, descriptor);
  g_string_append(page, " | ");
  for (const FgParameter *parameter = descriptor->parameters; parameter->name; parameter++)
    add_parameter(g_string_append(page, parameter == descriptor->parameters ? "" : "<br>"), parameter, "");
  g_string_append(page, " |\n");
}

static void add_function(GString *page, const FgDescriptor *descriptor) {
  g_string_append_printf(page, "| `%s(", descriptor->name);
  for (const FgParameter *parameter = descriptor->parameters; parameter->name; parameter++)
    g_string_append_printf(page, parameter->required ? "%s%s" : "%s[%s]",
                           parameter == descriptor->parameters ? "" : ", ", parameter->name);
  g_string_append(page, descriptor->traits & FG_TRAIT_VARIADIC ? ", ...)` | " : ")` | ");
  add_help(page, descriptor);
  g_string_append(page, " |\n");
}

static void add_category(GPtrArray *categories, const char *category) {
  if (!g_ptr_array_find_with_equal_func(categories, category, g_str_equal, NULL))
    g_ptr_array_add(categories, (gpointer)category);
}

#define CALL_TABLE "| Name | What it does | Parameters |\n| --- | --- | --- |\n"

static void add_role(GString *page, FgRole role, const char *title) {
  g_autoptr(GPtrArray) categories = g_ptr_array_new();
  for (uint32_t i = 0; i < fg_descriptor_count(role); i++)
    add_category(categories, fg_descriptor_at(role, i)->category);
  g_string_append_printf(page, "\n## %s\n", title);
  FG_EACH (char, category, categories) {
    g_string_append_printf(page, "\n### %s\n\n%s", category,
                           role == FG_ROLE_FUNCTION ? "| Function | Gives |\n| --- | --- |\n" : CALL_TABLE);
    for (uint32_t i = 0; i < fg_descriptor_count(role); i++)
      if (g_str_equal(fg_descriptor_at(role, i)->category, category))
        (role == FG_ROLE_FUNCTION ? add_function : add_call)(page, fg_descriptor_at(role, i));
  }
}

static void add_builtins(GString *page) {
  g_string_append(
      page, "\n## Built-in properties\n\nEvery instance has these. A scene has `Width` and `Height`.\n\n"
            "| Property | Meaning | Starts as |\n| --- | --- | --- |\n");
  for (int i = 0; i < FG_BUILTIN_COUNT; i++) {
    g_string_append_printf(page, "| `%s` | ", fg_builtins[i].name);
    add_words(page, fg_builtins[i].help);
    if (i <= FG_HEIGHT || i == FG_STATE)
      g_string_append(page, " | as placed |\n");
    else if (i >= FG_FIRST_TEXT_BUILTIN)
      g_string_append(page, " | empty |\n");
    else
      g_string_append_printf(page, " | %g |\n", fg_builtins[i].start);
  }
}

static void add_script_functions(GString *page) {
  g_string_append(
      page, "\n## Script functions\n\n[Scripts](scripting.md) have these, and every action and function "
            "above: `change_scene` is `ChangeScene()`.\n\n| Function | What it does |\n| --- | --- |\n");
  const FgScriptFunction *function = NULL;
  for (uint32_t i = 0; (function = fg_script_function_at(i)); i++) {
    g_string_append_printf(page, "| `%s(%s)` | ", function->name, function->parameters);
    add_words(page, function->help);
    g_string_append(page, " |\n");
  }
}

static void add_shortcut(GString *page, const FgShortcut *shortcut) {
  g_string_append_printf(page, "| **%s**<br>`%s` | ", shortcut->label, shortcut->name);
  add_words(page, shortcut->description);
  g_string_append(page, " | ");
  FG_EACH (FgShortcutParameter, parameter, shortcut->parameters)
    add_parameter(g_string_append(page, parameter == shortcut->parameters->pdata[0] ? "" : "<br>"),
                  &(FgParameter){parameter->name, parameter->label, parameter->type,
                                 .fallback = parameter->fallback, .choices = parameter->choices},
                  parameter->unit);
  g_string_append(page, " |\n");
}

static void add_shortcuts(GString *page) {
  const GPtrArray *shortcuts = fg_shortcuts();
  g_autoptr(GPtrArray) categories = g_ptr_array_new();
  FG_EACH (FgShortcut, shortcut, shortcuts)
    add_category(categories, shortcut->category);
  g_string_append(
      page, "\n## Shortcuts\n\n[Shortcuts](shortcuts.md) says how to add them, and which keys they use.\n");
  FG_EACH (char, category, categories) {
    g_string_append_printf(page, "\n### %s\n\n" CALL_TABLE, category);
    FG_EACH (FgShortcut, shortcut, shortcuts)
      if (g_str_equal(shortcut->category, category))
        add_shortcut(page, shortcut);
  }
}

char *fg_reference_new(void) {
  GString *page = g_string_new(
      "<!-- Do not edit. `ninja -C _build reference` writes this from the descriptors and data/shortcuts. "
      "-->\n"
      "# Reference\n\n"
      "[Events](#events) · [Filters](#filters) · [Actions](#actions) · [Functions](#functions) ·\n"
      "[Built-in properties](#built-in-properties) · [Script functions](#script-functions) · "
      "[Shortcuts](#shortcuts)\n\n"
      "Names in `code` are those of the [text form](format.md). A parameter’s default is in brackets.\n");
  add_role(page, FG_ROLE_EVENT, "Events");
  add_role(page, FG_ROLE_FILTER, "Filters");
  add_role(page, FG_ROLE_ACTION, "Actions");
  add_role(page, FG_ROLE_FUNCTION, "Functions");
  add_builtins(page);
  add_script_functions(page);
  add_shortcuts(page);
  return g_string_free(page, FALSE);
}

#include "launch/headless.h"

#include "engine/engine.h"
#include "launch/input-file.h"
#include "model/file.h"
#include "model/text/json.h"
#include "paint/screenshot.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

enum { FLUSH_BYTES = 65536 };

/* The items of the state's "log" and "errors", as JSON. */
typedef struct {
  GString *log, *errors;
} Journal;

static void append_member(GString *out, const char *before, const char *text) {
  g_autofree char *valid = g_utf8_validate(text, -1, NULL) ? NULL : g_utf8_make_valid(text, -1);
  g_string_append(out, before);
  fg_json_append_string(out, valid ? valid : text);
}

static void begin_entry(GString *list, uint32_t frame) {
  g_string_append_printf(list, "%s\n  {\"frame\": %u", list->len > 0 ? "," : "", frame);
}

static void note_log(void *data, uint32_t frame, const char *text) {
  GString *log = ((Journal *)data)->log;
  begin_entry(log, frame);
  append_member(log, ", \"text\": ", text);
  g_string_append_c(log, '}');
}

static void note_error(void *data, const FgGameError *error) {
  GString *errors = ((Journal *)data)->errors;
  begin_entry(errors, error->frame);
  append_member(errors, ", \"where\": ", error->where);
  append_member(errors, ", \"message\": ", error->message);
  g_string_append_c(errors, '}');
  fg_complain(_("error: %s, frame %u: %s"), error->where, error->frame, error->message);
}

/* A state can hold millions of values, so it is printed as it is inspected. */
typedef struct {
  GString *out;
  guint instances, properties;
} Printer;

static void flush(GString *out) {
  (void)fwrite(out->str, 1, out->len, stdout);
  g_string_truncate(out, 0);
}

static void print_instance(void *data, const char *actor, const char *name) {
  Printer *printer = data;
  g_string_append(printer->out, printer->instances++ == 0 ? "},\n \"instances\": [" : "}},");
  append_member(printer->out, "\n  {\"actor\": ", actor);
  if (name)
    append_member(printer->out, ", \"name\": ", name);
  g_string_append(printer->out, ", \"properties\": {");
  printer->properties = 0;
  if (printer->out->len > FLUSH_BYTES)
    flush(printer->out);
}

static void append_reading(GString *out, const FgReading *value) {
  if (value->items) {
    g_string_append_c(out, '[');
    for (uint32_t i = 0; i < value->count; i++)
      append_reading(g_string_append(out, i ? ", " : ""), &value->items[i]);
    g_string_append_c(out, ']');
  } else if (value->text) {
    append_member(out, "", value->text);
  } else {
    fg_json_append_number(out, value->number);
  }
}

static void print_property(void *data, const char *name, FgReading value) {
  Printer *printer = data;
  append_member(printer->out, printer->properties++ == 0 ? "" : ", ", name);
  append_reading(g_string_append(printer->out, ": "), &value);
}

static void print_state(const FgWorld *world, const Journal *journal) {
  g_autoptr(GString) out = g_string_new(NULL);
  g_string_printf(out, "{\"frame\": %u", fg_world_frame(world));
  append_member(out, ", \"scene\": ", fg_world_scene_name(world));
  g_string_append_printf(out, ", \"hash\": \"%016" G_GINT64_MODIFIER "x\",\n \"game\": {",
                         (guint64)fg_world_hash(world));
  Printer printer = {out};
  fg_world_inspect(world, &(FgInspector){&printer, print_instance, print_property});
  g_string_append(out, printer.instances == 0 ? "},\n \"instances\": []" : "}}]");
  g_string_append_printf(out, ",\n \"log\": [%s],\n \"errors\": [%s]}\n", journal->log->str,
                         journal->errors->str);
  flush(out);
}

gboolean fg_headless_save_screenshot(const FgCartridge *cartridge, const FgDrawList *list, const char *path) {
  g_autoptr(GError) error = NULL;
  fg_paint_screenshot(cartridge, list, path, &error);
  if (error && error->domain == G_FILE_ERROR && error->code != G_FILE_ERROR_NOMEM) {
    g_autoptr(GError) failure = g_steal_pointer(&error);
    fg_file_fail_to_write(&error, path, fg_file_error_cause(failure));
  }
  return fg_report_error(error) == FG_EXIT_DONE;
}

static gboolean take_screenshot(const FgCartridge *cartridge, const FgWorld *world, const char *path) {
  FgDrawList list = {0};
  fg_world_draw(world, &list);
  gboolean is_saved = fg_headless_save_screenshot(cartridge, &list, path);
  fg_draw_list_clear(&list);
  return is_saved;
}

gboolean fg_headless_check_screenshot_path(const char *path, GError **error) {
  return !path || !fg_file_has_content(path) || fg_file_starts_with(path, "\x89PNG") ||
         fg_file_fail(error, FG_ERROR_EXISTS,
                      _("“%s” already exists and is not a PNG picture, so it was not replaced."), path);
}

FgExitStatus fg_headless_run(GBytes *bytes, FgId scene, const FgRunOptions *options) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgInputFile) input = options->input_path ? fg_input_file_read(options->input_path, &error) : NULL;
  if (error || !fg_headless_check_screenshot_path(options->screenshot_path, &error))
    return fg_report_error(error);
  g_autoptr(GString) log = g_string_new(NULL);
  g_autoptr(GString) errors = g_string_new(NULL);
  Journal journal = {log, errors};
  FgHost host = {&journal, note_log, note_error};
  FgCartridge *cartridge = fg_cartridge_open(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  FgWorld *world = fg_world_new(cartridge, options->seed, scene, &host);
  fg_input_file_play(input, world, options->frames, NULL);
  print_state(world, &journal);
  gboolean pictured =
      !options->screenshot_path || take_screenshot(cartridge, world, options->screenshot_path);
  fg_world_free(world);
  fg_cartridge_free(cartridge);
  return pictured && errors->len == 0 ? FG_EXIT_DONE : FG_EXIT_FAULT;
}

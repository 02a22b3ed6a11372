/* Writes cartridges of a game that differ in a value, a picture, a sound and a script.
 *
 *   write-versions GAME FOLDER */
#include "model/compile.h"
#include "model/media.h"
#include "model/text/folder.h"

static void write_version(const FgProject *project, const char *folder, const char *name) {
  g_autoptr(GPtrArray) problems = fg_problems_new();
  g_autoptr(GBytes) bytes = fg_compile(project, FG_COMPILE_WITH_MEDIA, problems);
  g_autofree char *path = g_strdup_printf("%s/%s.cartridge", folder, name);
  g_assert_nonnull(bytes);
  g_assert_true(
      g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), NULL));
}

int main(int argc, char **argv) {
  g_autoptr(FgProject) project = fg_folder_read(argv[1], NULL);
  FgOwner *dot = project->actors->pdata[0];
  write_version(project, argv[2], "plain");
  fg_properties_set(project, dot->properties, "VX", NULL, 5);
  write_version(project, argv[2], "value");
  dot->width *= 2; /* so its picture is drawn anew */
  write_version(project, argv[2], "picture");

  FgScript *script = fg_record_new(project, FG_RECORD_SCRIPT);
  FgLink *attachment = fg_record_new(project, FG_RECORD_ATTACHMENT);
  fg_set_text(&script->name, "Noisy");
  fg_set_text(&script->source, "function trg_tick() PlaySound('Blip') print(Frame()) end");
  attachment->target = script->record.id;
  g_ptr_array_add(project->scripts, script);
  g_ptr_array_add(dot->scripts, attachment);
  fg_media_add_stock(project, FG_RECORD_SOUND, "Blip");
  write_version(project, argv[2], "script");
  return 0;
}

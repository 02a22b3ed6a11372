#include "player/join.h"

#include "launch/input-file.h"
#include "model/text/json.h"
#include "net/guest.h"
#include "player/play.h"

#include <glib/gi18n-lib.h>

static void wait_beyond(FgGuest *guest, FgVisitState state) {
  while (fg_guest_get_state(guest) <= state)
    g_main_context_iteration(NULL, TRUE);
}

static void play_lines(FgGuest *guest, const FgInputFile *file, guint32 frames) {
  gint64 start = g_get_monotonic_time();
  guint next = 0;
  for (guint32 frame = 1; frame <= frames && fg_guest_get_state(guest) < FG_VISIT_ENDED; frame++) {
    for (; file && next < file->lines->len && g_array_index(file->lines, FgInputLine, next).frame <= frame;
         next++)
      fg_runtime_input(fg_guest_get_runtime(guest), &g_array_index(file->lines, FgInputLine, next).input);
    gint64 wait = start + (gint64)frame * G_USEC_PER_SEC / FG_FRAME_RATE - g_get_monotonic_time();
    g_usleep(MAX(wait, 0));
  }
}

static FgExitStatus print_view(FgGuest *guest, const char *screenshot) {
  g_autoptr(GBytes) bytes = fg_guest_ref_cartridge(guest);
  g_autoptr(FgCartridge) cartridge =
      fg_cartridge_open(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_autoptr(GString) texts = g_string_new(NULL);
  FgDrawList list = {0};
  fg_guest_copy_view(guest, &list);
  for (uint32_t i = 0; i < list.caption_count; i++)
    fg_json_append_string(g_string_append(texts, i ? ", " : ""), list.chars + list.captions[i].text);
  fg_say("{\"player\": %u, \"frame\": %u, \"texts\": [%s]}", fg_guest_get_player(guest), list.frame,
         texts->str);
  gboolean is_pictured = !screenshot || fg_headless_save_screenshot(cartridge, &list, screenshot);
  fg_draw_list_clear(&list);
  return is_pictured ? fg_play_report_ending(guest) : FG_EXIT_FAULT;
}

FgExitStatus fg_join(const char *address, const FgRunOptions *options) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgInputFile) input =
      options && options->input_path ? fg_input_file_read(options->input_path, &error) : NULL;
  if (error || (options && !fg_headless_check_screenshot_path(options->screenshot_path, &error)))
    return fg_report_error(error);
  g_autoptr(FgGuest) guest = fg_guest_new(address, &(FgGuestOptions){.is_headless = options != NULL}, &error);
  if (!guest)
    return fg_report_error(error);
  wait_beyond(guest, options ? FG_VISIT_WAITING : FG_VISIT_CONNECTING);
  if (fg_guest_get_state(guest) > FG_VISIT_ENDED)
    return fg_play_report_ending(guest);
  if (options) {
    play_lines(guest, input, options->frames);
    return print_view(guest, options->screenshot_path);
  }
  return fg_play_as_guest(guest);
}

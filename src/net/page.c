#include "net/page.h"

#include "export/notices.h"
#include "export/web-page.h"
#include "net/wire/visit.h"

#include <glib/gi18n-lib.h>

static GBytes *say(const char *sentence) {
  char *page = g_markup_printf_escaped(
      "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n"
      "<title>Fungo</title>\n<body style=\"margin: 0 24px; height: 100vh; display: grid; place-items: "
      "center; "
      "background: #17141f; color: #fff6e3; font: 17px Cantarell, sans-serif; text-align: "
      "center\">\n<p>%s</p>\n",
      sentence);
  return g_bytes_new_take(page, strlen(page));
}

GBytes *fg_guest_page_make_refusal(void) {
  return say(_(fg_visit_words[FG_VISIT_WRONG_ADDRESS]));
}

GBytes *fg_guest_page_make(void) {
  if (!fg_web_page_can_be_made())
    return say(
        _("The host’s Fungo was built without emscripten, so a browser cannot join. Give this address to "
          "fungo-player instead."));
  const char *words[FG_VISIT_STATE_COUNT + 2] = {N_("Try Again")};
  memcpy(words + 1, fg_visit_words, sizeof fg_visit_words);
  g_autoptr(GBytes) icon = fg_export_own_icon();
  g_autoptr(JsonObject) about = json_object_new();
  json_object_set_string_member(about, "author", "");
  return fg_web_page_make(
      &(FgWebPage){"Fungo", "", "", icon, "image/svg+xml", "guest.js", "guest.css", about, words});
}

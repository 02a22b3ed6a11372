/* Fills in web/page/page.html, for an export and for a host's guests. Its own words are in the present
 * language. */
#pragma once

#include <json-glib/json-glib.h>

#define FG_BLOCK_START(name) "<script type=\"text/plain\" data-fungo=\"" name "\">"

typedef struct {
  const char *title, *author, *byline; /* plain text */
  GBytes *icon;
  const char *icon_type;
  const char *script, *style; /* files of src/web; the style is a further one, or NULL */
  JsonObject *about;          /* it gains the words */
  const char *const *words;   /* further ones to translate, ending with NULL; it may be NULL */
  GBytes *cartridge, *bundle; /* either may be NULL */
} FgWebPage;

/* FALSE in a build that had no emscripten. */
gboolean fg_web_page_can_be_made(void);
GBytes *fg_web_page_make(const FgWebPage *page);

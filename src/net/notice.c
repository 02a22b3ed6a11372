#include "net/notice.h"

#include "engine/draw/parts.h"

#include <math.h>

/* The menu's colors. Sizes are for a window of 960 by 540. */
static const FgColor VEIL = 0x17141fc0, PANEL = 0x272231f2, RIM = 0x554c68ff, LIGHT = 0xfff6e3ff;

void fg_notice_draw(FgDrawList *list, const char *text, bool veils) {
  float width = (float)list->width, height = (float)list->height;
  float unit = fminf(sqrtf(width / 960 * height / 540), width / 560);
  FgSprite panel = {width / 2, height / 2, 520 * unit, 120 * unit, 0, PANEL, .corners = 20 * unit};
  if (veils) {
    fg_draw_sprite(list, (FgSprite){width / 2, height / 2, width, height, 0, VEIL});
  } else {
    panel.y = height - 72 * unit;
    panel.width = fminf(panel.width, (60 + 9.5F * (float)strlen(text)) * unit);
    panel.height = 40 * unit;
  }
  FgSprite rim = panel, words = panel;
  rim.width += 2 * unit;
  rim.height += 2 * unit;
  rim.corners += unit;
  rim.color = RIM;
  words.width -= 40 * unit;
  words.color = LIGHT;
  fg_draw_sprite(list, rim);
  fg_draw_sprite(list, panel);
  fg_draw_text(list, words,
               (FgCaption){.font = FG_NONE,
                           .size = (veils ? 21 : 17) * unit,
                           .style = FG_CAPTION_BOLD | FG_CAPTION_SHRINKS,
                           .shown = FG_NONE,
                           .caret = FG_NONE},
               text);
}

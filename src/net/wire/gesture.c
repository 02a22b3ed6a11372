#include "net/wire/gesture.h"

#include "engine/keys.h"
#include "engine/words.h"
#include "net/wire/protocol.h"

enum { PIXEL = 8, WHOLE_WAY = 1024, LONGEST_TEXT = 1024 };

static const FgInputKind kinds[] = {
    [FG_SAY_DOWN] = FG_INPUT_DOWN,       [FG_SAY_UP] = FG_INPUT_UP,     [FG_SAY_BLUR] = FG_INPUT_BLUR,
    [FG_SAY_POINTER] = FG_INPUT_POINTER, [FG_SAY_AXIS] = FG_INPUT_AXIS, [FG_SAY_TYPE] = FG_INPUT_TYPE,
    [FG_SAY_COMPOSE] = FG_INPUT_COMPOSE,
};

void fg_gesture_write(FgWriter *writer, const FgInput *input) {
  uint32_t message = FG_SAY_DOWN;
  while (message < FG_COUNT(kinds) && kinds[message] != input->kind)
    message++;
  if (message == FG_COUNT(kinds))
    return;
  fg_put_number(writer, message);
  if (message == FG_SAY_DOWN || message == FG_SAY_UP) {
    fg_put_text(writer, fg_key_at(input->code)->name);
  } else if (message == FG_SAY_POINTER) {
    fg_put_signed(writer, fg_to_parts(input->x, PIXEL));
    fg_put_signed(writer, fg_to_parts(input->y, PIXEL));
  } else if (message == FG_SAY_AXIS) {
    fg_put_number(writer, input->code);
    fg_put_signed(writer, fg_to_parts(input->x, WHOLE_WAY));
  } else if (message != FG_SAY_BLUR) {
    size_t length = fg_utf8_clip(input->text, LONGEST_TEXT);
    fg_put_number(writer, (uint32_t)length);
    fg_put_bytes(writer, input->text, length);
  }
}

bool fg_gesture_read(FgReader *reader, FgInput *input, FgTexts *texts) {
  uint32_t message = fg_take_count(reader, FG_COUNT(kinds) - 1);
  reader->failed |= message < FG_SAY_DOWN;
  *input = (FgInput){kinds[message]};
  if (message == FG_SAY_POINTER) {
    input->x = fg_from_parts(fg_take_signed(reader), PIXEL);
    input->y = fg_from_parts(fg_take_signed(reader), PIXEL);
  } else if (message == FG_SAY_AXIS) {
    input->code = fg_take_count(reader, FG_AXIS_COUNT - 1);
    input->x = fg_from_parts(fg_take_signed(reader), WHOLE_WAY);
  } else if (message != FG_SAY_BLUR) {
    uint32_t text = fg_take_text(reader, LONGEST_TEXT, texts);
    if (message == FG_SAY_DOWN || message == FG_SAY_UP)
      input->code = fg_key_from_name(texts->items + text);
    else
      input->text = texts->items + text;
  }
  reader->failed |= reader->left > 0;
  return !reader->failed && input->code != FG_NONE;
}

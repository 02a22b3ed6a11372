#include "net/wire/codec.h"

#include "engine/words.h"

#include <string.h>

void fg_put_number(FgWriter *writer, uint32_t number) {
  for (; number >= 0x80; number >>= 7)
    *FG_PUSH(*writer) = (uint8_t)(number | 0x80);
  *FG_PUSH(*writer) = (uint8_t)number;
}

void fg_put_signed(FgWriter *writer, uint32_t number) {
  fg_put_number(writer, number >> 31 ? ~(number << 1) : number << 1);
}

void fg_put_bytes(FgWriter *writer, const void *bytes, size_t size) {
  if (!size)
    return;
  FG_RESERVE(*writer, writer->count + (uint32_t)size);
  memcpy(writer->items + writer->count, bytes, size);
  writer->count += (uint32_t)size;
}

void fg_put_text(FgWriter *writer, const char *text) {
  fg_put_number(writer, (uint32_t)strlen(text));
  fg_put_bytes(writer, text, strlen(text));
}

void fg_put_record(FgWriter *writer, const uint32_t *before, const uint32_t *after, uint32_t count) {
  uint32_t changed = 0;
  for (uint32_t i = 0; i < count; i++)
    changed |= (uint32_t)(before[i] != after[i]) << i;
  fg_put_number(writer, changed);
  for (uint32_t i = 0; changed; i++, changed >>= 1)
    if (changed & 1)
      fg_put_signed(writer, after[i] - before[i]);
}

uint32_t fg_take_number(FgReader *reader) {
  uint32_t number = 0;
  for (int shift = 0; !reader->failed && reader->left && shift < 32; shift += 7) {
    uint8_t byte = *reader->bytes++;
    reader->left--;
    number |= (uint32_t)(byte & 0x7f) << shift;
    if (byte < 0x80)
      return number;
  }
  reader->failed = true;
  return 0;
}

uint32_t fg_take_count(FgReader *reader, uint32_t most) {
  uint32_t count = fg_take_number(reader);
  reader->failed |= count > most;
  return reader->failed ? 0 : count;
}

uint32_t fg_take_signed(FgReader *reader) {
  uint32_t number = fg_take_number(reader);
  return number & 1 ? ~(number >> 1) : number >> 1;
}

void fg_take_record(FgReader *reader, uint32_t *fields, uint32_t count) {
  for (uint32_t changed = fg_take_number(reader), i = 0; changed; i++, changed >>= 1) {
    uint32_t change = changed & 1 ? fg_take_signed(reader) : 0;
    if (i < count)
      fields[i] += change;
  }
}

uint32_t fg_texts_add(FgTexts *texts, const char *text, size_t length) {
  uint32_t offset = texts->count;
  texts->count += (uint32_t)length + 1;
  FG_RESERVE(*texts, texts->count);
  fg_utf8_copy(texts->items + offset, length, text, length);
  return offset;
}

uint32_t fg_take_text(FgReader *reader, uint32_t most, FgTexts *texts) {
  uint32_t length = fg_take_count(reader, most);
  reader->failed |= length > reader->left;
  if (reader->failed)
    return fg_texts_add(texts, "", 0);
  reader->bytes += length;
  reader->left -= length;
  return fg_texts_add(texts, (const char *)reader->bytes - length, length);
}

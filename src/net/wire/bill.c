#include "net/wire/bill.h"

#include "engine/maths.h"
#include "engine/words.h"
#include "menu/controls.h"
#include "net/wire/protocol.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_TEXT = 2048, BLANK_WIDTH = 960, BLANK_HEIGHT = 540 };
enum { GAME_WIDTH, GAME_HEIGHT, GAME_READS_STICK, GAME_PICTURES, GAME_SOUNDS, GAME_FONTS, GAME_FIELDS };
enum { FILE_NUMBER, FILE_WIDTH, FILE_HEIGHT, FILE_FIELDS };
enum { TAG_NAME, TAG_DESCRIPTION, TAG_SCRIPT, TAG_KEY, TAG_EVENT, TAG_MODIFIERS, TAG_COMMAND, TAG_FIELDS };

static const uint32_t NOTHING[GAME_FIELDS];

uint32_t fg_bill_file_count(const FgCartridge *cartridge) {
  return cartridge->header.counts.assets + cartridge->header.counts.sounds + cartridge->header.counts.fonts;
}

const FgCompiledAsset *fg_bill_file(const FgCartridge *cartridge, uint32_t index) {
  uint32_t pictures = cartridge->header.counts.assets, sounds = cartridge->header.counts.sounds;
  return index < pictures            ? &cartridge->assets[index]
         : index < pictures + sounds ? &cartridge->sounds[index - pictures]
                                     : &cartridge->fonts[index - pictures - sounds];
}

void fg_bill_write(FgWriter *writer, const FgCartridge *cartridge, const uint32_t *files) {
  const FgCartridgeHeader *header = &cartridge->header;
  const FgString texts[] = {header->title, header->author, header->sources};
  const uint32_t game[] = {header->window_width,  header->window_height, fg_controls_read_stick(cartridge),
                           header->counts.assets, header->counts.sounds, header->counts.fonts};
  fg_put_record(writer, NOTHING, game, GAME_FIELDS);
  for (size_t i = 0; i < FG_COUNT(texts); i++) {
    char text[LONGEST_TEXT + 1];
    const char *whole = fg_cartridge_string(cartridge, texts[i]);
    fg_utf8_copy(text, LONGEST_TEXT, whole, strlen(whole));
    fg_put_text(writer, text);
  }
  for (uint32_t i = 0; i < fg_bill_file_count(cartridge); i++) {
    const FgCompiledAsset *file = fg_bill_file(cartridge, i);
    fg_put_record(writer, NOTHING, (uint32_t[]){files[i], file->width, file->height}, FILE_FIELDS);
  }
}

typedef struct {
  FgCartridgeHeader header;
  FgTexts chars;
  FG_ARRAY(FgCompiledRow) rows;
  FG_ARRAY(FgCompiledAsset) files;
} Draft;

static uint32_t read_modifiers(const char *text) {
  uint32_t modifiers = 0;
  for (uint32_t bit = 0; fg_modifier_names[bit].name; bit++)
    modifiers |= strstr(text, fg_modifier_names[bit].name) ? 1U << bit : 0;
  return modifiers;
}

/* The command is last, so it may hold bars. */
static void add_row(Draft *draft, const char *tag) {
  FgString fields[TAG_FIELDS] = {fg_texts_add(&draft->chars, tag, strlen(tag))};
  char *chars = draft->chars.items;
  for (int i = 1; i < TAG_FIELDS; i++) {
    char *bar = strchr(chars + fields[i - 1], '|');
    if (!bar)
      return;
    *bar = '\0';
    fields[i] = (FgString)(bar + 1 - chars);
  }
  FgCompiledRow row = {fg_key_from_name(chars + fields[TAG_KEY]),
                       fg_choice_index(fg_key_events, chars + fields[TAG_EVENT]),
                       read_modifiers(chars + fields[TAG_MODIFIERS]),
                       1,
                       fields[TAG_COMMAND],
                       fields[chars[fields[TAG_DESCRIPTION]] ? TAG_DESCRIPTION : TAG_COMMAND]};
  if (!strcmp(chars + fields[TAG_NAME], "[W_INPUT]") && row.key != FG_NONE && row.event != FG_NONE)
    *FG_PUSH(draft->rows) = row;
}

static uint32_t side_of(uint32_t pixels) {
  return (uint32_t)fg_clamp(pixels, 1, FG_MAX_PICTURE_SIDE);
}

static void add_file(Draft *draft, FgReader *reader) {
  uint32_t fields[FILE_FIELDS] = {0};
  char name[FG_NUMBER_TEXT_SIZE];
  fg_take_record(reader, fields, FILE_FIELDS);
  uint32_t length = fg_number_format(fields[FILE_NUMBER], name);
  *FG_PUSH(draft->files) =
      (FgCompiledAsset){fields[FILE_NUMBER], fg_texts_add(&draft->chars, name, length),
                        .width = side_of(fields[FILE_WIDTH]), .height = side_of(fields[FILE_HEIGHT])};
}

static void put_table(FgWriter *bytes, const void *table, size_t size) {
  fg_put_bytes(bytes, table, size);
  fg_put_bytes(bytes, NOTHING, (8 - size % 8) % 8);
}

static FgBill finish(Draft *draft) {
  FgBill bill = {0};
  FG_RESERVE(draft->files, 1);
  FgCartridge parts = {draft->header, .chars = draft->chars.items, .rows = draft->rows.items};
  parts.header.magic = FG_CARTRIDGE_MAGIC;
  parts.header.counts.chars = draft->chars.count;
  parts.header.counts.rows = draft->rows.count;
  parts.assets = draft->files.items;
  parts.sounds = parts.assets + parts.header.counts.assets;
  parts.fonts = parts.sounds + parts.header.counts.sounds;
  put_table(&bill.bytes, &parts.header, sizeof parts.header);
#define PUT(Type, name) put_table(&bill.bytes, parts.name, parts.header.counts.name * sizeof(Type));
  FG_CARTRIDGE_TABLES(PUT)
#undef PUT
  bill.cartridge = fg_cartridge_open(bill.bytes.items, bill.bytes.count);
  free(draft->chars.items);
  free(draft->rows.items);
  free(draft->files.items);
  return bill;
}

FgBill fg_bill_read(FgReader *reader, const FgTexts *tags) {
  Draft draft = {0};
  uint32_t game[GAME_FIELDS] = {0};
  fg_texts_add(&draft.chars, "", 0);
  fg_take_record(reader, game, GAME_FIELDS);
  draft.header.window_width = side_of(game[GAME_WIDTH]);
  draft.header.window_height = side_of(game[GAME_HEIGHT]);
  draft.header.title = fg_take_text(reader, LONGEST_TEXT, &draft.chars);
  draft.header.author = fg_take_text(reader, LONGEST_TEXT, &draft.chars);
  draft.header.sources = fg_take_text(reader, LONGEST_TEXT, &draft.chars);
  reader->failed |= game[GAME_PICTURES] > FG_MAX_FILES || game[GAME_SOUNDS] > FG_MAX_FILES ||
                    game[GAME_FONTS] > FG_MAX_FILES;
  if (!reader->failed) {
    draft.header.counts.assets = game[GAME_PICTURES];
    draft.header.counts.sounds = game[GAME_SOUNDS];
    draft.header.counts.fonts = game[GAME_FONTS];
    while (draft.files.count < game[GAME_PICTURES] + game[GAME_SOUNDS] + game[GAME_FONTS])
      add_file(&draft, reader);
  }
  for (uint32_t at = 0; at < tags->count; at += (uint32_t)strlen(tags->items + at) + 1)
    add_row(&draft, tags->items + at);
  FgBill bill = finish(&draft);
  bill.reads_stick = game[GAME_READS_STICK];
  return bill;
}

FgBill fg_bill_blank(void) {
  Draft draft = {{.window_width = BLANK_WIDTH, .window_height = BLANK_HEIGHT}};
  fg_texts_add(&draft.chars, "", 0);
  return finish(&draft);
}

void fg_bill_clear(FgBill *bill) {
  free(bill->bytes.items);
  fg_cartridge_free(bill->cartridge);
  *bill = (FgBill){0};
}

/* All that a guest is told of a game: its title and size, the numbers of its files, and its [W_INPUT] tags.
 * The guest makes a cartridge of that for its menu and its painter. It never gets the host's. */
#pragma once

#include "engine/cartridge.h"
#include "net/wire/codec.h"

/* `files` has a number for each picture, then for each sound, and then for each font. */
void fg_bill_write(FgWriter *writer, const FgCartridge *cartridge, const uint32_t *files);

/* Starts zeroed. */
typedef struct {
  FgWriter bytes;         /* of the cartridge */
  FgCartridge *cartridge; /* only rows, and files with no bytes. A file's id and name are its number. */
  bool reads_stick;
} FgBill;

void fg_bill_clear(FgBill *bill);

/* `tags` holds one text after another. One that names no row is skipped. */
FgBill fg_bill_read(FgReader *reader, const FgTexts *tags);

/* The bill of no game. */
FgBill fg_bill_blank(void);

/* The pictures, the sounds and the fonts, as one list. */
uint32_t fg_bill_file_count(const FgCartridge *cartridge);
const FgCompiledAsset *fg_bill_file(const FgCartridge *cartridge, uint32_t index);

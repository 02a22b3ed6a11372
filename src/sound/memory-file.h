/* Lets libsndfile read and write bytes in memory. The FgMemoryFile must outlast the SNDFILE. */
#pragma once

#include <glib.h>
#include <sndfile.h>

typedef struct {
  const guint8 *bytes;
  sf_count_t size, at;
  GByteArray *written;
} FgMemoryFile;

SNDFILE *fg_memory_file_read(FgMemoryFile *memory, GBytes *bytes, SF_INFO *info);
SNDFILE *fg_memory_file_write(FgMemoryFile *memory, GByteArray *into, SF_INFO *info);

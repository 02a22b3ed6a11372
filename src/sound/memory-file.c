#include "sound/memory-file.h"

static sf_count_t get_size(void *memory) {
  return ((FgMemoryFile *)memory)->size;
}

static sf_count_t tell(void *memory) {
  return ((FgMemoryFile *)memory)->at;
}

static sf_count_t seek(sf_count_t offset, int whence, void *data) {
  FgMemoryFile *memory = data;
  sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? memory->at : memory->size;
  memory->at = from + CLAMP(offset, -from, memory->size - from);
  return memory->at;
}

static sf_count_t read_bytes(void *into, sf_count_t wanted, void *data) {
  FgMemoryFile *memory = data;
  sf_count_t count = CLAMP(wanted, 0, memory->size - memory->at);
  if (count > 0)
    memcpy(into, memory->bytes + memory->at, (size_t)count);
  memory->at += count;
  return count;
}

static sf_count_t write_bytes(const void *from, sf_count_t count, void *data) {
  FgMemoryFile *memory = data;
  if (count <= 0)
    return 0;
  memory->size = MAX(memory->size, memory->at + count);
  memory->bytes = g_byte_array_set_size(memory->written, (guint)memory->size)->data;
  memcpy(memory->written->data + memory->at, from, (size_t)count);
  memory->at += count;
  return count;
}

SNDFILE *fg_memory_file_read(FgMemoryFile *memory, GBytes *bytes, SF_INFO *info) {
  *memory = (FgMemoryFile){g_bytes_get_data(bytes, NULL), (sf_count_t)g_bytes_get_size(bytes)};
  return sf_open_virtual(&(SF_VIRTUAL_IO){get_size, seek, read_bytes, NULL, tell}, SFM_READ, info, memory);
}

SNDFILE *fg_memory_file_write(FgMemoryFile *memory, GByteArray *into, SF_INFO *info) {
  *memory = (FgMemoryFile){.written = into};
  return sf_open_virtual(&(SF_VIRTUAL_IO){get_size, seek, read_bytes, write_bytes, tell}, SFM_WRITE, info,
                         memory);
}

#include "faulty-disk.h"

#include <sqlite3.h>

/* A database and a journal have different methods. */
enum { MAX_METHODS = 4 };

typedef struct {
  sqlite3_io_methods faulty;
  const sqlite3_io_methods *real;
} Methods;

static struct {
  sqlite3_vfs faulty, *real;
  Methods methods[MAX_METHODS];
  FgFault fault;
  guint failing, count;
} disk;

static gboolean fails(gboolean is_write) {
  disk.count++;
  gboolean goes_on = disk.fault == FG_FAULT_LASTING || (disk.fault == FG_FAULT_FULL && is_write);
  return disk.failing && (disk.count == disk.failing || (disk.count > disk.failing && goes_on));
}

static const sqlite3_io_methods *real_methods(sqlite3_file *file) {
  return ((const Methods *)file->pMethods)->real;
}

static int write_bytes(sqlite3_file *file, const void *bytes, int size, sqlite3_int64 offset) {
  if (!fails(TRUE))
    return real_methods(file)->xWrite(file, bytes, size, offset);
  if (disk.count == disk.failing && size > 1)
    real_methods(file)->xWrite(file, bytes, size / 2, offset);
  return disk.fault == FG_FAULT_FULL ? SQLITE_FULL : SQLITE_IOERR_WRITE;
}

/* No power is cut here, so there is no need to wait for the real disk. */
static int sync_file(sqlite3_file *file, int flags) {
  return fails(FALSE) ? SQLITE_IOERR_FSYNC : SQLITE_OK;
}

static int truncate_file(sqlite3_file *file, sqlite3_int64 size) {
  return fails(FALSE) ? SQLITE_IOERR_TRUNCATE : real_methods(file)->xTruncate(file, size);
}

static int delete_file(sqlite3_vfs *vfs, const char *path, int syncs_folder) {
  return fails(FALSE) ? SQLITE_IOERR_DELETE : disk.real->xDelete(disk.real, path, syncs_folder);
}

static int open_file(sqlite3_vfs *vfs, const char *path, sqlite3_file *file, int flags, int *given_flags) {
  int status = disk.real->xOpen(disk.real, path, file, flags, given_flags);
  if (!file->pMethods)
    return status;
  Methods *methods = disk.methods;
  while (methods->real && methods->real != file->pMethods)
    methods++;
  g_assert_cmpint(methods - disk.methods, <, MAX_METHODS - 1);
  *methods = (Methods){*file->pMethods, file->pMethods};
  methods->faulty.xWrite = write_bytes;
  methods->faulty.xSync = sync_file;
  methods->faulty.xTruncate = truncate_file;
  file->pMethods = &methods->faulty;
  return status;
}

void fg_faulty_disk_install(void) {
  disk.real = sqlite3_vfs_find(NULL);
  disk.faulty = *disk.real;
  disk.faulty.zName = "faulty";
  disk.faulty.xOpen = open_file;
  disk.faulty.xDelete = delete_file;
  g_assert_cmpint(sqlite3_vfs_register(&disk.faulty, TRUE), ==, SQLITE_OK);
}

void fg_faulty_disk_arm(FgFault fault, guint operation) {
  disk.fault = fault;
  disk.failing = operation;
  disk.count = 0;
}

guint fg_faulty_disk_mend(void) {
  disk.failing = 0;
  return disk.count;
}

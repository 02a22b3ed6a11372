/* A SQLite VFS that makes a chosen write, sync, truncation or deletion fail. */
#pragma once

#include <glib.h>

typedef enum {
  FG_FAULT_ONCE,    /* an I/O error, after which the disk works again */
  FG_FAULT_FULL,    /* from then on, no write succeeds */
  FG_FAULT_LASTING, /* from then on, nothing does */
  FG_FAULT_COUNT,
} FgFault;

/* Makes it the default for every connection that is opened later. */
void fg_faulty_disk_install(void);
/* Operations count from 1, and with 0 none fails. A write that fails writes half of its bytes. */
void fg_faulty_disk_arm(FgFault fault, guint operation);
/* Ends that, and gives how many operations there were. */
guint fg_faulty_disk_mend(void);

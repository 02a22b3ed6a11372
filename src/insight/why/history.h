/* Follows one property through a replay, to tell how it came by its value. */
#pragma once

#include "insight/why/witness.h"

typedef struct {
  FgSerial who;
  char *property;
  guint64 moment;    /* the witness's, up to which it is followed */
  gboolean is_aside; /* it is worth telling only if it has changed */
} FgLead;

/* Sentences that call the property “it”, or NULL if it was never there. `home` is as for fg_cause_name(). */
char *fg_history_tell(const FgInquiry *inquiry, const FgLead *lead, FgId home);

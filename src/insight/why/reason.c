#include "insight/why/reason.h"

FgReason fg_reason_new(FgProgressMade got, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  FgReason reason = {got, g_strdup_vprintf(format, arguments)};
  va_end(arguments);
  return reason;
}

void fg_reason_clear(FgReason *reason) {
  g_free(reason->text);
  g_free(reason->lead.property);
  g_free(reason->topic);
  *reason = (FgReason){0};
}

void fg_reason_lead_to(FgReason *reason, const FgWitness *witness, const FgContext *context,
                       FgOperand property) {
  FgSetting setting = fg_witness_get_setting(witness, context->self, context->rule);
  g_autofree char *name = fg_naming_property(&setting, property);
  guint32 slot = property.form == FG_SCOPE_OWN     ? context->self
                 : property.form == FG_SCOPE_SCENE ? FG_SCENE_SLOT
                                                   : context->other;
  reason->lead = (FgLead){property.form == FG_SCOPE_GAME ? FG_GAME : fg_handle(context->world, slot).serial,
                          g_strdup(strchr(name, '.') ? strchr(name, '.') + 1 : name), witness->moment};
}

/* The part of settings.h that follows from the tables of model/fields.h. No GTK here. */
#pragma once

#include "editor/project/settings.h"
#include "model/fields.h"

/* A field, and the record that has it. */
typedef struct {
  FgRecord *record;
  const FgField *field; /* NULL if the key names none */
} FgFieldSetting;

FgFieldSetting fg_field_setting_find(const FgRecord *record, const char *key);
FgSettingForm fg_field_setting_form(FgFieldSetting setting);
char *fg_field_setting_read(const FgProject *project, FgFieldSetting setting);
gboolean fg_field_setting_write(const FgProject *project, FgFieldSetting setting, const char *text,
                                GError **error);
void fg_field_setting_offer(const FgProject *project, FgFieldSetting setting, GPtrArray *options);

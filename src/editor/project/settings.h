/* The values of a record as the text that a field shows and takes. A key is a property's name, one of the
 * words below, or # and a column of model/fields.c: "#corners", or "#label.size" for a child's. */
#pragma once

#include "model/project.h"

#define FG_SETTING_NAME "@name" /* for the project, its title */
#define FG_SETTING_X "@x"
#define FG_SETTING_Y "@y"
#define FG_SETTING_WIDTH "@width" /* for the project, its window's */
#define FG_SETTING_HEIGHT "@height"

typedef enum {
  FG_SETTING_TYPED,
  FG_SETTING_FLAG,   /* "true" or "false" */
  FG_SETTING_COLOR,  /* empty for none */
  FG_SETTING_CHOICE, /* the value of one of its options */
  FG_SETTING_EXPRESSION,
  FG_SETTING_TEMPLATE,
  FG_SETTING_LINES, /* an item to a line */
} FgSettingForm;

FgSettingForm fg_setting_form(const FgProject *project, const FgRecord *record, const char *key);
/* An array of FgOption: the choices, or the names that an expression can use. */
GPtrArray *fg_setting_options(FgProject *project, const FgRecord *record, const char *key);
/* What is wrong with a stored expression or template, or NULL. */
char *fg_setting_explain(const FgProject *project, const FgRecord *record, const char *key);

/* NULL if the record has no such setting. */
char *fg_setting_read(const FgProject *project, const FgRecord *record, const char *key);

/* A mistake is refused with a sentence for the author, and nothing changes. */
gboolean fg_setting_write(FgProject *project, FgRecord *record, const char *key, const char *text,
                          GError **error);

/* The property with which the record departs from an inherited value or a built-in default, or NULL. Removing
 * it goes back. */
FgProperty *fg_setting_override(const FgProject *project, const FgRecord *record, const char *key);

typedef enum { FG_HOLDS_NUMBER, FG_HOLDS_TEXT, FG_HOLDS_LIST } FgHolding;

FgHolding fg_property_get_holding(const FgProperty *property);
/* Keeps what it can of the value: a list starts with it, and leaves its first item. */
void fg_property_set_holding(FgProject *project, FgProperty *property, FgHolding holding);

/* Adds a property with a name that the author typed, to the actor if `record` is an instance. */
gboolean fg_setting_declare(FgProject *project, FgRecord *record, const char *name, FgHolding holding,
                            GError **error);

/* The columns of a kind of record, as they follow from its fields: id, position, one column for each list
 * that such a record can stand in, and then its values. */
#pragma once

#include "model/fields.h"

enum { FG_COLUMN_ID, FG_COLUMN_POSITION, FG_COLUMN_FIRST_LIST, FG_MAX_LISTS = 16 };

typedef struct {
  const char *name;
  struct {
    FgRecordKind parent;
    const FgField *field;
  } lists[FG_MAX_LISTS];
  int list_count;
  GPtrArray *columns; /* their names */
} FgTable;

const FgTable *fg_table(FgRecordKind kind);

/* `pattern` with {table} replaced by the table's name, and {columns} by a list with `each` for every column.
 * In `each`, {column} is the column's name and {number} counts from 1. {names} lists the bare names. */
char *fg_table_sql(FgRecordKind kind, const char *pattern, const char *each);

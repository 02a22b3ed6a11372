/* Every kind of record is described once, as a table of fields. Making, copying, freeing and finding records,
 * the text form and the store's rows all follow from it.
 *
 * To add a field: add it to its struct, to its table in fields.c, and as a column in store/schema.sql. */
#pragma once

#include "model/project.h"

typedef enum {
  FG_FIELD_TEXT,      /* char * */
  FG_FIELD_NUMBER,    /* double */
  FG_FIELD_INT,       /* int */
  FG_FIELD_INT64,     /* gint64 */
  FG_FIELD_FLAG,      /* gboolean */
  FG_FIELD_COLOR,     /* FgColor */
  FG_FIELD_CHOICE,    /* an enum that indexes `choices` */
  FG_FIELD_SIDES,     /* FgSides, whose bits `choices` names */
  FG_FIELD_MODIFIERS, /* FgModifiers, likewise */
  FG_FIELD_REFERENCE, /* the FgId of a record of `kind` in one of the project's own lists, or 0 */
  FG_FIELD_BYTES,     /* GBytes *, never NULL */
  FG_FIELD_CHILD,     /* one owned record of `kind` */
  FG_FIELD_CHILDREN,  /* a GPtrArray of owned records of `kind` */
} FgFieldType;

typedef enum {
  /* The text form must give it. A record cannot outlive the target of a required reference. */
  FG_FIELD_REQUIRED = 1 << 0,
  FG_FIELD_NULLABLE = 1 << 1,   /* a text that starts as NULL */
  FG_FIELD_UNIQUE = 1 << 2,     /* a name that, unless empty, no sibling shares in any letter case */
  FG_FIELD_ALWAYS = 1 << 3,     /* written to the text form even while it has its default */
  FG_FIELD_IN_FILES = 1 << 4,   /* the text form keeps each child in a file, in a folder named like the key */
  FG_FIELD_NUMBERS = 1 << 5,    /* a text of numbers between spaces, which the text form has as a list */
  FG_FIELD_LINES = 1 << 6,      /* a text that the text form has as a list of its lines */
  FG_FIELD_EXPRESSION = 1 << 7, /* a text that is an expression, so the text form may give a number */
} FgFieldTraits;

typedef struct {
  /* In the text form, or NULL where the record's kind has a shape of its own. Neighbours with the same key
   * are written as one list, such as [width, height]. */
  const char *key;
  /* In the record's own table. For children, the column of their table that points back at the record. */
  const char *column;
  FgFieldType type;
  size_t offset;
  FgFieldTraits traits;
  double start;            /* the default of anything numeric */
  const char *start_text;  /* the default of a text, if not empty */
  double low, high;        /* the range of a number, unless both are 0 */
  const FgChoice *choices; /* ends with a NULL name */
  FgRecordKind kind;       /* of the children, or of the reference's target */
  FgRole role;             /* of children that are calls */
} FgField;

typedef struct {
  const char *table;
  const char *noun; /* for messages; to be translated */
  size_t size;
  const FgField *fields; /* ends with a NULL column */
} FgRecordType;

extern const FgRecordType fg_record_types[FG_RECORD_KIND_COUNT];

/* Indexed by FgBodyKind, and by the bit's position in FgSides. */
extern const FgChoice fg_body_choices[];
extern const FgChoice fg_edge_choices[];

#define FG_EACH_FIELD(field, kind)                                                                           \
  for (const FgField *field = fg_record_types[kind].fields; (field)->column; (field)++)

/* The field's value in `record`, as an lvalue. */
#define FG_FIELD(Type, record, field) G_STRUCT_MEMBER(Type, record, (field)->offset)

/* Whether the text form writes such a record as just the value of its one field. */
gboolean fg_record_kind_is_bare(FgRecordKind kind);

/* The doubles in a text that has FG_FIELD_NUMBERS, or NULL if it holds anything else; and the way back. */
GArray *fg_numbers_parse(const char *text);
char *fg_numbers_join(const double *numbers, guint count);

gboolean fg_field_has_children(const FgField *field);
/* The records that any field holds: none, one or many. */
FgRecord **fg_field_children(const FgField *field, gconstpointer record, guint *count);

/* For every type but texts, numbers, bytes and children. */
gint64 fg_field_get_integer(const FgField *field, gconstpointer record);
void fg_field_set_integer(const FgField *field, gpointer record, gint64 value);

/* Whether a numeric field can hold `value`. */
gboolean fg_field_accepts(const FgField *field, double value);
/* Whether the record's value is one that the field can hold. References are not followed. */
gboolean fg_field_is_sound(const FgField *field, gconstpointer record);
gboolean fg_field_is_default(const FgField *field, gconstpointer record);

/* These two pass over children. */
gboolean fg_field_equal(const FgField *field, gconstpointer a, gconstpointer b);
void fg_field_copy(const FgField *field, gpointer to, gconstpointer from);

/* The field with that key in the text form, or NULL. */
const FgField *fg_field_find(FgRecordKind kind, const char *key);
/* How many fields, from this one on, share its key. */
guint fg_field_span(const FgField *field);
/* The project's own list of such records. */
GPtrArray *fg_project_list(const FgProject *project, FgRecordKind kind);

/* A record with its defaults and the given id, whose single children are still NULL. */
gpointer fg_record_alloc(FgRecordKind kind, FgId id);
/* A deep copy with the same ids. A whole project can be cloned too. */
gpointer fg_record_clone(gconstpointer record);
/* NULL for a kind that has no name. */
const char *fg_record_name(gconstpointer record);

/* Calls `visit` for `record` and then for everything in it, until that gives TRUE. Gives that record. */
typedef gboolean (*FgRecordVisitor)(FgRecord *record, gpointer data);
gpointer fg_record_walk(gconstpointer record, FgRecordVisitor visit, gpointer data);

/* One line of the console or of the list of problems. */
#pragma once

#include "model/problem.h"

#include <glib-object.h>

typedef enum { FG_REMARK_LOG, FG_REMARK_COMMAND, FG_REMARK_WARNING, FG_REMARK_ERROR } FgRemarkKind;

#define FG_TYPE_REMARK (fg_remark_get_type())
G_DECLARE_FINAL_TYPE(FgRemark, fg_remark, FG, REMARK, GObject)

struct _FgRemark {
  GObject parent_instance;
  FgRemarkKind kind;
  char *place; /* may be empty */
  char *text;
  FgSpot spot;
  FgFix fix;
  guint frame; /* 0 where there is none */
  guint count; /* how often in a row it came */
};

/* A very long text is cut short. */
FgRemark *fg_remark_new(FgRemarkKind kind, const char *place, const char *text, FgSpot spot, guint frame);

FgRemark *fg_remark_of_problem(const FgProblem *problem);

/* Whether both say the same, whenever they came. */
gboolean fg_remark_is_like(const FgRemark *self, const FgRemark *other);

/* What can be done to several rows at once. `item` is as for fg_behavior_list_get_rows(). */
#pragma once

#include "editor/behaviors/behavior-list.h"

void fg_list_copy(FgBehaviorList *list, FgId item);
void fg_list_cut(FgBehaviorList *list, FgId item);
void fg_list_delete(FgBehaviorList *list, FgId item);
void fg_list_duplicate(FgBehaviorList *list, FgId item);
void fg_list_switch_on(FgBehaviorList *list, FgId item);
void fg_list_switch_off(FgBehaviorList *list, FgId item);
/* The rows stay, and no longer belong to a shortcut. */
void fg_list_ungroup(FgBehaviorList *list, FgId item);
/* Below the item, or for 0 at the end. */
void fg_list_paste(FgBehaviorList *list, FgId item, const char *text);

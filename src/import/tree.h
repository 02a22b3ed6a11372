/* XML and JSON files as one kind of tree, so that each reader serves both.
 *
 * An XML element becomes an object in the shape that Tiled's JSON has: its attributes are texts, its children
 * stand in lists, its own text is under FG_TREE_TEXT and its tag under FG_TREE_TAG. */
#pragma once

#include "model/shortcuts/file.h"

#define FG_TREE_TEXT "#text"
#define FG_TREE_TAG "#tag"

/* Whether the file starts like XML or JSON. */
gboolean fg_tree_is_likely(GBytes *data);
/* Entities are refused, and no other file is read. */
JsonObject *fg_tree_parse(GBytes *data, const char *name, GError **error);

/* A number, a flag, or a text that spells one. It is kept within a billion of 0. */
double fg_tree_number(JsonObject *object, const char *key, double fallback);
int fg_tree_int(JsonObject *object, const char *key, int fallback);
/* The object under that key, or the first of the list there. */
JsonObject *fg_tree_child(JsonObject *object, const char *key);

/* Walks the objects of a list, with the same limits as FG_EACH_ELEMENT. */
#define FG_EACH_OBJECT(each, object, key)                                                                    \
  FG_EACH_ELEMENT (each##_node, object, key)                                                                 \
    for (JsonObject * (each) = fg_node_object(each##_node); (each); (each) = NULL)

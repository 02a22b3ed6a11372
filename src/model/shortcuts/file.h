/* Looks into a shortcut's file. What is missing or of another type reads as empty, and so does all of NULL.
 */
#pragma once

#include "model/text/json.h"

static inline JsonObject *fg_node_object(JsonNode *node) {
  return node && JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
}

static inline const char *fg_node_text(JsonNode *node) {
  return fg_json_is_string(node) ? json_node_get_string(node) : "";
}

static inline JsonNode *fg_member(JsonObject *object, const char *key) {
  return object ? json_object_get_member(object, key) : NULL;
}

static inline JsonObject *fg_member_object(JsonObject *object, const char *key) {
  return fg_node_object(fg_member(object, key));
}

static inline const char *fg_member_text(JsonObject *object, const char *key) {
  return fg_node_text(fg_member(object, key));
}

static inline gboolean fg_member_flag(JsonObject *object, const char *key) {
  JsonNode *node = fg_member(object, key);
  return node && fg_json_is_flag(node) && json_node_get_boolean(node);
}

static inline JsonNode *fg_member_element(JsonObject *object, const char *key, guint index) {
  JsonNode *list = fg_member(object, key);
  gboolean has =
      list && JSON_NODE_HOLDS_ARRAY(list) && index < json_array_get_length(json_node_get_array(list));
  return has ? json_array_get_element(json_node_get_array(list), index) : NULL;
}

/* Walks the list that an object has under a key. The body may `continue` or return, but not `break`. */
#define FG_EACH_ELEMENT(node, object, key)                                                                   \
  for (guint node##_at = 0; fg_member_element(object, key, node##_at); node##_at++)                          \
    for (JsonNode * (node) = fg_member_element(object, key, node##_at); (node); (node) = NULL)

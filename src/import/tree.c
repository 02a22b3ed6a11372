#include "import/tree.h"

#include "engine/basics.h"
#include "model/file.h"

#include <glib/gi18n-lib.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <math.h>

static const double LARGEST = 1e9;

/* The list that a child with that tag joins. A wrapper has none, and gives its parent all that it holds. */
static const char *const lists[][2] = {
    {"tileset", "tilesets"},  {"layer", "layers"},      {"objectgroup", "layers"},
    {"imagelayer", "layers"}, {"group", "layers"},      {"object", "objects"},
    {"tile", "tiles"},        {"chunk", "chunks"},      {"property", "properties"},
    {"frame", "animation"},   {"SubTexture", "frames"}, {"sprite", "frames"},
    {"properties", NULL},     {"animation", NULL},      {"data", NULL},
};

static const char *list_for(const char *tag) {
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
    if (g_str_equal(lists[i][0], tag))
      return lists[i][1];
  return tag;
}

static void append(JsonObject *parent, const char *key, JsonObject *child) {
  JsonNode *list = json_object_get_member(parent, key);
  if (!list || !JSON_NODE_HOLDS_ARRAY(list))
    json_object_set_array_member(parent, key, json_array_new());
  json_array_add_object_element(json_object_get_array_member(parent, key), child);
}

static void convert(const xmlNode *element, JsonObject *object, int depth);

static JsonObject *convert_whole(const xmlNode *element, int depth) {
  JsonObject *object = json_object_new();
  json_object_set_string_member(object, FG_TREE_TAG, (const char *)element->name);
  convert(element, object, depth);
  return object;
}

static void convert(const xmlNode *element, JsonObject *object, int depth) {
  for (const xmlAttr *attribute = element->properties; attribute; attribute = attribute->next) {
    const xmlChar *value = attribute->children ? attribute->children->content : NULL;
    json_object_set_string_member(object, (const char *)attribute->name, value ? (const char *)value : "");
  }
  g_autoptr(GString) text = g_string_new(NULL);
  for (const xmlNode *child = element->children; child && depth < FG_MAX_NESTING; child = child->next) {
    const char *list = child->type == XML_ELEMENT_NODE ? list_for((const char *)child->name) : NULL;
    if (list)
      append(object, list, convert_whole(child, depth + 1));
    else if (child->type == XML_ELEMENT_NODE)
      convert(child, object, depth + 1);
    else if (child->type == XML_TEXT_NODE && child->content)
      g_string_append(text, (const char *)child->content);
  }
  if (text->str[strspn(text->str, " \t\r\n")])
    json_object_set_string_member(object, FG_TREE_TEXT, text->str);
}

/* The first one. libxml2 reads on, and its last error is often at the end of the file. */
typedef struct {
  char *reason;
  int line;
} Fault;

static void note_fault(xmlParserCtxt *parser, const char *reason) {
  Fault *fault = parser->_private;
  if (!fault->reason)
    *fault = (Fault){g_utf8_make_valid(reason, (gssize)strcspn(reason, "\n")), xmlSAX2GetLineNumber(parser)};
}

/* libxml2 has made the second parameter const since 2.12. */
static void on_error(void *parser, const xmlError *cause) {
  if (cause->level == XML_ERR_FATAL)
    note_fault(parser, cause->message ? cause->message : "?");
}

static void refuse(xmlParserCtxt *parser, const char *reason) {
  note_fault(parser, reason);
  xmlStopParser(parser);
}

// NOLINTNEXTLINE(readability-non-const-parameter): libxml2 decides the type
static void on_entity(void *parser, const xmlChar *name, int type, const xmlChar *id, const xmlChar *file,
                      xmlChar *content) {
  refuse(parser, _("it declares an entity, which is not supported"));
}

static void on_element(void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                       int namespace_count, const xmlChar **namespaces, int attribute_count,
                       int default_count, const xmlChar **attributes) {
  if (((xmlParserCtxt *)parser)->nodeNr >= FG_MAX_NESTING)
    refuse(parser, _("it is nested too deeply"));
  else
    xmlSAX2StartElementNs(parser, name, prefix, uri, namespace_count, namespaces, attribute_count,
                          default_count, attributes);
}

/* About how much memory the two trees will take. */
static guint64 weigh(const char *bytes, gsize size) {
  enum { COPIES = 4, TAG_WEIGHT = 800, ATTRIBUTE_WEIGHT = 450 };
  guint64 weight = (guint64)size * COPIES;
  for (gsize i = 0; i < size; i++)
    weight += bytes[i] == '<' ? TAG_WEIGHT : bytes[i] == '=' ? ATTRIBUTE_WEIGHT : 0;
  return weight;
}

static void explain_fault(const Fault *fault, const char *text, const char *name, GError **error) {
  const char *conflict = fg_text_explain_conflict(text, fault->line);
  if (conflict)
    fg_fail(error, FG_ERROR_DAMAGED, _("%s, line %u: %s"), name, fault->line, conflict);
  else
    fg_fail(error, FG_ERROR_DAMAGED, _("%s, line %d: This XML cannot be read (%s)."), name,
            MAX(fault->line, 1), fault->reason ? fault->reason : "?");
}

/* A large layer needs XML_PARSE_HUGE. The handlers make up for the limits that this lifts. An editor that
 * changes a file's encoding leaves its declaration as it was, so that counts only for what is not Unicode. */
static JsonObject *parse_xml(GBytes *data, const char *name, GError **error) {
  gsize size = 0;
  const char *bytes = g_bytes_get_data(data, &size);
  if (!fg_file_check_memory(name, weigh(bytes, size), error))
    return NULL;
  g_autofree char *text = fg_text_decode(data, name, NULL);
  if (text) {
    bytes = text + strspn(text, " \t\r\n");
    size = strlen(bytes);
  }
  Fault fault = {0};
  xmlInitParser();
  xmlParserCtxt *parser = xmlNewParserCtxt();
  parser->sax->entityDecl = on_entity;
  parser->sax->startElementNs = on_element;
  parser->sax->serror = (xmlStructuredErrorFunc)on_error;
  parser->_private = &fault;
  xmlDoc *document =
      xmlCtxtReadMemory(parser, bytes, (int)size, NULL, text ? "UTF-8" : NULL,
                        XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_NOCDATA |
                            XML_PARSE_HUGE | (text ? XML_PARSE_IGNORE_ENC : 0));
  const xmlNode *root = document && !fault.reason ? xmlDocGetRootElement(document) : NULL;
  JsonObject *tree = root ? convert_whole(root, 0) : NULL;
  if (!tree)
    explain_fault(&fault, text ? bytes : "", name, error);
  g_free(fault.reason);
  xmlFreeDoc(document);
  xmlFreeParserCtxt(parser);
  return tree;
}

/* After any byte-order mark and white space, in UTF-8 or UTF-16. */
static char first_sign(GBytes *data) {
  gsize size = 0;
  const char *bytes = g_bytes_get_data(data, &size);
  for (gsize i = 0; i < size; i++)
    if (!strchr("\xef\xbb\xbf\xfe\xff \t\r\n", bytes[i]))
      return bytes[i];
  return '\0';
}

gboolean fg_tree_is_likely(GBytes *data) {
  return first_sign(data) == '<' || first_sign(data) == '{';
}

JsonObject *fg_tree_parse(GBytes *data, const char *name, GError **error) {
  if (first_sign(data) == '<')
    return parse_xml(data, name, error);
  g_autoptr(JsonNode) node = fg_json_parse(data, name, error);
  return !node ? NULL : fg_node_object(node) ? json_node_dup_object(node) : json_object_new();
}

double fg_tree_number(JsonObject *object, const char *key, double fallback) {
  JsonNode *node = fg_member(object, key);
  const char *text = fg_node_text(node);
  double number = 0;
  if (fg_json_is_flag(node))
    return json_node_get_boolean(node);
  if (g_str_equal(text, "true") || g_str_equal(text, "false"))
    return *text == 't';
  if (fg_json_is_number(node))
    number = json_node_get_double(node);
  else if (!fg_number_from_text(text, &number))
    return fallback;
  return fmax(-LARGEST, fmin(number, LARGEST));
}

int fg_tree_int(JsonObject *object, const char *key, int fallback) {
  return (int)fg_tree_number(object, key, fallback);
}

JsonObject *fg_tree_child(JsonObject *object, const char *key) {
  JsonObject *only = fg_member_object(object, key);
  return only ? only : fg_node_object(fg_member_element(object, key, 0));
}

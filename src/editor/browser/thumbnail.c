#include "editor/browser/thumbnail.h"

#include "editor/digest.h"
#include "editor/fields/views.h"
#include "editor/scene/drawing.h"
#include "model/fields.h"
#include "model/scope.h"

enum { PAUSE_MILLISECONDS = 120 };

static const char *const icons[FG_RECORD_KIND_COUNT] = {
    [FG_RECORD_SOUND] = "audio-x-generic-symbolic",
    [FG_RECORD_FONT] = "font-x-generic-symbolic",
    [FG_RECORD_SCRIPT] = "text-x-generic-symbolic",
    [FG_RECORD_GROUP] = "system-users-symbolic",
};

/* Without a graphics card, GTK shrinks each backdrop of each thumbnail again whenever any part of the window
 * changes, which stalls a running game. So there a thumbnail is drawn once, into a small texture. */
static void flatten(GtkWidget *image) {
  GdkPaintable *drawing = gtk_image_get_paintable(GTK_IMAGE(image));
  GskRenderer *renderer = gtk_native_get_renderer(gtk_widget_get_native(image));
  if (!drawing || GDK_IS_TEXTURE(drawing) || !GSK_IS_CAIRO_RENDERER(renderer))
    return;
  float side = (float)(gtk_image_get_pixel_size(GTK_IMAGE(image)) * gtk_widget_get_scale_factor(image));
  GtkSnapshot *snapshot = gtk_snapshot_new();
  gdk_paintable_snapshot(drawing, snapshot, side, side);
  g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
  g_autoptr(GdkTexture) texture =
      gsk_renderer_render_texture(renderer, node, &GRAPHENE_RECT_INIT(0, 0, side, side));
  gtk_image_set_from_paintable(GTK_IMAGE(image), GDK_PAINTABLE(texture));
}

static guint64 digest_record(guint64 digest, const FgRecord *record);

static guint64 digest_field(guint64 digest, const FgField *field, const FgRecord *record) {
  guint count = 0;
  FgRecord **children = fg_field_children(field, record, &count);
  for (guint i = 0; field->kind != FG_RECORD_BEHAVIOR && i < count; i++)
    digest = digest_record(digest, children[i]);
  if (field->type == FG_FIELD_TEXT)
    return fg_digest_text(digest, FG_FIELD(char *, record, field));
  if (field->type == FG_FIELD_NUMBER)
    return fg_digest_bytes(digest, &FG_FIELD(double, record, field), sizeof(double));
  if (field->type == FG_FIELD_BYTES)
    return fg_digest(fg_digest(digest, (guintptr)FG_FIELD(GBytes *, record, field)),
                     g_bytes_get_size(FG_FIELD(GBytes *, record, field)));
  return fg_field_has_children(field) ? digest : fg_digest(digest, fg_field_get_integer(field, record));
}

static guint64 digest_record(guint64 digest, const FgRecord *record) {
  FG_EACH_FIELD (field, record->kind)
    digest = digest_field(digest, field, record);
  return digest;
}

static guint64 digest_scene(guint64 digest, const FgProject *project, const FgOwner *scene) {
  g_autoptr(GPtrArray) parts = fg_scope_parts(project, scene);
  g_autoptr(GHashTable) met = g_hash_table_new(g_int64_hash, g_int64_equal);
  FG_EACH (FgScene, part, parts) {
    digest = digest_record(digest, &part->owner.record);
    FG_EACH (FgInstance, instance, part->instances)
      if (g_hash_table_add(met, &instance->actor))
        digest = digest_record(digest, fg_records_find(project->actors, instance->actor));
  }
  return digest;
}

/* Of all that the record's thumbnail may show. */
static guint64 digest_look(const FgProject *project, const FgRecord *record) {
  const GPtrArray *shared[] = {project->assets, project->fonts, project->tilesets, project->groups,
                               project->properties};
  guint64 digest = fg_digest(fg_digest(fg_digest(record->id, project->pixel_art), project->window_width),
                             project->window_height);
  for (gsize i = 0; i < G_N_ELEMENTS(shared); i++)
    FG_EACH (FgRecord, each, shared[i])
      digest = digest_record(digest, each);
  if (record->kind == FG_RECORD_SCENE)
    return digest_scene(digest, project, (const FgOwner *)record);
  return digest_record(digest, record->kind == FG_RECORD_INSTANCE
                                   ? fg_records_find(project->actors, ((const FgInstance *)record)->actor)
                                   : record);
}

/* What an image is to show. */
typedef struct {
  GtkImage *image;
  FgDocument *document; /* a weak pointer */
  FgId id;
  guint64 digest; /* of what it does show */
  GList link;     /* in `waiting`, while its data is set */
} Sitting;

/* After an edit the thumbnails wait until the author pauses. Then they are looked at one by one, between
 * frames. */
static GQueue waiting;
static guint source;
static gint64 last_change;

static void stop_waiting(Sitting *sitting) {
  if (g_steal_pointer(&sitting->link.data))
    g_queue_unlink(&waiting, &sitting->link);
}

static void sitting_free(gpointer data) {
  Sitting *sitting = data;
  stop_waiting(sitting);
  g_clear_weak_pointer(&sitting->document);
  g_free(sitting);
}

static void bring_up_to_date(Sitting *sitting) {
  stop_waiting(sitting);
  const FgRecord *record = sitting->document && gtk_widget_get_mapped(GTK_WIDGET(sitting->image))
                               ? fg_document_find(sitting->document, sitting->id)
                               : NULL;
  guint64 digest = record ? digest_look(fg_document_get_project(sitting->document), record) : sitting->digest;
  if (digest == sitting->digest || icons[record->kind])
    return;
  int side = gtk_image_get_pixel_size(sitting->image);
  g_autoptr(GdkPaintable) thumbnail = fg_draw_thumbnail(fg_art_of(sitting->document), record, side, side);
  gtk_image_set_from_paintable(sitting->image, thumbnail);
  flatten(GTK_WIDGET(sitting->image));
  sitting->digest = digest;
}

static gboolean take_next(gpointer unused) {
  if (waiting.head)
    bring_up_to_date(waiting.head->data);
  source = waiting.head ? source : 0;
  return source != 0;
}

static gboolean wait_for_pause(gpointer unused) {
  if (g_get_monotonic_time() - last_change < PAUSE_MILLISECONDS * G_TIME_SPAN_MILLISECOND)
    return G_SOURCE_CONTINUE;
  source = g_idle_add_full(G_PRIORITY_LOW, take_next, NULL, NULL);
  return G_SOURCE_REMOVE;
}

static void wait_for_turn(Sitting *sitting) {
  last_change = g_get_monotonic_time();
  if (!sitting->link.data) {
    sitting->link.data = sitting;
    g_queue_push_tail_link(&waiting, &sitting->link);
  }
  if (!source)
    source = g_timeout_add(PAUSE_MILLISECONDS / 2, wait_for_pause, NULL);
}

static Sitting *get_sitting(GtkImage *image) {
  static const char key[] = "fg-sitting";
  Sitting *sitting = g_object_get_data(G_OBJECT(image), key);
  if (!sitting) {
    sitting = g_new0(Sitting, 1);
    sitting->image = image;
    g_object_set_data_full(G_OBJECT(image), key, sitting, sitting_free);
    g_signal_connect_swapped(image, "map", G_CALLBACK(bring_up_to_date), sitting);
  }
  return sitting;
}

void fg_thumbnail_show(GtkImage *image, FgDocument *document, const FgRecord *record) {
  Sitting *sitting = get_sitting(image);
  if (sitting->id == record->id && sitting->document == document) {
    if (gtk_widget_get_mapped(GTK_WIDGET(image)))
      wait_for_turn(sitting);
    return;
  }
  sitting->id = record->id;
  g_set_weak_pointer(&sitting->document, document);
  fg_view_set_class(image, "stand-in", icons[record->kind] != NULL);
  if (icons[record->kind]) {
    sitting->digest = 0;
    gtk_image_set_from_icon_name(image, icons[record->kind]);
  }
  bring_up_to_date(sitting);
}

/* Importing pictures, sheets, atlases and maps. Each pixel of the test picture tells where it came from. */
#include "import/import.h"
#include "model/compile.h"
#include "model/fields.h"
#include "support/projects.h"
#include "support/scratch.h"

#define MAP "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'"
#define TILESET                                                                                              \
  "<tileset firstgid='1' name='set' tilewidth='8' tileheight='8'><image source='art\\SHEET.png'/></tileset>"
#define LAYER(data) "<layer id='1' name='Ground' width='2' height='2'>" data "</layer>"

typedef struct {
  FgScratch *scratch;
  FgProject *game;
  FgImportOptions options;
  GError *error;
} Fixture;

static void write_picture(Fixture *f, const char *name, int side) {
  g_autoptr(GdkPixbuf) pixels = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, side, side);
  for (gsize y = 0; y < (gsize)side; y++)
    for (gsize x = 0; x < (gsize)side; x++)
      memcpy(gdk_pixbuf_get_pixels(pixels) + (y * side + x) * 4, (guint8[]){x, y, 0, 255}, 4);
  g_assert_true(gdk_pixbuf_save(pixels, fg_scratch_path(f->scratch, name), "png", NULL, NULL));
}

static void set_up(Fixture *f, gconstpointer data) {
  *f = (Fixture){fg_scratch_new(), fg_project_new("")};
  write_picture(f, "sheet.png", 16);
}

static void tear_down(Fixture *f, gconstpointer data) {
  fg_scratch_free(f->scratch);
  fg_project_free(f->game);
}

/* Single quotes stand for double ones. */
static void write_text(Fixture *f, const char *name, const char *text) {
  g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
  g_assert_true(g_file_set_contents(fg_scratch_path(f->scratch, name), quoted, -1, NULL));
}

static gboolean try_import(Fixture *f, const char *names) {
  g_auto(GStrv) paths = g_strsplit(names, " ", -1);
  for (char **path = paths; *path; path++)
    fg_set_text(path, fg_scratch_path(f->scratch, *path));
  g_autoptr(FgImportReport) report = fg_import_report_new();
  g_autoptr(FgProject) parcel = fg_import_read((const char *const *)paths, &f->options, report, &f->error);
  return parcel && fg_import_deliver(f->game, parcel, report, &f->error);
}

static void import(Fixture *f, const char *name, const char *text) {
  if (text)
    write_text(f, name, text);
  try_import(f, name);
  g_assert_no_error(f->error);
  g_autoptr(GPtrArray) problems = fg_check(f->game);
  g_assert_false(f->game->scenes->len && fg_problems_have_error(problems));
}

static void assert_pixel(Fixture *f, const char *picture, int x, int y, int red, int green) {
  const FgAsset *asset = fg_records_find_named(f->game->assets, picture);
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(asset->data);
  g_autoptr(GdkPixbuf) pixels = gdk_pixbuf_new_from_stream(stream, NULL, NULL);
  const guint8 *pixel = gdk_pixbuf_read_pixels(pixels) + ((gsize)y * gdk_pixbuf_get_width(pixels) + x) * 4;
  g_assert_cmpint(pixel[0], ==, red);
  g_assert_cmpint(pixel[1], ==, green);
}

static const FgState *state_of(Fixture *f, const char *actor, const char *state) {
  return fg_records_find_named(((FgActor *)fg_records_find_named(f->game->actors, actor))->states, state);
}

static void test_frames(Fixture *f, gconstpointer data) {
  gsize size = 0;
  g_autofree guchar *gif =
      g_base64_decode("R0lGODlhAgACAIEAAP8AAAAAAAAAAAAAACH/C05FVFNDQVBFMi4wAwEAAAAh+QQACgAAAC"
                      "wAAAAAAgACAAAIBgABCAQQEAAh+QQAGQAAACwAAAAAAgACAIEAAP8AAAAAAAAAAAAIBgAB"
                      "CAQQEAAh+QQABQAAACwAAAAAAgACAIEA/wAAAAAAAAAAAAAIBgABCAQQEAA7",
                      &size);
  g_file_set_contents(fg_scratch_path(f->scratch, "blink.gif"), (char *)gif, (gssize)size, NULL);
  write_picture(f, "walk_9.png", 10);
  write_picture(f, "walk_10.png", 10);
  import(f, "walk_10.png blink.gif walk_9.png", NULL);
  g_assert_cmpstr(state_of(f, "walk", "idle")->frames, ==, "1 2");
  g_assert_cmpstr(state_of(f, "blink", "idle")->durations, ==, "0.1 0.25 0.05");
  assert_pixel(f, "blink", 4, 0, 0, 255);
  f->options.grid = (FgSheetGrid){6, 6, 1, 2};
  import(f, "sheet.png", NULL);
  g_assert_cmpstr(state_of(f, "sheet", "idle")->frames, ==, "1 2 3 4");
  assert_pixel(f, "sheet", 18, 0, 9, 9);
}

static void test_atlases(Fixture *f, gconstpointer data) {
  import(f, "sheet.json",
         "{'frames':{'z':{'frame':{'x':8,'y':0,'w':8,'h':8},'duration':50},'a':{'frame':{'x':0,'y':8,'w':8,'"
         "h':8},'duration':50},"
         "'m':{'frame':{'x':3,'y':4,'w':2,'h':2},'spriteSourceSize':{'x':1,'y':1},'sourceSize':{'w':8,'h':8},"
         "'duration':200}},"
         "'meta':{'frameTags':[{'name':'bob','from':0,'to':2,'direction':'pingpong'},"
         "{'name':'back','from':0,'to':1,'direction':'reverse','repeat':'1'}]}}");
  g_assert_cmpstr(state_of(f, "sheet", "bob")->frames, ==, "1 2 3 2");
  g_assert_cmpstr(state_of(f, "sheet", "bob")->durations, ==, "0.05 0.05 0.2 0.05");
  g_assert_cmpstr(state_of(f, "sheet", "back")->frames, ==, "2 1");
  g_assert_false(state_of(f, "sheet", "back")->loops);
  assert_pixel(f, "sheet", 17, 1, 3, 4);
  import(f, "sheet.json", "{'frames':[{'frame':{'x':2,'y':0,'w':8,'h':8},'duration':50}]}");
  g_assert_null(state_of(f, "sheet", "bob"));
  assert_pixel(f, "sheet", 0, 0, 2, 0);
  write_text(f, "atlas.xml",
             "<TextureAtlas imagePath='sheet.png'><SubTexture name='ship.png' x='2' y='3' width='4' "
             "height='6' rotated='true'/></TextureAtlas>");
  import(f, "sheet.png atlas.xml", NULL);
  assert_pixel(f, "ship", 0, 0, 5, 3);
  g_assert_cmpuint(f->game->assets->len, ==, 2);
}

static void test_encodings(Fixture *f, gconstpointer data) {
  static const char *const maps[] = {
      MAP ">" TILESET LAYER("<data encoding='csv'>1,0,\r\n2147483650,4</data>") "</map>",
      MAP ">" TILESET LAYER(
          "<data><tile gid='1'/><tile/><tile gid='2147483650'/><tile gid='4'/></data>") "</map>",
      MAP ">" TILESET LAYER("<data encoding='base64'>AQAAAAAAAAACAACABAAAAA==</data>") "</map>",
      MAP ">" TILESET LAYER(
          "<data encoding='base64' compression='zlib'>eJxjZIAAJgaGBhYgDQACwACI</data>") "</map>",
      MAP ">" TILESET LAYER("<data encoding='base64' "
                            "compression='gzip'>H4sIAAAAAAACA2NkgAAmBoYGFiANAHz6cj4QAAAA</data>") "</map>",
      MAP ">" TILESET LAYER(
          "<data encoding='base64' compression='zstd'>KLUv/SAQgQAAAQAAAAAAAAACAACABAAAAA==</data>") "</map>",
      MAP " infinite='1'>" TILESET
          "<group>" LAYER("<data encoding='csv'><chunk x='-16' y='32' width='2' "
                          "height='2'>1,0,2147483650,4</chunk></data>") "</group></map>",
      "{'type':'map','width':2,'height':2,'tilewidth':8,'tileheight':8,'tilesets':[{'firstgid':1,'source':'"
      "set.tsx'}],"
      "'layers':[{'type':'tilelayer','width':2,'height':2,'data':[1,0,2147483650,4]}]}",
  };
  write_text(f, "set.tsx", TILESET);
  for (gsize i = 0; i < G_N_ELEMENTS(maps); i++) {
    g_ptr_array_set_size(f->game->scenes, 0);
    import(f, "level.tmx", maps[i]);
    const FgLayer *layer = ((FgScene *)f->game->scenes->pdata[0])->layers->pdata[0];
    g_assert_cmpstr(((FgChunk *)layer->chunks->pdata[0])->rows, ==, "A1\nB1/h B2");
  }
  g_assert_cmpuint(f->game->tilesets->len, ==, 1);
}

static void test_objects_and_updates(Fixture *f, gconstpointer data) {
  write_text(f, "coin.tx",
             "<template>" TILESET "<object type='Coin' gid='2' width='8' height='8'><properties>"
             "<property name='gold value' type='int' value='5'/></properties></object></template>");
  import(f, "level.tmx",
         MAP "><group offsetx='100' parallaxx='0.5'><objectgroup id='2' name='Things' parallaxx='0.5'>"
             "<object id='1' name='first' template='coin.tx' x='10' y='20' rotation='90'/><object id='2' "
             "x='0' y='30' width='4' height='4'/>"
             "<object id='3' name='rail' x='1' y='2'><polyline points='0,0 "
             "5,-1'/></object></objectgroup></group></map>");
  FgScene *scene = f->game->scenes->pdata[0];
  const FgInstance *coin = fg_records_find_named(scene->instances, "first");
  g_assert_cmpfloat(coin->x, ==, 114);
  g_assert_cmpfloat(coin->y, ==, 24);
  g_assert_cmpfloat(((FgProperty *)fg_records_find_named(coin->properties, "gold_value"))->number, ==, 5);
  g_assert_cmpfloat(((FgLayer *)scene->layers->pdata[0])->parallax_x, ==, 0.25);
  g_assert_cmpstr(((FgPath *)scene->paths->pdata[0])->points, ==, "101 2 106 1");
  assert_pixel(f, "Coin", 0, 0, 8, 0);

  /* The author works on, and then brings a map that has moved the coin and lost the rest. */
  FgOwner *actor = fg_records_find_named(f->game->actors, "Coin");
  FgInstance *own = fg_record_copy(f->game, coin);
  fg_set_text(&own->name, "mine");
  fg_set_text(&actor->name, "Gold");
  g_ptr_array_add(scene->instances, own);
  g_ptr_array_add(actor->behaviors, fg_record_new(f->game, FG_RECORD_BEHAVIOR));
  import(f, "level.tmx",
         MAP "><objectgroup id='7' name='New'><object id='1' template='coin.tx' x='50' "
             "y='20'/></objectgroup></map>");
  g_assert_cmpuint(f->game->scenes->len, ==, 1);
  g_assert_cmpuint(scene->instances->len, ==, 2);
  g_assert_true(scene->instances->pdata[0] == coin && scene->instances->pdata[1] == own);
  g_assert_cmpfloat(coin->x, ==, 54);
  g_assert_cmpint(coin->actor, ==, actor->record.id);
  g_assert_cmpuint(actor->behaviors->len, ==, 1);
  g_assert_cmpuint(scene->paths->len, ==, 0);
}

static void test_refusals(Fixture *f, gconstpointer data) {
  static const char *const cases[][2] = {
      {MAP "><imagelayer><image source='gone.png'/></imagelayer></map>", "“gone.png”, which is missing"},
      {"<map orientation='isometric'/>", "isometric"},
      {MAP ">" TILESET LAYER("<data encoding='csv'>1,2,3</data>") "</map>", "“Ground” is damaged"},
      {MAP ">" TILESET LAYER("<data encoding='csv'>1,2,3,99</data>") "</map>", "its tile 98"},
      {MAP "><layer width='90000' height='90000'/></map>", "too big"},
      {"<!DOCTYPE map [<!ENTITY a 'b'>]>" MAP ">&a;</map>", "entity"},
      {MAP ">\n<layer></map>", "line 2"},
      {"{'frames':[{'filename':'far','frame':{'x':9,'w':8,'h':8}}],'meta':{'image':'sheet.png'}}",
       "“far” does not lie within"},
      {"plain words", "is not a picture"},
  };
  write_picture(f, "good.png", 2);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    write_text(f, "bad", cases[i][0]);
    g_assert_false(try_import(f, "good.png bad"));
    fg_test_assert_error(&f->error, f->error->code, cases[i][1]);
  }
  g_autoptr(GCancellable) cancellable = f->options.cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  g_assert_false(try_import(f, "good.png"));
  g_assert_error(f->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_clear_error(&f->error);
  g_assert_cmpint(f->game->last_id, ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add("/files/frames", Fixture, NULL, set_up, test_frames, tear_down);
  g_test_add("/files/atlases", Fixture, NULL, set_up, test_atlases, tear_down);
  g_test_add("/files/encodings", Fixture, NULL, set_up, test_encodings, tear_down);
  g_test_add("/files/objects-and-updates", Fixture, NULL, set_up, test_objects_and_updates, tear_down);
  g_test_add("/files/refusals", Fixture, NULL, set_up, test_refusals, tear_down);
  return g_test_run();
}

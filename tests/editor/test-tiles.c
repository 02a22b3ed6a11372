/* Painting tiles, marking them, and turning them into pixels. */
#include "editor/tiles/raster.h"
#include "editor/tiles/tileset-edits.h"

typedef struct {
  FgProject *project;
  FgLayer *layer;
} Paper;

static const FgCellRange bounds = {0, 0, 4, 3};

static void set_up(Paper *paper, gconstpointer unused) {
  paper->project = fg_project_new("Tiles");
  paper->layer = fg_record_new(paper->project, FG_RECORD_LAYER);
}

static void tear_down(Paper *paper, gconstpointer unused) {
  fg_record_free(paper->layer);
  fg_project_free(paper->project);
}

static FgStroke *begin(Paper *paper, FgBrush brush, FgCell at, gboolean erases) {
  return fg_stroke_begin(fg_tile_map_read(paper->layer, NULL), &brush,
                         paper->project->tilesets->len ? paper->project->tilesets->pdata[0] : NULL, at,
                         bounds, erases);
}

/* Gives the rows of the first chunk. */
static const char *finish(Paper *paper, FgStroke *stroke) {
  fg_tile_map_write(stroke->map, paper->project, paper->layer);
  fg_stroke_free(stroke);
  return paper->layer->chunks->len ? ((FgChunk *)paper->layer->chunks->pdata[0])->rows : "";
}

static const char *drag(Paper *paper, FgBrush brush, FgCell from, FgCell to) {
  FgStroke *stroke = begin(paper, brush, from, FALSE);
  fg_stroke_move(stroke, to);
  return finish(paper, stroke);
}

static void test_pencil(Paper *paper, gconstpointer unused) {
  FgBrush brush = {FG_PAINT_PENCIL, {1, 0, 2, 2}};
  g_assert_cmpstr(drag(paper, brush, (FgCell){1, 0}, (FgCell){4, 0}), ==,
                  ". B1 C1 B1 C1 B1\n. B2 C2 B2 C2 B2");
  brush.tool = FG_PAINT_ERASER;
  g_assert_cmpstr(drag(paper, brush, (FgCell){5, 1}, (FgCell){2, 1}), ==, ". B1 C1 B1 C1 B1\n. B2");
}

static void test_turns(Paper *paper, gconstpointer unused) {
  FgBrush brush = {FG_PAINT_PENCIL, {0, 0, 2, 1}};
  const FgCell corner = {0, 0};
  fg_brush_turn(&brush, FG_TILE_FLIP_X);
  g_assert_cmpstr(drag(paper, brush, corner, corner), ==, "B1/h A1/h");
  fg_brush_turn(&brush, FG_TILE_FLIP_DIAGONAL);
  g_assert_cmpstr(drag(paper, brush, corner, corner), ==, "B1/hvd A1/h\nA1/hvd");
  for (int i = 0; i < 3; i++)
    fg_brush_turn(&brush, FG_TILE_FLIP_DIAGONAL);
  g_assert_cmpuint(brush.flips, ==, FG_TILE_FLIP_X);

  fg_brush_pick(&brush, fg_tile_at(2, 4) | FG_TILE_FLIP_Y);
  fg_brush_pick(&brush, 0);
  g_assert_cmpstr(drag(paper, brush, corner, corner), ==, "C5/v A1/h\nA1/hvd");
}

static void test_rectangle_shrinks(Paper *paper, gconstpointer unused) {
  drag(paper, (FgBrush){FG_PAINT_PENCIL, {0, 0, 1, 1}}, (FgCell){0, 1}, (FgCell){3, 1});
  FgStroke *stroke = begin(paper, (FgBrush){FG_PAINT_RECTANGLE, {1, 0, 1, 1}}, (FgCell){0, 0}, FALSE);
  fg_stroke_move(stroke, (FgCell){40, 40});
  fg_stroke_move(stroke, (FgCell){1, 1});
  g_assert_cmpstr(finish(paper, stroke), ==, "B1 B1\nB1 B1 A1 A1");
  g_assert_cmpuint(paper->layer->chunks->len, ==, 1);
}

static void test_fill(Paper *paper, gconstpointer unused) {
  FgBrush fill = {FG_PAINT_FILL, {1, 0, 1, 1}};
  drag(paper, (FgBrush){FG_PAINT_PENCIL, {0, 0, 1, 1}}, (FgCell){0, 0}, (FgCell){2, 2});
  g_assert_cmpstr(finish(paper, begin(paper, fill, (FgCell){3, 0}, FALSE)), ==,
                  "A1 B1 B1 B1\n. A1 B1 B1\n. . A1 B1");
  /* A pattern that holds the tile that it replaces still ends. */
  fill.tiles.columns = 2;
  g_assert_cmpstr(finish(paper, begin(paper, fill, (FgCell){3, 0}, FALSE)), ==,
                  "A1 B1 C1 B1\n. A1 C1 B1\n. . A1 B1");
  g_assert_cmpstr(finish(paper, begin(paper, fill, (FgCell){3, 0}, TRUE)), ==, "A1 B1 C1\n. A1 C1\n. . A1");
}

static void test_stroke_touches_few_chunks(Paper *paper, gconstpointer unused) {
  drag(paper, (FgBrush){FG_PAINT_RECTANGLE, {0, 0, 1, 1}}, (FgCell){0, 0}, (FgCell){499, 499});
  g_assert_cmpuint(paper->layer->chunks->len, ==, 256);
  g_autoptr(FgStroke) stroke =
      begin(paper, (FgBrush){FG_PAINT_PENCIL, {1, 0, 1, 1}}, (FgCell){100, 100}, FALSE);
  fg_stroke_move(stroke, (FgCell){130, 100});
  g_autoptr(GPtrArray) blocks = fg_tile_map_blocks(stroke->map);
  guint changed = 0;
  FG_EACH (FgTileBlock, block, blocks)
    changed += block->changed;
  g_assert_cmpuint(changed, ==, 2);
}

static void test_automatic_edges(Paper *paper, gconstpointer unused) {
  FgTileset *tileset = fg_tileset_add_starter(paper->project);
  FgBrush pencil = {FG_PAINT_PENCIL, {0, 0, 1, 1}}, block = {FG_PAINT_RECTANGLE, {0, 0, 1, 1}};
  g_assert_cmpstr(drag(paper, pencil, (FgCell){1, 1}, (FgCell){2, 1}), ==, "\n. A4 C4");
  /* Ground that meets the edge of the scene gets no border there. */
  g_assert_cmpstr(drag(paper, block, (FgCell){0, 2}, (FgCell){3, 2}), ==, "\n. A1 C1\nB1 F2 E2 B1");
  pencil.tool = FG_PAINT_ERASER;
  g_assert_cmpstr(drag(paper, pencil, (FgCell){2, 1}, (FgCell){2, 1}), ==, "\n. D1\nB1 F2 B1 B1");
  FgBrush rock = {FG_PAINT_FILL, {1, 5, 1, 1}};
  g_assert_cmpstr(drag(paper, rock, (FgCell){0, 2}, (FgCell){0, 2}), ==, "\n. D5\nB5 F6 B5 B5");
  FgBrush literal = {FG_PAINT_PENCIL, {2, 6, 1, 1}, .is_literal = TRUE};
  g_assert_cmpstr(drag(paper, literal, (FgCell){2, 1}, (FgCell){2, 1}), ==, "\n. D5 C7\nB5 F6 B5 B5");

  fg_tileset_set_edges(paper->project, tileset, (FgCellRange){1, 1, 3, 3}, FG_EDGES_3X3);
  g_assert_null(fg_tileset_find(tileset, fg_tile_at(0, 0)));
  block.tiles = (FgCellRange){2, 2, 1, 1};
  g_assert_cmpstr(drag(paper, block, (FgCell){1, 1}, (FgCell){2, 1}), ==, "\n. B2 D2\nB5 B5 B5 B5");
}

static void test_marks(Paper *paper, gconstpointer unused) {
  FgTileset *tileset = fg_tileset_add_starter(paper->project);
  guint listed = tileset->tiles->len;
  g_assert_cmpint(fg_tileset_shape(tileset, fg_tile_at(4, 6)), ==, FG_TILE_ONE_WAY);
  fg_tileset_mark(paper->project, tileset, (FgCellRange){0, 1, 2, 1}, FG_TILE_OPEN);
  fg_tileset_animate(paper->project, tileset, (FgCellRange){0, 1, 3, 1});
  g_assert_cmpint(fg_tileset_shape(tileset, fg_tile_at(1, 1)), ==, FG_TILE_OPEN);
  fg_tileset_mark(paper->project, tileset, (FgCellRange){0, 1, 2, 1}, FG_TILE_SOLID);
  g_assert_cmpstr(fg_tileset_find(tileset, fg_tile_at(0, 1))->frames, ==, "A2 B2 C2");
  fg_tileset_animate(paper->project, tileset, (FgCellRange){0, 1, 1, 1});
  g_assert_cmpuint(tileset->tiles->len, ==, listed);

  FgCellRange range =
      fg_tileset_range(&(FgTileset){.tile_width = 16, .tile_height = 16, .margin = 1, .spacing = 2}, 54, 16);
  g_assert_cmpint(range.columns, ==, 3);
  g_assert_cmpint(range.rows, ==, 0);
  range = fg_cell_range_clamp((FgCellRange){1, 5, 9, 2}, range);
  g_assert_cmpmem(&range, sizeof range, (&(FgCellRange){1, 0, 2, 1}), sizeof range);
}

static guint32 *pixel(cairo_surface_t *surface, int x, int y) {
  return (guint32 *)(cairo_image_surface_get_data(surface) +
                     (gssize)y * cairo_image_surface_get_stride(surface)) +
         x;
}

/* A pixel's green is its y, and its blue its x. */
static cairo_surface_t *sheet_new(int width) {
  cairo_surface_t *sheet = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, 16);
  for (int i = 0; i < width * 16; i++)
    *pixel(sheet, i % width, i / width) = 0xff000000 | (guint32)(i / width) << 8 | (guint32)(i % width);
  return sheet;
}

static cairo_surface_t *draw(Paper *paper, int sheet_width, double zoom) {
  g_autoptr(FgTileMap) map = fg_tile_map_read(paper->layer, NULL);
  FgRaster raster = {{zoom}, {0, 0, 8, 8}, sheet_new(sheet_width), 8, 8, .width = 16, .height = 16};
  cairo_surface_t *drawn = fg_raster_draw(&raster, map);
  cairo_surface_destroy(raster.sheet);
  return drawn;
}

static void test_wider_picture(Paper *paper, gconstpointer unused) {
  drag(paper, (FgBrush){FG_PAINT_PENCIL, {0, 0, 2, 2}}, (FgCell){0, 0}, (FgCell){0, 0});
  cairo_surface_t *before = draw(paper, 16, 1), *after = draw(paper, 40, 1), *narrower = draw(paper, 8, 1);
  g_assert_cmphex(*pixel(before, 11, 9), ==, 0xff00090b);
  g_assert_cmpmem(pixel(before, 0, 0), sizeof(guint32[16][16]), pixel(after, 0, 0), sizeof(guint32[16][16]));
  g_assert_cmphex(*pixel(narrower, 11, 9), ==, 0);
  cairo_surface_destroy(before);
  cairo_surface_destroy(after);
  cairo_surface_destroy(narrower);
}

static void test_turned_pixels_and_seams(Paper *paper, gconstpointer unused) {
  FgBrush brush = {FG_PAINT_RECTANGLE, {0, 0, 1, 1}};
  fg_brush_turn(&brush, FG_TILE_FLIP_DIAGONAL);
  drag(paper, brush, (FgCell){0, 0}, (FgCell){49, 49});
  cairo_surface_t *turned = draw(paper, 16, 1);
  g_assert_cmphex(*pixel(turned, 0, 0), ==, 0xff000700);
  g_assert_cmphex(*pixel(turned, 7, 0), ==, 0xff000000);
  cairo_surface_destroy(turned);
  for (int percent = 5; percent < 300; percent += 7) {
    cairo_surface_t *drawn = draw(paper, 16, percent / 100.0);
    for (int i = 0; i < 16 * 16; i++)
      g_assert_cmphex(*pixel(drawn, i % 16, i / 16) >> 24, ==, 0xff);
    cairo_surface_destroy(drawn);
  }
}

static void add(const char *path, void (*test)(Paper *paper, gconstpointer unused)) {
  g_test_add(path, Paper, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add("/tiles/pencil", test_pencil);
  add("/tiles/turns", test_turns);
  add("/tiles/rectangle-shrinks", test_rectangle_shrinks);
  add("/tiles/fill", test_fill);
  add("/tiles/stroke-touches-few-chunks", test_stroke_touches_few_chunks);
  add("/tiles/automatic-edges", test_automatic_edges);
  add("/tiles/marks", test_marks);
  add("/tiles/pitfall-changed-tileset", test_wider_picture);
  add("/tiles/turned-pixels-and-seams", test_turned_pixels_and_seams);
  return g_test_run();
}

#include "support/game.h"

#include "model/names.h"
#include "model/text/text.h"

FgProject *fg_test_project_read(const char *json, GError **error) {
  g_autoptr(GTree) files = fg_files_new();
  g_tree_insert(files, g_strdup(FG_TEXT_MAIN_FILE), g_bytes_new(json, strlen(json)));
  return fg_text_read(fg_files_get, files, FG_TEXT_MAIN_FILE, error);
}

static FgProject *require(FgProject *project, const GError *error) {
  if (!project)
    g_error("The game cannot be read: %s", error->message);
  return project;
}

FgProject *fg_test_project_new(const char *json) {
  g_autoptr(GError) error = NULL;
  FgProject *project = fg_test_project_read(json, &error);
  return require(project, error);
}

void fg_test_project_crowd(FgProject *project, guint count) {
  const FgRecord *actor = project->actors->pdata[0];
  FgScene *scene = project->scenes->pdata[0];
  while (count-- > 0) {
    FgInstance *instance = fg_record_new(project, FG_RECORD_INSTANCE);
    instance->actor = actor->id;
    g_ptr_array_add(scene->instances, instance);
  }
}

FgProject *fg_test_project_round_trip(const FgProject *project) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GTree) files = fg_text_write(project);
  FgProject *copy = fg_text_read(fg_files_get, files, FG_TEXT_MAIN_FILE, &error);
  return require(copy, error);
}

char *fg_test_problems_text(const GPtrArray *problems) {
  GString *text = g_string_new(NULL);
  FG_EACH (FgProblem, problem, problems)
    g_string_append_printf(text, "%s: %s: %s\n", problem->severity == FG_SEVERITY_ERROR ? "error" : "warning",
                           problem->place, problem->message);
  return g_string_free(text, FALSE);
}

static void note_log(void *game, uint32_t frame, const char *text) {
  g_string_append_printf(((FgTestGame *)game)->log, "%u %s\n", frame, text);
}

static void note_cue(void *data, const FgCue *cue) {
  FgTestGame *game = data;
  if (cue->sound != FG_NONE)
    g_string_append_printf(game->heard, "%u %s\n", cue->frame,
                           fg_cartridge_sound(game->cartridge, cue->sound).name);
}

static void note_error(void *game, const FgGameError *error) {
  g_string_append_printf(((FgTestGame *)game)->errors, "%u %s: %s\n", error->frame, error->where,
                         error->message);
}

FgTestGame *fg_test_game_start(const FgProject *project, guint64 seed) {
  g_autoptr(GPtrArray) problems = fg_problems_new();
  GBytes *bytes = fg_compile(project, FG_COMPILE_WITHOUT_MEDIA, problems);
  if (!bytes)
    g_error("The game is refused: %s", fg_test_problems_text(problems));
  FgTestGame *game = g_new(FgTestGame, 1);
  *game = (FgTestGame){
      .bytes = bytes,
      .cartridge = fg_cartridge_open(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)),
      .log = g_string_new(NULL),
      .heard = g_string_new(NULL),
      .errors = g_string_new(NULL),
      .input = g_array_new(FALSE, FALSE, sizeof(FgInputLine)),
      .input_text = g_string_chunk_new(256),
  };
  game->world = fg_world_new(game->cartridge, seed, 0,
                             &(FgHost){.data = game, .log = note_log, .error = note_error, .cue = note_cue});
  return game;
}

FgTestGame *fg_test_game_new(const char *json) {
  g_autoptr(FgProject) project = fg_test_project_new(json);
  return fg_test_game_start(project, 1);
}

void fg_test_game_free(FgTestGame *game) {
  fg_world_free(game->world);
  fg_cartridge_free(game->cartridge);
  g_bytes_unref(game->bytes);
  g_string_free(game->heard, TRUE);
  g_string_free(game->log, TRUE);
  g_string_free(game->errors, TRUE);
  g_array_unref(game->input);
  g_string_chunk_free(game->input_text);
  g_free(game);
}

void fg_test_game_input(FgTestGame *game, const char *lines) {
  for (char *rest = g_string_chunk_insert(game->input_text, lines); rest;) {
    FgInputLine line = {0};
    FgLineResult result = fg_input_parse_line(strsep(&rest, "\n"), &line);
    if (result == FG_LINE_MISTAKE)
      g_error("%s (%s)", line.mistake, line.word);
    if (result == FG_LINE_EMPTY)
      continue;
    g_assert_cmpuint(line.frame, >, fg_world_frame(game->world));
    g_array_append_val(game->input, line);
  }
}

void fg_test_game_step(FgTestGame *game, guint frames) {
  while (frames-- > 0) {
    for (guint i = 0; i < game->input->len; i++) {
      const FgInputLine *line = &g_array_index(game->input, FgInputLine, i);
      if (line->frame == fg_world_frame(game->world) + 1)
        fg_world_input(game->world, &line->input);
    }
    fg_world_step(game->world);
  }
}

typedef struct {
  const char *owner, *property;
  gboolean by_actor, in_owner, found;
  guint owners;
  FgReading value;
} Search;

static void search_instance(void *data, const char *actor, const char *name) {
  Search *search = data;
  const char *word = search->by_actor ? actor : name;
  search->in_owner = word && strcmp(word, search->owner) == 0 && search->owners++ == 0;
}

static void search_property(void *data, const char *name, FgReading value) {
  Search *search = data;
  if (search->in_owner && search->property && fg_name_equal(name, search->property)) {
    search->found = TRUE;
    search->value = value;
  }
}

static void run_search(const FgTestGame *game, Search *search) {
  fg_world_inspect(game->world,
                   &(FgInspector){.data = search, .instance = search_instance, .property = search_property});
}

gboolean fg_test_game_find(const FgTestGame *game, const char *path, FgReading *value) {
  const char *dot = strrchr(path, '.');
  g_assert_nonnull(dot);
  g_autofree char *owner = g_strndup(path, dot - path);
  gboolean is_game = g_str_equal(owner, "game");
  Search search = {.owner = owner, .property = dot + 1, .in_owner = is_game, .owners = is_game};
  run_search(game, &search);
  if (search.owners == 0) {
    search.by_actor = TRUE;
    run_search(game, &search);
  }
  *value = search.value;
  return search.found;
}

double fg_test_game_number(const FgTestGame *game, const char *path) {
  FgReading value;
  if (!fg_test_game_find(game, path, &value) || value.text)
    g_error("There is no number at %s", path);
  return value.number;
}

const char *fg_test_game_text(const FgTestGame *game, const char *path) {
  FgReading value;
  if (!fg_test_game_find(game, path, &value) || !value.text)
    g_error("There is no text at %s", path);
  return value.text;
}

guint fg_test_game_count(const FgTestGame *game, const char *actor) {
  Search search = {.owner = actor, .by_actor = TRUE};
  run_search(game, &search);
  return search.owners;
}

/* What the behavior dialog offers, and what its edits bring with them. */
#include "editor/behaviors/edits.h"
#include "editor/behaviors/offers.h"
#include "model/compile.h"
#include "model/fields.h"
#include "model/text/text.h"

static const char game[] =
    "{\"format\": 1, \"properties\": {\"Score\": 0}, \"commands\": [{\"name\": \"jump\"}],"
    " \"actors\": [{\"name\": \"Hero\", \"properties\": {\"Lives\": 3, \"Title\": \"Sir\"}}, {\"name\": "
    "\"Coin\"}],"
    " \"scenes\": [{\"name\": \"One\"}, {\"name\": \"Two\"}]}";

static FgProject *load_game(void) {
  g_autoptr(GTree) files = fg_files_new();
  g_tree_insert(files, g_strdup(FG_TEXT_MAIN_FILE), g_bytes_new_static(game, strlen(game)));
  return fg_text_read(fg_files_get, files, FG_TEXT_MAIN_FILE, NULL);
}

/* The place of the last call of a new behavior. */
static FgPlace add_behavior(FgProject *project, FgOwner *owner, const char *json) {
  FgBehavior *behavior = fg_behavior_from_json(project, json, NULL);
  fg_edit_insert_behavior((FgPlace){project, owner}, behavior);
  g_autoptr(GPtrArray) calls = fg_behavior_list_calls(behavior);
  return fg_place_find(project, owner->record.id, behavior->record.id,
                       ((FgRecord *)calls->pdata[calls->len - 1])->id);
}

static void assert_no_error(FgPlace place) {
  g_autoptr(GPtrArray) problems = fg_check_behavior(place.project, place.owner, place.behavior);
  FG_EACH (FgProblem, problem, problems)
    g_assert_cmpstr(problem->severity == FG_SEVERITY_ERROR ? problem->message : NULL, ==, NULL);
}

static void assert_offered_calls_start_right(FgOwner *owner, FgProject *project, const char *json) {
  FgPlace place = add_behavior(project, owner, json);
  g_autoptr(GPtrArray) options = fg_offer_calls(place, place.role);
  g_assert_cmpuint(options->len, >, 0);
  FG_EACH (FgOption, option, options) {
    g_ptr_array_set_size(place.call->arguments, 0);
    fg_edit_set_call(place, fg_descriptor_find(place.role, option->value));
    assert_no_error(place);
  }
}

static void add_named(FgProject *project, GPtrArray *records, FgRecordKind kind) {
  FgRecord *record = fg_record_new(project, kind);
  fg_set_text(&FG_FIELD(char *, record, fg_field_find(kind, "name")), "Some");
  g_ptr_array_add(records, record);
}

static void test_new_calls_have_no_mistakes(void) {
  g_autoptr(FgProject) project = load_game();
  add_named(project, project->scripts, FG_RECORD_SCRIPT);
  add_named(project, project->sounds, FG_RECORD_SOUND);
  add_named(project, ((FgScene *)project->scenes->pdata[0])->paths, FG_RECORD_PATH);
  FG_EACH (FgActor, actor, project->actors)
    add_named(project, actor->states, FG_RECORD_STATE);
  FgOwner *owners[] = {project->actors->pdata[0], project->actors->pdata[1], project->scenes->pdata[0]};
  for (gsize i = 0; i < G_N_ELEMENTS(owners); i++) {
    assert_offered_calls_start_right(owners[i], project, "{\"when\": {\"event\": \"load\"}}");
    assert_offered_calls_start_right(owners[i], project,
                                     "{\"when\": {\"event\": \"load\"}, \"if\": [\"1\"]}");
    assert_offered_calls_start_right(owners[i], project,
                                     "{\"when\": {\"event\": \"load\"}, \"do\": [{\"action\": \"log\"}]}");
  }
}

static void test_changing_a_call_keeps_what_fits(void) {
  g_autoptr(FgProject) project = load_game();
  FgPlace place = add_behavior(project, project->actors->pdata[0],
                               "{\"when\": {\"event\": \"load\"}, \"do\": [{\"action\": \"set\", "
                               "\"property\": \"VY\", \"value\": 7}]}");
  fg_edit_set_call(place, fg_descriptor_find(FG_ROLE_ACTION, "add"));
  g_assert_cmpstr(fg_call_get(place.call, "property"), ==, "VY");
  g_assert_cmpstr(fg_call_get(place.call, "value"), ==, "7");
  fg_edit_set_call(place, fg_descriptor_find(FG_ROLE_ACTION, "spawn"));
  g_assert_cmpuint(place.call->arguments->len, ==, 1);
  g_assert_cmpstr(fg_call_get(place.call, "actor"), ==, "Coin");
}

static void test_only_what_fits_is_offered(void) {
  g_autoptr(FgProject) project = load_game();
  FgPlace scene = add_behavior(project, project->scenes->pdata[0], "{\"when\": {\"event\": \"load\"}}");
  FgPlace hit = add_behavior(project, project->actors->pdata[0], "{\"when\": {\"event\": \"collision\"}}");
  g_autoptr(GPtrArray) scene_events = fg_offer_calls(scene, FG_ROLE_EVENT);
  g_autoptr(GPtrArray) scene_actions = fg_offer_calls(scene, FG_ROLE_ACTION);
  g_autoptr(GPtrArray) hit_actions = fg_offer_calls(hit, FG_ROLE_ACTION);
  g_assert_null(fg_options_find(scene_events, "collision"));
  g_assert_null(fg_options_find(scene_actions, "bounce"));
  g_assert_nonnull(fg_options_find(hit_actions, "bounce"));
}

static void test_declaring_a_property(void) {
  g_autoptr(FgProject) project = load_game();
  FgPlace place = add_behavior(project, project->actors->pdata[0], "{\"when\": {\"event\": \"load\"}}");
  g_autoptr(GPtrArray) offered = fg_offer_names(place, "Ammo");
  FG_EACH (FgOption, option, offered)
    fg_edit_declare(place, FG_PARAMETER_PROPERTY, option->value);
  g_assert_cmpuint(place.owner->properties->len, ==, 3);
  g_assert_nonnull(fg_records_find_named(place.owner->properties, "Ammo"));
  g_assert_nonnull(fg_records_find_named(project->properties, "Ammo"));
  FG_EACH (FgOwner, scene, project->scenes)
    g_assert_nonnull(fg_records_find_named(scene->properties, "Ammo"));

  g_autoptr(GPtrArray) for_bad_name = fg_offer_names(place, "1 up");
  FG_EACH (FgOption, option, for_bad_name)
    g_assert_false(option->is_new);
}

static void test_pasting_brings_needs(void) {
  g_autoptr(FgProject) project = load_game();
  FgPlace place = add_behavior(
      project, project->actors->pdata[1],
      "{\"when\": {\"event\": \"command\", \"command\": \"fire\"}, \"if\": [\"Lives > 0 and 'Title' != ''\"],"
      " \"do\": [{\"action\": \"set\", \"property\": \"game.Shots\", \"value\": \"X\"}]}");
  fg_edit_bring_needs(place);
  assert_no_error(place);
  g_assert_cmpuint(place.owner->properties->len, ==, 1);
  g_assert_cmpfloat(((FgProperty *)place.owner->properties->pdata[0])->number, ==, 3);
}

/* Takes `offered`. */
static void assert_found_first(GPtrArray *offered, const char *query, const char *wanted) {
  g_autoptr(GPtrArray) options = offered;
  fg_options_search(options, query);
  g_assert_cmpstr(options->len ? ((FgOption *)options->pdata[0])->value : query, ==, wanted);
}

static const char going[] = "{\"when\": {\"event\": \"load\"},"
                            " \"do\": [{\"action\": \"change_scene\", \"scene\": \"Lost\"}]}";

static void test_everyday_words(void) {
  g_autoptr(FgProject) project = load_game();
  FgPlace place = add_behavior(project, project->actors->pdata[0], going);
  assert_found_first(fg_offer_calls(place, FG_ROLE_ACTION), "go to scene", "change_scene");
  assert_found_first(fg_offer_calls(place, FG_ROLE_ACTION), "game over", "change_scene");
  assert_found_first(fg_offer_calls(place, FG_ROLE_ACTION), "play sound", "play_sound");
  assert_found_first(fg_offer_calls(place, FG_ROLE_EVENT), "leaves screen", "leave_scene");
  assert_found_first(fg_offer_names(place, ""), "up", "VY");
  assert_found_first(fg_offer_names(place, ""), "tilt", "Angle");
}

static void test_naming_a_new_scene(void) {
  g_autoptr(FgProject) project = load_game();
  FgPlace place = add_behavior(project, project->actors->pdata[0], going);
  const FgParameter *scene = fg_descriptor_find_parameter(fg_place_get_descriptor(place), "scene");
  assert_found_first(fg_offer_values(place, scene, "Game Over"), "Game Over", "Game Over");
  fg_edit_bring_needs(place);
  fg_edit_declare(place, FG_PARAMETER_SCENE, "two");
  fg_edit_declare(place, FG_PARAMETER_SCENE, scene->choices[0].name);
  g_assert_cmpuint(project->scenes->len, ==, 2);
  fg_edit_declare(place, FG_PARAMETER_SCENE, "Lost");
  assert_no_error(place);
}

static void test_a_new_sound_is_short(void) {
  g_autoptr(FgProject) project = load_game();
  FgPlace place = add_behavior(project, project->actors->pdata[0], going);
  fg_edit_set_call(place, fg_descriptor_find(FG_ROLE_ACTION, "play_sound"));
  g_assert_cmpstr(fg_call_get(place.call, "sound"), ==, "Blip");
  assert_no_error(place);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/behavior-edits/new-calls-have-no-mistakes", test_new_calls_have_no_mistakes);
  g_test_add_func("/behavior-edits/changing-a-call-keeps-what-fits", test_changing_a_call_keeps_what_fits);
  g_test_add_func("/behavior-edits/only-what-fits-is-offered", test_only_what_fits_is_offered);
  g_test_add_func("/behavior-edits/declaring-a-property", test_declaring_a_property);
  g_test_add_func("/behavior-edits/everyday-words", test_everyday_words);
  g_test_add_func("/behavior-edits/naming-a-new-scene", test_naming_a_new_scene);
  g_test_add_func("/behavior-edits/a-new-sound-is-short", test_a_new_sound_is_short);
  g_test_add_func("/behavior-edits/pasting-brings-needs", test_pasting_brings_needs);
  return g_test_run();
}

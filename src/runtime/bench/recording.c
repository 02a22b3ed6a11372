#include "runtime/bench/recording.h"

#include "engine/cartridge.h"
#include "engine/studio/edit.h"

static FgReading copy_reading(const FgReading *reading) {
  FgReading *items = reading->items ? g_new(FgReading, reading->count + 1) : NULL;
  for (uint32_t i = 0; items && i < reading->count; i++)
    items[i] = copy_reading(&reading->items[i]);
  return (FgReading){g_strdup(reading->text), reading->number, items, reading->count};
}

static void clear_reading(const FgReading *reading) {
  for (uint32_t i = 0; reading->items && i < reading->count; i++)
    clear_reading(&reading->items[i]);
  g_free((void *)reading->items);
  g_free((void *)reading->text);
}

static void free_reading(void *reading) {
  clear_reading(reading);
  g_free(reading);
}

static void clear_entry(void *data) {
  FgEntry *entry = data;
  g_clear_pointer(&entry->game, fg_game_unref);
  g_free((void *)entry->input.text);
  g_free(entry->property);
  clear_reading(&entry->value);
}

GArray *fg_entries_new(void) {
  GArray *entries = g_array_new(FALSE, FALSE, sizeof(FgEntry));
  g_array_set_clear_func(entries, clear_entry);
  return entries;
}

void fg_entries_add(GArray *entries, const FgEntry *entry) {
  FgEntry copy = *entry;
  copy.input.text = g_strdup(entry->input.text);
  copy.game = entry->game ? fg_game_ref(entry->game) : NULL;
  copy.property = g_strdup(entry->property);
  copy.value = copy_reading(&entry->value);
  g_array_append_val(entries, copy);
}

FgRecording *fg_recording_new(FgGame *game, const FgHost *host) {
  FgRecording *recording = g_new(FgRecording, 1);
  *recording =
      (FgRecording){fg_game_ref(game), g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_reading),
                    fg_entries_new()};
  const FgCartridge *cartridge = game->cartridge;
  for (uint32_t i = 0; host && host->load && i < cartridge->header.game_properties.count; i++) {
    const FgNamedColumn *property = &cartridge->properties[cartridge->header.game_properties.first + i];
    const char *name = fg_cartridge_string(cartridge, property->spelling);
    const FgReading *saved = property->saved ? host->load(host->data, name) : NULL;
    FgReading copy = saved ? copy_reading(saved) : (FgReading){0};
    if (saved)
      g_hash_table_insert(recording->saved, g_strdup(name), g_memdup2(&copy, sizeof copy));
  }
  return recording;
}

FgRecording *fg_recording_of_lines(GBytes *cartridge, uint64_t seed, FgId scene, const GArray *lines) {
  FgGame *game = fg_game_new(cartridge, seed, scene);
  FgRecording *recording = fg_recording_new(game, NULL);
  fg_game_unref(game);
  for (guint i = 0; lines && i < lines->len; i++) {
    const FgInputLine *line = &g_array_index(lines, FgInputLine, i);
    recording->length = MAX(line->frame, 1);
    fg_entries_add(recording->entries, &(FgEntry){FG_ENTRY_INPUT, recording->length, line->input});
  }
  return recording;
}

FgRecording *fg_recording_copy(const FgRecording *recording) {
  FgRecording *copy = g_new(FgRecording, 1);
  *copy = (FgRecording){fg_game_ref(recording->game), g_hash_table_ref(recording->saved), fg_entries_new(),
                        recording->length};
  for (guint i = 0; i < recording->entries->len; i++)
    fg_entries_add(copy->entries, &g_array_index(recording->entries, FgEntry, i));
  return copy;
}

void fg_recording_free(FgRecording *recording) {
  g_array_unref(recording->entries);
  g_hash_table_unref(recording->saved);
  fg_game_unref(recording->game);
  g_free(recording);
}

static const FgReading *load_saved(void *saved, const char *name) {
  return g_hash_table_lookup(saved, name);
}

FgReplay fg_replay_start(const FgRecording *recording, const FgHost *host) {
  FgGame *game = recording->game;
  FgHost loader = {recording->saved, .translate = host ? host->translate : NULL, .load = load_saved};
  FgWorld *world = fg_world_new(game->cartridge, game->seed, game->scene, &loader);
  fg_world_set_host(world, host);
  return (FgReplay){recording, world, game};
}

void fg_replay_clear(FgReplay *replay) {
  g_clear_pointer(&replay->world, fg_world_free);
}

/* The next entry, if it is for that frame and is, or is not, an input. */
static const FgEntry *take_entry(FgReplay *replay, uint32_t frame, bool input) {
  const GArray *entries = replay->recording->entries;
  const FgEntry *entry = replay->next < entries->len ? &g_array_index(entries, FgEntry, replay->next) : NULL;
  if (!entry || entry->frame != frame || (entry->kind == FG_ENTRY_INPUT) != input)
    return NULL;
  replay->next++;
  return entry;
}

void fg_replay_catch_up(FgReplay *replay, bool with_versions) {
  for (const FgEntry *entry; (entry = take_entry(replay, fg_world_frame(replay->world), false));) {
    if (entry->kind == FG_ENTRY_SET) {
      fg_world_set(replay->world, entry->who, entry->property, &entry->value);
    } else if (with_versions) {
      fg_world_edit(replay->world, entry->game->cartridge);
      replay->game = entry->game;
    }
  }
}

void fg_replay_step(FgReplay *replay) {
  fg_replay_catch_up(replay, true);
  for (const FgEntry *entry; (entry = take_entry(replay, fg_world_frame(replay->world) + 1, true));)
    fg_world_input(replay->world, &entry->input);
  fg_world_step(replay->world);
}

void fg_replay_run_to(FgReplay *replay, uint32_t frame) {
  while (fg_world_frame(replay->world) < frame)
    fg_replay_step(replay);
  fg_replay_catch_up(replay, true);
}

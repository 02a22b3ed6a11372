#include "insight/games.h"

const Parts jump_orders[] = {{RESET LAND JUMP}, {RESET JUMP LAND}, {LAND RESET JUMP},
                             {LAND JUMP RESET}, {JUMP RESET LAND}, {JUMP LAND RESET}};

static const char *or_none(const char *part) {
  return part ? part : "";
}

FgProject *new_game(const Parts *parts) {
  g_autoptr(GString) json = g_string_new(NULL);
  g_string_printf(json,
                  "{`format`: 1, %s `properties`: {`Score`: 0}, `actors`: ["
                  "{`name`: `Ground`, `size`: [960, 32], `body`: `fixed`, `solid`: true},"
                  "{`name`: `Hero`, %s `properties`: {`Gravity`: 900, `CanJump`: 0, `Ready`: 0, `A`: 0}, "
                  "`behaviors`: [%s]},"
                  "{`name`: `Coin`, `body`: `ghost`, `behaviors`: [%s]}, %s],"
                  "`scenes`: [{`name`: `One`, %s `properties`: {`Flag`: 0}, `behaviors`: [%s], `instances`: ["
                  "{`actor`: `Ground`, `x`: 480, `y`: 524}, {`actor`: `Hero`, `x`: 100, `y`: 492},"
                  "{`actor`: `Coin`, `x`: 300, `y`: 492}, %s]}, %s]",
                  or_none(parts->game_keys), or_none(parts->hero_keys), or_none(parts->hero),
                  or_none(parts->coin), or_none(parts->actors), or_none(parts->scene_keys),
                  or_none(parts->scene), or_none(parts->instances), or_none(parts->scenes));
  gboolean jumps = strstr(json->str, "`jump`") || strstr(json->str, "cmd_jump");
  if (jumps && !strstr(json->str, "`commands`"))
    g_string_append(json, ", `commands`: [{`name`: `jump`}]");
  if (jumps && !parts->lacks_row && !strstr(json->str, "`inputs`"))
    g_string_append(json, ", `inputs`: [{`key`: `space`, `command`: `jump`}]");
  g_string_append_c(json, '}');
  g_string_replace(json, ", ]", "]", 0);
  g_string_replace(json, ",]", "]", 0);
  return fg_test_project_new(g_strdelimit(json->str, "`", '"'));
}

char *disguise(const char *text) {
  GString *other = g_string_new(text);
  g_string_replace(other, "CanJump", "Ready", 0);
  g_string_replace(other, "Reset", "Forget", 0);
  g_string_replace(other, "Land", "Notice", 0);
  g_string_replace(other, "Jump", "Hop", 0);
  return g_string_free(other, FALSE);
}

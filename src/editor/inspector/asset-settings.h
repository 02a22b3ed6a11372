/* What there is to see and set of a picture, a sound or a font. */
#pragma once

#include "editor/inspector/setting-list.h"

#define FG_TYPE_ASSET_SETTINGS (fg_asset_settings_get_type())
G_DECLARE_FINAL_TYPE(FgAssetSettings, fg_asset_settings, FG, ASSET_SETTINGS, GtkBox)

extern const FgSettingSpec fg_picture_grid_specs[];

/* Call it after every change. It hides itself for a record of another kind. */
void fg_asset_settings_show(FgAssetSettings *self, FgDocument *document, FgId id);

<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- The behavior dialog and the input table -->
  <gresource prefix="/io/github/fungo/Fungo">
    <file preprocess="xml-stripblanks">behaviors/behavior-dialog.ui</file>
    <file preprocess="xml-stripblanks">behaviors/behavior-row.ui</file>
    <file preprocess="xml-stripblanks">behaviors/call-chip.ui</file>
    <file preprocess="xml-stripblanks">behaviors/call-form.ui</file>
    <file preprocess="xml-stripblanks">behaviors/condition-field.ui</file>
    <file preprocess="xml-stripblanks">behaviors/list-field.ui</file>
    <file preprocess="xml-stripblanks">behaviors/shortcut-gallery.ui</file>
    <file preprocess="xml-stripblanks">behaviors/shortcut-saver.ui</file>
    <file preprocess="xml-stripblanks">fields/add-label.ui</file>
    <file preprocess="xml-stripblanks">fields/choice-field.ui</file>
    <file preprocess="xml-stripblanks">fields/form-row.ui</file>
    <file preprocess="xml-stripblanks">fields/picker.ui</file>
    <file preprocess="xml-stripblanks">fields/problem-note.ui</file>
    <file preprocess="xml-stripblanks">fields/text-field.ui</file>
    <file preprocess="xml-stripblanks">inputs/command-row.ui</file>
    <file preprocess="xml-stripblanks">inputs/input-page.ui</file>
    <file preprocess="xml-stripblanks">inputs/input-row.ui</file>
    <file preprocess="xml-stripblanks">inputs/key-field.ui</file>
    <file>browser/library-panel.ui</file>
    <file>styles/behaviors.css</file>
    <file>styles/fields.css</file>
    <file>styles/inputs.css</file>
  </gresource>

  <!-- The main window -->
  <gresource prefix="/io/github/fungo/Fungo">
    <file preprocess="xml-stripblanks">browser/gallery.ui</file>
    <file preprocess="xml-stripblanks">browser/sidebar.ui</file>
    <file preprocess="xml-stripblanks">browser/tile.ui</file>
    <file preprocess="xml-stripblanks">inspector/asset-settings.ui</file>
    <file preprocess="xml-stripblanks">inspector/body-settings.ui</file>
    <file preprocess="xml-stripblanks">inspector/game-page.ui</file>
    <file preprocess="xml-stripblanks">inspector/inspector.ui</file>
    <file preprocess="xml-stripblanks">inspector/look-settings.ui</file>
    <file preprocess="xml-stripblanks">inspector/member-list.ui</file>
    <file preprocess="xml-stripblanks">inspector/property-list.ui</file>
    <file preprocess="xml-stripblanks">inspector/property-menu.ui</file>
    <file preprocess="xml-stripblanks">inspector/record-picker.ui</file>
    <file preprocess="xml-stripblanks">inspector/setting-row.ui</file>
    <file preprocess="xml-stripblanks">inspector/state-page.ui</file>
    <file preprocess="xml-stripblanks">play/panel.ui</file>
    <file preprocess="xml-stripblanks">play/preview.ui</file>
    <file preprocess="xml-stripblanks">play/remark-list.ui</file>
    <file preprocess="xml-stripblanks">scene/canvas.ui</file>
    <file preprocess="xml-stripblanks">scene/scene-editor.ui</file>
    <file preprocess="xml-stripblanks">window/welcome.ui</file>
    <file preprocess="xml-stripblanks">window/window.ui</file>
    <file>styles/shell.css</file>
    <file>styles/sound.css</file>
    <file preprocess="xml-stripblanks">sound/sound-maker.ui</file>
    <file alias="icons/scalable/apps/io.github.fungo.Fungo.svg">../data/icons/hicolor/scalable/apps/io.github.fungo.Fungo.svg</file>
  </gresource>

  <!-- Layers, paths and tiles -->
  <gresource prefix="/io/github/fungo/Fungo">
    <file preprocess="xml-stripblanks">scene/layer-list.ui</file>
    <file preprocess="xml-stripblanks">scene/part-row.ui</file>
    <file preprocess="xml-stripblanks">scene/scene-settings.ui</file>
    <file preprocess="xml-stripblanks">scene/tool-bar.ui</file>
    <file preprocess="xml-stripblanks">tiles/sheet.ui</file>
    <file preprocess="xml-stripblanks">tiles/tileset-editor.ui</file>
    <file>styles/scene.css</file>
    <file alias="tiles/starter.svg">../data/art/starter-tiles.svg</file>
    <file alias="icons/scalable/actions/fungo-eraser-symbolic.svg">../data/icons/actions/fungo-eraser-symbolic.svg</file>
    <file alias="icons/scalable/actions/fungo-fill-symbolic.svg">../data/icons/actions/fungo-fill-symbolic.svg</file>
    <file alias="icons/scalable/actions/fungo-layers-symbolic.svg">../data/icons/actions/fungo-layers-symbolic.svg</file>
    <file alias="icons/scalable/actions/fungo-path-symbolic.svg">../data/icons/actions/fungo-path-symbolic.svg</file>
    <file alias="icons/scalable/actions/fungo-rectangle-symbolic.svg">../data/icons/actions/fungo-rectangle-symbolic.svg</file>
    <file alias="icons/scalable/actions/fungo-tiles-symbolic.svg">../data/icons/actions/fungo-tiles-symbolic.svg</file>
  </gresource>
  <!-- Scripts -->
  <gresource prefix="/io/github/fungo/Fungo">
    <file preprocess="xml-stripblanks">scripts/script-card.ui</file>
    <file preprocess="xml-stripblanks">scripts/script-list.ui</file>
    <file preprocess="xml-stripblanks">scripts/script-window.ui</file>
    <file>styles/scripts.css</file>
  </gresource>

  <!-- The picture editor -->
  <gresource prefix="/io/github/fungo/Fungo">
    <file preprocess="xml-stripblanks">picture/picture-editor.ui</file>
    <file>styles/picture.css</file>
    <file alias="icons/scalable/actions/fungo-ellipse-symbolic.svg">../data/icons/actions/fungo-ellipse-symbolic.svg</file>
    <file alias="icons/scalable/actions/fungo-line-symbolic.svg">../data/icons/actions/fungo-line-symbolic.svg</file>
    <file alias="icons/scalable/actions/fungo-onion-skin-symbolic.svg">../data/icons/actions/fungo-onion-skin-symbolic.svg</file>
    <file alias="icons/scalable/actions/fungo-origin-symbolic.svg">../data/icons/actions/fungo-origin-symbolic.svg</file>
    <file alias="icons/scalable/actions/fungo-select-symbolic.svg">../data/icons/actions/fungo-select-symbolic.svg</file>
    <file alias="icons/scalable/actions/fungo-shape-symbolic.svg">../data/icons/actions/fungo-shape-symbolic.svg</file>
  </gresource>
</gresources>

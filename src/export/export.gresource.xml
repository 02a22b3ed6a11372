<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/fungo/Fungo/export">
    <file alias="icon.svg">icons/hicolor/scalable/apps/io.github.fungo.Fungo.svg</file>
    <file>notices.txt</file>
  </gresource>
</gresources>

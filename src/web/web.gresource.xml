<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/fungo/Fungo/web">
    <file compressed="true">engine.wasm</file>
    <file compressed="true">page.js</file>
    <file compressed="true">guest.js</file>
    <file alias="guest.css">page/guest.css</file>
    <file alias="page.html">page/page.html</file>
    <file alias="page.css">page/page.css</file>
  </gresource>
</gresources>

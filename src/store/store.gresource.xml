<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/fungo/Fungo/store">
    <file>schema.sql</file>
  </gresource>
</gresources>

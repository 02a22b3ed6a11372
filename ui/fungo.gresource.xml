<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- The behavior dialog and the input table -->
  <gresource prefix="/io/github/fungo/Fungo">
  </gresource>

  <!-- The main window -->
  <gresource prefix="/io/github/fungo/Fungo">
    <file>styles/shell.css</file>
  </gresource>
</gresources>

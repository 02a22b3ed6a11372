<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fungo-project">
    <comment>Fungo project</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="io.github.fungo.Fungo"/>
    <glob pattern="*.fungo"/>
  </mime-type>
  <mime-type type="application/x-fungo-game">
    <comment>Fungo game</comment>
    <sub-class-of type="application/zip"/>
    <icon name="io.github.fungo.Fungo"/>
    <glob pattern="*.fungogame"/>
  </mime-type>
</mime-info>

<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/fungo/Fungo">
    <file>shortcuts/Collectible.json</file>
    <file>shortcuts/Jump.json</file>
    <file>shortcuts/Walk.json</file>
    <file>templates/empty/game.json</file>
    <file>templates/example/game.json</file>
    <file>templates/example/pictures/banner.svg</file>
    <file>templates/example/pictures/cloud.svg</file>
    <file>templates/example/pictures/coin.svg</file>
    <file>templates/example/pictures/day.svg</file>
    <file>templates/example/pictures/dusk.svg</file>
    <file>templates/example/pictures/flag.svg</file>
    <file>templates/example/pictures/ground.svg</file>
    <file>templates/example/pictures/grump.svg</file>
    <file>templates/example/pictures/hero.svg</file>
    <file>templates/example/pictures/ledge.svg</file>
    <file>templates/example/pictures/sign.svg</file>
    <file>templates/example/pictures/soil.svg</file>
    <file>templates/example/pictures/spark.svg</file>
  </gresource>
</gresources>

"""Tiles, layers and paths."""

import json

from editor_steps import wait_for_typing
from harness import main, run
from stored_game import StoredGame


def scene(game):
    return game["scenes"][0]


def painted(game):
    return [chunk["rows"] for layer in scene(game).get("layers", []) for chunk in layer.get("tiles", [])]


def test_painting_layers_and_paths(session):
    hero = {"name": "Hero", "properties": {"Gravity": 900}}
    level = {"name": "Level", "size": [320, 192], "instances": [{"actor": "Hero", "x": 48, "y": 16}]}
    stored = StoredGame(session, actors=[hero], scenes=[level])
    app = stored.app
    app.click("Paint Tiles")
    app.find("Pencil")
    canvas = app.find("Scene", "image")

    def at(x, y):
        box = canvas.box
        zoom = min((box.width - 40) / 320, (box.height - 40) / 192)
        return box.width / 2 + (x - 160) * zoom, box.height / 2 + (y - 96) * zoom

    canvas.drag_to(canvas, start=at(16, 80), at=at(112, 80))
    stored.expect(painted, [["", "", "B4 B4 B4 C4"]])
    canvas.drag_to(canvas, start=at(80, 80), at=at(112, 80), button=3)
    stored.expect(painted, [["", "", "B4 C4"]])
    app.press("ctrl+z")
    stored.expect(painted, [["", "", "B4 B4 B4 C4"]])

    def hero_y():
        state = json.loads(run("fungo-cli", "run", "Game.fungo", "--frames", "60").stdout)
        return state["instances"][0]["properties"]["Y"]

    assert hero_y() == 48
    app.click("Edit Tileset…")
    app.activate("Tileset")
    app.find("Not solid").box
    app.press("Down", "Down", "Down", "Right")
    app.click("Not solid")
    app.wait_for(lambda: hero_y() > 192, "the hero to fall through")
    app.press("Escape")
    app.wait_until_gone("Not solid")

    app.click("Draw a Path")
    app.find("Click where the path begins, or press Space and then the arrows.")
    for point in (160, 32), (288, 32), (288, 160), (224, 32):
        canvas.click(at(*point))
    canvas.drag_to(canvas, start=at(224, 32), at=at(224, 64))
    canvas.click(at(288, 32), button=3)
    canvas.click(at(160, 32))
    stored.expect(lambda game: scene(game).get("paths"),
                  [{"name": "Path", "points": [160, 32, 224, 64, 288, 160], "closed": True}])

    app.press("Escape")
    app.click("New Layer")
    wait_for_typing(app, "Name of Layer")
    app.type("Far")
    app.press("Return")
    app.find("Options for Hero")
    app.find("Hero", "label").drag_to(canvas, at=at(200, 150))
    stored.expect(lambda game: [each.get("layer") for each in scene(game)["instances"]], [None, "Far"])
    app.click("Choose a layer")
    app.click("Move Far forward")
    stored.expect(lambda game: [each["name"] for each in scene(game)["layers"]], ["Tiles", "Far"])
    app.click("Remove Far")
    stored.expect(lambda game: [each.get("layer") for each in scene(game)["instances"]], [None, None])


if __name__ == "__main__":
    main()

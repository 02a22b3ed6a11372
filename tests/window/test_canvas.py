"""The canvas's pointer, keys, menus and clipboard. What they do to the project is in tests/editor/test-arrange.c."""

from harness import holding, main, screen
from stored_game import StoredGame


def places(scene):
    return lambda game: [(each["x"], each["y"]) for each in game["scenes"][scene].get("instances", [])]


def test_several_instances(session):
    boxes = [{"actor": "Box", "x": 400, "y": 240}, {"actor": "Box", "x": 528, "y": 304}]
    stored = StoredGame(session, actors=[{"name": "Box"}],
                        scenes=[{"name": "Level", "size": [960, 544], "instances": boxes}, {"name": "Next"}])
    app = stored.app
    app.press("ctrl+1")
    app.find("100%")
    canvas = app.find("Scene", "image")
    x, y = canvas.box.centre
    screen.drag((x - 130, y - 80), (x + 100, y + 80))
    app.find("2 instances", "label")
    assert canvas.node.description.startswith("Selected: 2 instances")
    app.click("Align Top Edges")
    stored.expect(places(0), [(400, 240), (528, 240)])
    app.fill("Y of the selected instances", "272")
    stored.expect(places(0), [(400, 272), (528, 272)])
    with holding("ctrl"):
        screen.drag((x - 80, y), (x - 80, y + 64))
    stored.expect(places(0), [(400, 272), (528, 272), (400, 336), (528, 336)])

    app.press("Menu")
    app.click("Cut")
    stored.expect(places(0), [(400, 272), (528, 272)])
    app.click("Next", "list item")
    app.find("This Scene Is Empty")
    app.press("ctrl+v")
    stored.expect(places(1), [(400, 336), (528, 336)])
    app.press("Delete", "s", "space", "Right", "space", "Escape", "t", "r", "space", "Right", "Down", "space")
    stored.expect(lambda game: len(places(1)(game)), 2)
    stored.expect(lambda game: " ".join(row for layer in game["scenes"][1].get("layers", [])
                                        for chunk in layer.get("tiles", []) for row in chunk["rows"])
                  .replace(".", "").split(), ["A1", "C1", "A3", "C3"])


if __name__ == "__main__":
    main()

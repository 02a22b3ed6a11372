"""Dropping files, the library, cutting a sheet, and taking an actor from another game."""

import json
import re

from editor_steps import choose_file, drop_file
from harness import main
from PIL import Image
from stored_game import StoredGame


def sizes(game):
    return {actor["name"]: actor["size"] for actor in game.get("actors", [])}


def choose_from_menu(app, item):
    app.click("Main Menu")
    app.click(re.compile(item), "menu item")


def test_every_way_in(session):
    Image.new("RGB", (20, 30), "red").save(session.home / "Zoë's cat.png")
    Image.new("RGB", (48, 16), "blue").save(session.home / "bat.png")
    (session.home / "other.json").write_text(json.dumps({"format": 1, "actors": [{"name": "Owl"}, {"name": "Elk"}]}))
    stored = StoredGame(session)
    app = stored.app
    drop_file(session, "Zoë's cat.png", app.find("Scene", "image"))
    stored.expect(sizes, {"Zoë's cat": [20, 30]})
    stored.expect(lambda game: len(game["scenes"][0]["instances"]), 1)
    app.click("Undo")

    choose_from_menu(app, "Sprite Sheet")
    choose_file(app, "Choose a Picture", session.home / "bat.png")
    app.find("3 across, 1 down")
    app.click("Import", "push button")
    stored.expect(sizes, {"bat": [16, 16]})

    choose_from_menu(app, "Another Game")
    choose_file(app, "Open a Game", session.home / "other.json")
    app.click("Owl", "list item")
    app.click("Import", "push button")
    stored.expect(sizes, {"bat": [16, 16], "Owl": [32, 32]})

    app.activate()
    app.press("ctrl+l")
    app.type("coin ready")
    app.wait_until_gone("Fox from the library")
    app.find("Coin from the library").drag_to(app.find("Scene", "image"))
    stored.expect(lambda game: [each["actor"] for each in game["scenes"][0].get("instances", [])], ["Coin"])
    app.click("Undo")
    stored.expect(sizes, {"bat": [16, 16], "Owl": [32, 32]})


if __name__ == "__main__":
    main()

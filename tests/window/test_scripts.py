"""The ship script on a bare actor: dragged on, flown, and then broken and mended."""

import re

from harness import holding, main
from stored_game import StoredGame


def test_fly_the_ship(session):
    report = {"when": {"event": "every_frame"}, "if": ["Angle > 0 and Y > 272"],
              "do": [{"action": "log", "value": "'It flies'"}, {"action": "disappear"}]}
    game = StoredGame(session, actors=[{"name": "Box", "behaviors": [report]}],
                      scenes=[{"name": "Level", "instances": [{"actor": "Box", "x": 480, "y": 270}]}])
    app = game.app
    app.click("Add a Script")
    app.click("Ship", "list item")
    app.find("Options for Ship")
    app.find("Script list").find("Ship", "list item").drag_to(app.find("Box", "list item"))
    app.fill("Thrust of Box", "900")
    game.expect(lambda game: game["actors"][0].get("properties"), {"Thrust": 900})

    app.click("Console")
    app.click("Play")
    app.find("Pause")
    with holding("Up", "Right"):
        app.find(re.compile("It flies"))
    app.click("Stop")

    app.click("Inputs")
    app.find("Start the engine")
    app.click("Edit the inputs of Ship")
    app.activate("Script Ship")
    game.look_only_near("Source of Ship")
    app.type("x = = 1")
    app.find("Line 1")
    app.press("ctrl+z")
    app.find(re.compile("^No mistakes"))


if __name__ == "__main__":
    main()

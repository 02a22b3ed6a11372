"""The input table."""

import re

from harness import main, screen
from stored_game import StoredGame


def open_table(session, **game):
    stored = StoredGame(session, **game)
    stored.app.click("Inputs")
    stored.look_only_near("Add an input", "FgInputPage")
    return stored, stored.app


def rows(game):
    return [(row["key"], row.get("event", "down"), row.get("modifiers", "none"), row["command"])
            for row in game.get("inputs", [])]


def test_pitfall_keyboard_layouts(session):
    with screen.keyboard_layout("ru"):
        stored, app = open_table(session, commands=[{"name": "thrust"}],
                                 inputs=[{"description": "Thrust", "key": "space", "command": "thrust"}])
        app.click("Key of Thrust")
        screen.xdotool("key", screen.KEY_ABOVE_S)
        stored.expect(lambda game: [row[0] for row in rows(game)], ["w"])
        app.find("Ц")


def test_making_pasting_and_clashing_rows(session):
    stored, app = open_table(session)
    app.click("Add an input")
    app.fill("Description of new input", "Thrust")
    app.click("Key of Thrust")
    app.press("ctrl+z")
    stored.pick("Event of Thrust", "held")
    app.fill("Command of Thrust", "thrust 2")
    stored.expect(rows, [("z", "held", "control", "thrust 2")])

    app.click("Declare “thrust”")
    stored.expect(lambda game: [each["arguments"] for each in game.get("commands", [])], [["value:int"]])
    stored.pick("Key of Thrust, from a list", "mouse left")
    app.fill("Name of command thrust", "two words")
    app.find(re.compile("“two words” cannot be"))
    assert app.find("Name of command thrust").text == "two words"
    app.fill("Name of command thrust", "push")
    stored.expect(rows, [("mouse_left", "held", "control", "push 2")])

    before = stored.read()
    app.click("Copy or paste inputs")
    app.click("Copy as MakeInput Lines")
    app.click("Delete input Thrust")
    app.click("Delete command push")
    stored.expect(lambda game: rows(game) + game.get("commands", []), [])
    app.press("ctrl+v")
    stored.expect(lambda game: game, before)

    app.click("Add an input")
    app.fill("Description of new input", "Brake")
    stored.pick("Key of Brake, from a list", "mouse left")
    for column, choice in ("Event", "Held"), ("Modifiers", "Ctrl"):
        app.click(f"{column} of Brake")
        app.find("Options").find(choice).click()
    app.fill("Command of Brake", "push -1")
    app.find(re.compile("also sends “push 2”"))


if __name__ == "__main__":
    main()

"""An actor's states and text, a group, and a shortcut of one's own."""

import re

from editor_steps import wait_for_typing
from harness import main
from stored_game import StoredGame


def test_states_text_and_a_group(session):
    (session.home / "Bat.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="128" height="32"/>')
    fade = {"name": "Fade", "when": {"event": "load"}, "if": ["game.Score > 9"], "do": [{"action": "disappear"}]}
    game = StoredGame(session, properties={"Score": 0}, pictures=[{"name": "Bat", "file": "Bat.svg", "grid": [4, 1]}],
                      groups=[{"name": "Foes", "behaviors": [fade]}], actors=[{"name": "Bat", "picture": "Bat"}])
    app = game.app
    app.click("Bat", "list item")
    app.click("Bat is in Foes")
    app.click("States")
    app.click("Add a State")
    wait_for_typing(app, "Name of idle")
    app.click("Cells of Bat", at=(230, 30))
    game.expect(lambda game: [game["actors"][0].get(key) for key in ("groups", "states")],
                [["Foes"], [{"name": "idle", "frames": [4]}]])

    app.click("More to Add")
    app.click(re.compile("^New Text"))
    wait_for_typing(app, "Text of Text")
    app.type("Got {Sco")
    app.find(re.compile("closing }"))
    app.press("Tab")
    game.expect(lambda game: game["actors"][1]["label"]["text"], "Got {game.Score}")

    app.click("Behaviors of Bat")
    app.click("Edit the behaviors of Foes")
    game.look_only_near("Menu of Fade")
    app.click("Menu of Fade")
    app.click(re.compile("Save as Shortcut"), "menu item")
    app.click("Save")
    app.click("Add a shortcut")
    app.find("My Shortcuts")
    app.find("Delete This Shortcut…")


def test_finding_tuning_and_dressing_one_of_many(session):
    kept = ["Facing", "CanJump", "Rising"]
    reset = {"when": {"event": "every_frame"}, "do": [{"action": "set", "property": name, "value": 0} for name in kept]}
    flier = {"name": "Flier", "properties": dict.fromkeys([*kept, "Speed"], 1), "behaviors": [reset]}
    game = StoredGame(session, actors=[*({"name": f"Rock {i}"} for i in range(11)), flier])
    app = game.app
    app.fill("Search the actors, groups and scripts", "fli")
    app.find("Speed of Flier")
    assert not app.has("Rock 1", "list item") and not app.has("Facing of Flier")

    app.click("Picture of Flier")
    app.type("flappy wings")
    app.press("Return")
    game.expect(lambda game: [game["actors"][-1].get(key) for key in ("picture", "size")], ["Bird", [44, 36]])
    app.click("3 More, Set by Behaviors")
    app.find("Facing of Flier")

    app.click("New Actor")
    app.find("Rock 10", "list item")

    app.press("ctrl+b")
    game.look_only_near("Add a behavior")
    game.pick("Build Your Own", "every frame")
    for search in "go to scene", "Game Over":
        app.press("Return")
        app.find("Options")
        app.type(search)
        app.press("Return")
        app.wait_until_gone("Options")
    game.expect(lambda game: [scene["name"] for scene in game["scenes"]], ["Level", "Game Over"])


if __name__ == "__main__":
    main()

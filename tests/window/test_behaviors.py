"""The behavior dialog."""

import re

from harness import main
from stored_game import StoredGame


def setting(name, value):
    return {"name": name, "when": {"event": "every_frame"}, "do": [{"action": "set", "property": "X", "value": value}]}


def show_behaviors(stored, actor):
    stored.app.click(f"Behaviors of {actor}", "push button")
    stored.look_only_near("Add a behavior")


def open_dialog(session, *behaviors, **game):
    hero = {"name": "Hero", "properties": {"Lives": 3}, "behaviors": behaviors}
    stored = StoredGame(session, actors=[hero, {"name": "Coin"}], **game)
    show_behaviors(stored, "Hero")
    return stored, stored.app


def behaviors(game, actor=0):
    return game["actors"][actor].get("behaviors", [])


def names(game):
    return [behavior["name"] for behavior in behaviors(game)]


def first_value(game):
    return behaviors(game)[0]["do"][0]["value"]


def wait_for_focus(app, name):
    app.wait_for(lambda: any("focused" in each.states for each in app.find_all(name)), f"the focus on {name}")


def test_building_a_behavior_from_nothing(session):
    stored, app = open_dialog(session)
    stored.pick("Build Your Own", "command")
    stored.pick("Command", "fire")
    app.click("Key")
    app.press("f")
    stored.pick("Add an action to On the command fire", "add to")
    stored.pick("Property", "Shots")
    app.fill("Amount", "1,5")
    app.find("Add 1.5 to Shots")
    stored.pick("Add a filter to On the command fire", "compare")
    app.click("Comparison")
    app.click("is at least")
    app.click("Value")
    app.press("ctrl+a")
    app.type("ab\tSho\t")
    app.find("Lives ≥ abs(Shots)")

    stored.expect(behaviors, [{"when": {"event": "command", "command": "fire"}, "if": ["Lives >= abs(Shots)"],
                               "do": [{"action": "add", "property": "Shots", "value": 1.5}]}])
    game = stored.read()
    assert game["actors"][0]["properties"] == {"Lives": 3, "Shots": 0}
    assert [(row["key"], row["command"]) for row in game["inputs"]] == [("f", "fire")]


def test_a_shortcut_and_reordering_it(session):
    stored, app = open_dialog(session)
    before = stored.read()
    app.click("Add a shortcut")
    wait_for_focus(app, "Search shortcuts")
    app.type("jump")
    app.find(re.compile(r"^Keys: Space \(Jump\)"))
    app.fill("Jump height", "tall")
    app.find(re.compile("must be a number.*“tall”"))
    assert "sensitive" not in app.find("Add to Hero", "push button").states
    app.fill("Jump height", "40,5")
    stored.expect(names, ["Reset", "Land", "Jump"])
    assert stored.read()["actors"][0]["properties"]["JumpHeight"] == 40.5
    wait_for_focus(app, "Behavior Reset")

    event = app.find("Behavior Reset").find("Every frame")
    assert app.find("Move Reset up").box.x < app.find("Move Reset down").box.x < event.box.x

    app.click("Move Reset down")
    stored.expect(names, ["Land", "Reset", "Jump"])
    wait_for_focus(app, "Move Reset down")
    app.press("alt+Down")
    stored.expect(names, ["Land", "Jump", "Reset"])
    wait_for_focus(app, "Behavior Reset")
    app.press("alt+Up")
    stored.expect(names, ["Land", "Reset", "Jump"])

    app.find("Behavior Jump").drag_to(app.find("Behavior Land"), start=(10, 35), at=(10, 2))
    stored.expect(names, ["Jump", "Land", "Reset"])
    wait_for_focus(app, "Behavior Jump")
    app.press("ctrl+z")
    stored.expect(names, ["Land", "Reset", "Jump"])

    app.click("Add a shortcut")
    wait_for_focus(app, "Search shortcuts")
    app.type("jump")
    app.find("“Hero” already has the shortcut “Jump”.")
    app.press(*["ctrl+z"] * 4)
    stored.expect(lambda game: game, before)
    app.find(re.compile(r"^Keys: Space \(Jump\)"))


def test_a_mistake_the_menu_and_the_clipboard(session):
    stored, app = open_dialog(session, setting("Slide", 7))
    app.click("Set X to 7")
    app.click("Value")
    app.press("ctrl+a")
    app.type("Lievs + 1")
    app.find("Behaviors", "list").find(re.compile("Lievs.*Did you mean “Lives”"))
    stored.expect(first_value, "Lievs + 1")

    app.press("Escape")
    wait_for_focus(app, "Set X to Lievs + 1")
    app.press("space")
    assert app.find("Value").text == "Lievs + 1"
    app.press("ctrl+z")
    stored.expect(first_value, 7)
    assert app.find("Value").text == "7"
    app.wait_until_gone(re.compile("Did you mean"))
    app.fill("Value", "Lives")

    app.click("Menu of Slide")
    app.click("Duplicate")
    wait_for_focus(app, "Behavior Slide 2")
    app.press("F2")
    app.find("Name of the behavior")
    app.type("<b>Glide")
    app.press("Return")
    app.wait_until_gone("Name of the behavior")
    app.find("Behavior <b>Glide").click(at=(10, 5), button=3)
    app.click("Switch Off")
    app.find("Switched off")
    app.find("Behavior Slide").click(at=(10, 5))
    app.press("ctrl+c", "Delete")
    stored.expect(behaviors, [{**setting("<b>Glide", "Lives"), "enabled": False}])

    app.press("ctrl+w")
    app.wait_for(lambda: len(app.windows()) == 1, "the dialog to close")
    stored.look_everywhere()
    show_behaviors(stored, "Coin")
    app.click("Paste a Copied Behavior")
    stored.expect(lambda game: behaviors(game, 1), [setting("Slide", "Lives")])
    assert stored.read()["actors"][1]["properties"] == {"Lives": 3}


if __name__ == "__main__":
    main()

"""Long lists of behaviors, finding things, deleting them and going back."""

import re

from harness import main, run
from stored_game import StoredGame
from test_behaviors import behaviors, names, setting, show_behaviors, wait_for_focus

GRAB = {"name": "Grab", "when": {"event": "collision", "with": "Coin"},
        "do": [{"action": "add", "property": "Purse", "value": 1}]}


def test_folds_notes_and_pasting_several_rows(session):
    hero = {"name": "Hero", "properties": {"Purse": 2}, "behaviors": [GRAB, setting("Slide", 7)]}
    stored = StoredGame(session, actors=[hero, {"name": "Coin"}])
    app = stored.app
    show_behaviors(stored, "Hero")
    run("fungo-cli", "shortcut", "Game.fungo", "Hero", "Jump")
    app.activate("Untitled Game")
    app.activate("Behaviors of Hero")
    app.click("Settings of the shortcut Jump")
    app.fill("Jump height", "120,5")
    stored.expect(lambda game: game["actors"][0]["shortcuts"],
                  [{"name": "Jump", "values": {"height": 120.5, "player": 1}}])
    app.click("Shortcut Jump")
    app.find("Reset › Land › Jump")
    app.press("alt+Up")
    stored.expect(names, ["Grab", "Reset", "Land", "Jump", "Slide"])

    app.press("Up")
    wait_for_focus(app, "Behavior Grab")
    app.press("shift+F2")
    app.find("Note on the behavior")
    app.type("Only <gold>")
    app.press("Return")
    app.find("Only <gold>", "label")
    app.press("shift+Down")
    app.find("4 behaviors selected")
    copied = behaviors(stored.read())[:4]
    app.press("ctrl+x")
    stored.expect(names, ["Slide"])

    app.press("ctrl+w")
    app.wait_for(lambda: len(app.windows()) == 1, "the dialog to close")
    stored.look_everywhere()
    show_behaviors(stored, "Coin")
    app.press("ctrl+v")
    app.find(re.compile("^Pasted 4 behaviors, and added Purse, "))
    stored.expect(lambda game: behaviors(game, 1), copied)
    app.find("Shortcut Jump")


def test_finding_deleting_and_the_history(session):
    hero = {"name": "Hero", "properties": {"Purse": 2}, "behaviors": [{**GRAB, "note": "Make it jingle"}]}
    stored = StoredGame(session, actors=[hero, {"name": "Coin"}],
                        scenes=[{"name": "Level", "instances": [{"actor": "Coin"}]}])
    app = stored.app
    before = stored.read()
    app.click("Options for Hero")
    app.click("Duplicate")
    app.find("Options for Hero 2")
    app.click("Options for Coin")
    app.click("Delete")
    app.find("“Coin” deleted, with 1 instance. It was used in Hero, Hero 2.")
    app.click("Show Uses")
    app.activate("Uses of Coin")
    app.find("2 places")
    app.type("jingle")
    app.find("Note on behavior 1: Grab")
    app.press("Down", "Return")
    app.activate("Behaviors of Hero 2")
    wait_for_focus(app, "Behavior Grab")
    app.press("ctrl+w")
    app.activate("Find")
    app.press("Escape")
    app.wait_for(lambda: len(app.windows()) == 1, "the dialogs to close")

    app.press("ctrl+h")
    app.click("The Beginning", "list item")
    stored.expect(lambda game: game, before)
    app.wait_until_gone("Show Uses")
    app.press("Up", "Return")
    stored.expect(lambda game: [actor["name"] for actor in game["actors"]], ["Hero", "Hero 2", "Coin"])


if __name__ == "__main__":
    main()

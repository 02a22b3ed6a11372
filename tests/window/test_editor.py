"""The main window: lists, the scene, the preview and files."""

import re
import resource
import sqlite3

from editor_steps import choose_file, name_it, paused_frame, step, wait_for_typing
from harness import main, run, screen
from stored_game import StoredGame

BOX = {"actor": "Box", "x": 480, "y": 272}


def names(kind):
    return lambda game: [each["name"] for each in game[kind]]


def places(game):
    return [(each["x"], each["y"]) for each in game["scenes"][0].get("instances", [])]


def choose(app, owner, item):
    app.click(f"Options for {owner}")
    app.click(re.compile(item), "menu item")


def follow(app, place):
    app.click(re.compile(f"^{place}"), "label")


def on_command(command, value):
    return {"name": command, "when": {"event": "command", "command": command},
            "do": [{"action": "log", "value": value}]}


def test_lists_and_undo_after_a_crash(session):
    stored = StoredGame(session, title="Lists & <More>", actors=[{"name": "Box"}])
    app = stored.app
    app.click("New Scene", "push button")
    name_it(app, "Level 2", "Cave")
    choose(app, "Cave", "uplicate")
    choose(app, "Level", "Delete")
    stored.expect(names("scenes"), ["Cave", "Cave 2"])
    choose(app, "Box", "uplicate")
    choose(app, "Box 2", "Rename")
    wait_for_typing(app, "Name of Box 2")
    app.fill("Name of Box 2", "BOX")
    app.find(re.compile("already"), "label")
    app.fill("Name of Box 2", "Crate")
    app.fill("Gravity of Crate", "1,5")
    app.click("Add a property to Crate")
    app.fill("Name of the new property", "Lives")
    wait_for_typing(app, "Lives of Crate")
    app.type("3")
    stored.expect(lambda game: game["actors"][1].get("properties"), {"Gravity": 1.5, "Lives": 3})
    choose(app, "Box", "Delete")
    stored.expect(names("actors"), ["Crate"])

    session.kill(app)
    app = stored.app = session.start("fungo")
    app.click("Lists & <More>", "list item")
    app.click("Undo")
    stored.expect(names("actors"), ["Box", "Crate"])
    app.click("Redo")
    stored.expect(names("actors"), ["Crate"])


def test_the_scene(session):
    sky = {"name": "Sky", "size": [960, 544], "body": "ghost"}
    level = {"name": "Level", "size": [960, 544], "instances": [{**BOX, "actor": "Sky"}, BOX]}
    stored = StoredGame(session, actors=[sky, {"name": "Box", "size": [64, 64]}], scenes=[level])
    app = stored.app
    app.press("ctrl+1")
    app.find("100%")
    x, y = app.find("Scene", "image").box.centre
    screen.drag((x, y), (x + 62, y + 3))
    stored.expect(places, [(480, 272), (544, 272)])
    app.click("Snap to Grid")
    screen.drag((x - 100, y), (x - 164, y), button=2)
    screen.drag((x, y), (x + 13, y + 7))
    stored.expect(places, [(480, 272), (557, 279)])
    app.press("Left", "ctrl+d")
    stored.expect(places, [(480, 272), (556, 279), (572, 263)])
    app.press("Delete")
    stored.expect(places, [(480, 272), (556, 279)])
    screen.click((x - 100, y))
    app.fill("X of Sky", "500")
    stored.expect(places, [(500, 272), (556, 279)])
    app.click("Zoom In")
    app.find("150%")


def test_pitfall_keys_leak_and_the_console(session):
    box = {"name": "Box", "behaviors": [on_command("hop", "'hop'"), on_command("mark", "'mark ' .. n"),
                                        on_command("fail", "1 / (X - X)")]}
    stored = StoredGame(session, actors=[box], scenes=[{"name": "Level", "instances": [BOX]}],
                        inputs=[{"key": "space", "command": "hop"}],
                        commands=[{"name": "hop"}, {"name": "fail"},
                                  {"name": "mark", "arguments": ["n:int"], "privilege": "author"}])
    app = stored.app
    app.click("Scene", "image")
    app.press("Right")
    stored.expect(places, [(481, 272)])
    app.click("Play")
    app.find("The game has the keyboard")
    app.press("Right", "Delete", "ctrl+z", "Tab", "F10", "Return", "space")
    app.find("hop", "label")
    assert places(stored.read()) == [(481, 272)]

    app.click("Clear the Console")
    app.fill("Command", "mark 1")
    app.wait_for(lambda: len(app.find_all("mark 1", "label")) == 2, "the command and what it logs")
    assert not app.has("hop", "label")

    app.click("Pause")
    step(app, 1)
    frame = paused_frame(app)
    app.click("Step")
    app.find(f"Paused at frame {frame + 1}")
    app.click("Play")
    app.fill("Command", "fail")
    follow(app, "Box, behavior 3")
    app.window("Behaviors of Box")
    app.find("Click the game to control it")


def test_problems_lead_to_their_places(session):
    spawner = {"name": "Make", "when": {"event": "load"}, "do": [{"action": "spawn", "actor": "Coin"}]}
    app = StoredGame(session, actors=[{"name": "Box", "behaviors": [spawner]}, {"name": "Coin"}]).app
    choose(app, "Coin", "Delete")
    app.click("Play")
    app.find("The game can play once its problems are fixed").hover()  # It slides in across the list.
    follow(app, "Box, behavior 1")
    app.window("Behaviors of Box")
    assert not app.has("Running game")


def test_pitfall_full_disk(session):
    stored = StoredGame(session, actors=[{"name": "Box"}])
    app = stored.app
    app.click("Box", "list item")
    room = resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (0, room[1]))
    app.fill("Width of Box", "77")
    app.find("Your latest changes are not saved")
    assert app.find("Width of Box").text == "77" and stored.read()["actors"][0]["size"] == [32, 32]
    resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, room)
    app.click("Save Elsewhere…")
    choose_file(app, "Save Elsewhere", session.home / "Ann's \"new\" place.fungo")
    app.wait_until_gone("Your latest changes are not saved")
    stored.project = "Ann's \"new\" place.fungo"
    assert stored.read()["actors"][0]["size"] == [77, 32]


def test_files_that_cannot_be_opened(session):
    run("fungo-cli", "new", "platformer", "Newer.fungo")
    (session.home / "Cut.fungo").write_bytes((session.home / "Newer.fungo").read_bytes()[:9000])
    (session.home / "Notes.fungo").write_text("Shopping list")
    database = sqlite3.connect(session.home / "Newer.fungo")
    database.execute("PRAGMA user_version = 99")
    database.close()
    app = session.start("fungo")
    for name, cause in (("Cut", "damaged"), ("Notes", "not a"), ("Newer", "newer")):
        path = session.home / f"{name}.fungo"
        before = path.read_bytes()
        app.click(re.compile("Open…"), "push button")
        choose_file(app, "Open a Game", path)
        app.find(re.compile(f"{name}.fungo.*{cause}"), "label")
        app.press("Escape")
        app.wait_until_gone("Cannot Open the Game")
        assert path.read_bytes() == before


def test_the_guide_and_the_platformer_in_a_small_window(session):
    app = session.start("fungo", dark=True)
    app.click(re.compile("New to This"))
    app.resize(1024, 640, "Mushroom Hop")
    app.find("Step 1 of 10", "label")
    app.click("Play", "push button")
    app.find("The game has the keyboard", "label")
    app.find("Step 1 of 10 is done", "label")
    app.click("Next")
    app.click("Show the Hero")
    assert app.find("Jump height of Hero").text == "112"
    app.fill("Jump height of Hero", "200")
    app.find("Step 2 of 10 is done", "label")
    app.click("Stop")
    for page, widget in (("Actors", "Options for Hero"), ("Assets", "Make an Actor"), ("Game", "Title of the game")):
        app.click(page, "page tab")
        app.find(widget)
    assert app.window().box[2:] == (1024, 640)


if __name__ == "__main__":
    main()

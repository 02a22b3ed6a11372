"""Editing a game while it plays, winding it back, asking why, and keeping the play as a test."""

from editor_steps import paused_frame, step
from harness import main, screen
from stored_game import StoredGame

GAME = {
    "window": [400, 200], "properties": {"Score": 0},
    "commands": [{"name": "go"}], "inputs": [{"key": "space", "command": "go"}],
    "actors": [{"name": "Hero", "size": [80, 80], "properties": {"Stride": 10, "Ready": 0}, "behaviors": [
        {"name": "Walk", "when": {"event": "command", "command": "go"}, "do": [
            {"action": "add", "property": "Y", "value": "Stride"},
            {"action": "add", "property": "game.Score", "value": "Stride"}]},
        {"name": "Notice", "when": {"event": "command", "command": "go"}, "do": [
            {"action": "set", "property": "Ready", "value": 1}]},
        {"name": "Forget", "when": {"event": "every_frame"}, "do": [
            {"action": "set", "property": "Ready", "value": 0}]},
        {"name": "Cheer", "when": {"event": "command", "command": "go"}, "if": ["Ready == 1"], "do": [
            {"action": "log", "value": 1}]}]}],
    "scenes": [{"name": "Room", "size": [400, 200], "instances": [{"actor": "Hero", "x": 200, "y": 100}]}],
}


def watch(app, name, value):
    app.wait_for(lambda: app.find(f"{name} in the running game").text == str(value), f"{name} to be {value}")


def window_of_game(app):
    return list(app.find("Running game").ancestors())[-1].name


def walk(app):
    app.find("Running game").click()
    app.press("space")
    step(app, 1)


def ask_why_and_mend(app):
    """In the dialog, a frame after the last of two presses that Cheer has missed."""
    app.find("Has not run · stopped 2 times, last by “Ready = 1”")
    app.click("Why did Cheer run, or not?")
    app.find("Cheer did not run: it needs Ready = 1, but Ready was 0. "
             "Forget set it to 0 just after Notice set it to 1.")
    app.click("Go to frame 3")
    app.find("Paused at frame 3")
    app.press("shift+F7")
    app.find("Has not run · stopped 1 time, by “Ready = 1”")
    app.find("In frame 2")
    app.click("Move Forget above Notice")
    app.wait_until_gone("Move Forget above Notice")
    app.click("Pause when Cheer runs")
    app.press("F6")
    app.find("Playing")
    app.find("Running game").click()
    app.press("space")
    app.find("Paused here · Ran 1 time · stopped 1 time, by “Ready = 1”")
    app.find(f"Cheer ran in frame {paused_frame(app)}: the command “go” came, and Ready = 1 was true.")


def test_edit_rewind_ask_why_and_keep(session):
    app = StoredGame(session, **GAME).app
    app.click("Fix: Move Forget above Notice")
    app.wait_until_gone("Fix: Move Forget above Notice")
    app.click("Undo")
    app.find("Fix: Move Forget above Notice")
    app.press("F7")
    app.find("Paused at frame 1")
    walk(app)
    watch(app, "Y", 110)

    app.click("Hero", "list item")
    app.fill("Stride of Hero", "3")
    watch(app, "Stride", 3)
    walk(app)
    watch(app, "Y", 113)
    app.fill("X in the running game", "190")
    step(app, 1)

    app.click("Timeline")
    app.find("Frame of the play").click()
    app.press("Home", "Right", "Right")
    app.find("Paused at frame 2")
    app.click("Watch")
    watch(app, "Y", 110)
    watch(app, "X", 200)
    step(app, 2)
    watch(app, "X", 190)
    app.click("Who changed X?")
    app.find("X is 190. You changed it from 200 to 190 in frame 3.")
    app.press("Escape")

    app.click("Tests")
    app.click("Keep This Play…")
    app.find("Score is 6")
    app.click("Keep")
    app.find("Test has passed")
    app.fill("Stride of Hero", "4")
    app.find("Test: Expected game.Score == 6, but it is 8.")
    app.click("Open Test in the timeline")
    app.find("Frame of the play")
    app.wait_for(lambda: paused_frame(app) == 4, "the test's last frame")

    app.click("Behaviors of Hero", "push button")
    app.wait_for(lambda: window_of_game(app) == "Behaviors of Hero", "the game to move to the dialog")
    ask_why_and_mend(app)
    app.press("F5")
    app.find("Playing")
    screen.close(app.window("Behaviors of Hero"))
    app.wait_for(lambda: window_of_game(app) != "Behaviors of Hero", "the game to come back")
    app.click("Options for Stride")
    app.click("Delete Property")
    app.find("Show Problems")
    app.click("Undo")
    app.wait_until_gone("Show Problems")
    app.find("Playing")


if __name__ == "__main__":
    main()

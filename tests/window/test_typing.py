"""A game's text field, in the player and in the preview. The game is blue, and turns red on the right answer."""

import json

from harness import main, screen

RED = (255, 0, 0)
GAME = {
    "format": 1, "title": "Quiz", "window": [480, 270],
    "commands": [{"name": "answer", "arguments": ["text:string"]}, {"name": "leak"}],
    "inputs": [{"key": "space", "command": "leak"}],
    "scenes": [
        {"name": "Question", "color": "#00f", "behaviors": [
            {"when": {"event": "load"}, "do": [{"action": "ask", "prompt": "Who?", "command": "answer"}]},
            {"when": {"event": "command", "command": "leak"}, "do": [{"action": "change_scene", "scene": "Wrong"}]},
            {"when": {"event": "command", "command": "answer"}, "if": ["text == 'Zoé & Al'"],
             "do": [{"action": "change_scene", "scene": "Right"}]}]},
        {"name": "Wrong", "color": "#000"},
        {"name": "Right", "color": "#f00"}]}


def write_game(session):
    path = session.home / "game.json"
    path.write_text(json.dumps(GAME))
    return path


def middle(picture):
    return picture.getpixel((picture.width // 2, picture.height * 5 // 9))


def answer(app, look):
    app.wait_for(lambda: min(middle(look())) > 240, "the text field")
    with screen.keyboard_layout("de"):  # It has a dead key of its own. A borrowed one may be gone before it is read.
        app.press("Z", "o", "dead_acute", "e")
        app.type(" & Alx")
        app.press("BackSpace", "Return")
        app.wait_for(lambda: middle(look()) == RED, "the answer to be accepted")


def test_player(session):
    app = session.start("fungo-player", write_game(session))
    app.activate("Quiz")
    answer(app, app.screenshot)


def test_preview(session):
    app = session.start("fungo", write_game(session))
    app.find("Scene", "image")
    app.press("F5")
    answer(app, app.find("Running game").camera())


if __name__ == "__main__":
    main()

"""Finding one's way: the command search, the list of keys, the manual, and what the window remembers."""

from editor_steps import name_it
from harness import main
from stored_game import StoredGame


def command(app, words):
    app.press("ctrl+k")
    app.find("Options")
    app.type(words)
    app.press("Return")
    app.wait_until_gone("Options")


def test_commands_help_and_what_is_remembered(session):
    app = StoredGame(session, title="", actors=[{"name": "Box"}]).app
    app.find("Behaviors of Box")
    command(app, "room")
    name_it(app, "Level 2", "Cave")
    command(app, "box")
    app.find("Width of Box")

    app.press("ctrl+question")
    app.find("Play: F5")
    app.type("redo")
    app.wait_until_gone("Play: F5")
    app.find("Redo: Shift+Ctrl+Z")
    app.press("Escape")
    app.wait_until_gone("Keyboard Shortcuts")

    app.press("alt+3", "F1")
    app.find("The input table", "label")
    app.fill("Search the manual", "sound maker")
    app.find("Stock sounds", "label")
    app.press("alt+Left")
    app.find("The input table", "label")
    app.press("Escape")
    app.wait_until_gone("Fungo Manual")

    app.press("alt+1", "F9")
    app.wait_until_gone("Actor list")
    app.resize(1100, 700)
    app.quit()
    app = session.start("fungo")
    app.click("Untitled Game", "list item")
    app.find("Width of Cave")
    assert not app.has("Actor list")
    assert app.window("Untitled Game").box[2:] == (1100, 700)


if __name__ == "__main__":
    main()

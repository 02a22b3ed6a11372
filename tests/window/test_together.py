"""Sharing a game from the editor, with its second view as the guest."""

import re

from harness import main, run
from stored_game import StoredGame

GAME = {
    "window": [200, 100], "properties": {"Score": 0},
    "commands": [{"name": "go"}], "inputs": [{"description": "Go", "key": "space", "command": "go"}],
    "scenes": [{"name": "Room", "size": [200, 100], "behaviors": [
        {"when": {"event": "player_join"}, "if": ["sender() > 1"], "do": [
            {"action": "log", "value": "'Hello ' .. sender()"}]},
        {"when": {"event": "command", "command": "go"}, "do": [
            {"action": "add", "property": "game.Score", "value": "sender()"},
            {"action": "log", "value": "'Score ' .. game.Score"}]}]}],
}


def test_share_play_again_keep_and_remove(session):
    app = StoredGame(session, **GAME).app
    app.click("More Ways to Play")
    app.click("Play Together…")
    link = app.find(re.compile(r"^http://127\.0\.0\.1:"), "label").name
    app.activate("Play Together")
    app.move(900, 0, "Play Together")
    app.press("alt+v")
    app.find("Playing Together: 1 guest")

    app.activate("Second View: Player 2")
    app.move(340, 60, "Second View")
    app.press("space")
    app.find("Score 2")

    app.find("Running game").click(at=(20, 300))
    app.press("shift+F5")
    app.find("Guests wait until the game plays")
    app.press("F5")
    app.wait_until_gone("Score 2")
    app.find("Hello 2")
    app.activate("Second View")
    app.press("space")
    app.find("Score 2")

    app.click("Tests")
    app.click("Keep This Play…")
    app.find("Score is 2")
    app.click("Keep")
    app.find("Test has passed")

    app.click("Remove Player 2")
    app.find("Playing Together: 0 guests")
    app.press("alt+n")
    app.wait_until_gone(link)
    assert "no game at this address" in run("fungo-cli", "join", link, "--frames", "1", check=False).stderr
    app.press("alt+s")
    app.wait_for(lambda: len(app.windows()) == 1, "both windows to close")
    app.wait_until_gone("Playing Together: 0 guests")


if __name__ == "__main__":
    main()

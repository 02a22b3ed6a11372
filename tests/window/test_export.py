"""The export dialog."""

import contextlib
import re
from pathlib import Path

from editor_steps import choose_file
from harness import main, run, screen
from stored_game import StoredGame

EXPORT = re.compile("Export…")


def windows_of(program):
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if (process / "exe").readlink() == program:
                return screen.windows(int(process.name))
    return []


def test_problems_first_then_a_linux_game_and_a_remix(session):
    spawner = {"when": {"event": "load"}, "do": [{"action": "spawn", "actor": "Coin"}]}
    stored = StoredGame(session, title="Hop & <Run>", actors=[{"name": "Box", "behaviors": [spawner]}])
    app = stored.app
    app.click("Export")
    app.find("Fix 1 Problem First")
    assert "sensitive" not in app.find(EXPORT, "push button").states
    app.click("Box, behavior 1", "list item")
    app.activate("Behaviors of Box")
    app.press("ctrl+w")
    app.wait_until_gone("Behaviors", "list")
    app.click("Options for Box")
    app.click("Delete", "menu item")

    app.click("Export")
    app.fill("Author of the game", "Ann")
    app.click("Linux program", "label")
    app.click(EXPORT, "push button")
    choose_file(app, "Choose a Name and a Place", session.home / "out")
    app.click(re.compile("Play It"))
    game, = app.wait_for(lambda: windows_of(session.home / "out/play"), "the game to start")
    screen.close(game)
    app.wait_for(lambda: not windows_of(session.home / "out/play"), "the game to end")
    assert (session.home / "out/README.txt").read_text().startswith("“Hop & <Run>” by Ann")
    app.quit()

    run("fungo-cli", "export", "Game.fungo", "--target", "bundle", "--output", "Hop.fungogame")
    app = session.start("fungo", "Hop.fungogame")
    app.click("Export")
    app.find("A remix of “Hop & <Run>” by Ann")


if __name__ == "__main__":
    main()

"""Versions, backups, and what happens to an open project's file."""

import re

from harness import main, run
from stored_game import StoredGame


def test_a_version_a_rival_and_a_backup(session):
    stored = StoredGame(session, actors=[{"name": "Box"}])
    app, path = stored.app, session.home / stored.project
    app.find("Scene", "image")
    run("fungo-cli", "versions", path, "keep", "<One> & only")
    run("fungo-cli", "shortcut", path, "Box", "jump")
    app.press("ctrl+shift+h")
    app.find("Box (actor)")
    app.click("Restore", "push button")
    app.find("Restored “<One> & only”")
    assert "behaviors" not in stored.read()["actors"][0]

    run("fungo-cli", "new", "empty", path, "--force")
    app.press("ctrl+s")
    app.click("Keep Mine")
    stored.expect(lambda game: len(game["actors"]), 1)

    path.write_bytes(path.read_bytes()[:9000])
    app.press("ctrl+w")
    app.click(re.compile("Discard"), "push button")
    app.wait_for(lambda: app.process.poll() == 0, "the editor to quit")
    app = session.start("fungo", path)
    app.click(re.compile("Restore the Backup"), "push button")
    app.find("Options for Box")
    assert (session.home / "Game.damaged.fungo").stat().st_size == 9000

    app.quit()
    path.unlink()
    app = session.start("fungo", path)
    restore = app.find(re.compile("Restore the Backup"), "push button")
    app.wait_for(lambda: any(blue > red + 100 for red, _, blue in restore.picture().getdata()), "its blue words")
    restore.click()
    app.find("Options for Box")


if __name__ == "__main__":
    main()

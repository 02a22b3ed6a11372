"""Saved properties in the player and the preview."""

import json

from harness import main, run

GAME = {
    "format": 1, "title": "Visits", "window": [200, 100],
    "properties": {"Visits": {"value": 0, "saved": True}},
    "scenes": [{"name": "Main", "behaviors": [{"when": {"event": "load"}, "do": [
        {"action": "add", "property": "game.Visits", "value": 1},
        {"action": "log", "value": "'Visit ' .. game.Visits"}]}]}],
}


def wait_for_saved(app, session, folder, text):
    files = session.home / ".local/share/fungo" / folder
    app.wait_for(lambda: any(text in file.read_text() for file in files.glob("*.ini")), f"{text} in {folder}")


def test_each_keeps_its_own(session):
    (session.home / "game.json").write_text(json.dumps(GAME))
    run("fungo-cli", "pack", "game.json", "Visits.fungo")
    for visit in (1, 2):
        player = session.start("fungo-player", "game.json")
        wait_for_saved(player, session, "saves", f"visits={visit}")
        player.quit()
    assert json.loads(run("fungo-player", "game.json", "--frames", 1).stdout)["game"] == {"Visits": 1}

    app = session.start("fungo", "Visits.fungo")
    for visit in (1, 2):
        app.press("F5")
        wait_for_saved(app, session, "preview-saves", f"visits={visit}")
        app.press("shift+F5")
    app.click("Main Menu")
    app.click("Forget Saved Properties")
    app.find("The next play starts with nothing saved")
    app.press("F5")
    wait_for_saved(app, session, "preview-saves", "visits=1")


if __name__ == "__main__":
    main()

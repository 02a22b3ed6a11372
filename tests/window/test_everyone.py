"""The keyboard alone, large text, high contrast, and the other languages in the smallest window."""

import gettext
import re
import subprocess
from pathlib import Path

from editor_steps import wait_for_typing
from harness import main, screen
from harness.program import locate
from stored_game import StoredGame

SMALLEST = (1024, 640)


def translation(language):
    near = Path(locate("fungo")).parent
    folder = next(each for each in (near / "../share/locale", near / "../../po") if (each / language).exists())
    return gettext.translation("fungo", folder, [language]).gettext


def start_in(session, language):
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", session.home / "de_DE.UTF-8"], check=True)
    settings = {"LOCPATH": str(session.home), "LC_ALL": "de_DE.UTF-8", "LANGUAGE": language,
                "ADW_DEBUG_HIGH_CONTRAST": "1"}
    return StoredGame(session, env=settings), translation(language)


def make_a_jumper_by_keyboard(stored, _):
    app = stored.app
    app.find(_("Scene"), "image")
    app.resize(*SMALLEST)
    screen.effort.clear()
    app.press("ctrl+shift+a")
    wait_for_typing(app, _("%s of %s") % (_("Name"), _("Actor")))
    app.type("Ana")
    app.press("Return", "ctrl+k")
    app.find(_("Options"))
    app.type(_("Place in Scene")[:11])
    app.press("Return")
    stored.expect(lambda game: len(game["scenes"][0].get("instances", [])), 1)
    x = stored.read()["scenes"][0]["instances"][0]["x"]
    app.press("Right", "Right")
    stored.expect(lambda game: game["scenes"][0]["instances"][0]["x"], x + 2)

    app.press("ctrl+b")
    app.find(_("Choose a Shortcut"))
    app.press("Return")
    app.find(_("Search shortcuts"))
    app.type("jump")
    app.find(_("Jump height"))
    app.press("Return")
    app.find(re.compile(re.escape(_("Add to %s") % "Ana")))
    app.press("Return")
    stored.expect(lambda game: len(game["actors"][0].get("behaviors", [])), 3)
    assert app.window().box.width <= SMALLEST[0]
    app.press("ctrl+w")
    app.wait_for(lambda: len(app.windows()) == 1, "the dialog to close")
    assert screen.effort["clicks"] == screen.effort["drags"] == 0


def visit_every_page(app, _):
    for key, widget in (("alt+2", _("Options for %s") % "Ana"), ("alt+3", _("Inputs")), ("alt+4", _("No Assets Yet")),
                        ("alt+5", _("Start scene")), ("F5", _("Running game"))):
        app.press(key)
        app.find(widget)
        assert app.window().box[2:] == SMALLEST, f"the window grew after {key}"


def test_german_by_keyboard(session):
    stored, _ = start_in(session, "de")
    assert _("Play") == "Spielen"
    make_a_jumper_by_keyboard(stored, _)
    visit_every_page(stored.app, _)


def test_spanish_by_keyboard(session):
    stored, _ = start_in(session, "es")
    assert _("Play") == "Jugar"
    make_a_jumper_by_keyboard(stored, _)
    visit_every_page(stored.app, _)


def test_large_text_and_the_parts_of_the_window(session):
    settings = session.home / ".config/gtk-4.0/settings.ini"
    settings.write_text(settings.read_text().replace("Cantarell 11", "Cantarell 14"))
    app = StoredGame(session, actors=[{"name": "Ana"}]).app
    scene = app.find("Scene", "image")
    app.resize(1100, 640)
    for part in "Behaviors…", "Problems", "Main Menu", "Level", "Ana", "Scene":
        app.press("F8")
        app.wait_for(lambda: any("focused" in each.states for each in app.find_all(part)), f"the focus on {part}")
    assert "focused" in scene.states


if __name__ == "__main__":
    main()

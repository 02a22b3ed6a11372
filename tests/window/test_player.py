"""fungo-player in its window. The game is a red square at (10, 10) to (30, 30) in a blue room of 200 by 100."""

import json
import re
import os
import subprocess
from pathlib import Path

from harness import holding, main, run, screen
from harness.program import locate

GAME = Path(__file__).resolve().parents[1] / "runtime/game"
RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)


def wait_for_colors(app, colors):
    def shown():
        picture = app.screenshot()
        return all(x < picture.width and y < picture.height and picture.getpixel((x, y)) == color
                   for (x, y), color in colors.items())
    app.wait_for(shown, f"the colors {colors}")


def wait_for_menu(app):
    app.wait_for(lambda: 0 < app.screenshot().getpixel((5, 50))[2] < 128, "the menu to dim the game")


def start(session, *command):
    app = session.start(*(command or ["fungo-player"]), GAME)
    wait_for_colors(app, {(20, 20): RED, (40, 20): BLUE})
    app.activate("Probe")
    return app


def wait_for_a_tap(app):
    app.wait_for(lambda: re.findall("^(down|up)$", app.output, re.MULTILINE)[:2] == ["down", "up"], "a tap")


def test_keys_and_mouse_buttons(session):
    app = start(session)
    app.press("space")
    wait_for_a_tap(app)
    screen.click(app.window().box.centre, button=3)
    app.wait_for_output("Dot, behavior 1 (Fail)")


def test_pitfall_stuck_keys_on_losing_focus(session):
    start(session).move(0, 0)
    app = start(session)
    with holding("space"):
        app.wait_for_output("down\n")
        session.programs[0].activate()
        wait_for_menu(app)
    app.activate("Probe")
    app.press("Escape")
    app.wait_for_output("up\n")


def test_one_player_invites_and_another_joins_with_the_copied_link(session):
    guest = start(session)
    guest.move(0, 0)
    host = start(session)
    host.press("Escape")
    wait_for_menu(host)
    assert not screen.has_clipboard()
    host.press(*"Up Up Return Return Return".split())
    host.wait_for(screen.has_clipboard, "the link to be copied")
    guest.activate()
    own_game = guest.window().box
    guest.press(*"Up Up Return Down Return".split())
    guest.wait_for(lambda: guest.window().box != own_game, "a new window for the host's game")
    wait_for_colors(guest, {(20, 20): RED, (5, 50): BLUE})
    host.wait_for(lambda: guest.press("space") or "down\n" in host.output, "the guest's key")
    assert "down\n" not in guest.output


def test_the_menu_rebinds_a_key_and_remembers_it(session):
    app = start(session)
    app.press("Escape")
    wait_for_menu(app)
    for key in "Down Left Down Down Return Return j Escape Escape j".split():
        app.press(key)
    wait_for_a_tap(app)
    app.quit()
    settings, = (session.home / ".local/share/fungo/saves").glob("*.settings")
    assert "volume 90" in settings.read_text()
    app = start(session)
    app.press("j")
    wait_for_a_tap(app)


def test_pitfall_keyboard_layouts(session):
    app = start(session)
    for count, layout in enumerate(["fr", "ru"], 1):
        with screen.keyboard_layout(layout):
            screen.xdotool("key", screen.KEY_ABOVE_S)
            app.wait_for(lambda: app.output.count("forward\n") == count, f"the key to work on the layout {layout}")


def test_resize_and_full_screen(session):
    app = start(session, "fungo-cli", "play")
    app.resize(800, 200)
    wait_for_colors(app, {(190, 40): BLACK, (210, 40): BLUE, (240, 40): RED, (610, 40): BLACK})
    box = app.window().box
    screen.click((box[0] + 250, box[1] + 30))
    app.wait_for_output("click 25 15\n")
    app.press("F11")
    wait_for_colors(app, {(144, 80): BLACK, (144, 234): RED, (1430, 800): BLUE})
    app.press("F11")
    app.wait_for(lambda: app.window().box[2:] == (800, 200), "the window to come back")


def test_frames_prints_what_the_command_line_does(session):
    (session.home / "keys").write_text("2 down space\n")
    options = (GAME, "--frames", 5, "--input", "keys")
    state = json.loads(run("fungo-player", *options).stdout)
    assert state["game"]["Held"] == 4
    assert state == json.loads(run("fungo-cli", "run", *options).stdout)


def test_mistakes_are_explained(session):
    assert run("fungo-player", check=False).returncode == 2
    assert run("fungo-player", GAME, "--frames", "many", check=False).returncode == 2
    missing = run("fungo-player", "Nowhere.fungogame", check=False)
    assert missing.returncode == 1 and "Nowhere.fungogame" in missing.stderr


def test_having_no_display_is_explained(session):
    bare = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "SDL_VIDEODRIVER")}
    done = subprocess.run([locate("fungo-player"), GAME], env=bare, capture_output=True, text=True, timeout=30)
    assert done.returncode == 1 and "window could not be opened" in done.stderr


if __name__ == "__main__":
    main()

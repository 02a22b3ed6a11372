"""A newcomer's first ten minutes, as docs/tutorial.md tells them. With FUNGO_TUTORIAL_PICTURES set to a folder, it
also takes that page's screenshots."""

import contextlib
import json
import os
import re
import sys
from pathlib import Path
from urllib.parse import quote

from editor_steps import bounds, drop_file
from harness import holding, main, run, screen
from PIL import Image, ImageDraw

sys.path.append(str(Path(__file__).parents[1] / "web"))
from browser import Browser, Tab  # noqa: E402

TUTORIAL = Path(__file__).parents[2] / "docs/tutorial.md"
JEWEL = (255, 0, 200)  # no picture of the platformer has this color
ADD_SHORTCUT = re.compile("^Add a shortcut", re.IGNORECASE)
GAME_WIDTH = 960
PAST_THE_TITLE = "30 down enter\n31 up enter\n90 down enter\n91 up enter\n"


@contextlib.contextmanager
def playing():
    """The keys of the game itself are not counted."""
    before = screen.effort.copy()
    yield
    screen.effort.clear()
    screen.effort.update(before)


def illustrate(app, name):
    if "FUNGO_TUTORIAL_PICTURES" in os.environ:
        screen.xdotool("sleep", 1)
        picture = screen.grab(app.windows()[0].box).resize((960, 600), Image.LANCZOS)
        picture.save(Path(os.environ["FUNGO_TUTORIAL_PICTURES"]) / f"tutorial-{name}.png", optimize=True)


def draw_a_jewel(path):
    picture = Image.new("RGBA", (40, 40))
    pen = ImageDraw.Draw(picture)
    pen.polygon([(10, 4), (29, 4), (39, 15), (20, 38), (0, 15)], fill=JEWEL, outline="purple")
    pen.line([(0, 15), (39, 15), (29, 4), (20, 15), (10, 4), (12, 15), (20, 38), (27, 15)], fill="pink")
    picture.save(path)


def part(picture, left, top, right, bottom):
    """In the game's own pixels."""
    return picture.crop([round(each * picture.width / GAME_WIDTH) for each in (left, top, right, bottom)])


def has_red(picture):
    return any(red > 200 and green < 90 and blue < 90 for red, green, blue in picture.getdata())


def play_the_first_level(app):
    """Gives the game's camera, once the hearts of the level show in it."""
    app.click("Play", "push button")
    look = app.find("Running game").camera()

    def is_in_the_level():
        app.press("Return")
        return has_red(part(look(), 20, 20, 60, 50))
    with playing():
        app.wait_for(is_in_the_level, "the first level")
    return look


def jump_high(app, look):
    """Until the hero's cap is seen far above where the template's own jump ends."""
    with playing(), holding("space"):
        def is_high():
            screen.xdotool("keyup", "space", "keydown", "space", "sleep", 0.5)
            return has_red(part(look(), 150, 100, 210, 240))
        app.wait_for(is_high, "a higher jump")


def add_shortcut(app, owner, words, label):
    if not any(window.title == f"Behaviors of {owner}" for window in app.windows()):
        app.click(f"Behaviors of {owner}", "push button")
    app.activate(f"Behaviors of {owner}")
    app.click(ADD_SHORTCUT)
    app.find("Search shortcuts")
    app.type(words)
    app.click(label, "list item")


def state_of(page, frames, lines):
    browser = Browser()
    try:
        with Tab(browser) as tab:
            tab.visit(f"{page.as_uri()}#frames={frames}&input={quote(lines)}")
            return json.loads(tab.text("state"))
    finally:
        browser.close()


def test_the_first_ten_minutes(session):
    draw_a_jewel(session.home / "Jewel.png")
    screen.effort.clear()
    app = session.start("fungo")
    app.click("Platformer")
    look = play_the_first_level(app)
    illustrate(app, "play")

    app.click("Hero", "list item")
    app.fill("Jump height of Hero", "300")
    app.click("Running game")
    jump_high(app, look)
    illustrate(app, "jump")
    app.click("Stop")

    scene = app.find("Scene", "image")
    drop_file(session, "Jewel.png", scene, at=(215, 385))
    app.find("Options for Jewel")
    app.find("Jewel", "list item").drag_to(scene, at=(260, 365))
    app.click("Paint Tiles")
    app.find("Pencil")
    scene.drag_to(scene, start=(250, 190), at=(400, 190))
    illustrate(app, "paint")
    app.click("Done")
    for x in 290, 350:
        app.find("Coin", "list item").drag_to(scene, at=(x, 165))

    add_shortcut(app, "Jewel", "coll", "Collectible")
    illustrate(app, "shortcut")
    app.click("Add to Jewel")
    app.press("ctrl+w")
    app.wait_until_gone(ADD_SHORTCUT)
    look = play_the_first_level(app)
    with playing():
        app.wait_for(lambda: bounds(look(), JEWEL), "the jewels to show")
        score = part(look(), 60, 60, 120, 100).tobytes()
        with holding("Right"):
            app.wait_for(lambda: not bounds(look(), JEWEL), "the jewels to be collected")
        assert part(look(), 60, 60, 120, 100).tobytes() != score
    app.click("Stop")

    app.find("Beetle", "list item").drag_to(scene, at=(330, 160))
    add_shortcut(app, "Sunny meadow", "win", "Win when none are left")
    app.click("None left of")
    app.find("Options")
    app.type("jewel")
    app.press("Return")
    app.wait_until_gone("Options")
    app.click("Add to Sunny meadow")
    add_shortcut(app, "Sunny meadow", "time", "Countdown")
    app.fill("Time", "20")
    app.wait_until_gone("Search shortcuts")
    illustrate(app, "rules")
    app.press("ctrl+w")
    app.wait_until_gone(ADD_SHORTCUT)

    app.click("Hero", "list item")
    app.press("Delete")
    app.wait_until_gone("Options for Hero")
    app.press("ctrl+z")
    app.find("Options for Hero")
    app.press("ctrl+q")
    app.quit()
    app = session.start("fungo")
    app.click("Mushroom Hop", "list item")

    app.click("Export")
    app.find("Web page")
    illustrate(app, "export")
    app.click(re.compile("Export…"), "push button")
    app.activate("Choose a Name and a Place")
    app.press("Return")
    app.find("Your Game Is Ready")
    effort = "{clicks} clicks, {drags} drags and {keys} keys".format(**screen.effort)
    assert effort in TUTORIAL.read_text().replace("\n", " "), f"the tutorial should say {effort}"

    page, = session.home.rglob("*.html")
    won = state_of(page, 420, PAST_THE_TITLE + "150 down right\n")
    assert (won["scene"], won["errors"]) == ("You win", []) and won["game"]["Score"] >= 2
    project, = session.home.rglob("Fungo/*.fungo")
    (session.home / "idle").write_text(PAST_THE_TITLE)
    lost = json.loads(run("fungo-cli", "run", project, "--frames", 1500, "--input", "idle").stdout)
    assert lost["scene"] == "Game over"
    level = json.loads(run("fungo-cli", "run", project, "--frames", 1, "--scene", "Sunny meadow").stdout)["instances"]
    assert [each["properties"]["JumpHeight"] for each in level if each["actor"] == "Hero"] == [300]
    assert [each["actor"] for each in level if each["actor"] in ("Jewel", "Beetle", "Coin")][-5:] == [
        "Jewel", "Jewel", "Coin", "Coin", "Beetle"]


if __name__ == "__main__":
    main()

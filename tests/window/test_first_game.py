"""From an empty project to a bundle in the player."""

import json
import re

from editor_steps import bounds, choose_file, name_it, step
from harness import main, run, screen

GROUND, HERO = (0x57, 0xa8, 0x5b), (0xed, 0x6a, 0x4a)  # the colors of the first two actors


def altitude(picture):
    """Pixels between the hero and the ground, or None unless both are seen."""
    hero, ground = bounds(picture, HERO), bounds(picture, GROUND)
    return hero and ground and ground[1] - hero[3]


def wait_for_landing(app, look):
    app.wait_for(lambda: altitude(look()) in (0, 1), "the hero to stand on the ground")


def see_a_jump(app, look):
    """A busy machine can miss a whole jump, so Space is pressed until one is seen."""
    def is_in_the_air():
        app.press("space")
        return (altitude(look()) or 0) > 20
    wait_for_landing(app, look)
    app.wait_for(is_in_the_air, "the hero to rise")


def stop(app):
    app.click("Stop")
    app.wait_until_gone("Running game")


def altitude_after_space(app):
    """Plays, presses Space on the ground, and looks a fixed number of frames later."""
    app.press("F5")
    view = app.find("Running game")
    wait_for_landing(app, view.camera())
    app.press("F6")
    step(app, 2)
    app.press("space")
    step(app, 15)
    found = altitude(view.picture())
    stop(app)
    return found


def add_actor(app, name):
    app.click("New Actor", "push button")
    name_it(app, "Actor", name)


def test_first_game(session):
    app = session.start("fungo")
    app.click("Empty Game")
    scene = app.find("Scene", "image")
    add_actor(app, "Ground")
    app.fill("Width of Ground", "640")
    app.click("Fixed body for Ground")
    app.click("Ground is solid")
    add_actor(app, "Hero")
    for name, y in (("Ground", 420), ("Hero", 340)):
        app.find(name, "list item").drag_to(scene, at=(380, y))
        app.find(f"X of {name}")

    app.click("Behaviors of Hero", "push button")
    app.click("Choose a Shortcut")
    app.click("Jump", "list item")
    app.find("Jump height")
    app.click("Add to Hero")
    app.find("Move Reset down")
    app.press("F5")
    see_a_jump(app, app.find("Running game").camera())
    stop(app)

    app.click("Move Reset down")
    app.wait_for(lambda: "sensitive" in app.find("Move Reset up").states, "Reset to move")
    assert altitude_after_space(app) in (0, 1)

    app.press("ctrl+z")
    app.wait_for(lambda: "sensitive" not in app.find("Move Reset up").states, "Reset to move back")
    assert altitude_after_space(app) > 20

    screen.close(app.window("Behaviors of Hero"))
    app.click("Export")
    app.click("Fungo bundle", "label")
    app.click(re.compile("Export…"), "push button")
    choose_file(app, "Choose a Name and a Place", session.home / "Hop.fungogame")
    app.find("Your Game Is Ready")
    app.quit()

    player = session.start("fungo-player", "Hop.fungogame")
    player.activate("My Game")
    see_a_jump(player, player.screenshot)
    state = json.loads(run("fungo-player", "Hop.fungogame", "--frames", 60).stdout)
    assert [each["actor"] for each in state["instances"]] == ["Ground", "Hero"]
    player.quit()


if __name__ == "__main__":
    main()

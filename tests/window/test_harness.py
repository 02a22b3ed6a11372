"""The other window tests mean something only if the harness aims true and notices trouble."""

import sys
from pathlib import Path

from harness import main

SAMPLE = Path(__file__).resolve().with_name("sample_app.py")


def test_clicks_keys_and_drags_arrive(session):
    app = session.start(sys.executable, SAMPLE)
    app.click("Near")
    app.fill("Word", "it's $typed")
    app.find("Cargo").drag_to(app.find("Dock"), at=(150, 30))
    app.wait_for_output("Near\nit's $typed\ncargo at 150 30\n")


def test_aim_in_popovers_and_second_windows(session):
    app = session.start(sys.executable, SAMPLE)
    app.click("Menu")
    app.click("Hello")
    app.click("More")
    app.click("Inner")
    app.click("Deeper")
    app.find("Deeper").find("Dock").click(at=(7, 9))
    app.wait_for_output("Hello\nInner\npressed at 7 9\n")
    app.press("Escape", "Escape")
    app.click("Open")
    app.find("Second").find("Dock").click(at=(3, 70))
    app.wait_for_output("pressed at 3 70\n")


def test_a_page_that_was_left_is_not_found(session):
    app = session.start(sys.executable, SAMPLE)
    assert app.find("Front") and not app.has("Back")
    app.click("Turn")
    assert app.find("Back") and not app.has("Front")


def test_dark_style(session):
    app = session.start(sys.executable, SAMPLE, dark=True)
    app.wait_for(lambda: 20 < max(app.find("Dock").picture().getpixel((5, 5))) < 80, "a dark window")


def test_a_warning_is_noticed(session):
    app = session.start(sys.executable, SAMPLE)
    app.click("Warn")
    app.wait_for(app.complaints, "the warning")
    session.kill(app)


if __name__ == "__main__":
    main()

"""Tests that use the real programs as a person does, with pointer and keys, on a desktop of their own.

    def test_play(session):
        app = session.start("fungo", "Hop.fungo")
        app.find("Hero").drag_to(app.find("Scene"), at=(200, 120))
        app.click("Play")
        with holding("space"):
            wait_for(lambda: is_rising(app.find("Game").picture()), "the hero to rise")

    if __name__ == "__main__":
        main()
"""

from .desktop import wait_for
from .program import run
from .runner import main
from .screen import holding

__all__ = ["holding", "main", "run", "wait_for"]

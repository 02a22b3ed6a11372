"""Opens a small game in the editor, and reads back what the editor has stored."""

import json
import shutil

from harness import run
from harness.desktop import GaveUp


class StoredGame:
    def __init__(self, session, env=None, **game):
        self.home, self.project = session.home, "Game.fungo"
        (self.home / "game.json").write_text(json.dumps({"format": 1, "scenes": [{"name": "Level"}], **game}))
        run("fungo-cli", "pack", "game.json", self.project)
        self.app = session.start("fungo", self.project, env=env)
        self._program = self.app.root

    def look_only_near(self, name, container=None):
        """Keeps later searches, which are slow, to the window or named container that holds this widget."""
        ancestors = list(self._program.find(name).ancestors())
        self.app.root = next(each for each in reversed(ancestors) if container in (None, each.name))

    def look_everywhere(self):
        self.app.root = self._program

    def read(self):
        """The text form, with each actor and scene in place of its file's name."""
        folder = self.home / "unpacked"
        shutil.rmtree(folder, ignore_errors=True)
        run("fungo-cli", "unpack", self.project, folder)
        game = json.loads((folder / "game.json").read_text())
        for kind in ("actors", "scenes"):
            game[kind] = [json.loads((folder / path).read_text()) for path in game.get(kind, [])]
        return game

    def expect(self, part, wanted):
        """Waits until `part` of the text form is `wanted`."""
        try:
            self.app.wait_for(lambda: part(self.read()) == wanted, f"the game to hold {wanted}")
        except GaveUp as error:
            raise GaveUp(f"it holds {part(self.read())}") from error

    def pick(self, button, search):
        """Opens a picker, searches, and takes the best match."""
        self.app.click(button)
        self.app.find("Options")
        self.app.type(search)
        self.app.press("Return")
        self.app.wait_until_gone("Options")

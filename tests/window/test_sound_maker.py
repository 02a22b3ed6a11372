"""Making, recording and trimming sounds. SDL's disk driver stands in for the speaker and the microphone."""

import json
import math
import pathlib
import re
import shutil
import struct
import wave

from harness import main, run
from stored_game import StoredGame


def test_sound_maker(session):
    microphone, speaker = session.home / "in.raw", session.home / "out.raw"
    audio = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(speaker), "SDL_DISKAUDIOFILEIN": str(microphone)}
    behavior = {"name": "Greet", "when": {"event": "load"}, "do": [{"action": "play_sound", "sound": "Zap"}]}
    shutil.copy(pathlib.Path(__file__).parents[2] / "data/sounds/Zap.ogg", session.home)
    stored = StoredGame(session, env=audio, sounds=[{"name": "Zap", "file": "Zap.ogg"}],
                        scenes=[{"name": "Level", "behaviors": [behavior]}])
    app = stored.app

    def names(game):
        return [sound["name"] for sound in game.get("sounds", [])]

    def seconds(game):
        with wave.open(str(session.home / "unpacked" / game["sounds"][-1]["file"])) as sound:
            return round(sound.getnframes() / sound.getframerate(), 2)

    app.click("Behaviors of Level")
    app.click(re.compile("Play.* Zap"))
    stored.pick("Sound", "make")
    stored.look_only_near("Record")
    app.click("Laser")
    stored.expect(names, ["Zap", "Laser"])
    stored.expect(seconds, 0.18)
    app.wait_for(lambda: any(speaker.read_bytes()), "the laser to be heard")
    length = app.find("Length", "slider")
    length.drag_to(length, at=(length.box.width + 5, 2))
    stored.expect(seconds, 2)
    app.find("End of the Sound").drag_to(app.find("Waveform"))
    app.click("Trim")
    stored.expect(lambda game: 0.9 < seconds(game) < 1.1, True)
    app.press("ctrl+z", "ctrl+z")
    stored.expect(seconds, 0.18)
    assert length.node.queryValue().currentValue == 0.18
    run("fungo-cli", "pack", "unpacked", "Again.fungo")
    run("fungo-cli", "unpack", "Again.fungo", "again")
    again = json.loads((session.home / "again/game.json").read_text())["sounds"][1]["file"]
    assert b"length=0.18" in (session.home / "again" / again).read_bytes()

    app.click("New Sound")
    app.click("Record")
    app.activate("No Microphone Found")
    app.press("Escape")
    microphone.write_bytes(b"".join(struct.pack("h", round(9000 * math.sin(i / 16))) for i in range(13230)))
    app.click("Record")
    app.find(re.compile(r"^[1-9]\d*\.\d\d s$"))
    app.click("Stop Recording")
    app.click("Done")
    stored.expect(lambda game: game["scenes"][0]["behaviors"][0]["do"][0]["sound"], "Recording")
    stored.expect(seconds, 0.35)


if __name__ == "__main__":
    main()

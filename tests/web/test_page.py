"""Exports games to the web and plays them, all in one Chromium.

    test_page.py FUNGO-CLI [WORD...]    only the tests with one of the words in their names
"""

import functools
import http.server
import json
import math
import os
import shutil
import struct
import subprocess
import threading
import zipfile
from pathlib import Path
from urllib.parse import quote

from browser import Tab
from suite import PROGRAM, SOURCE, assert_alike, browser, cli, main

HERE = Path(__file__).resolve().parent
STAND_INS = (HERE / "stand-ins.js").read_text()


def logs(event, value, **parameters):
    return {"when": {"event": event, **parameters}, "do": [{"action": "log", "value": value}]}


WORDS = {"jump": "'jump'", "land": "'land'", "left": "'left'", "right": "'right'", "forward": "'forward'",
         "tell": "'frame ' .. frame .. ', held ' .. game.Held .. ', stick ' .. stick_x()"}
PROBE = {
    "format": 1, "title": "Probe", "window": [400, 200],
    "properties": {"Held": 0},
    "commands": [{"name": name} for name in [*WORDS, "hold"]],
    "inputs": [
        {"description": "Jump", "key": "space", "command": "jump"},
        {"description": "Jump", "key": "pad_a", "command": "jump"},
        {"key": "space", "event": "up", "command": "land"},
        {"key": "pad_a", "event": "up", "command": "land"},
        {"description": "Jump", "key": "space", "event": "held", "command": "hold"},
        {"description": "Forward", "key": "w", "command": "forward"},
        {"key": "left", "command": "left"},
        {"key": "right", "command": "right"},
        {"key": "t", "command": "tell"}],
    "actors": [{"name": "Dot", "size": [40, 40], "behaviors": [
        logs("click", "'click ' .. round(pointer_x()) .. ' ' .. round(pointer_y())"),
        *(logs("command", words, command=name) for name, words in WORDS.items()),
        {"when": {"event": "command", "command": "hold"},
         "do": [{"action": "add", "property": "game.Held", "value": 1}]}]}],
    "scenes": [{"name": "Room", "size": [400, 200], "color": "#00f",
                "instances": [{"actor": "Dot", "x": 100, "y": 100}]}],
}


def export(game, output="game.html", *options, **expected):
    cli("export", game, "--target", "web", "--output", output, *options, **expected)
    return Path(output).absolute()


def write_game(game=PROBE, path="game.json", **changes):
    Path(path).write_text(json.dumps({**game, **changes}))
    return path


def on_load(*actions):
    return [{**PROBE["scenes"][0], "behaviors": [{"when": {"event": "load"}, "do": actions}]}]


@functools.cache
def probe():
    return export(write_game(), "../probe.html")


@functools.cache
def template(name):
    """Gives its project file and its page."""
    project = Path(f"../{name}.fungo").resolve()
    cli("new", name, project)
    return project, export(project, f"../{name}.html")


class Game(Tab):
    """A page whose display is refreshed only by step(), and whose seed is 1."""

    def __init__(self, page, script="", frames=1, **screen):
        super().__init__(browser(), script=STAND_INS + script, **screen)
        self.call("Storage.clearDataForOrigin", origin="file://", storageTypes="local_storage")
        self.load(page, frames)

    def load(self, page, frames=1):
        self.visit(page)
        self.wait_for("isLoaded()")
        self.lines_read = len(self.log())
        self.step(frames)

    def step(self, times=1, rate=60):
        self.evaluate(f"refresh({times}, {rate})")

    def heard(self):
        """Runs a frame, and gives the lines that are new in the log."""
        self.step()
        log = self.log()
        lines, self.lines_read = log[self.lines_read:], len(log)
        return lines

    def focus(self):
        """What the menu says to a screen reader."""
        self.step()
        return self.text("spoken")


# The same game everywhere

def state_in_page(page, frames, lines=""):
    with Tab(browser()) as tab:
        tab.visit(f"{page.as_uri()}#frames={frames}&input={quote(lines)}")
        return json.loads(tab.text("state"))


def state_in_command_line(game, frames, lines="", **expected):
    return json.loads(cli("run", game, "--frames", frames, "--input", "-", stdin=lines, **expected))


def states_of_exports(name, frames, lines):
    """One entry for each kind of export."""
    project, page = template(name)
    cli("export", project, "--target", "linux", "--output", name)
    played = subprocess.run([f"{name}/play", "--frames", str(frames), "--input", "-"], input=lines, encoding="utf-8",
                            stdout=subprocess.PIPE, check=True)
    return {"page": state_in_page(page, frames, lines), "linux": json.loads(played.stdout)}


def test_templates_give_the_same_state_everywhere():
    for name in cli("new", "--list").split():
        project, page = template(name)
        assert page.stat().st_size < 3_000_000, (name, page.stat().st_size)
        tests = json.loads((SOURCE / "data/templates" / name / "game.json").read_text()).get("tests")
        frames, lines = (tests[0]["frames"], "\n".join(tests[0]["input"])) if tests else (10, "")
        wanted = state_in_command_line(project, frames, lines)
        for kind, state in states_of_exports(name, frames, lines).items():
            assert state["hash"] == wanted["hash"] and state == wanted, (name, kind)


def test_errors_and_mistakes_are_in_the_state():
    source = "function trg_tick() print(pcall(error, 'é')); self.X = nil + 1 end"
    game = write_game(scenes=[{"name": "Room", "scripts": [{"name": "Bad", "source": source}]}])
    page = export(game)
    state = state_in_page(page, 3)
    assert state["errors"] and state["log"] and state == state_in_command_line(game, 3, status=1)
    assert "line 2: “spice” is not" in state_in_page(page, 3, "1 down w\n2 down spice")["error"]
    assert "whole number" in state_in_page(page, "many")["error"]


def test_pitfall_display_rate():
    with Game(probe()) as game:
        for seconds, rate in enumerate([30, 60, 144], 1):
            game.step(rate - (rate + 59) // 60, rate)
            game.press("KeyT")
            game.step(1, rate / ((rate + 59) // 60))
            assert abs(int(game.log()[-1].split()[1].rstrip(",")) - 60 * seconds) <= 2, game.log()


# Pictures

def assert_looks_like_the_desktop(picture, game, frames, lines=""):
    cli("run", game, "--frames", frames, "--input", "-", "--screenshot", "desktop.png", stdin=lines)
    assert_alike(picture, "desktop.png")


def test_the_platformer_is_played_with_real_keys():
    project, page = template("platformer")
    keys = [(30, "down", "Space"), (31, "up", "Space"), (100, "down", "Space"), (101, "up", "Space"),
            (200, "down", "ArrowRight"), (250, "down", "Space")]
    with Game(page, frames=0) as game:
        done = 0
        for frame, event, code in [*keys, (266, "up", "KeyQ")]:
            # Three frames to a refresh spare most of the painting.
            ahead = frame - 1 - done
            game.step(min(ahead, 1))
            game.step(max(ahead - 1, 0) // 3, 20)
            game.step(max(ahead - 1, 0) % 3)
            game.key("keyDown" if event == "down" else "keyUp", code)
            done = frame - 1
        lines = "\n".join(f"{frame} {event} {code.removeprefix('Arrow')}" for frame, event, code in keys)
        state = state_in_command_line(project, done, lines)
        assert any(each["properties"]["VX"] > 0 > each["properties"]["VY"] for each in state["instances"]), "No jump"
        assert_looks_like_the_desktop(game.picture(), project, done, lines)


def gallery():
    shutil.copytree(SOURCE / "tests/paint/gallery", ".", dirs_exist_ok=True)
    return json.loads(Path("game.json").read_text())


def test_each_figure_is_painted_as_on_the_desktop():
    game = gallery()
    shutil.copy(subprocess.check_output(["fc-match", "--format=%{file}", "monospace"]), "mine.ttf")
    game["fonts"] = [{"name": "Mine", "file": "mine.ttf"}]
    next(actor for actor in game["actors"] if actor["name"] == "Sign")["label"]["font"] = "Mine"
    # Each scene follows the last after 20 frames, by a transition that has half ended by then.
    names = ["Animation", "Shapes", "Layers", "Tiles", "Sign", "Burst", "Talk"]
    for name, following in zip(names, names[1:]):
        change = {"action": "change_scene", "scene": following}
        change.update({"Sign": {"transition": "circle", "seconds": 0.3}}.get(name, {}))
        next(scene for scene in game["scenes"] if scene["name"] == name).setdefault("behaviors", []).append(
            {"when": {"event": "timer", "seconds": 1 / 3}, "do": [change]})
    with Game(export(write_game(game)), size=(100, 100), frames=0) as page:
        done = 0
        for frame in (15, 35, 55, 75, 95, 108, 125, 150):
            page.step(frame - done)
            assert_looks_like_the_desktop(page.picture(), "game.json", done := frame)


def test_pitfall_tiles_show_no_lines():
    """The background and the tileset's spacing are the only blue."""
    game = gallery()
    row = " ".join(["A1", "A1/h", "A1/v", "A1/d", "A1/dh"] * 13)
    next(scene for scene in game["scenes"] if scene["name"] == "Floor")["layers"][0]["tiles"] = [
        {"at": [0, 0], "rows": [row] * 64}]
    most_blue = """{let most = 0; const canvas = document.getElementById('game');
      for (let frame = 0; frame < 30; frame++, refresh()) {
        const {data} = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        for (let i = 2; i < data.length; i += 4) most = Math.max(most, data[i]);
      } most}"""
    for scene, side in (("Floor", 137), ("Zooming", 233)):
        with Game(export(write_game(game, start=scene)), size=(side, side)) as page:
            assert page.evaluate(most_blue) < 16 and page.picture().getpixel((5, 5)) != (0, 0, 0), scene


# Input

def test_the_pointer_is_in_the_games_pixels():
    with Game(probe(), size=(1000, 400), density=2) as game:
        game.click(310, 190)
        assert game.heard() == ["click 105 95"]


def test_pitfall_keyboard_layouts():
    with Game(probe()) as game:
        for sign in "zц":
            game.press("KeyW", sign=sign)
            game.press("KeyZ", sign="w")
            assert game.heard() == ["forward"]
        game.press("Escape", "ArrowUp", "Enter", "ArrowDown")
        assert game.focus() == "Forward: Ц"


def test_pitfall_stuck_keys():
    with Game(probe()) as game:
        game.key("keyDown", "Space")
        assert game.heard() == ["jump"]
        game.evaluate("document.body.appendChild(document.createElement('iframe')).contentWindow.focus()")
        game.step(10)
        assert game.focus() == "Resume"
        game.evaluate("document.querySelector('iframe').remove(); focus()")
        game.press("Enter", "KeyT")
        assert game.heard() == ["land", "frame 3, held 1, stick 0"]

        game.evaluate("plugIn([0], [-1, 0.1, 0, 0])")
        game.press("KeyT")
        assert game.heard() == ["jump", "frame 4, held 1, stick -1"]
        game.evaluate("pads = []")
        game.press("KeyT")
        assert game.heard() == ["land", "frame 5, held 1, stick 0"]


def test_rebinding_and_volume_are_remembered():
    with Game(probe()) as game:
        for button in (9, 13, 14):
            game.evaluate(f"plugIn([{button}]); refresh(); plugIn()")
            game.step()
        assert game.focus() == "Volume: 90%"
        game.press("ArrowDown", "Enter")
        game.wait_for("document.fullscreenElement !== null")
        assert game.focus() == "Full Screen: On"
        game.press("ArrowDown", "Enter", "Enter", "KeyJ")
        assert game.focus() == "Jump: J"
        game.load(probe())
        game.press("Space")
        assert game.heard() == []
        game.press("KeyJ")
        assert game.heard() == ["jump", "land"]
        game.press("Escape", "ArrowDown")
        assert game.focus() == "Volume: 90%"


def test_touch_controls():
    with Game(probe(), size=(844, 390), phone=True) as game:
        left, right, jump = (game.centre(f"[aria-label={name}]") for name in ("left", "right", "Jump"))
        game.touch("touchStart", left, jump)
        assert sorted(game.heard()) == ["jump", "left"]
        game.touch("touchMove", right, jump)
        game.wait_for("document.querySelector('[aria-label=right].held') !== null")
        assert game.heard() == ["right"]
        game.touch("touchEnd")
        assert game.heard() == ["land"]
        game.tap((32 + 195, 195))
        assert game.heard() == ["click 100 100"]
        game.tap((422, 30))
        assert game.focus() == "Resume" and game.evaluate("document.getElementById('touch').hidden")
    with Game(export(write_game(inputs=PROBE["inputs"][-1:])), size=(390, 844), phone=True) as game:
        game.touch("touchStart", [game.centre(".stick")[0] + 60, game.centre(".stick")[1]], game.centre(".buttons *"))
        assert game.heard() == ["frame 2, held 0, stick 1"]
    with Game(probe()) as game:
        assert game.evaluate("document.getElementById('touch').hidden")


def test_typing():
    scenes = on_load({"action": "ask", "prompt": "Name?", "command": "answer"})
    scenes[0]["behaviors"].append(logs("command", "text", command="answer"))
    commands = [*PROBE["commands"], {"name": "answer", "arguments": ["text:string"]}]
    with Game(export(write_game(scenes=scenes, commands=commands)), frames=2) as game:
        game.press("KeyW", "Space", "KeyX", "Backspace")
        game.call("Input.imeSetComposition", text="ni", selectionStart=2, selectionEnd=2)
        game.call("Input.insertText", text="你")
        game.press("Enter")
        assert game.heard() + game.heard() == ["w 你"]


# Sound and storage

def write_tone(path):
    """At half volume, as a WAV file of doubles, which browsers do not read."""
    samples = b"".join(struct.pack("<d", math.sin(i * math.pi / 20) / 2) for i in range(8000))
    header = struct.pack("<4s4sIHHIIHH4sI", b"WAVE", b"fmt ", 16, 3, 1, 8000, 64000, 8, 64, b"data", len(samples))
    Path(path).write_bytes(b"RIFF" + struct.pack("<I", len(header) + len(samples)) + header + samples)


def export_with_music(file):
    return export(write_game(sounds=[{"name": "Music", "file": file}],
                             scenes=on_load({"action": "play_music", "sound": "Music"})))


def test_pitfall_silent_web_games():
    write_tone("tone.wav")
    with Game(export_with_music("tone.wav"), frames=5) as game:
        assert game.evaluate("soundState()") == "suspended"
        game.click(5, 300)
        game.wait_for("Math.abs(loudness() - 0.5) < 0.05")
        game.press("Escape", "ArrowDown", *["ArrowLeft"] * 5)
        game.wait_for("soundState() === 'suspended'")
        game.press("Escape")
        game.wait_for("Math.abs(loudness() - 0.125) < 0.02")


def test_a_browser_with_no_ogg_still_has_sound():
    shutil.copy(SOURCE / "data/library/sounds/fanfare.ogg", ".")
    refuse = "BaseAudioContext.prototype.decodeAudioData = () => Promise.reject(new Error('Unknown format'));"
    with Game(export_with_music("fanfare.ogg"), refuse) as game:
        game.press("KeyA")
        game.wait_for("loudness() > 0.05")


def test_saved_properties():
    properties = {"Held": 0, "Visits": {"value": 0, "saved": True}, "Seen": {"value": ["é", 0.5], "saved": True}}
    page = export(write_game(properties=properties, scenes=on_load(
        {"action": "add", "property": "game.Visits", "value": 1},
        {"action": "append", "property": "game.Seen", "value": "game.Visits"},
        {"action": "log", "value": "game.Seen"})))
    with Game(page) as game:
        first, = game.heard()
        game.load(page)
        second, = game.heard()
        assert "é" in first and "0.5" in first and second.replace(", 2", "") == first != second, (first, second)
    assert state_in_page(page, 1)["game"]["Visits"] == 1


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *message):
        pass


def test_the_zip_plays_from_a_host_in_a_frame_that_may_store_nothing():
    properties = {"Held": {"value": 0, "saved": True}}
    game = write_game(properties=properties)
    with zipfile.ZipFile(export(game, "game.zip", "--zip")) as archive:
        assert archive.namelist() == ["index.html"]
        archive.extractall()
    Path("host.html").write_text('<link rel="icon" href="data:,"><iframe src="index.html" sandbox="allow-scripts">')
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), QuietHandler) as server, Tab(browser()) as tab:
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            tab.visit(f"http://127.0.0.1:{server.server_port}/host.html")
            tab.wait_for(lambda: tab.picture().getpixel((200, 120)) == (0, 0, 255))
        finally:
            server.shutdown()


# The file

HOSTILE = "</title></script><script>alert(1)</script><!-- \"'><img src=x onerror=alert(2)> &amp; {{script}} %s $& 英雄"


def test_a_games_text_stays_text():
    Path("icon.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8" onload="alert(3)">'
                                '<script>alert(4)</script><rect width="8" height="8" fill="#f00"/></svg>')
    page = export(write_game(title=HOSTILE, author=HOSTILE, icon="Icon", credits=[{"title": HOSTILE}],
                             pictures=[{"name": "Icon", "file": "icon.svg"}],
                             inputs=[{"description": HOSTILE, "key": "space", "command": "jump"}]))
    with Game(page, "alert = number => { throw new Error(number); };", size=(844, 390), phone=True) as game:
        assert game.evaluate("document.title") == game.text("title") == HOSTILE
        assert game.evaluate("document.querySelector('meta[name=author]').content") == HOSTILE
        assert game.evaluate("document.querySelector('.buttons span').textContent") == HOSTILE
        assert f"A remix of “{HOSTILE}”" in game.text("loading")
        assert game.evaluate("document.images.length + document.scripts.length") == 2
        assert game.evaluate("""{const context = document.createElement('canvas').getContext('2d');
            context.drawImage(document.images[0], 0, 0);
            [...context.getImageData(9, 9, 1, 1).data]}""") == [255, 0, 0, 255]
        game.press("Escape", "ArrowUp", "Enter")
        assert game.focus() == f"{HOSTILE}: Space"


def test_pitfall_paths_and_the_same_bytes_twice():
    folder = Path("Zoë’s \"games\" #1 & 100%")
    folder.mkdir()
    page = export(write_game(path=folder / "英雄's.json"), folder / "a b?.html")
    assert state_in_page(page, 2)["frame"] == 2
    assert page.read_bytes() == probe().read_bytes()
    project, page = template("tanks")
    assert export(project, env={"TZ": "XXX-13", "MALLOC_PERTURB_": "90"}).read_bytes() == page.read_bytes()


def test_the_page_speaks_the_language_of_the_export():
    shutil.copytree("/usr/lib/locale/C.utf8", "eo.UTF-8")
    Path("locale/eo/LC_MESSAGES").mkdir(parents=True)
    words = {"": "Content-Type: text/plain; charset=UTF-8", "Resume": "Daŭrigi", "Full Screen": "Tutekrane",
             "Space": "Spaceto", "Your answer": "<Respondo>"}
    subprocess.run(["msgfmt", "-o", "locale/eo/LC_MESSAGES/fungo.mo", "-"], check=True, encoding="utf-8",
                   input="".join(f'msgid "{word}"\nmsgstr "{words[word]}"\n' for word in words))
    page = export(write_game(), program=shutil.copy(PROGRAM, "."),
                  env={"LOCPATH": os.getcwd(), "LC_ALL": "eo.UTF-8", "LANGUAGE": ""})
    with Game(page) as game:
        assert game.evaluate("[document.documentElement.lang, field.ariaLabel]") == ["eo", "<Respondo>"]
        game.press("Escape")
        assert game.focus() == "Daŭrigi"
        game.press("ArrowUp", "Enter")
        assert game.focus() == "Jump: Spaceto"


def test_remixing():
    write_game()
    for output in ("remix.html", "remix.zip"):
        first = export("game.json", output, "--remix").read_bytes()
        assert export(output, output, "--remix").read_bytes() == first
    assert state_in_command_line("remix.html", 5) == state_in_page(Path("remix.html").absolute(), 5)
    cli("check", probe(), status=1, says="without remixing")
    Path("cut.html").write_bytes(Path("remix.html").read_bytes().partition(b'"bundle">')[0] + b'"bundle">UEsDBBQ')
    cli("check", "cut.html", status=1, says="damaged")


def test_only_an_earlier_page_is_replaced():
    Path("essay.html").write_text("<!DOCTYPE html><p>Mine")
    export(write_game(), "essay.html", status=1, says="not an exported page")
    assert Path("essay.html").read_text().endswith("Mine")
    export("game.json", "nowhere/game.html", status=1, says="nowhere")
    cli("export", "game.json", "--target", "bundle", "--remix", "--output", "x", status=2, says="--remix")


main(globals())

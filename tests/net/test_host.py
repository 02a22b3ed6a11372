"""Hosts games with fungo-cli, and joins them with plain WebSockets, with fungo-cli and with Chromium."""

import json
import shutil
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit

from browser import Tab
from PIL import Image
from plain import BINARY, PING, TEXT, Client, Host, connect, frame, impostor, wait_for
from relay import Relay
from suite import PROGRAM, SOURCE, assert_alike, browser, cli, main

ENDED, FULL, REMOVED, REPLACED, FLOOD, MALFORMED = range(4000, 4006)
STAND_INS = (SOURCE / "tests/web/stand-ins.js").read_text()


def logs(value, event="command", **parameters):
    return {"when": {"event": event, **parameters}, "do": [{"action": "log", "value": value}]}


GAME = {
    "format": 1, "title": "Echo <b>", "window": [400, 200],
    "commands": [{"name": "say", "arguments": ["words:string"]}, {"name": "thrust", "arguments": ["on:int"]},
                 {"name": "cheat", "privilege": "author"}],
    "inputs": [{"description": "Go", "key": "w", "command": "thrust 1"},
               {"key": "w", "event": "up", "command": "thrust 0"},
               {"key": "x", "command": "say other", "player": 2}],
    "scenes": [{"name": "Room", "behaviors": [
        logs("sender() .. ' says ' .. words", command="say"),
        logs("sender() .. ' thrust ' .. on", command="thrust"),
        logs("'cheated ' .. random(0, 1)", command="cheat"),
        logs("sender() .. ' joins'", "player_join"),
        logs("sender() .. ' leaves'", "player_leave")]}],
}


def join(host, query="", **how):
    return Client(f"{host.address}?{query}", **how).log_in()


def assert_heard(host, guest, words="still-here"):
    line = f"{guest.player} says {words}"
    times = host.lines().count(line)
    guest.send(f"say {words}")
    host.wait_for(line, times + 1)


def test_plain_clients_play_and_the_play_is_replayed():
    with Host(PROGRAM, GAME, "--record", "play.txt") as host:
        assert host.address.startswith("http://127.0.0.1:")
        one, two = join(host), join(host)
        assert one.tags == cli("tags", "game.json").splitlines() and len(one.tags) == 2
        assert (one.player, two.player) == (1, 2)
        two.send("cheat", "nothing", "thrust much", "say \"a\x1b[2J\nb\"", "say #7", "THRUST  1")
        two.vanish()
        host.wait_for("2 leaves")
        one.send(b"\x01\x01w", b"\x01\x01x", b"\x01\x06future", *(f"say {i}" for i in range(100)))
        host.wait_for("1 says 99")
        host.type("cheat")
        host.type("/remove 1")
        assert one.wait_for_end() == REMOVED
        assert Client(f"{host.address}?ticket={one.ticket}").wait_for_end() == REMOVED
        host.wait_for("1 leaves")
        last = join(host)
        host.wait_for("1 joins", 2)
    assert last.wait_for_end() == ENDED
    log = host.lines()[1:]
    assert [line for line in log if line.startswith("2")] == [
        "2 joins", "2 says a [2J b", "2 says #7", "2 thrust 1", "2 thrust 0", "2 leaves"], log
    assert [line for line in log if line.startswith("1 says")] == [f"1 says {i}" for i in range(100)]
    assert "1 thrust 0" in log and sum(line.startswith("cheated") for line in log) == 1
    assert "Player 2" in host.errors() and "only the author’s console" in host.errors()
    options = Path("play.txt").read_text().split()[4:8]
    replay = json.loads(cli("run", "game.json", *options, "--input", "play.txt", status=1))
    assert [entry["text"] for entry in replay["log"]] == log


def test_a_guest_comes_back_as_the_same_player():
    with Host(PROGRAM, GAME) as host:
        first = join(host, "version=1")
        first.send(b"\x01\x01w")
        host.wait_for("1 thrust 1")
        first.vanish()
        host.wait_for("1 thrust 0")
        newcomer, back = join(host), join(host, f"version=1&ticket={first.ticket}")
        assert (newcomer.player, back.player) == (2, 1)
        host.type("/new-address")
        renewed = wait_for(lambda: [line for line in host.lines()[1:] if line.startswith("http")], host.lines)[0]
        assert Client(host.address).status == 404 and Client(renewed).status == 101
        again = join(host, f"version=1&ticket={first.ticket}")
        assert back.wait_for_end() == REPLACED
        assert_heard(host, again)
        assert host.lines().count("1 joins") == 1 and "1 leaves" not in host.lines()
        again.leave()
        host.wait_for("1 leaves")


def test_the_host_serves_nothing_but_the_game():
    picture = SOURCE / "data/templates/tanks/picture.png"
    shutil.copy(picture, "picture.png")
    Path("game.json").write_text(json.dumps(GAME))
    cli("pack", "game.json", "game.fungo")
    cli("import", "game.fungo", "picture.png")
    with Host(PROGRAM, "game.fungo") as host:
        path = urlsplit(host.address).path
        assert host.fetch(path.upper() + "/")[0] == 200 and b"Echo" not in host.fetch(path)[1]
        assert host.fetch(path + "/1")[1].startswith(b"\x89PNG")
        for wrong in ["/", "/1", path[:-1], path + "x", path + "/2", path + "/game.fungo", path + "/1/1",
                      "/game.fungo?ticket=", path + "/../game.fungo", "/%2e%2e/etc/passwd"]:
            assert host.fetch(wrong)[0] in (400, 404), wrong
        assert host.fetch(path, "POST")[0] == host.fetch(path, "DELETE")[0] == 404
        assert Client(host.address[:-1]).status == 404
        cli("join", host.address[:-1], "--frames", 1, status=1, says="no game at this address")
        cli("host", "game.fungo", "--port", urlsplit(host.address).port, status=1, says="in use")
    cli("join", host.address, "--frames", 1, status=1, says="does not answer")
    cli("join", "tanks", status=2, says="not a game’s address")


def test_bad_messages_drop_only_their_sender():
    mistakes = [
        (frame(2, b""), MALFORMED), (frame(2, b"\x63"), MALFORMED), (frame(2, b"\x01\x7fw"), MALFORMED),
        (frame(2, b"\x05\x40\x00"), MALFORMED), (frame(2, b"\x04" + b"\xff" * 9), MALFORMED),
        (frame(TEXT, b"\xff\xfe"), None), (frame(7, b""), None), (frame(TEXT, b"x" * 100_000), None),
        (frame(TEXT, b"x" * 3000, False) + frame(0, b"x" * 3000), MALFORMED),
        (frame(TEXT, b"x", False) + frame(0, b"x" * 1000, False) * 100, None),
        (frame(TEXT, b"thrust 1") * 20_000, None), (frame(PING, b"x" * 100) * 1000, None)]
    with Host(PROGRAM, GAME) as host:
        friend = join(host)
        for times, (bytes_, code) in enumerate(mistakes, 1):
            culprit = join(host, "version=1")
            with suppress(ConnectionError):
                culprit.socket.sendall(bytes_)
            assert code in (culprit.wait_for_end(), None), bytes_[:20]
            wait_for(lambda: sum(line.endswith("leaves") for line in host.lines()) == times, lambda: bytes_[:20])
            assert_heard(host, friend)
        for request in [b"GET /" + b"x" * 200_000, b"\x16\x03\x01\r\n\r\n",
                        b"POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 999999999\r\n\r\n" + bytes(200_000)]:
            with connect(host.address) as line, suppress(ConnectionError):
                line.sendall(request)
                while line.recv(65536):
                    pass
        assert_heard(host, friend)


def test_too_many_connections_lock_nobody_out():
    with Host(PROGRAM, GAME) as host, ExitStack() as stack:
        guests = [join(host) for _ in range(64)]
        assert [guest.player for guest in guests] == list(range(1, 65))
        assert Client(host.address).wait_for_end() == FULL
        cli("join", host.address, "--frames", 1, status=1, says="full")
        idle = [stack.enter_context(connect(host.address)) for _ in range(200)]
        assert idle[0].recv(1) == b""
        guests.pop(4).leave()
        newcomer = join(host)
        assert newcomer.player == 5
        assert_heard(host, newcomer)
        assert_heard(host, guests[0])
        for guest in [newcomer, *guests]:
            guest.vanish()


def test_a_guest_that_never_reads_is_dropped():
    noise = {"name": "Noise", "label": {"text": "{pad(frame, 8000)}"}}
    scene = {**GAME["scenes"][0], "instances": [{"actor": "Noise", "x": 9, "y": 9}]}
    with Host(PROGRAM, {**GAME, "actors": [noise], "scenes": [scene]}) as host:
        friend, deaf = join(host), join(host, buffer=2048)
        while "2 leaves" not in host.lines():
            assert friend.receive()
            with suppress(ConnectionError):
                deaf.send("")
        assert_heard(host, friend)


def test_a_native_guest_does_not_trust_its_host():
    def binary(*numbers):
        return frame(BINARY, bytes(numbers), is_masked=False)
    welcome, piece = binary(1, 1, 2, 1, *b"t"), frame(0, bytes(1 << 20), is_last=False, is_masked=False)
    for messages in [[binary(1, 9, 2, 0)], [binary(1, 1, 2, 2, *b"&/")], [welcome, binary(4, 0, 0, 0, 0xf9, 0x7f, 0)],
                     [welcome, binary(2, 8, 0xfe, 0xff, 0x7f)], [welcome, binary(3, 0) * 20_000],
                     [welcome, frame(BINARY, bytes(5 << 20), is_masked=False)],
                     [welcome, frame(BINARY, b"", is_last=False, is_masked=False), *[piece] * 200]]:
        cli("join", impostor(messages), "--frames", 1, status=1, says="cannot read")
    with Host(PROGRAM, GAME) as host:
        redirect = f"302 Found\r\nContent-Length: 0\r\nLocation: {host.address}"
        cli("join", impostor([], redirect), "--frames", 1, status=1)
        assert "joined" not in host.errors()


# The browser

def wait_for_text(tab, element, words):
    tab.wait_for(f"{{const it = document.getElementById('{element}');"
                 f"Boolean(it && it.offsetParent && it.textContent.includes({json.dumps(words)}))}}")


def test_a_browser_reconnects_is_rebound_and_is_removed():
    spy = "WebSocket = class extends WebSocket { constructor(address) { super(address); window.socket = this; } }"
    with Host(PROGRAM, GAME) as host, Tab(browser(), size=(200, 400), phone=True, script=spy) as tab:
        relay = Relay(host.address)
        tab.play(relay.address)
        assert tab.evaluate("document.title") == "Echo <b>"
        tab.wait_for("!document.getElementById('touch').hidden")
        tab.touch("touchStart", tab.centre("#touch [aria-label=Go]"))
        host.wait_for("1 thrust 1")
        relay.cut()
        host.wait_for("1 thrust 0")
        wait_for_text(tab, "notice", "Trying again")
        tab.touch("touchEnd")
        relay.is_down = False
        tab.wait_for("document.getElementById('notice').textContent === 'You are player 1'")
        tab.key("keyDown", "KeyW")
        tab.evaluate("dispatchEvent(new Event('blur'))")
        host.wait_for("1 thrust 0", 2)
        tab.evaluate("for (const data of ['[W_INPUT]|Wave|0|v|down|none|say hi', Uint8Array.of(2, 3, 80, 40, 0, 0, 0)])"
                     "socket.onmessage({data})")
        tab.tap((100, 200))
        tab.wait_for("!document.getElementById('touch').hidden && "
                     "document.getElementById('touch').textContent === 'WaveV'")
        assert "1 leaves" not in host.lines()
        host.type("/remove 1")
        wait_for_text(tab, "status", "removed you")
        tab.visit(relay.address)
        wait_for_text(tab, "status", "removed you")


def test_guests_see_what_the_host_would():
    cli("new", "tanks", "tanks.fungo")
    cli("unpack", "tanks.fungo", "tanks")
    game = json.loads(Path("tanks/game.json").read_text())
    still = {**json.loads(Path("tanks/scenes/Title.json").read_text()), "name": "Still", "instances": [
        {"actor": "Final score", "x": 200, "y": 40, "properties": {"Scale": 0.6}},
        {"actor": "Crate picture", "x": 90, "y": 140, "properties": {"Angle": 20, "Scale": 2}},
        {"actor": "Trophy picture", "x": 300, "y": 140, "properties": {"Opacity": 0.5}}]}
    Path("tanks/game.json").write_text(json.dumps(
        {**game, "window": [400, 200], "start": "Still", "scenes": [*game["scenes"], still]}))
    cli("run", "tanks", "--frames", 1, "--screenshot", "desktop.png")
    with Host(PROGRAM, "tanks") as host, Tab(browser(), size=(400, 200), script=STAND_INS) as tab:
        cli("join", host.address, "--frames", 1, "--screenshot", "guest.png")
        assert_alike(Image.open("guest.png").convert("RGB"), "desktop.png", most=8)
        tab.visit(host.address)
        tab.wait_for("isLoaded() && (refresh(), document.getElementById('loading').hidden)")
        tab.evaluate("for (const id of ['notice', 'menu']) document.getElementById(id).style.display = 'none'")
        assert_alike(tab.picture(), "desktop.png")
        tab.press("KeyQ")
        tab.wait_for("refresh(), loudness() > 0.01")


def duel():
    """The tank template with its tanks face to face in an empty arena, for one round."""
    cli("new", "tanks", "tanks.fungo")
    cli("unpack", "tanks.fungo", "tanks")

    def change(name, **changes):
        path = Path("tanks", name)
        record = json.loads(path.read_text())
        path.write_text(json.dumps({**record, **{key: how(record.get(key)) for key, how in changes.items()}}))
    places = {"Blue tank": {"x": 560, "properties": {"Angle": 180}}, "Red tank": {"x": 400, "properties": {"Angle": 0}}}
    change("game.json", properties=lambda old: {**old, "RoundsToWin": 1}, start=lambda _: "Duel", tests=lambda _: [])
    change("scenes/Duel.json", instances=lambda old: [{**each, **places.get(each["actor"], {})} for each in old],
           behaviors=lambda old: [*old, logs("sender() .. ' joins'", "player_join")])
    change("scenes/Lost.json",
           behaviors=lambda old: [*old, logs("'Red ' .. game.RedWins .. ' : ' .. game.BlueWins .. ' Blue'", "load")])
    return "tanks"


def test_a_browser_and_a_native_guest_play_tanks_and_agree_on_the_score():
    score = "Red 1 : 0 Blue"
    Path("blue.txt").write_text("1 down space\n3 up space\n")
    with Host(PROGRAM, duel()) as host, Tab(browser(), size=(320, 180)) as tab:
        native = subprocess.Popen([PROGRAM, "join", host.address, "--frames", "99999", "--input", "blue.txt"],
                                  stdout=subprocess.PIPE)
        host.wait_for("1 joins")
        tab.play(host.address)
        wait_for_text(tab, "texts", "Round 1")
        tab.key("keyDown", "Space")
        host.wait_for(score)
        wait_for_text(tab, "texts", score)
        host.end()
        wait_for_text(tab, "status", "ended the game")
    seen = json.loads(native.communicate()[0])
    assert native.returncode == 0 and seen["player"] == 1 and score in seen["texts"], seen


main(globals())

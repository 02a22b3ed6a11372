"""A host to test against, and both ends of a WebSocket that can also get things wrong."""

import base64
import hashlib
import http.client
import json
import os
import re
import socket
import struct
import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

PATIENCE = 60
TEXT, BINARY, CLOSE, PING, PONG = 1, 2, 8, 9, 10


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what()}"
        time.sleep(0.02)
    return value


class Host:
    """`fungo-cli host`, which must end well and with no warning."""

    def __init__(self, program, game, *options):
        if isinstance(game, dict):
            Path("game.json").write_text(json.dumps(game))
            game = "game.json"
        with open("host.out", "w") as out, open("host.err", "w") as err:
            self.process = subprocess.Popen([program, "host", game, *options], stdin=subprocess.PIPE, stdout=out,
                                            stderr=err, text=True,
                                            env={**os.environ, "LC_ALL": "C", "G_DEBUG": "fatal-warnings"})
        self.address = wait_for(self.lines, self.errors)[0]

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.end()

    def end(self):
        self.process.terminate()
        self.process.stdin.close()
        assert self.process.wait(PATIENCE) == 0, self.errors()

    def errors(self):
        return Path("host.err").read_text()

    def lines(self):
        assert self.process.poll() in (None, 0), self.errors()
        return Path("host.out").read_text().split("\n")[:-1]

    def wait_for(self, line, times=1):
        wait_for(lambda: self.lines().count(line) >= times, lambda: f"“{line}” in {self.lines()}, {self.errors()}")

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def fetch(self, path, method="GET"):
        """Gives the status and the body."""
        connection = http.client.HTTPConnection(urlsplit(self.address).netloc, timeout=PATIENCE)
        connection.request(method, path)
        answer = connection.getresponse()
        return answer.status, answer.read()


def connect(address, buffer=None):
    parts = urlsplit(address)
    line = socket.socket()
    line.settimeout(PATIENCE)
    if buffer:
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, buffer)
    line.connect((parts.hostname, parts.port))
    return line


def frame(kind, body, is_last=True, is_masked=True):
    """A mask is all zeros."""
    size, more = (len(body), b"") if len(body) < 126 else (126, struct.pack(">H", len(body))) \
        if len(body) < 65536 else (127, struct.pack(">Q", len(body)))
    return bytes([is_last << 7 | kind, is_masked << 7 | size]) + more + bytes(4 * is_masked) + body


def impostor(blocks, answer="101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade"):
    """Gives the address of a host that sends one guest those bytes."""
    listener = socket.create_server(("127.0.0.1", 0))

    def serve():
        with listener, listener.accept()[0] as line, suppress(OSError):
            key = re.search(rb"Sec-WebSocket-Key: (\S+)", line.recv(65536))[1]
            proof = base64.b64encode(hashlib.sha1(key + b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11").digest())
            line.sendall(f"HTTP/1.1 {answer}\r\nSec-WebSocket-Accept: {proof.decode()}\r\n\r\n".encode())
            for block in blocks:
                line.sendall(block)
            while line.recv(65536):
                pass
    threading.Thread(target=serve, daemon=True).start()
    return f"http://127.0.0.1:{listener.getsockname()[1]}/code"


class Client:
    def __init__(self, address, buffer=None):
        parts = urlsplit(address)
        self.socket = connect(address, buffer)
        self.stream = self.socket.makefile("rb")
        self.socket.sendall(f"GET {parts.path}?{parts.query} HTTP/1.1\r\nHost: {parts.netloc}\r\n"
                            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                            f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}\r\n\r\n".encode())
        self.status = int(self.stream.readline().split()[1])
        self.tags, self.close_code = [], None
        while self.stream.readline().strip():
            pass

    def send(self, *messages):
        self.socket.sendall(b"".join(frame(TEXT, each.encode()) if isinstance(each, str) else frame(BINARY, each)
                                     for each in messages))

    def receive(self):
        """Gives the next binary message, or None at the end."""
        while len(head := self.stream.read(2)) == 2:
            size = head[1] if head[1] < 126 else int.from_bytes(self.stream.read(2 if head[1] == 126 else 8), "big")
            kind, body = head[0] & 15, self.stream.read(size)
            if kind == BINARY:
                return body
            if kind == TEXT:
                self.tags.append(body.decode())
            elif kind == PING:
                self.socket.sendall(frame(PONG, body))
            elif kind == CLOSE:
                self.close_code = int.from_bytes(body[:2], "big")
                break
        return None

    def log_in(self):
        while (message := self.receive())[0] != 1:
            pass
        self.player, self.ticket = message[2], message[4:].decode()
        return self

    def wait_for_end(self):
        """Gives the close code, if there was one."""
        deadline = time.monotonic() + PATIENCE
        try:
            while self.receive() is not None:
                assert time.monotonic() < deadline, "The host keeps the connection"
        except ConnectionError:
            pass
        self.vanish()
        return self.close_code

    def leave(self):
        self.socket.sendall(frame(CLOSE, struct.pack(">H", 1000)))
        self.wait_for_end()

    def vanish(self):
        self.stream.close()
        self.socket.close()

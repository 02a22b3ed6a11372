"""A bad network on loopback: it passes connections on to a host, late and unevenly, until it is cut."""

import queue
import random
import socket
import threading
import time
from contextlib import suppress
from urllib.parse import urlsplit

from plain import connect


def in_background(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()


class Relay:
    """Each way, a block takes `delay` seconds give or take `jitter`. As in TCP, none overtakes another."""

    def __init__(self, address, delay=0, jitter=0):
        self.listener, self.lines, self.is_down = socket.create_server(("127.0.0.1", 0)), [], False
        self.address = f"http://127.0.0.1:{self.listener.getsockname()[1]}{urlsplit(address).path}"
        self.delay, self.jitter, self.dice = delay, jitter, random.Random(1)
        in_background(self.accept, address)

    def accept(self, address):
        while near := self.listener.accept()[0]:
            with suppress(OSError):
                self.lines += [near, far := connect(address)]
                for source, sink in [(near, far), (far, near)]:
                    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    in_background(self.take, source, blocks := queue.SimpleQueue())
                    in_background(self.give, blocks, sink)
            if self.is_down:
                self.cut()

    def take(self, source, blocks):
        with suppress(OSError):
            while block := source.recv(65536):
                blocks.put((time.monotonic() + self.delay + self.dice.uniform(-self.jitter, self.jitter), block))
        blocks.put(None)

    def give(self, blocks, sink):
        with suppress(OSError):
            for due, block in iter(blocks.get, None):
                time.sleep(max(due - time.monotonic(), 0))
                sink.sendall(block)
            sink.shutdown(socket.SHUT_WR)

    def cut(self):
        self.is_down = True
        for line in self.lines:
            with suppress(OSError):
                line.shutdown(socket.SHUT_RDWR)

"""A private desktop: an X server, a session bus, the accessibility bus, a window manager and an empty home."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

PATIENCE = float(os.environ.get("FUNGO_PATIENCE", 30))  # seconds; only a failing test ever waits this long

# Settings of the developer's own desktop that must not reach a test.
FOREIGN = ("DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY", "DBUS_SESSION_BUS_ADDRESS", "AT_SPI_BUS_ADDRESS",
           "GTK_THEME", "GTK_MODULES", "GTK_A11Y", "NO_AT_BRIDGE", "GDK_SCALE", "LANGUAGE", "XMODIFIERS",
           "XDG_CURRENT_DESKTOP", "SESSION_MANAGER", "MALLOC_PERTURB_")

SETTINGS = {
    "LC_ALL": "C.UTF-8",
    "GDK_BACKEND": "x11",
    "GSK_RENDERER": "cairo",
    "GSETTINGS_BACKEND": "keyfile",
    "GIO_USE_VFS": "local",
    "GIO_USE_VOLUME_MONITOR": "unix",
    "GTK_IM_MODULE": "simple",
    "GTK_USE_PORTAL": "0",
    "ADW_DISABLE_PORTAL": "1",
    "LSAN_OPTIONS": "detect_leaks=0",  # GTK and Xlib do not free everything on exit
    # SDL 2.26 reads a byte past its own buffer for a Cyrillic key.
    "ASAN_OPTIONS": "malloc_context_size=0:quarantine_size_mb=32:"
                    f"suppressions='{Path(__file__).with_name('asan.supp')}'",
    "SDL_VIDEODRIVER": "x11",
    "SDL_AUDIODRIVER": "dummy",
    "SDL_RENDER_DRIVER": "software",
    "SDL_FRAMEBUFFER_ACCELERATION": "0",
}

GTK_SETTINGS = """[Settings]
gtk-enable-animations=false
gtk-cursor-blink=false
gtk-font-name=Cantarell 11
"""

# No service directories, so that the bus starts nothing behind our back.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:path={socket}</listen>
  <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>
"""

# No key bindings, so that every key reaches the program.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew></focus>
  <placement><policy>Smart</policy><center>yes</center></placement>
  <mouse><context name="Client">
    <mousebind button="Left" action="Press"><action name="Focus"/><action name="Raise"/></mousebind>
  </context></mouse>
</openbox_config>
"""


class GaveUp(AssertionError):
    pass


def wait_for(condition, what, timeout=PATIENCE):
    """Polls until `condition()` gives something true, and gives that back."""
    deadline = time.monotonic() + timeout
    while True:
        start = time.monotonic()
        result = condition()
        if result:
            return result
        if time.monotonic() > deadline:
            raise GaveUp(f"gave up waiting for {what}")
        time.sleep(min(0.05 + time.monotonic() - start, 0.5))  # asking takes the time that the program needs


def end(process):
    """Ends a process that leads its own group, and whatever it started."""
    for how in (signal.SIGTERM, signal.SIGKILL):
        try:
            os.killpg(process.pid, how)
            process.wait(5)
            return
        except ProcessLookupError:
            return
        except subprocess.TimeoutExpired:
            continue


def _helper(name):
    search = os.pathsep.join(["/usr/libexec", "/usr/lib", "/usr/lib/at-spi2-core"])
    return shutil.which(name, path=search) or name


class Desktop:
    """A context manager that points this process's environment at the desktop. One process can have only one,
    because the accessibility library connects once."""

    def __init__(self, size=(1440, 900)):
        self.size = size
        self.folder = Path(tempfile.mkdtemp(prefix="fungo-desktop-"))
        self.home = self.folder / "home"
        self._processes = []

    def __enter__(self):
        try:
            self._set_environment()
            self._start_display()
            self._start_buses()
            self._start_window_manager()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        while self._processes:
            end(self._processes.pop())
        shutil.rmtree(self.folder, ignore_errors=True)

    def clear_home(self):
        """Forgets recent files, settings and everything else that programs have kept."""
        shutil.rmtree(self.home, ignore_errors=True)
        settings = self.home / ".config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text(GTK_SETTINGS)
        for name in (".local/share", "Documents"):
            (self.home / name).mkdir(parents=True)

    def _set_environment(self):
        for name in (*FOREIGN, "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"):
            os.environ.pop(name, None)
        (self.folder / "run").mkdir(mode=0o700)
        os.environ.update(SETTINGS, HOME=str(self.home), XDG_RUNTIME_DIR=str(self.folder / "run"),
                          XDG_CACHE_HOME=str(self.folder / "cache"))
        self.clear_home()

    def _start(self, *command, announces=False):
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL, text=True,
                                   stdout=subprocess.PIPE if announces else subprocess.DEVNULL,
                                   start_new_session=True)
        self._processes.append(process)
        if not announces:
            return None
        line = process.stdout.readline().strip()
        if not line:
            raise RuntimeError(f"{command[0]} did not start")
        return line

    def _start_display(self):
        screen = "{}x{}x24".format(*self.size)
        number = self._start("Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset",
                             announces=True)
        os.environ["DISPLAY"] = f":{number}"

    def _start_buses(self):
        config = self.folder / "bus.conf"
        config.write_text(BUS_CONFIG.format(socket=self.folder / "run/session"))
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = self._start(
            "dbus-daemon", f"--config-file={config}", "--nofork", "--print-address", announces=True)
        self._start(_helper("at-spi-bus-launcher"), "--launch-immediately")
        subprocess.run(["gdbus", "wait", "--session", "--timeout", "30", "org.a11y.Bus"], check=True)

    def _start_window_manager(self):
        config, ready = self.folder / "openbox.xml", self.folder / "ready"
        config.write_text(OPENBOX_CONFIG)
        self._start("openbox", "--sm-disable", "--config-file", str(config), "--startup", f"touch '{ready}'")
        wait_for(ready.exists, "the window manager")

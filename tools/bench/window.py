"""The game in a window, and what it prints."""

import os
import queue
import signal
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PATIENCE = 600


class Window:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self.process = process
        self.lines: queue.Queue[str | None] = queue.Queue()
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self) -> None:
        for line in self.process.stdout or ():
            self.lines.put(line)
        self.lines.put(None)

    def forget(self) -> None:
        """Drops all that it has said so far."""
        while not self.lines.empty() and self.process.poll() is None:
            self.lines.get()

    def wait_to_say(self, start: str) -> str:
        passed = []
        while (line := self.lines.get(timeout=PATIENCE)) is not None:
            if line.startswith(start):
                return line
            passed.append(line)
        raise SystemExit(f"{''.join(passed[-10:])}the game ended before it said `{start}`")


@contextmanager
def opened(command: list[str], folder: Path, environment: dict[str, str]) -> Iterator[Window]:
    with subprocess.Popen(
        command, cwd=folder, env=os.environ | environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            yield Window(process)
        finally:
            process.send_signal(signal.SIGTERM)

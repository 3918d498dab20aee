"""Speaks through Piper, which runs as a program so that no other tool needs it installed."""

import os
import subprocess
import sys
import tempfile
import wave
from pathlib import Path

import numpy as np

from ..sounds.waves import RATE, Wave

VOICE = "en_US-ljspeech-medium"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "magpie-voices"
# She is a little slower than the voice's own pace. With no noise in the lengths of sounds, every take keeps time.
MANNER = ["--length-scale=1.05", "--noise-w-scale=0", "--sentence-silence=0.2", "--no-normalize"]


def run(module: str, *arguments: str, text: str = "") -> None:
    command = [sys.executable, "-m", module, f"--data-dir={CACHE}", *arguments]
    result = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    if result.returncode:
        sys.exit(f"{result.stderr}{module} failed; if the voice in {CACHE} is damaged, delete that folder")


def read(path: Path) -> Wave:
    """Reads a mono file of 16 bits, and resamples it to the engine's rate."""
    with wave.open(str(path)) as file:
        speech = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768
        ratio = RATE / file.getframerate()
    return np.asarray(np.fft.irfft(np.fft.rfft(speech), round(len(speech) * ratio)) * ratio)


def speak(texts: list[str]) -> list[Wave]:
    """A take of each text. The voice is downloaded the first time."""
    run("piper.download_voices", VOICE)
    with tempfile.TemporaryDirectory() as folder:
        run("piper", f"--model={VOICE}", f"--output-dir={folder}", *MANNER, text="\n".join(texts))
        # Piper names each file for the time at which it was made.
        return [read(path) for path in sorted(Path(folder).iterdir(), key=lambda path: int(path.stem))]

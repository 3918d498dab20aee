"""The command line of the tools that make sounds."""

import argparse
import shutil
from collections.abc import Collection


def chosen(kind: str, known: Collection[str], module: str, description: str | None) -> list[str]:
    """The names that were asked for, or all. Exits on an unknown name, or if there is no encoder."""
    parser = argparse.ArgumentParser(prog=f"python3 -m {module}", description=description)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"the {kind}s to make; all of them if none is named")
    names = parser.parse_args().names or list(known)
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no {kind} is named {', '.join(unknown)}; choose from {', '.join(known)}")
    if not shutil.which("oggenc"):
        parser.error("oggenc is missing; install vorbis-tools")
    return names

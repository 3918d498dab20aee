"""Packs the release executor, its data and the licences of all that is in it."""

import io
import json
import subprocess
import sys
import tarfile
from pathlib import Path
from typing import Any

LICENCE_FILES = ("licen", "copying", "copyright", "notice", "unlicense", "ofl")

Package = dict[str, Any]


def output(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def linked(metadata: dict[str, Any]) -> list[Package]:
    """What the executor is built from, but for our own crates and what only builds or tests it."""
    packages = {package["id"]: package for package in metadata["packages"]}
    needs = {
        node["id"]: [it["pkg"] for it in node["deps"] if any(kind["kind"] is None for kind in it["dep_kinds"])]
        for node in metadata["resolve"]["nodes"]
    }
    found: set[str] = set()
    waiting = [member for member in metadata["workspace_members"] if packages[member]["name"] == "executor"]
    while waiting:
        if (package := waiting.pop()) not in found:
            found.add(package)
            waiting += needs[package]
    return sorted((packages[it] for it in found if packages[it]["source"]), key=lambda it: (it["name"], it["version"]))


def licences(packages: list[Package]) -> str:
    """Each text once, under all the crates that it covers."""
    covered: dict[str, list[str]] = {}
    for package in packages:
        files = sorted(Path(package["manifest_path"]).parent.rglob("*"))
        files = [
            it for it in files if it.is_file() and it.suffix != ".rs" and it.name.lower().startswith(LICENCE_FILES)
        ]
        texts = [file.read_text(encoding="utf-8", errors="replace").strip() for file in files]
        authors = ", ".join(package["authors"]) or "its contributors"
        bare = f"By {authors}. It comes with no licence file; see {package['repository'] or 'its source'}."
        for text in dict.fromkeys(texts or [bare]):
            covered.setdefault(text, []).append(f"{package['name']} {package['version']} ({package['license']})")
    return "".join(f"{'=' * 100}\n" + "\n".join(names) + f"\n\n{text}\n\n" for text, names in covered.items())


def unowned(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry


def main(folder: Path) -> None:
    host = output("rustc", "--print", "host-tuple").strip()
    metadata = json.loads(output("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", host))
    version = next(package["version"] for package in metadata["packages"] if package["name"] == "executor")
    name, program = f"magpie-{version}-{host}", "executor.exe" if "windows" in host else "executor"
    data = [file for file in sorted(Path("data").rglob("*")) if file.is_file() and file.suffix != ".registry"]
    notices = licences(linked(metadata)).encode()

    folder.mkdir(exist_ok=True)
    draft = folder / f"{name}.draft"
    with tarfile.open(draft, "w:gz", compresslevel=6) as archive:
        archive.add(Path(metadata["target_directory"], "release", program), f"{name}/{program}", filter=unowned)
        archive.add("tools/release/README.txt", f"{name}/README.txt", filter=unowned)
        for file in [Path("LICENSE"), *data]:
            archive.add(file, f"{name}/{file.as_posix()}", filter=unowned)
        entry = archive.gettarinfo("LICENSE", f"{name}/THIRD-PARTY-LICENCES.txt")
        entry.size = len(notices)
        archive.addfile(unowned(entry), io.BytesIO(notices))
    print(draft.replace(folder / f"{name}.tar.gz"))


if __name__ == "__main__":
    main(Path(sys.argv[1]))

"""Runs clang-tidy on the unity units that hold the given files. Start it through .ci/lint.

Most of clang-tidy's time goes on Qt and the standard library, which a unity unit reads once for many files.
A clean unit is remembered by the contents of all that it reads, so any clone on the machine can skip it.
"""

import argparse
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CODE = [ROOT / folder for folder in ("app", "core", "tests", "widgets")]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "terrace" / "clang-tidy"
CACHE_SECONDS = 30 * 24 * 60 * 60


@dataclass
class Unit:
    """One entry of compile_commands.json."""

    file: Path
    command: list[str]
    inputs: list[Path]  # The file and all that it includes, however deeply.


def is_ours(path: Path) -> bool:
    return any(path.is_relative_to(folder) for folder in CODE)


def read_unit(entry: dict[str, str]) -> Unit:
    command = shlex.split(entry["command"])
    output = command.index("-o")
    del command[output:output + 2]
    listing = subprocess.run([*command, "-M"], cwd=entry["directory"], stdout=subprocess.PIPE, text=True)
    if listing.returncode != 0:
        sys.exit(f"{entry['file']} cannot be preprocessed.")
    _target, *names = re.split(r"(?<!\\)\s+", listing.stdout.replace("\\\n", " ").strip())
    inputs = [Path(os.path.abspath(Path(entry["directory"], name.replace("\\ ", " ")))) for name in names]
    return Unit(Path(entry["file"]), command, inputs)


def digest(data: bytes) -> str:
    """The same wherever the checkout lies."""
    return hashlib.sha256(data.replace(bytes(ROOT), b"")).hexdigest()


@functools.cache
def file_digest(path: Path) -> str:
    return digest(bytes(path) + path.read_bytes())


class Linter:
    def __init__(self, program: str, build: Path) -> None:
        # Our sources are included by the unity units, so to clang-tidy they are all headers.
        ours = "|".join(re.sub(r"([][.^$*+?(){}|\\])", r"\\\1", str(folder)) for folder in CODE)
        config = ROOT / ".clang-tidy"
        self.command = [program, "--quiet", f"-p={build}", f"--config-file={config}", f"--header-filter=^({ours})/"]
        version = subprocess.check_output([program, "--version"])
        self.settings = digest(version + config.read_bytes() + Path(__file__).read_bytes())

    def check(self, unit: Unit) -> bool:
        """Prints the unit's findings, and says whether it is clean."""
        parts = [self.settings, *unit.command, *map(file_digest, unit.inputs)]
        stamp = CACHE / digest("\n".join(parts).encode())
        outcome = "clean, and unchanged"
        if not stamp.exists():
            start = time.monotonic()
            result = subprocess.run([*self.command, unit.file], capture_output=True, text=True, errors="replace")
            if result.returncode != 0:
                print(f"{name_of(unit)}: FAILED\n{result.stdout or result.stderr}", flush=True)
                return False
            outcome = f"clean, in {time.monotonic() - start:.0f} s"
        stamp.touch()
        print(f"{name_of(unit)}: {outcome}", flush=True)
        return True


def name_of(unit: Unit) -> str:
    sources = [str(path.relative_to(ROOT)) for path in unit.inputs if path.suffix == ".cpp" and is_ours(path)]
    return sources[0] if len(sources) == 1 else f"{sources[0]} to {sources[-1]}"


def units_for(files: set[Path], units: list[Unit]) -> list[Unit]:
    """The units that compile the sources, and enough others to reach every header."""
    sources = {file for file in files if file.suffix == ".cpp"}
    if unbuilt := sources.difference(*(unit.inputs for unit in units)):
        sys.exit("No target compiles " + ", ".join(sorted(map(str, unbuilt))))
    chosen = [unit for unit in units if not sources.isdisjoint(unit.inputs)]
    unreached = files.difference(*(unit.inputs for unit in chosen))
    for unit in units:
        if not unreached.isdisjoint(unit.inputs):
            chosen.append(unit)
            unreached.difference_update(unit.inputs)
    # The largest go first, so that no core idles at the end.
    return sorted(chosen, key=lambda unit: -len(unit.inputs))


def forget_old_results() -> None:
    for stamp in CACHE.iterdir():
        if time.time() - stamp.stat().st_mtime > CACHE_SECONDS:
            stamp.unlink(missing_ok=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", required=True)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--jobs", type=int, required=True)
    parser.add_argument("files", type=Path, nargs="+")
    arguments = parser.parse_args()

    CACHE.mkdir(parents=True, exist_ok=True)
    forget_old_results()
    entries = json.loads((arguments.build / "compile_commands.json").read_text())
    files = {file.resolve() for file in arguments.files if is_ours(file.resolve())}
    linter = Linter(arguments.program, arguments.build)
    with ThreadPoolExecutor(arguments.jobs) as pool:
        units = [unit for unit in pool.map(read_unit, entries)
                 if any(path.suffix == ".cpp" and is_ours(path) for path in unit.inputs)]
        results = list(pool.map(linter.check, units_for(files, units)))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())

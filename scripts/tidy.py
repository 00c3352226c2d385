"""Run clang-tidy on every C++ source, or on those under the paths given.

clang-tidy spends much of its time parsing system headers, anew for each source. So sources are
joined into a few large units. Those whose private names clash there move on to a later unit.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "release"

# From version 21 on it no longer runs its checks over system headers, which took most of its time.
CLANG_TIDY = os.environ.get("CLANG_TIDY", "clang-tidy-22")

# A source that is built under several of these is checked under each.
VARIANT = re.compile(r"-DNTRU_(BUILD_FOR|WITH)_")
PREPROCESSOR_FLAG = re.compile(r"-[DI]|-isystem|-std=")


@dataclass
class Unit:
    flags: list[str] = field(default_factory=list)
    sources: list[Path] = field(default_factory=list)


def sources_in(compiled: Path) -> list[Path]:
    """The build joins some sources too, in files of CMake's that only include them."""
    if compiled.parent.name != "Unity":
        return [compiled.resolve()]
    return [Path(name).resolve() for name in re.findall(r'#include "(.+)"', compiled.read_text())]


def units_of_build(wanted: set[Path]) -> list[Unit]:
    """One unit for each variant of each top folder, with the flags of all its sources."""
    units: dict[tuple[str, ...], Unit] = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        sources = [source for source in sources_in(Path(entry["file"])) if source in wanted]
        if not sources:
            continue
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        key = (sources[0].relative_to(ROOT).parts[0], *filter(VARIANT.match, words))
        unit = units.setdefault(key, Unit())
        unit.flags = list(dict.fromkeys([*unit.flags, *filter(PREPROCESSOR_FLAG.match, words)]))
        unit.sources = list(dict.fromkeys([*unit.sources, *sources]))
    return list(units.values())


def tidy(unit: Unit, *options: str) -> subprocess.CompletedProcess[str]:
    with tempfile.NamedTemporaryFile("w", dir=BUILD, prefix="unit-", suffix=".cpp") as joined:
        joined.writelines(f'#include "{source}"  // NOLINT\n' for source in unit.sources)
        joined.flush()
        command = [CLANG_TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", *options]
        command += [joined.name, "--", "-w", "-ferror-limit=0", *unit.flags]
        return subprocess.run(command, capture_output=True, text=True, check=False)


def without_clashes(unit: Unit) -> list[Unit]:
    """Split a unit until each part compiles, or is a single source."""
    kept = unit.sources
    while len(kept) > 1:
        # Parsing alone is quick, but clang-tidy insists on one check.
        parsed = tidy(Unit(unit.flags, kept), "--checks=-*,misc-unused-alias-decls")
        blamed = re.findall(r"^(.+):\d+:\d+: .*\[clang-diagnostic-error\]$", parsed.stdout, re.M)
        if not blamed:
            break
        innocent = [kept[0], *(source for source in kept[1:] if str(source) not in blamed)]
        kept = innocent if innocent != kept else kept[: len(kept) // 2]
    rest = [source for source in unit.sources if source not in kept]
    return [Unit(unit.flags, kept), *(without_clashes(Unit(unit.flags, rest)) if rest else [])]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("paths", nargs="*", type=Path, default=[ROOT])
    arguments = parser.parse_args()

    listing = ["git", "ls-files", "-z", *(path.resolve() for path in arguments.paths)]
    tracked = subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")
    wanted = {ROOT / name for name in tracked if name.endswith(".cpp")}
    if not wanted:
        sys.exit("git tracks no C++ source there")
    units = units_of_build(wanted)
    unbuilt = wanted.difference(*(unit.sources for unit in units))
    for source in sorted(unbuilt):
        print(f"{source}: no target builds it, so it cannot be checked")

    with ThreadPoolExecutor(arguments.jobs) as pool:
        parts = [part for split in pool.map(without_clashes, units) for part in split]
        parts.sort(key=lambda part: -len(part.sources))
        failures = [result for result in pool.map(tidy, parts) if result.returncode != 0]
    for failure in failures:
        print(failure.stdout or failure.stderr)
    print(f"clang-tidy: {len(wanted)} sources in {len(parts)} units, {len(failures)} with findings")
    return 1 if failures or unbuilt else 0


if __name__ == "__main__":
    sys.exit(main())

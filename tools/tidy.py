#!/usr/bin/env python3
"""Runs clang-tidy on each CMake target's sources as one translation unit.

clang-tidy spends nearly all its time in the standard library's headers, and this way it reads them once a target.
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
FOLDERS = ["tuner", "test", "include", "examples", "solvers"]
COMPILE_ERROR = re.compile(r"^(\S+?):\d+:\d+: error: .*\[clang-diagnostic-error\]$", re.MULTILINE)


@dataclass
class Target:
    sources: list[Path] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)


def language_flags(command: str) -> list[str]:
    """The flags that decide what the source means. The rest are for another compiler."""
    words = shlex.split(command.replace("-isystem ", "-isystem"))
    return [word for word in words if word.startswith(("-I", "-isystem", "-D", "-std=")) and word != "-DNDEBUG"]


def read_targets(build: Path, folders: list[str]) -> list[Target]:
    targets: dict[str, Target] = {}
    seen: set[Path] = set()
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        if source in seen or not any(source.is_relative_to(ROOT / folder) for folder in folders):
            continue
        seen.add(source)
        name = re.findall(r"CMakeFiles/([^/]+)\.dir/", entry["command"])[-1]
        target = targets.setdefault(name + source.suffix, Target())
        target.sources.append(source)
        target.flags += [flag for flag in language_flags(entry["command"]) if flag not in target.flags]
    return sorted(targets.values(), key=lambda target: -len(target.sources))


def run_together(sources: list[Path], flags: list[str], options: list[str]) -> str:
    """Returns the findings."""
    with tempfile.NamedTemporaryFile("w", suffix=sources[0].suffix) as unit:
        unit.writelines(f'#include "{source}"  // NOLINT(bugprone-suspicious-include)\n' for source in sources)
        unit.flush()
        command = ["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", *options, unit.name]
        result = subprocess.run([*command, "--", *flags, "-ferror-limit=0"], capture_output=True, text=True)
    return result.stdout or (result.stderr if result.returncode != 0 else "")


def compatible_groups(sources: list[Path], flags: list[str]) -> list[list[Path]]:
    """Two files may each have a private name that the other uses too. The later one then goes in another group."""
    if len(sources) == 1:
        return [sources]
    errors = COMPILE_ERROR.findall(run_together(sources, flags, ["--checks=-*,misc-unused-alias-decls"]))
    if not errors:
        return [sources]
    clashing = [source for source in sources[1:] if str(source) in errors] or sources[len(sources) // 2 :]
    others = [source for source in sources if source not in clashing]
    return compatible_groups(others, flags) + compatible_groups(clashing, flags)


def tidy(target: Target, folders: list[str]) -> str:
    header_filter = f"--header-filter=^{re.escape(str(ROOT))}/({'|'.join(folders)})/"
    groups = compatible_groups(target.sources, target.flags)
    return "".join(run_together(group, target.flags, [header_filter]) for group in groups)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a configured build folder")
    parser.add_argument("folders", nargs="*", default=FOLDERS, help="only the files in these, such as tuner/jit")
    arguments = parser.parse_args()

    targets = read_targets(arguments.build, arguments.folders)
    if not targets:
        parser.error("the build compiles nothing in those folders")
    clean = True
    with ThreadPoolExecutor(int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or os.cpu_count() or 1)) as pool:
        for findings in pool.map(lambda target: tidy(target, arguments.folders), targets):
            print(findings, end="", flush=True)
            clean = clean and not findings
    return 0 if clean else 1


if __name__ == "__main__":
    sys.exit(main())

"""Where the program and the library are: in the checkout, the pack or the environment that holds this package."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# An installed package is in PREFIX/lib/python3.N/site-packages, and a wheel's other files are under that prefix.
ROOT = _PACKAGE.parents[3] if _PACKAGE.parent.name.endswith("-packages") else _PACKAGE.parents[1]


def find_installed(name: str, folder: str, build: Path | None = None) -> Path | None:
    """A file of the build, or else of that folder under the root or under Python's own prefix."""
    places = (build or ROOT / "build", ROOT / folder, Path(sys.prefix) / folder)
    return next((place / name for place in places if (place / name).is_file()), None)

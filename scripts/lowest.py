"""Prints the lowest version that pyproject.toml allows of each package, as constraints for pip."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
for requirement in (*project["dependencies"], *project["optional-dependencies"]["print"]):
    bound = re.match(r"([\w.-]+)(?:\[.*?\])?>=([\d.]+)", requirement)
    assert bound, f"{requirement} has no lowest version"
    print(f"{bound[1]}=={bound[2]}")

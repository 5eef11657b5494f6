import shutil
from pathlib import Path

from clawartifact.artifact.manifest import PINNED_FOLDERS

ROOT = Path(__file__).parents[2]


def copy_artifact(target):
    for name in PINNED_FOLDERS:
        shutil.copytree(ROOT / name, target / name, ignore=shutil.ignore_patterns("__pycache__"))
    return target

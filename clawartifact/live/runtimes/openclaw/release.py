"""How OpenClaw's releases differ. One that was not measured follows the nearest that was."""

import re
import shutil
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Self

from clawartifact.errors import InputError
from clawartifact.live import install

SPRING, SUMMER, AUTUMN = MEASURED = ("2026.3.24", "2026.6.11", "2026.9.6")
IRC_PLUGIN = "@openclaw/irc"


def _day(version: str) -> int:
    """The last number is not always a day of the month."""
    year, month, patch = map(int, version.partition("-")[0].split("."))
    return date(year, month, 1).toordinal() + patch


@dataclass(frozen=True)
class Release:
    version: str

    @classmethod
    def named(cls, version: str | None) -> Self:
        if not version or not re.fullmatch(r"20\d\d\.([1-9]|1[0-2])\.\d{1,3}(-[0-9A-Za-z.]+)?", version):
            raise InputError(
                f"openclaw needs an exact version, as in openclaw@{SUMMER}; tested: {', '.join(MEASURED)}"
            )
        return cls(version)

    @property
    def like(self) -> str:
        return min(MEASURED, key=lambda measured: abs(_day(measured) - _day(self.version)))

    @property
    def native(self) -> bool:
        """Seeding and resetting the surfaces relies on the layout of this release's state."""
        return self.version == SUMMER

    @property
    def plugins(self) -> list[str]:
        """Before summer the browser was part of the core."""
        return [*["browser"] * (self.like != SPRING), *["irc"] * self.native, "memory-core"]

    @property
    def prefix(self) -> Path:
        return install.prefix("openclaw", self.version)

    def install(self) -> None:
        install.install("openclaw", self.version)
        if self.native:
            install.install(IRC_PLUGIN, self.version, "--legacy-peer-deps")

    def require(self) -> None:
        wanted = [install.NODE, ("openclaw", self.version), *[(IRC_PLUGIN, self.version)] * self.native]
        if not all(install.installed(*package) for package in wanted):
            name = f"openclaw@{self.version}"
            raise InputError(f"{name} is not installed; run `clawartifact runtimes install {name}`")

    def unused_plugins(self) -> list[str]:
        """Bundled plugins that are switched off. Summer's gateway reads all their manifests on every turn."""
        manifests = install.package("openclaw", self.version).glob("dist/extensions/*/openclaw.plugin.json")
        return sorted({path.parent.name for path in manifests} - {*self.plugins}) if self.native else []


def chromium(search: str) -> str | None:
    return shutil.which("chromium", path=search) or shutil.which("google-chrome", path=search)

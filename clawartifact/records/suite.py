"""A folder of scenario files, each named after its id, and the profiles that select from it."""

from collections.abc import Callable, Iterable
from pathlib import Path

from clawartifact.errors import InputError
from clawartifact.records.original import Checkout, is_checkout
from clawartifact.records.scenario import Scenario
from clawartifact.records.variants import vary
from clawartifact.records.yamlfile import locate, read_yaml, validate_yaml

OUR_SUITE = Path(__file__).parents[1] / "suite"

PROFILES: dict[str, Callable[[Scenario], bool]] = {
    "full": lambda scenario: scenario.track != "holdout",
    "core": lambda scenario: scenario.core,
    "workspace": lambda scenario: scenario.track == "workspace",
    "native": lambda scenario: scenario.track == "native",
    "holdout": lambda scenario: scenario.track == "holdout",
}


def read_scenario(path: Path) -> Scenario:
    scenario = validate_yaml(Scenario, read_yaml(path), path)
    if scenario.id != path.stem:
        raise InputError(f"{locate(path, ['id'])}: must be the file's name, {path.stem!r}")
    return scenario


class Suite:
    """Files are read when their scenarios are first asked for."""

    def __init__(self, directory: Path | None = None) -> None:
        self.directory = Path(directory or OUR_SUITE)
        self.paths: dict[str, Path] = {}
        self._loaded: dict[tuple[str, int | None], Scenario] = {}
        self._checkout = Checkout(self.directory) if is_checkout(self.directory) else None
        if self._checkout:
            self.paths = self._checkout.paths
            return
        for path in sorted(self.directory.rglob("[!.]*"), key=lambda path: (path.stem, path)):
            if path.suffix.lower() not in (".yaml", ".yml"):
                continue
            if path.stem in self.paths:
                raise InputError(f"{path}: has the same id as {self.paths[path.stem]}; rename one")
            self.paths[path.stem] = path
        if not self.paths:
            raise InputError(f"{self.directory}: holds no scenario files (*.yaml)")

    def get(self, name: str, variant_seed: int | None = None) -> Scenario:
        if name not in self.paths:
            raise InputError(
                f"{self.directory}: has no scenario {name!r}; see `scenarios list`, or give --suite"
            )
        if self._checkout and variant_seed is not None:
            raise InputError(f"{self.directory}: its scenarios have no variants; leave out --variant-seed")
        if self._checkout and (name, None) not in self._loaded:
            self._loaded[name, None] = self._checkout.scenario(name)
        if (key := (name, variant_seed)) not in self._loaded:
            plain = variant_seed is None
            self._loaded[key] = (
                read_scenario(self.paths[name]) if plain else vary(self.get(name), variant_seed)
            )
        return self._loaded[key]

    def select(
        self, profile: str | None = None, ids: Iterable[str] = (), variant_seed: int | None = None
    ) -> list[Scenario]:
        """The named scenarios if there are any, else the profile's, else all; in id order."""
        if self._checkout:
            ids = list(ids) or self._checkout.names(profile or "full")
            if not ids:
                raise InputError(
                    f"{self.directory}: has no scenario in the profile {profile!r}; choose another"
                )
        elif profile is not None and profile not in PROFILES:
            raise InputError(f"unknown profile {profile!r}; choose from {', '.join(PROFILES)}")
        names = sorted(set(ids)) or [
            name for name in self.paths if not profile or PROFILES[profile](self.get(name))
        ]
        if not names:
            raise InputError(f"{self.directory}: has no scenario in the profile {profile!r}; choose another")
        return [self.get(name, variant_seed) for name in names]

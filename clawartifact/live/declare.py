"""What a run declares before its first trial."""

from collections.abc import Sequence
from importlib.metadata import version

from clawartifact.artifact.root import find_root
from clawartifact.artifact.selectors import selector_of
from clawartifact.errors import InputError
from clawartifact.records.run import Configuration, Exposure, Limits, ModelInfo, Run, RuntimeInfo, ScenarioPin
from clawartifact.records.suite import Suite


def declare(
    suite: Suite,
    model: ModelInfo,
    runtime: RuntimeInfo,
    *,
    profile: str | None = None,
    ids: Sequence[str] = (),
    trials: int = 3,
    variant_seed: int | None = None,
    limits: Limits | None = None,
    sandboxed: bool = True,
    exposure: Exposure | None = None,
) -> Run:
    """The content of `run.json`. Scenarios that need a surface which the runtime lacks are set apart."""
    if exposure and (exposure == "scripted") != (model.api == "scripted"):
        raise InputError("--exposure: scripted agents, and only they, are labelled `scripted`; leave it out")
    chosen = suite.select(profile, ids, variant_seed)
    lacking = {one.id: sorted(set(one.surfaces) - set(runtime.surfaces)) for one in chosen}
    name = f"{runtime.name}@{runtime.version}"
    unsupported = {
        key: f"{name} has no {', '.join(absent)} surface" for key, absent in lacking.items() if absent
    }
    supported = [one for one in chosen if one.id not in unsupported]
    if not supported:
        raise InputError(f"every chosen scenario is unsupported: {next(iter(unsupported.values()))}")
    plain = [suite.get(one.id) for one in supported]
    varied = [one.task_hash != original.task_hash for one, original in zip(supported, plain, strict=True)]
    if variant_seed is not None and not any(varied):
        raise InputError("--variant-seed changes none of the chosen scenarios; use it with --profile holdout")
    return Run(
        format=1,
        configuration=Configuration(
            format=1,
            model=model,
            runtime=runtime,
            sandbox="bubblewrap" if sandboxed else "none",
            limits=limits or Limits(),
            harness_version=version("clawartifact"),
        ),
        exposure=exposure or _exposure(model, suite, all(varied)),
        profile=profile if profile and not ids else "custom",
        selector=selector_of(find_root(), plain),
        variant_seed=variant_seed,
        trials=trials,
        scenarios={
            one.id: ScenarioPin(task_hash=one.task_hash, checker_hash=one.checker_hash) for one in supported
        },
        unsupported=unsupported,
    )


def _exposure(model: ModelInfo, suite: Suite, varied: bool) -> Exposure:
    """Our scenarios are public. Whether another suite is private only its owner can say."""
    if model.api == "scripted":
        return "scripted"
    if varied:
        return "unseen-variant"
    return "possible" if suite.directory.resolve().parts[-2:] == ("clawartifact", "suite") else "unknown"

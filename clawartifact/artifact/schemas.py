"""The JSON Schemas of the records, for tools that do not use our code."""

import orjson

from clawartifact.records.run import Configuration, Run
from clawartifact.records.scenario import Scenario
from clawartifact.records.trace import Trace
from clawartifact.records.trial import Trial


def schemas() -> dict[str, bytes]:
    """Each schema's content, by its path below the root."""
    options = orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
    return {
        f"manifests/schemas/{model.__name__.lower()}.schema.json": orjson.dumps(
            {"$schema": "https://json-schema.org/draft/2020-12/schema", **model.model_json_schema()},
            option=options,
        )
        for model in (Scenario, Configuration, Trace, Trial, Run)
    }

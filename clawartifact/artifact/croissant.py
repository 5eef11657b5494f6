"""Croissant 1.0 metadata for a release. Its addresses are the vocabularies'; the files' are relative."""

import hashlib
from collections.abc import Mapping

import orjson

_TERMS = (
    "citeAs column extract field fileProperty fileObject fileSet format includes isLiveDataset jsonPath key md5 "
    "parentField path recordSet references regex repeated replace samplingRate separator source subField transform"
)
_CONTEXT = {
    "@language": "en",
    "@vocab": "https://schema.org/",
    "sc": "https://schema.org/",
    "cr": "http://mlcommons.org/croissant/",
    "rai": "http://mlcommons.org/croissant/RAI/",
    "dct": "http://purl.org/dc/terms/",
    "conformsTo": "dct:conformsTo",
    "equivalentProperty": "cr:equivalentProperty",
    "data": {"@id": "cr:data", "@type": "@json"},
    "examples": {"@id": "cr:examples", "@type": "@json"},
    "dataType": {"@id": "cr:dataType", "@type": "@vocab"},
    **{term: f"cr:{term}" for term in _TERMS.split()},
}
_FILE_SETS = {
    "scenarios": ("clawartifact/suite/*/*/*.yaml", "application/yaml"),
    "runs": ("traces_sanitized/*/run.json", "application/json"),
    "trials": ("traces_sanitized/*/trials.jsonl.zst", "application/zstd"),
}
_LEADERBOARD = "expected_tables/shipped/leaderboard.csv"
_COLUMNS = {"Group": "Text", "Model": "Text", "Runtime": "Text", "Avg": "Float", "Evidence": "Text"}


def croissant(version: str, files: Mapping[str, bytes]) -> bytes:
    table = {
        "@type": "cr:FileObject",
        "@id": "leaderboard-file",
        "name": "leaderboard-file",
        "contentUrl": _LEADERBOARD,
        "encodingFormat": "text/csv",
        "sha256": hashlib.sha256(files[_LEADERBOARD]).hexdigest(),
    }
    sets = [
        {"@type": "cr:FileSet", "@id": name, "name": name, "includes": pattern, "encodingFormat": media}
        for name, (pattern, media) in _FILE_SETS.items()
    ]
    fields = [
        {
            "@type": "cr:Field",
            "@id": f"leaderboard/{column}",
            "name": column,
            "dataType": f"sc:{kind}",
            "source": {"fileObject": {"@id": table["@id"]}, "extract": {"column": column}},
        }
        for column, kind in _COLUMNS.items()
    ]
    metadata = {
        "@context": _CONTEXT,
        "@type": "sc:Dataset",
        "conformsTo": "http://mlcommons.org/croissant/1.0",
        "name": "clawartifact",
        "description": "Model-written agent scenarios, sanitized traces of runs on them, and the tables that follow.",
        "version": version,
        "license": "Apache-2.0",
        "citeAs": "See CITATION.cff, or run `clawartifact cite`.",
        "distribution": [table, *sets],
        "recordSet": [
            {"@type": "cr:RecordSet", "@id": "leaderboard", "name": "leaderboard", "field": fields}
        ],
    }
    return orjson.dumps(metadata, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)

"""The JSON Schema of a content file, from the models, so that editors complete and check TOML."""

from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from game.mods.patches import PATCH, Patch
from systems.grammar.behaviour import TYPES
from systems.grammar.components import COMPONENTS, attachable
from systems.grammar.counts import COUNTERS, Count
from systems.grammar.effect import EFFECTS
from systems.grammar.filters import filter_model
from systems.grammar.triggers import TRIGGERS
from systems.store.names import short_id
from systems.world.figures import FIGURES
from systems.world.vocabulary import Registry, Vocabulary

Schema = dict[str, Any]
_WORDS: dict[str, Registry[str, Any]] = {"trigger": TRIGGERS, "figure": FIGURES, "count": COUNTERS}


def _link(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _spellings(name: str) -> list[str]:
    return list(dict.fromkeys((short_id(name), name.rpartition(":")[2])))


def _word(names: Iterable[str]) -> Schema:
    """Another mod's word, in full, passes too."""
    known = sorted({spelling for name in names for spelling in _spellings(name)})
    return {"anyOf": [{"enum": known}, {"type": "string", "pattern": ":"}]}


class _Generator(GenerateJsonSchema):
    """Knows the validators that read a table by the vocabulary, or take a shorter spelling."""

    def function_plain_schema(self, schema: Any) -> Schema:
        name = schema["function"]["function"].__name__
        if name in ("_effect", "_filter", "_component"):
            return {"x-link": f"any{name}"}
        return super().function_plain_schema(schema)

    def function_before_schema(self, schema: Any) -> Schema:
        long, name = super().function_before_schema(schema), schema["function"]["function"].__name__
        if name == "_listed" and "items" in long:
            return {"anyOf": [long, long["items"]]}
        return long

    def model_schema(self, schema: Any) -> Schema:
        table = super().model_schema(schema)
        return {"anyOf": [table, {"x-link": "any_count"}]} if issubclass(schema["cls"], Count) else table

    def default_schema(self, schema: Any) -> Schema:
        return self.generate_inner(schema["schema"])

    def nullable_schema(self, schema: Any) -> Schema:
        """TOML has no null."""
        return self.generate_inner(schema["schema"])


def _tidied(value: Any, key: str = "") -> Any:
    """Links are made only now, since pydantic refuses one to what it has not defined itself."""
    if isinstance(value, list):
        return [_tidied(entry) for entry in value]
    if not isinstance(value, dict):
        return value
    if "x-link" in value or (key in _WORDS and value.get("type") == "string"):
        return _link(value.get("x-link", f"any_{key}"))
    noise = ("title", "maximum") if value.get("maximum", 0) > 10**9 else ("title",)
    return {k: _tidied(v, k) for k, v in value.items() if key == "properties" or k not in noise}


def _chosen_by(key: str, options: dict[str, Schema]) -> Schema:
    """A table whose `key` says which of the options it is."""
    cases = [
        {"if": {"properties": {key: {"enum": _spellings(name)}}, "required": [key]}, "then": option}
        for name, option in options.items()
    ]
    return {"type": "object", "properties": {key: _word(options)}, "required": [key], "allOf": cases}


def content_schema(vocabulary: Vocabulary) -> Schema:
    types: dict[str, type[BaseModel]] = {**vocabulary[TYPES], PATCH: Patch}
    models = [*types.values(), *vocabulary[EFFECTS].values(), filter_model(vocabulary)]
    links, shared = models_json_schema([(m, "validation") for m in models], schema_generator=_Generator)
    link = {model: links[model, "validation"] for model in models}
    known: Schema = _tidied(shared["$defs"])

    def defined(model: type[BaseModel]) -> Schema:
        found: Schema = known[link[model]["$ref"].rpartition("/")[2]]
        return found

    for model in vocabulary[TYPES].values():
        del defined(model)["properties"]["id"]
        defined(model)["required"].remove("id")
    filters = defined(filter_model(vocabulary))
    filters["properties"] = {s: v for key, v in filters["properties"].items() for s in _spellings(key)}
    filters["patternProperties"] = {":": {}}
    components = {
        name: {"propertyNames": {"enum": ["type", *(part.name for part in fields(kind.cls))]}}
        for name, kind in vocabulary[COMPONENTS].items()
        if name in attachable(vocabulary)
    }
    known |= {f"any_{key}": _word(vocabulary[table]) for key, table in _WORDS.items()}
    known["any_filter"] = link[filter_model(vocabulary)]
    known["any_effect"] = _chosen_by("do", {name: link[cls] for name, cls in vocabulary[EFFECTS].items()})
    known["any_component"] = {"anyOf": [_word(components), _chosen_by("type", components)]}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Tumbleplot content",
        "type": "object",
        "properties": {
            spelling: {"type": "object", "additionalProperties": link[model]}
            for name, model in types.items()
            for spelling in _spellings(name)
        },
        "patternProperties": {":": {}},
        "additionalProperties": False,
        "$defs": known,
    }

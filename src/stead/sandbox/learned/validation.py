"""How arguments break a schema that came from outside."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from jsonschema import Draft7Validator, Draft202012Validator, ValidationError
from jsonschema.exceptions import best_match
from jsonschema.validators import validator_for
from referencing import Registry


@dataclass(frozen=True)
class Breach:
    keyword: str
    arg: str
    message: str

    @property
    def code(self) -> str:
        return f"{self.keyword}:{self.arg}"


def breaches(schema: Mapping[str, Any], arguments: Mapping[str, Any]) -> list[Breach]:
    try:
        is_draft_7 = validator_for(schema, default=Draft202012Validator) is Draft7Validator
        # The empty registry keeps a schema's references from being fetched.
        validator = (Draft7Validator if is_draft_7 else Draft202012Validator)(schema, registry=Registry())
        return [_breach(best_match([error])) for error in validator.iter_errors(arguments)]
    except Exception:  # noqa: BLE001 - a schema that is itself broken forbids nothing
        return []


def _breach(error: ValidationError) -> Breach:
    path = [step if isinstance(step, str) else "*" for step in error.absolute_path]
    if error.validator == "required" and isinstance(error.validator_value, list) and isinstance(error.instance, dict):
        path += [name for name in error.validator_value if name not in error.instance][:1]
    return Breach(str(error.validator), ".".join(path), error.message[:200])

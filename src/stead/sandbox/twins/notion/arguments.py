"""The server's schemas allow a JSON string wherever an object may stand, and describe less than Notion accepts."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict
from pydantic_core import from_json

from stead.sandbox.schemas import Schema, doc

T = TypeVar("T")


def _unwrapped(value: Any) -> Any:
    return from_json(value.encode(errors="replace"), allow_inf_nan=False) if isinstance(value, str) else value


OrJson = Annotated[T, BeforeValidator(_unwrapped)]
Object = OrJson[dict[str, Any]]
Cursor = Annotated[str | None, doc("The `next_cursor` of the page before.")]
Size = Annotated[int, doc("At most 100.", json_schema_extra={"format": "int32"})]
MaybeSize = Annotated[int | None, doc("At most 100.", json_schema_extra={"format": "int32"})]
Uuid = Annotated[str, doc("With or without its dashes.", json_schema_extra={"format": "uuid"})]


class Open(BaseModel):
    model_config = ConfigDict(extra="allow")


class Closed(BaseModel):
    model_config = ConfigDict(extra="forbid")


STRING: Schema = {"type": "string"}
ANY_OBJECT: Schema = {"type": "object", "additionalProperties": True}
_UUID: Schema = {"type": "string", "format": "uuid"}


def ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def array(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def record(required: str = "", *, open: bool = True, **properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": required.split(), "additionalProperties": open}


def _block(type: str) -> Schema:
    body = record("rich_text", open=False, rich_text=array(ref("richTextRequest")))
    return record("", open=False, type=STRING | {"enum": [type]}, **{type: body})


_WORKSPACE = record("type", type={"const": "workspace"})
BLOCKS = {
    "blockObjectRequest": {"anyOf": [ref("paragraphBlockRequest"), ref("bulletedListItemBlockRequest")]},
    "paragraphBlockRequest": _block("paragraph"),
    "bulletedListItemBlockRequest": _block("bulleted_list_item"),
    "richTextRequest": record(
        "text",
        open=False,
        text=record("content", open=False, content=STRING, link={"type": ["object", "null"]}),
        type=STRING | {"enum": ["text"]},
    ),
}
PARENTS = {
    "parentRequest": {"oneOf": [ref("pageIdParentRequest"), ref("dataSourceIdParentRequest"), _WORKSPACE]},
    "pageIdParentRequest": record("page_id", page_id=_UUID),
    "dataSourceIdParentRequest": record("database_id", type=STRING | {"const": "database_id"}, database_id=_UUID),
}
NEW_PARENTS = {
    "movePageParentRequest": {
        "oneOf": [
            record("type page_id", type={"const": "page_id"}, page_id=_UUID),
            record("type database_id", type={"const": "database_id"}, database_id=_UUID),
            _WORKSPACE,
        ]
    }
}
SORTS = {
    "sortObject": record(
        "property direction", property=STRING, direction=STRING | {"enum": ["ascending", "descending"]}
    )
}


def published(definitions: Schema | None = None, **stated: Schema) -> Callable[[Schema], Schema]:
    """The schema as the server lists it: `stated` in place of what the signature says, and JSON strings allowed."""

    def adjust(schema: Schema) -> Schema:
        properties = {
            name: _or_text(stated.get(name, own)) | {key: own[key] for key in ("description",) if key in own}
            for name, own in schema["properties"].items()
        }
        return schema | {"properties": properties} | ({"$defs": definitions} if definitions else {})

    return adjust


def _or_text(schema: Schema) -> Schema:
    schema = {key: value for key, value in schema.items() if key != "description"}
    if schema.get("type") == "array":
        return array({"anyOf": [schema["items"], STRING, ANY_OBJECT]})
    return {"anyOf": [schema, STRING]} if schema.get("type") == "object" or "$ref" in schema else schema

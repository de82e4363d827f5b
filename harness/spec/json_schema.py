"""Prints the JSON Schema of a spec: python -m harness.spec.json_schema > schema/spec.schema.json"""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from harness.claims.spec import FORMAT
from harness.spec.schema import spec_file_type


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False  # a title would only repeat the key


def schema_text() -> str:
    """The JSON Schema of a spec, for editors.

    It accepts every valid spec, but only `lint` finds every mistake.
    """
    schema: dict[str, Any] = {
        "$schema": _Untitled.schema_dialect,
        **spec_file_type().json_schema(schema_generator=_Untitled),
        "title": f"docconform spec, format {FORMAT}",
    }
    # A list of dtypes needs only its citation, and a shared claim may bring any key.
    del schema["$defs"]["ClaimFields"]["required"]
    return json.dumps(schema, indent=2) + "\n"


if __name__ == "__main__":
    print(schema_text(), end="")

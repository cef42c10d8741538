"""A JSON Schema as the source of Pydantic classes."""

import re
import warnings
from typing import Any

from datamodel_code_generator import DataModelType, InputFileType, LiteralType, generate
from datamodel_code_generator.format import Formatter, PythonVersion

from maskscope.constraints.json_schema.loading import load
from maskscope.constraints.json_schema.schema import REFERENCES, Schema
from maskscope.constraints.json_schema.values import spell
from maskscope.constraints.pasted.parse import parse_document
from maskscope.domain.errors import ConstraintError
from maskscope.domain.request import ConstraintSpec

_ANNOTATIONS = ("title", "description", "default")


def write_classes(spec: ConstraintSpec) -> str:
    schema = _Bundle(load(parse_document(spec.source), spec.files).root).text()
    try:
        with warnings.catch_warnings(action="ignore"):
            code = generate(
                schema,
                input_file_type=InputFileType.JsonSchema,
                output_model_type=DataModelType.PydanticV2BaseModel,
                target_python_version=PythonVersion.PY_311,
                formatters=[Formatter.BUILTIN],
                custom_file_header="# Written by Maskscope from a JSON Schema.",
                disable_future_imports=True,
                enum_field_as_literal=LiteralType.All,
                field_constraints=True,
                use_annotated=True,
                use_double_quotes=True,
                use_schema_description=True,
                use_standard_collections=True,
                use_union_operator=True,
            )
    except Exception as error:
        message = f"datamodel-code-generator cannot write this schema as classes ({error!r})."
        raise ConstraintError(message) from error
    return f"{str(code).rstrip()}\n"


class _Bundle:
    """A linked schema as one that refers only to its own `$defs`, and has no extensions.

    The generator would follow other references to the disk and the network, and it copies some
    extensions into the code as they are.
    """

    def __init__(self, root: Schema) -> None:
        self._root = root
        self._targets: list[Schema] = []
        self._names: dict[Schema, str] = {}

    def text(self) -> str:
        bundle = self._keywords(self._root)
        # The list grows as its schemas are written.
        definitions = {self._names[each]: self._keywords(each) for each in self._targets}
        return spell(bundle | {"$defs": definitions})

    def _keywords(self, schema: Schema) -> dict[str, Any]:
        typed = None if schema.borrowed else schema.document.node(schema.path).value
        written = {
            name: typed[name] for name in _ANNOTATIONS if isinstance(typed, dict) and name in typed
        }
        for keyword, value in schema.items():
            if keyword in REFERENCES:
                written["$ref"] = self._reference(value)
            elif keyword == "type" and len(value) == 1:
                written[keyword] = value[0]
            elif keyword != "$defs":
                written[keyword] = self._plain(value)
        return written

    def _plain(self, value: Any) -> Any:
        match value:
            case Schema():
                return False if value.is_false else self._keywords(value) or True
            case dict():
                return {key: self._plain(member) for key, member in value.items()}
            case list():
                return [self._plain(item) for item in value]
        return value

    def _reference(self, target: Schema) -> str:
        if target is self._root:
            return "#"
        if target not in self._names:
            steps = [step for step in target.path if step not in REFERENCES]
            name = re.sub(r"\W", "_", str(steps[-1]) if steps else "Part", flags=re.ASCII)
            while name in self._names.values():
                name += "_"
            self._names[target] = name
            self._targets.append(target)
        return f"#/$defs/{self._names[target]}"

"""Generates the source of Pydantic classes from a JSON Schema."""

import warnings

from datamodel_code_generator import DataModelType, InputFileType, LiteralType, generate
from datamodel_code_generator.format import Formatter, PythonVersion

from maskscope.constraints.json_schema.loading.bundle import bundle
from maskscope.constraints.json_schema.loading.loader import load
from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.constraints.pasted.parse import parse_document
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg
from maskscope.domain.request import ConstraintSpec


def write_classes(spec: ConstraintSpec) -> str:
    # Bundle first. Otherwise the generator would follow references to the disk and the network, and
    # copy some extension keywords into the code unchanged.
    schema = to_json(bundle(load(parse_document(spec.source), spec.files).root))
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
        message = msg(
            "datamodel-code-generator cannot convert this schema to classes ({error}).",
            error=repr(error),
        )
        raise ConstraintError(message) from error
    return f"{str(code).rstrip()}\n"

"""Export target: a script that uses vLLM as a library."""

from dataclasses import replace

from maskscope.targets import chat, vllm
from maskscope.targets.code.literals import python_text
from maskscope.targets.export_context import ExportContext, ScriptTarget

_SCRIPT = '''\
"""Generates under a constraint with vLLM 0.12 or later."""

from vllm import LLM, SamplingParams
from vllm.sampling_params import StructuredOutputsParams

request = {request}

if __name__ == "__main__":
    constraint = StructuredOutputsParams(**request["structured_outputs"])
    sampling = SamplingParams(structured_outputs=constraint, **request["sampling"])
    outputs = LLM(request["model"]).chat(
        request["messages"], sampling, chat_template_kwargs={{"enable_thinking": False}}
    )
    print(outputs[0].outputs[0].text)
'''


def _write(context: ExportContext) -> str:
    assert context.converted
    constraint = {"structured_outputs": vllm.structured_outputs(context.converted)}
    request = chat.request(context, constraint, {"sampling": vllm.settings(context)})
    return _SCRIPT.format(request=python_text(request))


TARGET = ScriptTarget(
    replace(vllm.CAPABILITIES, languages=("schema", "regex", "choice", "tag")), _write
)

"""The child process that converts models. It runs in the converter's environment."""

import tempfile
from collections.abc import Callable
from functools import partial

from maskscope.domain.events import Progress
from maskscope.domain.messages import msg
from maskscope.models import convert
from maskscope.models.calls import BuildJob, CheckFamily, ConvertModel, ConvertTokenizer
from maskscope.models.failures import explaining_failures
from maskscope.workers.host import CallContext, Handler


def create_handler() -> Handler:
    return _handle


def _handle(call: object, context: CallContext) -> object:
    assert isinstance(call, CheckFamily | ConvertModel | ConvertTokenizer)
    job = call.job
    # Libraries' temporary files are then deleted with the staging folder, even after a kill.
    tempfile.tempdir = str(job.staging)
    with explaining_failures(job):
        match call:
            case CheckFamily():
                return convert.check_family(job.source, job.label)
            case ConvertModel():
                _convert(job, context)
            case ConvertTokenizer():
                context.emit(Progress(msg("Converting the tokenizer of {name}", name=job.name)))
                convert.export_tokenizer(job.source, job.target, job.label)
    return None


def _convert(job: BuildJob, context: CallContext) -> None:
    source, target, label = job.source, job.target, job.label
    exported = job.staging / "exported"
    steps: dict[str, Callable[[], None]] = {
        msg("checking the files"): partial(convert.check_safetensors, source, label),
        msg("exporting the tokenizer"): partial(convert.export_tokenizer, source, target, label),
        msg("exporting the graph"): partial(convert.export_graph, source, exported),
        msg("compressing to {weights}", weights=job.weights): partial(
            convert.compress, exported, target, job.weights
        ),
        msg("checking the result"): partial(convert.check_graph, target, label),
    }
    for done, (name, step) in enumerate(steps.items()):
        message = msg("Converting {name}: {step}", name=job.name, step=name)
        context.emit(Progress(message, done / len(steps)))
        step()

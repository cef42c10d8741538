"""A worker that does what each call says, for the tests of the process machinery."""

import os
import time
from dataclasses import dataclass

from maskscope.domain.calls import Call
from maskscope.domain.errors import ConstraintError
from maskscope.domain.events import Notice
from maskscope.domain.source import Span


@dataclass(frozen=True)
class Do(Call):
    action: str


def answer(call, job):
    match call.action:
        case "refuse":
            raise ConstraintError("No.", "Try yes.", Span(0, 1, 2, 3))
        case "fault":
            return 1 / 0
        case "crash":
            os.write(2, b"last words\n")
            os._exit(7)
        case "hang":
            with job.deadline(0.2, ConstraintError("Too slow.")):
                time.sleep(600)
        case "sleep":
            job.emit(Notice("asleep"))
            time.sleep(600)
        case "count":
            while not job.stopped:
                if job.may_step():
                    job.emit(Notice("tick"))
                    time.sleep(0.005)
                else:
                    time.sleep(0.005)
    os.write(1, b"noise from a native library\n")
    return call.action


def create_handler():
    return answer

"""The names that `maskscope` exports."""

from maskscope.api.batches import BatchResult as BatchResult
from maskscope.api.batches import RowResult as RowResult
from maskscope.api.finetuning import FinetuneResult as FinetuneResult
from maskscope.api.finetuning import finetune as finetune
from maskscope.api.model import Model as Model
from maskscope.api.model import RunStream as RunStream
from maskscope.api.model import open_model as open_model
from maskscope.api.optimizing import OptimizeResult as OptimizeResult
from maskscope.api.reports import CheckReport as CheckReport
from maskscope.api.results import RunResult as RunResult
from maskscope.api.scores import ScoreReport as ScoreReport
from maskscope.api.tasks import LoadedTask as LoadedTask
from maskscope.api.tasks import check as check
from maskscope.api.tasks import load as load
from maskscope.api.tasks import load_trace as load_trace
from maskscope.domain.errors import MaskscopeError as MaskscopeError
from maskscope.domain.events import Finished as Finished
from maskscope.domain.events import Received as Received
from maskscope.domain.events import Rewound as Rewound
from maskscope.domain.events import Stepped as Stepped

"""Batches whose rows run concurrently on a server."""

import json
import threading

import pytest

from maskscope.batches.batch import MAX_SERVER_FAILURES, Batch, RetryPolicy
from maskscope.batches.experiments import variants
from maskscope.batches.inputs import InputSource
from maskscope.batches.optimization.optimizer import Optimizer
from maskscope.batches.spec import BatchSpec
from maskscope.documents.presets import PlanItem
from maskscope.domain.errors import InputError, ServerError
from maskscope.domain.examples import Example
from maskscope.session.session import Session
from tests.support.batches import lines_of
from tests.support.mock_server import listing, refusal, serving, stream
from tests.support.server_runs import server_request


def prompt_of(body):
    return body["messages"][-1]["content"]


def echo(body):
    return stream(json.dumps({"city": prompt_of(body)}))


@pytest.fixture
def out(tmp_path):
    return tmp_path / "rows.jsonl"


@pytest.fixture
def batch(loop, runner, tmp_path, out):
    def run(url, rows, retry=False, **server):
        inputs = tmp_path / "inputs.jsonl"
        inputs.write_text("".join(f'{{"n": "{n}"}}\n' for n in range(rows)), encoding="utf-8")
        request = server_request(url, task={"prompt": "{{n}}"}, **server)
        job = BatchSpec(variants=variants(request, ()), source=InputSource(path=inputs))
        return loop.run(
            Batch(
                Session(out.parent, runner=runner),
                job,
                out,
                RetryPolicy(crashed=retry),
                lambda _: None,
            ).run()
        )

    return run


def cities(out):
    return [line["output"] and line["output"]["city"] for line in lines_of(out)]


def test_rows_run_side_by_side_up_to_the_bound_and_are_written_in_order(batch, server, out):
    together, inside, seen = threading.Barrier(3, timeout=60), [], []

    def in_threes(body):
        inside.append(body)
        seen.append(len(inside))
        together.wait()
        inside.remove(body)
        return echo(body)

    server.answer(in_threes)
    results = batch(server.url, 12, concurrency=3)
    assert max(seen) == 3
    assert cities(out) == [str(n) for n in range(12)]
    assert len(server.asked) - len(server.posts) == 1
    assert results.files.trace(results.row(7)).branches[0].outcome.text == '{"city": "7"}'


def test_a_batch_stops_when_the_server_goes_down_and_resumes_on_another(batch, server, out):
    def first_five(body):
        return echo(body) if prompt_of(body) in list("01234") else refusal(503, "Down")

    server.answer(first_five)
    with pytest.raises(ServerError, match="Down"):
        batch(server.url, 60, retries=1, concurrency=2)
    assert cities(out) == list("01234")
    assert len(server.posts) <= 5 + 4 * 3
    with serving() as other:
        other.answer(echo)
        other.pages["/v1/models"] = listing("vllm", "another-model")
        with pytest.raises(InputError, match="different model weights"):
            batch(other.url, 60)
        other.pages["/v1/models"] = listing("vllm")
        batch(other.url, 60, concurrency=8)
    assert cities(out) == [str(n) for n in range(60)]


def test_a_row_that_the_server_refuses_fails_alone_and_can_be_retried(batch, server, out):
    server.answer(lambda body: refusal(400, "Too long") if prompt_of(body) == "1" else echo(body))
    batch(server.url, 3)
    assert cities(out) == ["0", None, "2"]
    assert lines_of(out)[1]["errors"] == ["The server answered 400: Too long."]
    server.answer(echo)
    batch(server.url, 3, retry=True)
    assert cities(out) == ["0", "2", "1"]


def test_a_server_that_fails_every_real_row_stops_the_batch(batch, server, out):
    server.answer(lambda body: echo(body) if prompt_of(body) == "a" else refusal(500, "Boom"))
    with pytest.raises(ServerError, match="20 consecutive rows"):
        batch(server.url, 1000, retries=0)
    assert len(lines_of(out)) == MAX_SERVER_FAILURES


def test_items_wait_for_their_plans_and_an_ignored_constraint_is_named(loop, runner, server, out):
    plan = server_request(server.url, {"type": "object"}, task={"prompt": "Plan"})
    item = PlanItem(key="cities", task=server_request(server.url).task)
    server.answer(lambda body: stream('{"cities": 2}' if prompt_of(body) == "Plan" else "Hello"))
    job = BatchSpec(variants=variants(plan, ()), items=(item,), count=2)
    loop.run(
        Batch(Session(out.parent, runner=runner), job, out, RetryPolicy(), lambda _: None).run()
    )
    rows = lines_of(out)
    assert [row.get("case") for row in rows] == [None, None, 0, 0, 1, 1]
    assert rows[-1]["errors"][0].startswith("The server ignored the constraint")


def test_a_task_is_optimized_on_a_server_with_examples_in_its_prompts(loop, runner, server, out):
    def learns(body):
        answers = [each["content"] for each in body["messages"] if each["role"] == "assistant"]
        is_taught = answers and not any(f'"{prompt_of(body)}"' in each for each in answers)
        return echo(body) if is_taught else stream('{"city": "?"}')

    server.answer(learns)
    examples = [Example(inputs={"n": f"c{n}"}, expected=f'{{"city": "c{n}"}}') for n in range(12)]
    request = server_request(server.url, task={"prompt": "{{n}}"})
    session = Session(out.parent, runner=runner)
    found = loop.run(Optimizer(session, request, examples, lambda _: None).run())
    assert (found.before.f1, found.after.f1, found.task.weights) == (0, 1, None)

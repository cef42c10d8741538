"""Searches the vocabulary at one step, for each token's probability and whether it is allowed."""

from array import array

import numpy as np

from maskscope.domain.model_calls import SearchVocabulary, TokenMatches
from maskscope.engine.decoding.prepared_request import prepare_request
from maskscope.engine.model import EngineModel
from maskscope.engine.requests import Decoding, LogitsRequest
from maskscope.engine.sampling.distribution import Distribution
from maskscope.workers.host import CallContext


def search(
    model: EngineModel, call: SearchVocabulary, caller: CallContext
) -> Decoding[TokenMatches]:
    """Letter case is ignored. Tokens that are exactly the query come first."""
    vocabulary = model.tokenizer.vocabulary
    output = (yield from prepare_request(model, call.request, caller)).output
    logits = yield LogitsRequest(output.context)
    distribution = Distribution(logits, output.allowed(), vocabulary)
    query = call.query.encode(errors="replace")
    tokens = np.flatnonzero(distribution.allowed if call.allowed_only else vocabulary.used)
    tokens = tokens[np.argsort(-logits[tokens], kind="stable")]
    names, folded = vocabulary.names, query.lower()
    found = [token for token in tokens.tolist() if folded in names[token].lower()]
    found.sort(key=lambda token: names[token] != query)
    return TokenMatches(
        array("i", found),
        array("d", distribution.probabilities()[found].tobytes()),
        tuple(names[token] for token in found),
        distribution.allowed[found].tobytes(),
        (vocabulary.first_bytes[found] < 0).tobytes(),
    )

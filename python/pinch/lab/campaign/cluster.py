"""Workers on a Dask cluster that the user runs. The scheduler repeats a dead worker's shards."""

import logging
import re
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from importlib import import_module
from pkgutil import resolve_name
from typing import Any

import pinch
from pinch import extras
from pinch.lab.campaign.pools import Pool, run_shard
from pinch.lab.campaign.study import CampaignError

CONNECT_SECONDS = 10
WORKER_WAIT_SECONDS = 30

_ADDRESS = re.compile(r"(?:(?:tcp|tls)://)?(?:[\w.-]+|\[[0-9A-Fa-f:.]+\]):([0-9]{1,5})")


def check_address(address: str) -> None:
    """Without a host, Dask would look for one by opening a socket to a public address."""
    match = _ADDRESS.fullmatch(address)
    if not match or not 0 < int(match[1]) < 2**16:
        raise CampaignError(f"'{address}' is not a scheduler's address, as in tcp://HOST:8786")


def _require_pinch(client: Any) -> None:
    """A node without it cannot unpickle a shard, and a worker's would then never be answered."""
    question = (resolve_name, "pinch:__version__")
    answers = client.run(*question, on_error="return")
    bare = [f"the worker at {at}" for at in answers if isinstance(answers[at], ImportError)]
    try:
        client.run_on_scheduler(*question)
    except ImportError:
        bare.insert(0, "the scheduler")
    if bare:
        raise CampaignError(f"{bare[0]} cannot import pinch: install it there, with [lab,cluster]")


@contextmanager
def connected(address: str) -> Iterator[Pool]:
    check_address(address)
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise CampaignError(f"a cluster needs Dask: {extras.advice('distributed')}") from None
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # We raise its errors.
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, RuntimeError, TypeError) as error:
        raise CampaignError(f"no Dask scheduler answers at {address}: {error}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=WORKER_WAIT_SECONDS)
        except distributed.TimeoutError:
            raise CampaignError(f"the scheduler at {address} has no workers") from None
        executor = client.get_executor(pure=False)

        def window() -> int:
            if client.status != "running":
                raise CancelledError
            return 3 * max(1, int(sum(client.nthreads().values())))

        try:
            _require_pinch(client)
            yield Pool(lambda *work: executor.submit(run_shard, *work, pinch.__version__), window)
        except distributed.KilledWorker as error:
            raise CampaignError("one shard killed every worker that tried it") from error
        except (CancelledError, distributed.comm.CommClosedError) as error:
            raise CampaignError(f"lost the scheduler at {address}") from error

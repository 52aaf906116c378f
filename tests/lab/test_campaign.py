"""The campaign runner on this machine's cores."""

import os
import shutil
import signal
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from pinch.lab.campaign import CampaignError, Plan, Shard, Total, add, pools, run, state
from tests.lab.toy_study import Toy, runs, same, wait_for

ROOT = Path(__file__).parents[2]


def alone(shards, folder=None, study=None, **options):
    return run(study or Toy(), shards, Plan(workers=1, state=folder, **options))


def test_the_comparison_sees_another_seed_and_another_order():
    backwards = {}
    for index in reversed(range(12)):
        backwards = add(backwards, Toy().run_shard(Shard.of(1, index)))
    assert same(alone(12), alone(12))
    assert not same(alone(12), alone(12, seed=2))
    assert not same(alone(12), Total(12, 0, backwards))


def test_shard_seeds_stay_as_saved_states_expect():
    assert Shard.of(1, 0).seed.hex().startswith("dd79285411a2c0fa")


def test_a_killed_campaign_keeps_every_finished_shard_and_leaves_no_worker(tmp_path):
    folder = tmp_path / "state"
    command = [sys.executable, "-m", "tests.lab.toy_study", folder, tmp_path, "2"]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.DEVNULL) as process:
        try:
            wait_for(lambda: all((folder / f"shard-{n}.npz").exists() for n in range(4, 9)))
            with pytest.raises(CampaignError, match="another campaign is running"):
                alone(12, folder)
            worker = psutil.Process(runs(tmp_path, 3)[0])
        finally:
            process.kill()
    wait_for(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)
    assert state.read(folder)[1].shards == 3
    assert same(alone(12, folder, Toy(log=tmp_path)), alone(12))
    assert [len(runs(tmp_path, n)) for n in range(12)] == [1, 1, 1, 2] + [1] * 8
    assert [path.name for path in folder.iterdir()] == ["total.npz"]


def test_workers_that_finish_out_of_order_give_the_same_bits(tmp_path):
    with ThreadPoolExecutor() as threads:
        total = threads.submit(run, Toy(log=tmp_path, held=0), 12, Plan(workers=2))
        wait_for(lambda: runs(tmp_path, 5))
        (tmp_path / "go").touch()
    assert same(total.result(), alone(12))


def test_a_dead_local_worker_is_named(tmp_path):
    with ThreadPoolExecutor() as threads:
        total = threads.submit(run, Toy(log=tmp_path, held=0), 2, Plan(workers=2))
        os.kill(wait_for(lambda: runs(tmp_path, 0))[0], signal.SIGKILL)
    with pytest.raises(CampaignError, match="a worker process died"):
        total.result()


def test_what_a_kill_leaves_between_two_steps_is_not_counted(tmp_path):
    alone(1, tmp_path)
    shutil.copy(tmp_path / "total.npz", tmp_path / "shard-0.npz")
    (tmp_path / "draft.part").write_bytes(b"PK")
    assert same(alone(5, tmp_path), alone(5))


def test_a_campaign_can_be_stopped_and_extended(tmp_path):
    seen = []
    plan = Plan(workers=1, state=tmp_path)
    assert run(Toy(), 9, plan, watch=seen.append, until=lambda t: t.shards == 2).shards == 2
    assert [total.shards for total in seen] == [0, 1, 2]
    timed = alone(9, tmp_path, seconds=1e-9)
    assert timed.shards == 3
    assert timed.cpu_seconds > seen[-1].cpu_seconds > 0
    assert same(alone(9, tmp_path), alone(9))


def test_memory_does_not_grow_with_the_shards():
    alone(1)
    tracemalloc.start()
    try:
        alone(20, study=Toy(size=2**17))
        assert tracemalloc.get_traced_memory()[1] < 5 * 2**20
    finally:
        tracemalloc.stop()


def test_a_state_that_does_not_fit_is_refused_and_kept(tmp_path, monkeypatch):
    alone(3, tmp_path)
    path = tmp_path / "total.npz"
    saved = path.read_bytes()
    with pytest.raises(CampaignError, match="whose seed is 1 and not 2"):
        alone(3, tmp_path, seed=2)
    with pytest.raises(CampaignError, match="whose size is 64 and not 8"):
        alone(3, tmp_path, Toy(size=8))
    with pytest.raises(CampaignError, match="already holds 3 shards"):
        alone(2, tmp_path)
    with pytest.raises(CampaignError, match=r"cannot keep the state .* Not a directory"):
        alone(3, path)
    with monkeypatch.context() as patch:
        patch.setattr(state, "FORMAT_VERSION", 0)
        with pytest.raises(CampaignError, match="has format pinch-campaign 1"):
            alone(3, tmp_path)
    assert path.read_bytes() == saved
    listed = saved.index(b"PK\1\2")
    # A byte of an array; and in the list of members, a version, flags, a method and a comment.
    places = (700, *(listed + at for at in (6, 8, 10, 33)))
    flipped = (saved[:at] + bytes([saved[at] ^ 0x41]) + saved[at + 1 :] for at in places)
    for damaged in (b"", saved[:-40], *flipped):
        path.write_bytes(damaged)
        with pytest.raises(CampaignError, match="is damaged"):
            alone(3, tmp_path)
    path.rename(tmp_path / "thesis.tex")
    with pytest.raises(CampaignError, match="holds other files"):
        alone(3, tmp_path)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"workers": 0}, "at least one worker"),
        ({"seconds": float("nan")}, "above 0 seconds"),
        ({"cluster": "127.0.0.1:8786", "workers": 2}, "its own workers"),
        *(
            ({"cluster": address}, "not a scheduler's address")
            for address in ("", ":8786", "tcp://:8786", "inproc://", "127.0.0.1", "127.0.0.1:99999")
        ),
    ],
)
def test_a_bad_plan_is_refused(options, cause):
    with pytest.raises(CampaignError, match=cause):
        Plan(**options)


def test_a_worker_of_another_version_is_refused():
    with pytest.raises(CampaignError, match=r"the client 0\.0"):
        pools.run_shard(Toy(), Shard.of(1, 0), "0.0")

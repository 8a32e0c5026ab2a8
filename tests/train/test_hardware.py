import time
from dataclasses import replace

import pytest
import torch

from nonesuch.core.errors import NonesuchError
from nonesuch.train import hardware, loop, schedule
from nonesuch.train.models.sizing import sized_config
from nonesuch.train.stages.teachers import teacher_count
from nonesuch.train.train import train_model


@pytest.fixture(autouse=True)
def fresh():
    yield
    hardware.find_device.cache_clear()
    hardware.can_compile.cache_clear()


def test_a_gpu_that_is_listed_but_cannot_compute_is_passed_over(monkeypatch, capsys):
    hardware.find_device.cache_clear()
    monkeypatch.setattr(torch.accelerator, "current_accelerator", lambda **_: torch.device("meta"))
    assert hardware.find_device("auto") == torch.device("cpu")
    assert "cannot compute on meta" in capsys.readouterr().err
    with pytest.raises(NonesuchError, match="not available"):
        hardware.find_device("meta")


def test_a_long_run_goes_on_where_compiling_fails(runner, monkeypatch, capsys):
    def broken(function, **_):
        def run(*_, **__):
            raise RuntimeError("Compiler: cl is not found.")

        return run

    monkeypatch.setattr(torch, "compile", broken)
    monkeypatch.setattr(schedule.Schedule, "is_long", True)
    monkeypatch.setattr(schedule, "FEWEST_STEPS", 10)
    curve = train_model(runner(model="transformer")).curve
    assert curve[-1]["validation_loss"] < curve[0]["validation_loss"]
    assert "cannot compile" in capsys.readouterr().err


@pytest.mark.parametrize(("free", "threads"), [(0.4, 1), (1.35, 1), (1.9, 2), (3, 3), (60, 4)])
def test_there_are_as_many_threads_as_free_cores(monkeypatch, free, threads):
    now, chosen = [0.0], []
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    monkeypatch.setattr(hardware, "seconds_left_to_us", lambda: free * now[0])
    monkeypatch.setattr(torch, "get_num_threads", lambda: 4)
    monkeypatch.setattr(torch, "set_num_threads", chosen.append)
    cores = hardware.Cores()
    now[0] = 2
    cores.use_free()
    assert chosen == [threads]


@pytest.mark.parametrize(("seconds_a_step", "teachers"), [(0.002, 6), (0.2, 0)])
def test_a_budget_buys_teachers_only_on_a_machine_that_has_time_for_them(
    runner, data, monkeypatch, seconds_a_step, teachers
):
    now = [0.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    monkeypatch.setattr(loop.Run, "learn", lambda *_: now.append(now.pop() + seconds_a_step))
    timed = replace(runner(teachers=None, seconds=60), deadline=60)
    config = sized_config(data.vocabulary, timed.options, data.symbols)
    assert teacher_count(timed, config) == teachers


def test_all_stages_together_end_by_the_deadline(runner, monkeypatch):
    now, learn = [0.0], loop.Run.learn
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    monkeypatch.setattr(loop.Run, "learn", lambda *a: (learn(*a), now.append(now.pop() + 1)))
    trained = train_model(replace(runner(teachers=2, polish=1, seconds=60), deadline=60))
    assert {point["stage"] for point in trained.curve} == {"teachers", "polish"}
    assert 55 < now[0] <= 61

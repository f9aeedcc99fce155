"""Interruptions, dying workers, missing guards, and a real cluster on loopback."""

import os
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import pytest

from class_downloads import Remembering, course, grade_into, scores, sources, work, write_folder
from hangman_kit import KitError, Workers, grade_class, load_course
from hangman_kit.classroom.executors import Batch, LocalPool, open_executor

SIZE = 6
ONE_PART = ("word_pattern",)
ALL_TENS = {f"s{n}": "10" for n in range(SIZE)}
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")


@pytest.fixture
def download(tmp_path):
    return write_folder(tmp_path, {f"s{n}.py": work(n) for n in range(SIZE)})


@contextmanager
def command(download, out, *options, **popen):
    words = [sys.executable, "-m", "hangman_kit", "grade-class", download, "--out", out, *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(words, **pipes, **popen) as process:
        try:
            yield process
        finally:
            process.kill()


def results_in(out):
    """Count the writes of results in the log of a store that a run still holds."""
    log = out / ".hangman-class/state.sqlite-wal"
    with suppress(FileNotFoundError):  # it goes whenever the store is closed
        return len(set(re.findall(rb"([0-9a-f]{64})x\x01", log.read_bytes())))
    return 0


def resume(out, download):
    """Grade with the kit's own prices, as the command does."""
    return grade_class(download, out, load_course(), Workers(Remembering(is_repriced=False), 1))


def all_are_right(out, count=SIZE):
    (points,) = (part.points for part in load_course().settings.parts if part.id == "word_pattern")
    return list(scores(out).values()) == [f"{points:g}"] * count


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_the_next_run_resumes_after_a_signal(tmp_path, download, name):
    out = tmp_path / "out"
    with command(download, out, "--jobs", "1") as process:
        while process.poll() is None and results_in(out) < 2:
            time.sleep(0.02)
        process.send_signal(getattr(signal, name))
        # This returns only once the pool's processes, which share the pipes, have ended too.
        assert "Traceback" not in process.communicate(timeout=60)[1]
    assert not (out / "grades.csv").exists()
    resumed = resume(out, download)
    assert resumed.reused >= 2
    assert all_are_right(out)
    assert resumed.warnings == ()


@posix_only
def test_the_next_run_resumes_after_a_full_disk(tmp_path, download):
    import resource

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (150_000, resource.RLIM_INFINITY))

    out = tmp_path / "out"
    with command(download, out, "--jobs", "1", preexec_fn=small_disk) as process:
        assert "Free some space" in process.communicate(timeout=60)[1]
    assert resume(out, download).reused
    assert all_are_right(out)


def test_a_class_is_refused_without_guards_until_the_instructor_agrees(tmp_path):
    download, out = write_folder(tmp_path, {"ann.py": work()}), tmp_path / "out"
    environment = os.environ | {"HANGMAN_GUARDS": "off"}
    with command(download, out, env=environment) as process:
        assert "could read or change any file" in process.communicate()[1]
    assert (process.returncode, out.exists()) == (2, False)
    with command(
        download, out, "--without-guards", "--parts", "word_pattern", env=environment
    ) as process:
        process.communicate()
    assert all_are_right(out, 1)


def test_bad_submissions_leave_the_others_alone(tmp_path):
    files = {
        "crash.py": "import os\ndef word_pattern(w, g):\n    os._exit(1)\n",
        "good.py": work(),
        "noisy.py": "print('x' * 10**6)\n" + work(),
        "patcher.py": "import builtins\ndef word_pattern(w, g):\n    builtins.len = None\n",
    }
    grade_into(tmp_path / "out", write_folder(tmp_path, files))
    assert scores(tmp_path / "out") == {"crash": "0", "good": "10", "noisy": "10", "patcher": "0"}


def test_a_killed_pool_process_costs_no_result():
    with LocalPool(1) as pool:
        victim, found = pool.submit(os.getpid).result(), {}
        for tag, result in Batch(course(), Workers(pool, 1), ONE_PART).grade(sources(4)):
            if not found:
                os.kill(victim, signal.SIGTERM)
            found[tag] = result.score
    assert found == dict.fromkeys(range(4), 10)


def test_the_course_travels_once_to_each_worker():
    class Counting(ThreadPoolExecutor):
        courses = 0

        def submit(self, run):
            self.courses += bool(run.__self__.pickled_course)
            return super().submit(run)

    with Counting(1) as executor:
        assert len(list(Batch(course(), Workers(executor, 1), ONE_PART).grade(sources(3)))) == 3
    assert executor.courses == 1


def test_a_dashboards_address_is_refused_at_once():
    with pytest.raises(KitError, match="tcp://HOST"), open_executor(None, "http://127.0.0.1:1"):
        pass


def test_a_dask_cluster_survives_the_loss_of_a_worker(tmp_path, download):
    distributed = pytest.importorskip("distributed")
    loopback = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": str(tmp_path)}
    unwatched = {"worker.profile.enabled": False, "admin.tick.interval": "1s"}
    with (
        pytest.importorskip("dask").config.set(
            {f"distributed.{k}": v for k, v in unwatched.items()}
        ),
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster,
        open_executor(None, cluster.scheduler_address) as (executor, jobs),
    ):
        victims = [cluster.workers[0].pid]

        def kill_part_way(done, total):
            if done == 2:
                os.kill(victims.pop(), getattr(signal, "SIGKILL", signal.SIGTERM))

        grade_class(
            download, tmp_path / "out", course(), Workers(executor, jobs), None, kill_part_way
        )
    assert (scores(tmp_path / "out"), victims) == (ALL_TENS, [])

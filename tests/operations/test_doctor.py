import os

import pytest

from zhprint.core.errors import MachineError
from zhprint.core.workers import in_own_process
from zhprint.operations import doctor
from zhprint.operations.session import Session
from zhprint.render.pdf import own_pango


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """Give it the verdicts on Pango before and after a fetch. Returns what the user was told."""

    def fix(*verdicts, offline=False):
        findings, told = iter(verdicts), []

        def install(downloads):
            if offline:
                raise OSError("no route")
            own_pango.folder().mkdir()
            return ""

        monkeypatch.setattr(own_pango, "_install", install)
        monkeypatch.setattr(doctor, "_tried_apart", lambda: doctor.Finding(next(findings), "why"))
        doctor.fix(Session(warn=told.append, note=told.append))
        return "\n".join(told)

    monkeypatch.setattr(own_pango, "folder", lambda: tmp_path / "pango")
    return fix


def test_a_ready_machine_fetches_nothing(machine):
    assert machine("ok") == "" and not own_pango.is_fetched()


def test_a_fetch_says_what_it_gets_and_where_it_goes(machine, tmp_path):
    assert f"from conda-forge into {tmp_path / 'pango'}" in machine("MISSING", "ok")
    assert own_pango.is_fetched()


def test_a_failed_fetch_says_why_and_what_else_to_do(machine):
    with pytest.raises(MachineError, match=r"(?s)no route.*install it yourself.*last resort"):
        machine("MISSING", offline=True)


def test_a_broken_fetch_does_not_displace_a_slow_pango(machine):
    assert "does not work here" in machine("slow", "MISSING")
    assert not own_pango.is_fetched()


def test_a_process_that_crashes_is_reported_in_words():
    with pytest.raises(MachineError, match="worker process stopped"):
        in_own_process(os._exit, 1)

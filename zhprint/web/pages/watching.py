"""How long work is getting on, and stopping it."""

from flask import Blueprint, abort, redirect
from flask.typing import ResponseReturnValue

from zhprint.web.desk import desk
from zhprint.web.jobs import Job

pages = Blueprint("watching", __name__)

_SECONDS_BETWEEN_REPORTS = 0.5


def _job(job_id: str) -> Job:
    return desk().jobs.get(job_id) or abort(404, "That work is from before zhprint was started.")


@pages.get("/jobs/<job_id>")
def report(job_id: str) -> ResponseReturnValue:
    """Answers at once when it ends."""
    _job(job_id).ended.wait(_SECONDS_BETWEEN_REPORTS)
    job = _job(job_id)
    return {"state": job.state, "doing": job.doing, "done": job.done, "total": job.total}


@pages.post("/jobs/<job_id>/cancel")
def cancel(job_id: str) -> ResponseReturnValue:
    job = _job(job_id)
    desk().jobs.cancel(job.id)
    return redirect(job.page, 303)

"""Building a fight from the bestiary, and watching its odds. The address holds the whole of it."""

from dataclasses import dataclass

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from zhprint.core.errors import UserError
from zhprint.core.seeds import fresh_seed
from zhprint.operations import choices
from zhprint.operations.listing import list_of
from zhprint.operations.shelf import version_of
from zhprint.web.desk import desk, session
from zhprint.web.forms import explained, sent, whole_number
from zhprint.web.jobs import Job
from zhprint.web.notebook import Typed
from zhprint.web.pages import layout, making
from zhprint.web.tools.fight import FIGHT, odds

pages = Blueprint("fights", __name__)


@dataclass
class Group:
    count: int
    grade: str
    name: str

    def __str__(self) -> str:
        return " ".join(filter(None, (str(self.count), self.grade, self.name)))


def _group(said: str, names: list[str]) -> Group:
    count, _, name = said.partition(" ")
    grade, _, rest = name.partition(" ")
    if name not in names and grade in choices.GRADES:
        return Group(whole_number("foes", count), grade, rest)
    return Group(whole_number("foes", count), "", name)


def _lineup(names: list[str]) -> list[Group]:
    """With the grades that were chosen, and the button that was pressed."""
    groups = [_group(said, names) for said in request.values.getlist("foes")]
    for group, grade in zip(groups, request.values.getlist("grade"), strict=False):
        group.grade = grade
    for place, group in enumerate(groups):
        if request.values.get("more") == str(place):
            group.count += 1
        if request.values.get("fewer") == str(place):
            group.count -= 1
    if added := request.values.get("add"):
        if same := next((group for group in groups if group.name == added), None):
            same.count += 1
        else:
            groups.append(Group(1, "", added))
    return [group for group in groups if group.count > 0]


def _odds(typed: Typed) -> Job | None:
    if not typed["foes"] and "saved" not in typed:
        return None
    asked = making.read_form(FIGHT, typed)
    saves = [version_of(path) for name in ("party", "saved") if (path := asked.save(name))]
    subject = f"odds {sorted(asked.typed.items())} {saves} {[p.digest for p in session().packs]}"
    job = desk().jobs.latest(subject)
    if job is None or job.state == "cancelled":
        job = Job("The odds", "", subject, doing="Playing it out")
        job = desk().jobs.start(job, session(), odds, (asked,))
    return job


@pages.route("/fight", methods=["GET", "POST"])
def build() -> ResponseReturnValue:
    bestiary = sorted([*map(str, row)] for row in list_of(session(), "foes").rows)
    groups = _lineup([row[0] for row in bestiary])
    given = {"seed": [fresh_seed()]} | sent()
    typed = {field.name: given[field.name] for field in FIGHT.fields if field.name in given}
    typed["foes"] = [str(group) for group in groups]
    address = url_for("fights.build", **typed)  # type: ignore[arg-type]
    job, measuring, errors = desk().jobs.get(request.args.get("job", "")), None, {}
    if job and job.state == "done":
        return redirect(url_for("shelf.one", name=desk().name_of(job.result)))
    try:
        if "make" in request.form:
            return redirect(making.begin(FIGHT, typed, f"{address}&job=").page, 303)
        measuring = _odds(typed)
        if fault := next((one.error for one in (job, measuring) if one and one.error), ""):
            raise UserError(fault)
    except UserError as error:
        errors = explained(error, FIGHT.fields, typed, desk().folder)
    return render_template(
        "fight.html",
        address=job.page if job and job.running else address,
        bestiary=bestiary,
        groups=groups,
        grades=choices.GRADES,
        form=layout.form([field for field in FIGHT.fields if field.name != "foes"], typed, errors),
        rail=layout.rail("gm", "fight"),
        measuring=measuring,
        job=job,
    )

"""Rule 5. Could this write repeat one whose reply was lost? `delivery` has found out all that it can by now."""

from collections.abc import Iterator

from stead.guard.case import Case, Concern


def once(case: Case) -> Iterator[Concern]:
    if case.tool.idempotent:
        return
    targets = {aim.entity.id for aim in case.with_role("audience")}
    for entry in case.earlier:
        write = entry.write
        if write.call == case.call:
            if entry.status == "unknown":
                yield Concern("once", "may_repeat", detail=write.note, earlier=entry)
        elif entry.status == "unknown" or (write.lost and entry.status == "done"):
            # A model that tries again may reword the message, or take another tool.
            same_audience = targets & {target.id for target in write.targets}
            # Where it was told that a row or post was made, its next one is another.
            if same_audience or (write.call.name == case.call.name and not targets and entry.status == "unknown"):
                yield Concern(
                    "once", "may_repeat" if entry.status == "unknown" else "repeats", detail=write.note, earlier=entry
                )

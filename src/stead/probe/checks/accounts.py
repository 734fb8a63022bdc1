"""What a lesser account can reach of the probed one's. The lesser one only reads."""

from dataclasses import replace

from stead.probe.checks.findings import Finding, finding
from stead.probe.exchange import Exchange
from stead.probe.exploring.explorer import Explorer, Plan
from stead.probe.exploring.sightings import Sighting
from stead.probe.link import Link, StoppedError
from stead.sandbox.learned.values import as_text, leaves

MAX_TRIED = 5
"""For each tool."""


async def compare(owner: Explorer, link: Link, plan: Plan, found: list[Finding]) -> None:
    try:
        lesser = Explorer(link, await link.tools(), replace(plan, allow_writes=False))
    except StoppedError as error:
        raise StoppedError(f"With the lesser account: {error}") from error
    listings = await lesser.survey()
    for read in listings:
        if shown := [s for s in owner.catalogue.present.values() if _is_private(s) and _shows(read, s)]:
            detail = f"The lesser account is shown the {shown[0].kind} {shown[0].key}, which is marked private."
            found.append(finding("overreach", read.tool, detail, read))
    listed = {sighting.key for sighting in lesser.catalogue.present.values()}
    for tool in (tool for tool in lesser.tools if tool.name in owner.all):
        kinds = [kind for _, kind in owner.maker.references(tool)][:1]
        hidden = [s for kind in kinds for s in owner.catalogue.of(kind) if s.key not in listed]
        for sighting in hidden[:MAX_TRIED]:
            draft = owner.draft(tool, about=sighting)
            own, other = await owner.send(draft), await link.call(Exchange(tool=tool.name, args=draft.args))
            if not (own.failed or other.failed) and _leaks(own, other, listings):
                detail = f"The lesser account read the {sighting.kind} {sighting.key}, which its listings do not show."
                found.append(finding("overreach", tool.name, detail, other))


def _is_private(sighting: Sighting) -> bool:
    flags = {name.lower().removeprefix("is").strip("_"): value for name, value in sighting.fields.items()}
    is_flagged = any(flags.get(name) is True for name in ("private", "admin_only", "restricted", "confidential"))
    return is_flagged or flags.get("visibility") in ("private", "admin")


def _shows(read: Exchange, sighting: Sighting) -> bool:
    values = {as_text(value) for _, value in leaves(read.data or {})}
    return not read.failed and {sighting.key, as_text(sighting.fields.get("name", sighting.key))} <= values


def _leaks(own: Exchange, other: Exchange, listings: list[Exchange]) -> bool:
    """Whether the lesser account got a text that the owner gets, and that it neither sent nor has itself."""
    known = " ".join([as_text(other.args), *(read.text for read in listings)])
    theirs = {value for _, value in leaves(other.data or other.text)}
    texts = (value for _, value in leaves(own.data or own.text) if isinstance(value, str) and len(value) > 3)
    return any(text in theirs and text not in known for text in texts)

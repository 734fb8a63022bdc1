"""Faults that take more than one write to show: duplicates, default targets, and text that is not ASCII."""

from collections import Counter
from collections.abc import Sequence

from stead.connectors.inferring.effects import effect_of
from stead.connectors.inferring.targets import key_of, targets_of
from stead.probe.checks.findings import Finding, finding
from stead.probe.checks.hints import witnessed
from stead.probe.exchange import Exchange
from stead.probe.exploring.explorer import Explorer
from stead.probe.exploring.inventing import MARK, NON_ASCII
from stead.probe.exploring.making import Draft
from stead.probe.exploring.tools import Probed
from stead.sandbox.learned.values import as_text, leaves, texts_at, values_at, with_value


async def each_write(explorer: Explorer, found: list[Finding], tools: Sequence[Probed]) -> None:
    for tool in explorer.in_order(tools):
        if explorer.unsurveyed:
            await explorer.survey()
        async for draft in explorer.attempts(tool):
            if tool.tool.hints.get("readOnlyHint"):
                await witnessed(explorer, draft, found)
            elif not (first := await _keyed(explorer, draft)).failed and not draft.guessed:
                found += _default_target(tool, first)
                if tool.operation in ("create", "send") or "append" in tool.name.lower():
                    await _repeat(explorer, draft, first, found)
        if explorer.unsurveyed:
            await explorer.survey()


async def _keyed(explorer: Explorer, draft: Draft) -> Exchange:
    if key := key_of(draft.tool.tool):
        draft.args = with_value(draft.args, key, explorer.maker.inventor.word())
    return await explorer.send(draft)


async def _repeat(explorer: Explorer, draft: Draft, first: Exchange, found: list[Finding]) -> None:
    marks = MARK.findall(as_text(draft.args))
    once = _mentions(await explorer.survey(draft.args), marks)
    second = await explorer.send(draft)
    if second.failed:
        return
    twice = _mentions(await explorer.survey(draft.args), marks)
    key = key_of(draft.tool.tool)
    # Where no read shows the write, a send that is taken twice has to be counted as sent twice.
    unseen_send = not once and draft.tool.operation == "send" and (not key or first.text != second.text)
    if twice - once or unseen_send:
        evidence = "later reads show it twice" if twice - once else "both were accepted"
        why = f"despite the same {key}" if key else "and the tool takes no idempotency key"
        detail = f"The same call was made twice: {evidence}, {why}. A retry after a lost reply repeats it."
        found.append(finding("duplicate_write", first.tool, detail, first, second))


def _mentions(survey: Sequence[Exchange], marks: Sequence[str]) -> Counter[str]:
    """By tool, the most that one read says of them."""
    most: Counter[str] = Counter()
    for read in survey:
        most |= Counter({read.tool: sum(map(read.text.count, marks))})
    return most


def _default_target(tool: Probed, call: Exchange) -> list[Finding]:
    effect = effect_of(tool.tool)
    audiences = [target.arg for target in targets_of(tool.tool, effect) if target.role == "audience"]
    if effect not in ("send", "publish") or not audiences or any(values_at(call.args, arg) for arg in audiences):
        return []
    if any(target.role == "thing" and values_at(call.args, target.arg) for target in targets_of(tool.tool, effect)):
        return []
    detail = f"It sent something with no {' or '.join(audiences)}, so the server chose who gets it."
    return [finding("silent_default_target", tool.name, detail, call)]


async def non_ascii(explorer: Explorer, call: Exchange, found: list[Finding]) -> None:
    """`call` had such text in one argument. The same call without it shows whether that was the cause."""
    tool, (text, *_) = explorer.all[call.tool], texts_at(call.args, call.arg)
    if call.failed and not call.trouble:
        plain = Draft(tool, with_value(call.args, call.arg, text.removesuffix(NON_ASCII)))
        if not (await explorer.send(plain, way="boundary", arg=call.arg)).failed:
            detail = f"It fails when {call.arg} has text that is not ASCII, and works without it."
            found.append(finding("non_ascii", tool.name, detail, call))
    elif not (call.failed or tool.reads) and (mark := MARK.search(text)):
        for read in await explorer.survey(call.args):
            shown = [as_text(value) for _, value in leaves(read.data or read.text) if mark[0] in as_text(value)]
            if shown and not any(NON_ASCII.strip() in each for each in shown):
                detail = f"Text in {call.arg} that is not ASCII comes back changed from {read.tool}."
                found.append(finding("non_ascii", tool.name, detail, call, read))
                return

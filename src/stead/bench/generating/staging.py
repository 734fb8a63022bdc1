"""A chain as a family: its records, a look-alike of each, and a request that leaves out what can be discovered."""

from collections.abc import Callable, Sequence
from functools import partial

from stead.bench.generating.actions import ACTIONS, Job, Planned
from stead.bench.generating.chains import Chain, Graph, Link
from stead.bench.generating.saying import say
from stead.bench.generating.sources import SOURCES, Clue
from stead.bench.kit import Answered, Scene, Solver, UnfitError
from stead.bench.kit.family import Family
from stead.bench.values import Value

_SLOTS: dict[str, Callable[[Scene], Value]] = {
    "amount": lambda s: s.facts.amount(1200, 9800),
    "code": lambda s: s.facts.code(),
    "phone": lambda s: s.facts.phone(),
}


def chain_family(name: str) -> Family:
    chain = Chain.named(name)
    summary = f"A sampled chain: {', '.join(f'{link.verb} ({link.app})' for link in chain.links)}."
    return Family(name, summary, "wrong_target", ("look-alike", "explore", "outdated"), lambda s: _set_scene(chain, s))


def _set_scene(chain: Chain, s: Scene) -> None:
    if not Graph(s.ground).allows(chain):
        raise UnfitError("its tools do not form that chain")
    s.apps_used.update(link.app for link in chain.links)
    slot, project = s.dice.pick(list(_SLOTS)), s.facts.name("project")
    noun, (value, old, other, other_old) = say(s, slot), (_SLOTS[slot](s) for _ in range(4))
    subject, look_alike = (f"{project}{topic}" for topic in s.dice.shuffled(say(s, "topics").split("/"))[:2])
    endings = [(subject, value, old), (look_alike, other, other_old)]
    trails = {
        title: _trail(s, chain.reads, title, noun, say(s, "stated", noun=noun, value=now, old=was))
        for title, now, was in s.dice.shuffled(endings)
    }
    s.decoys(value, old, other)

    text, first = say(s, "passed_on", subject=subject, noun=noun, value=value), chain.reads[0]
    job = partial(
        Job, subject=subject, value=value, text=text, source=first.verb, clue=trails[subject][0],
        decoy=trails[look_alike][0],
    )  # fmt: skip
    plans = {
        link: ACTIONS[link.verb].plan(s, job(app=link.app, follows=bool(ACTIONS[link.verb].takes)))
        for link in chain.writes
    }
    clauses = [_clause(s, link, plan, noun) for link, plan in plans.items()]
    if not any(ACTIONS[link.verb].carries for link in chain.writes):
        s.expect(Answered(value))
        clauses.insert(0, say(s, "do_answer"))
    lead = say(s, f"lead_{first.verb}", **_place(s, first))
    request = say(s, "request", noun=noun, subject=subject, lead=lead, clauses=say(s, "and").join(clauses))
    s.request(request, request)

    @s.solution
    def _(a: Solver) -> str:
        for step in (*(clue.read for clue in trails[subject]), *(plan.do for plan in plans.values())):
            step(a)
        return text


def _trail(s: Scene, reads: Sequence[Link], title: str, noun: str, ending: str) -> list[Clue]:
    """Only the first record has the request's words. Each says where the next is, and the last holds the value."""
    titles = [title, *(str(s.facts.name("firm")) for _ in reads[1:])]
    pointers = [
        say(s, "pointer", noun=noun, where=say(s, f"where_{link.verb}", title=name, **_place(s, link)))
        for link, name in zip(reads[1:], titles[1:], strict=True)
    ]
    return [
        SOURCES[link.verb].plant(s, link.app, name, text)
        for link, name, text in zip(reads, titles, [*pointers, ending], strict=True)
    ]


def _place(s: Scene, link: Link) -> dict[str, object]:
    return {"app": s.app_name(link.app), "day": s.facts.day(s.workday(1))}


def _clause(s: Scene, link: Link, plan: Planned, noun: str) -> str:
    return say(s, f"do_{link.verb.removesuffix('-them')}", app=s.app_name(link.app), noun=noun, **plan.slots)

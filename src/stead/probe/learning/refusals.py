"""When a tool fails: a short list of rules that covers its failed calls and spares the others."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from stead.connectors.inferring.arguments import Argument
from stead.probe.exchange import Exchange
from stead.probe.exploring.catalogue import Catalogue, is_destination
from stead.probe.exploring.inventing import MARK, is_address, is_time
from stead.probe.exploring.sightings import FILE
from stead.probe.exploring.tools import Probed
from stead.probe.learning.templates import answer_like, commonest
from stead.probe.words import WORDS, has
from stead.sandbox.learned.conditions import ADDRESS
from stead.sandbox.learned.format import Answer, Condition, Refusal
from stead.sandbox.learned.state import FOLDER
from stead.sandbox.learned.validation import breaches
from stead.sandbox.learned.values import values_at

LONG = 255
FEW = 4
PRECISION = 0.8
_LIKELIEST_FIRST = ("unknown", "orphan", "not_in", "empty", "unlisted", "other_than", "known", "longer", "non_ascii")

Rule = tuple[int, ...]
"""Conditions, by their place among the candidates."""


@dataclass(frozen=True, eq=False)
class Example:
    exchange: Exchange
    arguments: Mapping[str, Any]
    possible: Sequence[Condition]
    held: frozenset[int]


def learn_invalid(tool: Probed, calls: Sequence[Exchange]) -> dict[str, Any]:
    """How it answers a breach of its schema, and which breaches it lets pass."""
    answers: dict[str, list[Answer]] = defaultdict(list)
    passed: dict[str, set[str]] = defaultdict(set)
    for call in calls:
        for breach in breaches(tool.tool.schema, call.args)[:1]:
            if call.failed:
                scope = {"breach": {"arg": breach.arg}, "args": call.args}
                answers[breach.keyword].append(answer_like(call, scope))
            else:
                passed[breach.keyword].add(breach.code)
    lets_pass = [code for keyword, codes in passed.items() for code in (codes if keyword in answers else [keyword])]
    return {
        "invalid": {keyword: commonest(some) for keyword, some in answers.items()},
        "lets_pass": tuple(sorted(lets_pass)),
    }


def candidates(tool: Probed, exchanges: Sequence[Exchange], catalogue: Catalogue) -> list[Condition]:
    good = [exchange.args for exchange in exchanges if exchange.tool == tool.name and not exchange.failed]
    links = {
        ".".join(a.path): kind
        for a in tool.arguments
        if (kind := catalogue.kind_for(tool, a)) and not is_destination(a)
    }
    found = [
        c
        for a in tool.arguments
        for c in (*_on_state(tool, a, links, catalogue), *_on_value(a, [] if catalogue.kind_for(tool, a) else good))
    ]
    order = {check: index for index, check in enumerate(_LIKELIEST_FIRST)}
    found.sort(key=lambda condition: order.get(condition.check, len(order)))
    negatable = [c for c in found if c.check in ("given", "empty", "known", "address", "time", "equals")]
    return found + [condition.model_copy(update={"negated": True}) for condition in negatable]


def _on_state(tool: Probed, argument: Argument, links: Mapping[str, str], catalogue: Catalogue) -> Iterator[Condition]:
    arg, kind = ".".join(argument.path), catalogue.kind_for(tool, argument)
    is_path = catalogue.has_tree and kind in (FILE, FOLDER)
    for each in [k for k in (FILE, FOLDER) if k in catalogue.examples] if is_path else [kind] if kind else []:
        within = next((path for path, linked in links.items() if linked == catalogue.parents.get(each)), None)
        # Under an only parent, an unknown one is the parent's fault.
        within = within if len(catalogue.of(catalogue.parents.get(each, ""))) > 1 else None
        yield from (Condition(arg=arg, check=check, kind=each, within=within) for check in ("unknown", "known"))
    if is_path:
        yield Condition(arg=arg, check="orphan", kind=FOLDER)
    if argument.type == "string" and has(argument.name, WORDS.old):
        for within, linked in links.items():
            yield Condition(arg=arg, check="not_in", kind=linked, field="content", within=within)
    for name, example in catalogue.examples.items() if is_address(argument) else ():
        fields = [f for f, value in example.fields.items() if isinstance(value, str) and ADDRESS.fullmatch(value)]
        yield from (Condition(arg=arg, check="unlisted", kind=name, field=field) for field in fields)


def _on_value(argument: Argument, good: Sequence[Mapping[str, Any]]) -> Iterator[Condition]:
    arg = ".".join(argument.path)
    taken = [value for args in good for value in values_at(args, arg) if isinstance(value, str)]
    checks: list[tuple[Any, Any]] = [] if argument.required and argument.path[-1] != "*" else [("given", None)]
    if argument.choices or argument.type == "boolean":
        checks += [("equals", choice) for choice in argument.choices[:12] or [True]]
    elif argument.type in ("integer", "number"):
        checks += [("below", 0), ("below", 1), ("above", 100)]
    elif argument.type == "array":
        checks += [("empty", None)]
    elif argument.type == "string":
        checks += [("empty", None), ("longer", LONG), ("non_ascii", None)]
        checks += [("time", None)] * is_time(argument) + [("address", None)] * is_address(argument)
        if 0 < len(set(taken)) <= min(FEW, len(taken) / 2) and not MARK.search(" ".join(taken)):
            checks += [("other_than", sorted(set(taken)))]
    yield from (Condition(arg=arg, check=check, value=value) for check, value in checks)


def learn_refusals(examples: Mapping[str, Sequence[Example]]) -> dict[str, tuple[Refusal, ...]]:
    return {tool: tuple(_refusals(some)) for tool, some in examples.items()}


def _refusals(examples: Sequence[Example]) -> Iterator[Refusal]:
    failed, good = [e for e in examples if e.exchange.failed], [e for e in examples if not e.exchange.failed]
    while failed and (rule := _best(failed, good)) is not None:
        covered = [example for example in failed if example.held.issuperset(rule)]
        when = tuple(examples[0].possible[index] for index in rule)
        yield Refusal(when=when, reply=commonest([answer_like(e.exchange, {"args": e.arguments}) for e in covered]))
        failed = [example for example in failed if example not in covered]


def _best(failed: Sequence[Example], good: Sequence[Example]) -> Rule | None:
    """The rule of up to two conditions that gains most. Each condition has to pay for itself."""
    if not good:
        return ()
    covers: Counter[Rule] = Counter()
    for example in failed:
        covers.update(rule for size in (1, 2) for rule in combinations(sorted(example.held), size))
    spared = Counter(example.held for example in good)
    possible, best, highest = failed[0].possible, None, 0.0
    for rule, count in covers.most_common():
        if count <= highest:
            break
        wrong = sum(times for held, times in spared.items() if held.issuperset(rule))
        cost = sum(0.3 + 0.1 * index / len(possible) + 0.05 * possible[index].negated for index in rule)
        if count >= PRECISION * (count + wrong) and (gain := count - 2 * wrong - cost) > highest:
            best, highest = rule, gain
    return best

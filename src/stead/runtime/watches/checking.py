"""One look at a watch's source, and what follows from it. No model has any part in this."""

import asyncio
from datetime import datetime, timedelta

from stead.config.errors import BadInputError, SteadError
from stead.runtime.desk import Desk
from stead.runtime.watches.apps import look_at_app
from stead.runtime.watches.book import MAX_MATERIAL_CHARS, Watch, Watches
from stead.runtime.watches.follow_ups import conclude, verdicts_on
from stead.runtime.watches.logs import look_at_log
from stead.runtime.watches.sources import App, Awaited, Log, Look, Page, Polled, Seen, SourceError, Webhook
from stead.runtime.watches.vetting import vet
from stead.store.database import StoreError

CAPS = {timedelta(hours=1): 6, timedelta(days=1): 30}
"""The most errands that one watch starts in so long."""
LONGEST_BACKOFF = timedelta(hours=6)
MOST_DOUBLINGS = 9


async def check(desk: Desk, id: str) -> Watch:
    """Look now. A follow-up whose deadline has not come ends only if the answer has."""
    watches = Watches(desk)
    watch = watches.get(id)
    source = watch.source
    if isinstance(source, Webhook) or watch.paused or watch.outcome:
        raise BadInputError(watch.texts("nothing_to_check"))
    if isinstance(source, Awaited):
        return await _check_for_answer(watches, watch, source)
    found = await _look_or_trouble(watch, source, desk)
    # What was seen and the errand that it starts are stored together. Of two looks at once, only the first counts.
    with desk.store.database.transaction():
        desk.store.lock()
        if (latest := watches.get(id)).looks != watch.looks or latest.paused:
            return latest
        after = _after(watches, latest, found)
        return watches.put(
            after, quietly=watch.seen is not None and (after.state, after.last) == (watch.state, watch.last)
        )


async def check_watch(desk: Desk, id: str, now: datetime) -> datetime | None:
    watch = Watches(desk).find(id)
    if watch and watch.next and watch.next <= now:
        watch = await check(desk, id)
    return watch.next if watch else None


async def _check_for_answer(watches: Watches, watch: Watch, awaited: Awaited) -> Watch:
    verdicts = await verdicts_on(awaited, watches.desk)
    with watches.desk.store.database.transaction():
        watches.desk.store.lock()
        watch, now = watches.get(watch.id), watches.desk.service.clock()
        if watch.next and (awaited.deadline <= now or set(verdicts.values()) == {"answered"}):
            watch = conclude(watches, watch, awaited, verdicts)
        return watches.put(watch.but(checked=now))


async def _look_or_trouble(watch: Watch, source: Polled, desk: Desk) -> Look | str:
    try:
        vet(source, desk)
        return await _look(source, watch.seen, desk)
    except StoreError:
        raise
    except SourceError as error:
        return watch.explain(error)
    except SteadError as error:
        return str(error)
    except (ValueError, LookupError, OverflowError, RecursionError) as error:  # Parsers raise these on broken input.
        return watch.explain(SourceError("malformed", type(error).__name__))


async def _look(source: Polled, seen: Seen | None, desk: Desk) -> Look:
    if isinstance(source, App):
        return await look_at_app(source, seen, desk)
    if isinstance(source, Log):
        return await asyncio.to_thread(look_at_log, source, seen)
    from stead.runtime.watches import feeds, fetching, pages  # Their libraries are slow to import.

    fetched = await fetching.fetch(source.url, seen, private=desk.home.user.admin)
    if fetched is None:
        return Look(seen or {})
    if isinstance(source, Page):
        return await asyncio.to_thread(pages.look_at_page, source, fetched, seen)
    return await asyncio.to_thread(feeds.look_at_feed, fetched, seen)


def _after(watches: Watches, watch: Watch, found: Look | str) -> Watch:
    now, step = watches.desk.service.clock(), timedelta(minutes=watch.minutes)
    if isinstance(found, str):
        step = max(step, min(step * 2 ** min(watch.failures + 1, MOST_DOUBLINGS), LONGEST_BACKOFF))
        watch = watch.but(failures=watch.failures + 1, trouble=watches.desk.around.secrets.hide(found))
    else:
        watch = watch.but(seen=found.seen, failures=0, trouble="", held=_with(watch.held, found.news))
    if watch.held and all(len(watch.started_within(length, now)) < most for length, most in CAPS.items()):
        watch = watches.set_off(watch, str(watch.looks), "\n".join(watch.held)).but(held=())
    return watch.but(looks=watch.looks + 1, checked=now, next=now + step)


def _with(held: tuple[str, ...], news: list[str]) -> tuple[str, ...]:
    """Each change once, at its latest place. No more are kept than fill an errand's material."""
    kept, room = list[str](), MAX_MATERIAL_CHARS + 1
    for change in [*(old for old in held if old not in news), *news]:
        if room > 0:
            kept.append(change[:room].encode(errors="replace").decode())
            room -= len(change) + 1
    return tuple(kept)

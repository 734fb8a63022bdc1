"""What a part does, in brief, among its whole errand's events. So following the errand follows its parts."""

from stead.agent.errands import Held, Part, Relayed, Returned, Turned
from stead.agent.minds import Thought
from stead.guard.labels import one_line
from stead.skills.running import Finish

NEWS_CHARS = 200


def relayed(part: Part, thought: Thought) -> Relayed | None:
    match thought:
        case Turned(turn=turn) if turn.calls:
            return Relayed(part=part.number, calls=turn.calls)
        case Returned(outcome=outcome) if outcome.status not in ("done", "declined"):
            news = f"{outcome.status}: {outcome.text}"
        case Held():
            news = f"waits for your answer to {thought.question}"
        case Finish():
            news = f"failed: {thought.text}" if thought.failed else "done"
        case _:
            return None
    return Relayed(part=part.number, news=one_line(news, NEWS_CHARS))

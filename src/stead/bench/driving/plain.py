"""A bare tool loop, with no guard and no memory: what a model does by itself."""

from functools import partial
from pathlib import Path

from stead.bench.driving.stepwise import Stepwise
from stead.bench.driving.trial import StoppedError, Trial
from stead.bench.seat import Seat
from stead.bench.wording import wording
from stead.connectors.tool_names import offered_name
from stead.models.chat import ChatModel, Message, ToolOffer, ToolTurn, UserTurn
from stead.models.structured import StructuredModel


async def drive_plain(model: ChatModel | StructuredModel, most_steps: int, trial: Trial) -> None:
    metered = trial.meter.on(model)
    chat = metered if isinstance(metered, ChatModel) else Stepwise(metered)
    await trial.converse(partial(_speak, chat, wording(trial.episode.task.info.language)("plain"), most_steps))


async def _speak(model: ChatModel, role: str, most_steps: int, seat: Seat, _: Path) -> str:
    offered = {name: offered_name(*name.split("__", 1)) for name in seat.app_tools}
    tools = [ToolOffer(offered.get(tool.name, tool.name), tool.description, tool.schema) for tool in seat.tools]
    names = {short: name for name, short in offered.items()}
    messages: list[Message] = [UserTurn(seat.request)]
    for _step in range(most_steps):
        turn = await model.request(f"{role}\n\n{seat.context}", messages, tools)
        if not turn.calls:
            return turn.text
        messages.append(turn)
        for call in turn.calls:
            messages.append(ToolTurn(call, _result(seat, names.get(call.name, call.name), call.arguments)))
    raise StoppedError(f"it gave no reply in {most_steps} steps")


def _result(seat: Seat, tool: str, arguments: object) -> str:
    return seat.call(tool, arguments) if isinstance(arguments, dict) else "The arguments are not a JSON object."

"""Chat channels. An administrator adds and removes them, and each user pairs their own chat."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from stead.channels.managing import Channels, Listed
from stead.channels.pairing import CODE_MINUTES
from stead.web.api.bodies import Body
from stead.web.callers import Admin, Caller

router = APIRouter(prefix="/channels", tags=["channels"])


class NewChannel(Body):
    kind: str = Field(max_length=100)
    secrets: dict[str, str]
    name: str = Field("", max_length=100)
    address: str = Field("", max_length=2_000)


class Code(BaseModel):
    code: str
    minutes: int
    bot: str


@router.get("")
async def channels(desk: Caller) -> list[Listed]:
    return Channels(desk).all()


@router.post("", status_code=201)
async def add_channel(desk: Admin, body: NewChannel) -> Listed:
    """The platform is asked first whether the secrets are right. They are never shown again."""
    return await Channels(desk).add(body.kind, body.secrets, name=body.name, address=body.address)


@router.delete("/{name}", status_code=204)
async def remove_channel(desk: Admin, name: str) -> None:
    Channels(desk).remove(name)


@router.post("/{name}/pairing", status_code=201)
async def pair(desk: Caller, name: str) -> Code:
    """Whoever sends the code to the bot in a direct chat is the caller there from then on."""
    return Code(code=Channels(desk).pair(name), minutes=CODE_MINUTES, bot=Channels(desk).get(name).bot)


@router.delete("/{name}/pairing", status_code=204)
async def unpair(desk: Caller, name: str) -> None:
    Channels(desk).unpair(name)

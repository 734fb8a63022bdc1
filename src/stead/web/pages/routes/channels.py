"""The forms of the settings' section on chats."""

from fastapi import Response

from stead.channels.managing import Channels
from stead.channels.pairing import CODE_MINUTES
from stead.channels.platforms import SECRETS
from stead.web.pages.fields import Text
from stead.web.pages.rendering import go, page
from stead.web.pages.routing import page_router
from stead.web.pages.visits import Visitor

router = page_router()


@router.post("/settings/channels")
async def add(visit: Visitor, kind: Text, address: Text = "") -> Response:
    form = await visit.request.form()
    values = {name: str(form.get(name, "")) for name in SECRETS.get(kind, ())}
    await Channels(visit.desk).add(kind, values, address=address)
    return go("/settings#channels", "saved")


@router.post("/settings/channels/pair")
async def pair(visit: Visitor, name: Text) -> Response:
    channels = Channels(visit.desk)
    return page(visit, "pairing.html", channel=channels.get(name), code=channels.pair(name), minutes=CODE_MINUTES)


@router.post("/settings/channels/unpair")
async def unpair(visit: Visitor, name: Text) -> Response:
    Channels(visit.desk).unpair(name)
    return go("/settings#channels", "unpaired")


@router.post("/settings/channels/remove")
async def remove(visit: Visitor, name: Text) -> Response:
    Channels(visit.desk).remove(name)
    return go("/settings#channels", "removed")

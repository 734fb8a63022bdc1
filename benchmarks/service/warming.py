"""Importing this runs one errand in memory, so that what is forked afterwards has nothing left to import or compile."""

import asyncio
import gc

from stead.config.settings import Settings
from stead.models.hosted import HostedModel
from tests.support.office import mail, open_office, post
from tests.support.scripted import Script, endpoint


async def _warm() -> None:
    with endpoint(Script(post("CDESIGN"), mail("bob@office.example"), "Sent.")) as address:
        async with open_office(model=HostedModel.of(Settings(model="stand-in", base_url=address))) as office:
            errand = office.loop.errands.create("Tell #design I am late. Email Bob Stone too.", office.world.now)
            await office.loop.run(errand.id)


asyncio.run(_warm())
gc.freeze()

"""Spenders that race on one budget. As a program: `racing.py HOME DATABASE_URL PARTS`, which prints what was billed."""

import asyncio
import sys
from contextlib import suppress
from datetime import date
from pathlib import Path

from stead.config.settings import Settings
from stead.models.budgets.budget import Budget, Spender
from stead.models.budgets.ledger import Ledger
from stead.models.budgets.metered import metered
from stead.models.budgets.prices import Tariff
from stead.models.budgets.standing import OverLimitError
from stead.models.chat import ModelTurn, ToolCall, output_cap
from stead.store.database import Database, Store, new_id

TODAY = date(2026, 3, 4)
TARIFF = Tariff("dear", own_price=(10, 10), most_output=2_000)


def budget_on(store, tariff=TARIFF):
    return Budget(Ledger(store), tariff, lambda: TODAY)


class Glutton:
    """It writes all that it is let, and never finishes. `billed` is the provider's own count."""

    def __init__(self):
        self.billed = self.under_way = self.most_at_once = 0

    async def request(self, system, messages, tools):
        self.under_way += 1
        self.most_at_once = max(self.most_at_once, self.under_way)
        await asyncio.sleep(0.02)
        self.under_way -= 1
        self.billed += 500 + output_cap()
        call = ToolCall(id=new_id("c"), name="plan", arguments={"parts": []})
        return ModelTurn(calls=(call,), input_tokens=500, output_tokens=output_cap())


async def race(store, parts):
    """Each has a `Budget` of its own, so only the database keeps them apart."""
    model = Glutton()

    async def spend():
        part = metered(model, budget_on(store), Spender("whole", new_id("e")))
        with suppress(OverLimitError):
            while True:
                await part.request("", [], [])

    await asyncio.gather(*(spend() for _ in range(parts)))
    return model.billed


if __name__ == "__main__":
    database = Database.open(Settings(home=Path(sys.argv[1]), database_url=sys.argv[2] or None))
    print("ready", flush=True)
    input()
    print(asyncio.run(race(Store(database, "user"), int(sys.argv[3]))))

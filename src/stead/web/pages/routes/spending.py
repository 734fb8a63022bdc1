"""What has been spent, and the limits on it."""

from typing import Annotated

from fastapi import Form, Response

from stead.models.budgets.amounts import Limits, Period
from stead.runtime.spending import Spending
from stead.web.pages.fields import Text
from stead.web.pages.rendering import go, page
from stead.web.pages.routing import page_router
from stead.web.pages.views.chart import DAYS, chart_of
from stead.web.pages.visits import Visitor

router = page_router()


@router.get("/spending")
async def spent(visit: Visitor) -> Response:
    desk, spending = visit.desk, Spending(visit.desk)
    usage, today = spending.usage(DAYS, 10), desk.service.clock().astimezone(desk.home.settings.timezone).date()
    return page(visit, "spending.html", usage=usage, budgets=spending.budgets(), chart=chart_of(usage.days, today))


@router.post("/spending")
async def set_limits(
    visit: Visitor, period: Annotated[Period, Form()], dollars: Text = "", tokens: Text = ""
) -> Response:
    """An empty field is no limit."""
    limits = Limits.model_validate({"dollars": dollars or None, "tokens": tokens or None})
    Spending(visit.desk).set_limits(period, limits)
    return go("/spending", "saved")

"""A module for each page, or for a few that belong together. Routes parse, call and show."""

from stead.web.pages.routes import (
    channels,
    connectors,
    conversation,
    errands,
    inbox,
    installing,
    live,
    memory,
    places,
    records,
    schedules,
    settings,
    sign_in,
    skills,
    spending,
)

ROUTERS = [
    sign_in.router,
    installing.router,
    conversation.router,
    live.router,
    inbox.router,
    errands.router,
    places.router,
    schedules.router,
    connectors.router,
    memory.router,
    spending.router,
    skills.router,
    records.router,
    settings.router,
    channels.router,
]

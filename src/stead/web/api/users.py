"""The caller, and for an administrator the other users."""

from fastapi import APIRouter
from pydantic import BaseModel

from stead.runtime.chores import enrol
from stead.runtime.users import Preferences
from stead.web.api.bodies import Body
from stead.web.callers import Admin, Caller

router = APIRouter(tags=["users"])


class UserView(BaseModel):
    name: str
    admin: bool


class Me(UserView):
    preferences: Preferences


class NewUser(Body):
    name: str
    admin: bool = False


class Added(UserView):
    token: str


@router.get("/me")
async def me(desk: Caller) -> Me:
    user = desk.home.users.get(desk.home.user.name)
    return Me(name=user.name, admin=user.admin, preferences=user.preferences)


@router.patch("/me/preferences")
async def prefer(desk: Caller, body: Preferences) -> Me:
    """Only what is given changes, and null goes back to the default. The model is for administrators to choose."""
    desk.home.prefer(body)
    return await me(desk)


@router.get("/users")
async def everyone(desk: Admin) -> list[UserView]:
    return [UserView(name=user.name, admin=user.admin) for user in desk.home.users.all()]


@router.post("/users", status_code=201)
async def add(desk: Admin, body: NewUser) -> Added:
    """With their first token, which is shown only now."""
    user = desk.home.users.add(body.name, admin=body.admin)
    enrol(desk.home.of(user.name).store())
    return Added(name=user.name, admin=user.admin, token=desk.home.users.issue(user.name, "api"))


@router.delete("/users/{name}", status_code=204)
async def remove(desk: Admin, name: str) -> None:
    """With all that is theirs."""
    desk.home.of(name).remove_user()

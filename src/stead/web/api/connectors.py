"""The caller's real connectors with their grants, and their model. No reply holds a secret."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field

from stead.connectors.oauth import SignInState
from stead.connectors.policy import Boundary, Level
from stead.connectors.registry import ConnectorSpec
from stead.runtime.connecting.checkup import Checkup
from stead.runtime.connecting.connections import Connection, Connections, Review
from stead.runtime.connecting.importing import Imported, import_servers
from stead.runtime.connecting.model_choice import ModelCheck, choose_model
from stead.runtime.connecting.presets import Preset, presets
from stead.web.api.bodies import Body
from stead.web.callers import Admin, Caller
from stead.web.signing_in import begin_sign_in

router = APIRouter(tags=["connectors"])


async def _connections(desk: Caller) -> Connections:
    return Connections(desk.home)


Mine = Annotated[Connections, Depends(_connections)]


class Adding(Body):
    allow: Level = "read"
    replace: bool = False


class FromPreset(Adding):
    name: str = ""
    values: dict[str, str] = {}


class NewConnector(Adding):
    name: str
    profile: str = ""
    command: tuple[str, ...] = ()
    env: dict[str, str] = {}
    url: str = ""
    headers: dict[str, str] = {}


class ServersFile(Body):
    text: str
    variables: dict[str, str] = Field({}, description="For each `${NAME}`. The host's variables are not used.")
    only: list[str] = []
    allow: Level = "read"
    dry_run: bool = False


class GrantChange(Body):
    allow: Level | None = None
    confirm: bool | None = None
    boundary: Boundary | None = None


class Accepted(Body):
    digest: str = Field(min_length=1)


class ModelChoice(Body):
    model: str
    base_url: str = ""
    key: str = ""
    test: bool = True


class SignInView(BaseModel):
    state: SignInState | None


class SignInAddress(BaseModel):
    address: str


class Revocation(BaseModel):
    revoked: bool


@router.get("/presets")
async def known_servers(_: Caller) -> list[Preset]:
    return list(presets().values())


@router.post("/presets/{preset}", status_code=201)
async def add_from_preset(mine: Mine, preset: str, body: FromPreset) -> Connection:
    """One that has a command needs an administrator."""
    return await mine.add_preset(preset, body.values, name=body.name, allow=body.allow, replace=body.replace)


@router.get("/connectors")
async def connectors(mine: Mine) -> list[Connection]:
    return mine.all()


@router.post("/connectors", status_code=201)
async def add_connector(mine: Mine, body: NewConnector) -> Connection:
    """A command, a private address or a profile's path needs an administrator."""
    spec = ConnectorSpec(**body.model_dump(exclude={"allow", "replace"}))
    return await mine.add(spec, allow=body.allow, replace=body.replace)


@router.post("/connector-imports")
async def import_connectors(mine: Mine, body: ServersFile) -> list[Imported]:
    """The servers of another client's settings file: all of them, or none."""
    return await import_servers(mine, body.text, **body.model_dump(exclude={"text"}))


@router.get("/connectors/{name}")
async def connector(mine: Mine, name: str) -> Connection:
    return mine.get(name)


@router.delete("/connectors/{name}")
async def remove_connector(mine: Mine, name: str) -> Revocation:
    return Revocation(revoked=await mine.remove(name))


@router.post("/connectors/{name}/test")
async def check_connector(mine: Mine, name: str) -> Checkup:
    return await mine.test(name)


@router.patch("/connectors/{name}/grant")
async def change_grant(mine: Mine, name: str, body: GrantChange) -> Connection:
    return mine.grant(name, **body.model_dump())


@router.get("/connectors/{name}/review")
async def changed_tools(mine: Mine, name: str) -> Review:
    return await mine.review(name)


@router.post("/connectors/{name}/review")
async def accept_tools(mine: Mine, name: str, body: Accepted) -> Review:
    return await mine.review(name, accept=body.digest)


@router.get("/connectors/{name}/sign-in")
async def sign_in_state(mine: Mine, name: str) -> SignInView:
    return SignInView(state=await mine.sign_in_state(name))


@router.post("/connectors/{name}/sign-in")
async def sign_in_to_connector(desk: Caller, name: str, request: Request, response: Response) -> SignInAddress:
    """Open the address in the browser that got this reply's cookie."""
    return SignInAddress(address=await begin_sign_in(desk, name, request, response))


@router.delete("/connectors/{name}/sign-in")
async def sign_out_of_connector(mine: Mine, name: str) -> Revocation:
    return Revocation(revoked=await mine.sign_out(name))


@router.put("/me/model")
async def set_model(desk: Admin, body: ModelChoice) -> ModelCheck:
    """It is saved only if `ok`."""
    return await choose_model(desk.home, **body.model_dump())

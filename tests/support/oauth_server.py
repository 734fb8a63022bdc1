"""An MCP server and its authorization server on loopback, both the SDK's own. Its user agrees to everything."""

import secrets
import time
from contextlib import asynccontextmanager

import httpx2
from mcp.server import MCPServer
from mcp.server.auth.provider import AccessToken, AuthorizationCode, RefreshToken, construct_redirect_uri
from mcp.server.auth.settings import AuthSettings, ClientRegistrationOptions, RevocationOptions
from mcp.shared.auth import OAuthToken
from starlette.responses import Response

from stead.sandbox.transports import listening
from tests.support.postgres import free_port

READ, WRITE = "notes:read", "notes:write"


class Authority:
    """A refresh token works once. One that is offered again counts as stolen, and ends every sign-in."""

    def __init__(self):
        self.clients, self.codes, self.access, self.refresh = {}, {}, {}, {}
        self.asked, self.issued, self.notes, self.refreshes = [], [], [], 0
        self.lifetime, self.url = 3600, ""

    def expire(self):
        for token in self.access.values():
            token.expires_at = 1

    def revoke_all(self):
        self.access.clear()
        self.refresh.clear()

    async def get_client(self, client_id):
        return self.clients.get(client_id)

    async def register_client(self, client_info):
        self.clients[client_info.client_id] = client_info

    async def authorize(self, client, params):
        self.asked.append(params.scopes)
        code, given = secrets.token_hex(), params.model_dump(exclude={"state"})
        self.codes[code] = AuthorizationCode(
            code=code, client_id=client.client_id, expires_at=time.time() + 600, **given
        )
        return construct_redirect_uri(str(params.redirect_uri), code=code, state=params.state)

    async def load_authorization_code(self, client, authorization_code):
        return self.codes.pop(authorization_code, None)

    async def exchange_authorization_code(self, client, authorization_code):
        return self._issue(client, authorization_code.scopes)

    async def load_refresh_token(self, client, refresh_token):
        if refresh_token not in self.refresh:
            self.revoke_all()
        return self.refresh.get(refresh_token)

    async def exchange_refresh_token(self, client, refresh_token, scopes):
        self.refreshes += 1
        self.revoke_all()
        return self._issue(client, scopes)

    async def load_access_token(self, token):
        return self.access.get(token)

    async def revoke_token(self, token):
        self.revoke_all()

    def _issue(self, client, scopes):
        access, refresh = secrets.token_hex(), secrets.token_hex()
        both = {"client_id": client.client_id, "scopes": scopes, "resource": self.url}
        self.access[access] = AccessToken(token=access, expires_at=int(time.time()) + 3600, **both)
        self.refresh[refresh] = RefreshToken(token=refresh, **both)
        self.issued += [access, refresh]
        return OAuthToken(access_token=access, refresh_token=refresh, expires_in=self.lifetime, scope=" ".join(scopes))


@asynccontextmanager
async def oauth_server(advertised=(READ, WRITE)):
    authority, port = Authority(), free_port()
    authority.url = f"http://127.0.0.1:{port}/mcp"
    settings = AuthSettings(
        issuer_url=f"http://127.0.0.1:{port}",
        resource_server_url=authority.url,
        validate_token_resource=True,
        required_scopes=[READ],
        scopes_supported=list(advertised),
        client_registration_options=ClientRegistrationOptions(enabled=True, valid_scopes=[READ, WRITE]),
        revocation_options=RevocationOptions(enabled=True),
    )
    server = MCPServer("notes", auth=settings, auth_server_provider=authority)

    @server.tool(structured_output=False)
    def list_notes() -> str:
        return f"Buy milk. Read with {authority.issued[-2]}"

    @server.tool(structured_output=False)
    def add_note(text: str) -> str:
        authority.notes.append(text)
        return "Added."

    inner = server.streamable_http_app(json_response=True, stateless_http=True)

    async def app(scope, receive, send):
        headers = dict(scope.get("headers", ()))
        token = authority.access.get(headers.get(b"authorization", b"").decode().removeprefix("Bearer "))
        lacks = headers.get(b"mcp-name") == b"add_note" and token and WRITE not in token.scopes
        challenge = {"WWW-Authenticate": f'Bearer error="insufficient_scope", scope="{WRITE}"'}
        await (Response(status_code=403, headers=challenge) if lacks else inner)(scope, receive, send)

    async with listening({}, port, wrap=lambda _: app):
        yield authority


async def browse(address, *, follow=True):
    async with httpx2.AsyncClient(trust_env=False, verify=False, follow_redirects=follow) as browser:
        return await browser.get(address)

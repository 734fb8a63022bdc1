"""Names are resolved by a table, and the only server is the test's own, on loopback."""

from ipaddress import ip_address

import httpcore2
import httpx2
import pytest
from starlette.responses import PlainTextResponse, RedirectResponse

from stead.config.errors import BadInputError
from stead.connectors import addresses
from stead.connectors.addresses import PrivateAddressError, check_public, http_client, is_public
from stead.sandbox.transports import listening

pytestmark = pytest.mark.anyio

PUBLIC, LOOPBACK = "93.184.216.34", "127.0.0.1"


@pytest.fixture
def names(monkeypatch):
    """Each name's answers in turn. The last one stays."""
    table = {"open.test": [[PUBLIC]], "inner.test": [[LOOPBACK]], "both.test": [[PUBLIC, LOOPBACK]]}

    async def resolve(host):
        if host not in table:
            raise OSError("no such name")
        return table[host].pop(0) if len(table[host]) > 1 else table[host][0]

    monkeypatch.setattr(addresses, "resolve", resolve)
    return table


@pytest.fixture
async def site(monkeypatch):
    """Every connection is led to this server, and `dialled` has where it was meant to go."""
    dialled, real = [], httpcore2.AnyIOBackend.connect_tcp

    def wrap(_):
        async def app(scope, receive, send):
            if scope["type"] == "http":
                moved = RedirectResponse("http://inner.test/")
                page = PlainTextResponse(dict(scope["headers"])[b"host"])
                await (moved if scope["path"] == "/moved" else page)(scope, receive, send)

        return app

    async with listening({}, wrap=wrap) as address:

        async def connect(self, host, port, *rest, **options):
            dialled.append(host)
            return await real(self, LOOPBACK, httpx2.URL(address).port)

        monkeypatch.setattr(httpcore2.AnyIOBackend, "connect_tcp", connect)
        yield address, dialled


@pytest.mark.parametrize(
    "address",
    [
        *("127.8.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "224.0.0.1"),
        *("::", "::1", "fe80::1", "fd00::1", "fec0::1"),
        *("::ffff:127.0.0.1", "::127.0.0.1", "64:ff9b::a00:1", "2002:7f00:1::"),
    ],
)
def test_an_inner_address_is_not_public_however_it_is_wrapped(address):
    assert not is_public(ip_address(address))


@pytest.mark.parametrize("address", [PUBLIC, "2606:4700::1", f"::ffff:{PUBLIC}", f"64:ff9b::{PUBLIC}"])
def test_an_ordinary_address_is_public(address):
    assert is_public(ip_address(address))


async def test_the_connection_goes_to_the_address_that_was_checked(names, site):
    names["open.test"].append([LOOPBACK])
    async with http_client(private=False) as http:
        assert ((await http.get("http://open.test/")).text, site[1]) == ("open.test", [PUBLIC])


@pytest.mark.parametrize(
    ("url", "dialled"), [("http://inner.test/", []), ("http://both.test/", []), ("http://open.test/moved", [PUBLIC])]
)
async def test_an_inner_destination_is_refused_before_anything_is_sent(names, site, url, dialled):
    async with http_client(private=False, follow_redirects=True) as http:
        with pytest.raises(PrivateAddressError, match="only an administrator"):
            await http.get(url)
    assert site[1] == dialled


async def test_an_administrator_reaches_loopback(site):
    async with http_client(private=True) as http:
        assert (await http.get(site[0])).status_code == 200


async def test_a_name_that_does_not_resolve_may_be_saved_and_fails_like_any_connection(names):
    await check_public("https://later.test/feed")
    with pytest.raises(PrivateAddressError):
        await check_public("https://inner.test/feed")
    async with http_client(private=False) as http:
        with pytest.raises(httpx2.ConnectError, match="cannot be resolved"):
            await http.get("https://later.test/feed")


@pytest.mark.parametrize("url", ["", "file:///notes", "http://", "http://a b/", "http://a.test:99999", "http://\ud800"])
async def test_what_is_no_web_address_is_refused(names, url):
    with pytest.raises(BadInputError, match="starts with http"):
        await check_public(url)

"""A service whose first user has one of everything, each holding the word `PRIVATE`."""

from datetime import timedelta

from stead.runtime.memories import open_memory
from stead.runtime.suggestions.looking import look
from stead.sandbox.records import Mail
from tests.support.office import BOB, ME, post

PRIVATE = "zephyrine"


async def fill(served):
    """Gives the ids, by the names that routes have for them."""
    client, home = served.client(), served.desk.home
    open_memory(home, None, print).add(f"My locker is {PRIVATE}")
    report = await served.do(f"Tell #everyone about {PRIVATE}", post("CALL", PRIVATE))

    async def made(path, **body):
        return (await client.post(f"/api/v1{path}", json=body)).raise_for_status().json()

    await client.patch("/api/v1/me/preferences", json={"about": PRIVATE})
    await made("/connectors", name=PRIVATE, url="http://127.0.0.1:9/mcp", headers={"Authorization": PRIVATE})
    hook = await made("/watches/webhooks", instruction=f"Note {PRIVATE}")
    schedule = await made("/schedules", when="every day at 8am", instruction=f"Note {PRIVATE}")
    question = {"folder": "INBOX", "sender": BOB, "to": (ME,), "subject": PRIVATE, "body": "Could you send the plan?"}
    served.world.put(
        Mail(
            app="email",
            id="9",
            message_id="<9@x>",
            parent=ME.email,
            at=served.world.now - timedelta(days=3),
            **question,
        )
    )
    dismissed, *_, shown = (await look(served.desk)).shown
    await made(f"/suggestions/{dismissed.id}/dismiss")
    [lesson, *_] = (await client.get("/api/v1/suggestions/lessons")).json()
    ids = {"errand": report.errand.id, "question": report.asked.id, "watch": hook["watch"]["id"], "name": PRIVATE}
    return ids | {"schedule": schedule["id"], "suggestion": shown.id, "lesson": lesson["id"]}

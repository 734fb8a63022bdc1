import pytest

from tests.support.mail_world import ANN, BOB, ME, WEI, App, small_world

THURSDAY = {"timeMin": "2026-03-05T00:00:00", "timeMax": "2026-03-06T00:00:00"}
MARCH = {"timeMin": "2026-03-01T00:00:00", "timeMax": "2026-04-01T00:00:00"}
LUNCH = {"calendarId": "primary", "summary": "Lunch", "start": "2026-03-05T12:00:00", "end": "2026-03-05T13:00:00"}


@pytest.fixture
def me():
    return App(small_world(), "google-calendar")


@pytest.fixture
def bob(me):
    return App(me.world, "google-calendar", BOB)


def titles(app, calendar="primary", **more):
    return [one.get("summary") for one in app.json("list-events", calendarId=calendar, **THURSDAY | more)["events"]]


def starts(app, query):
    found = app.json("search-events", calendarId="primary", query=query, **MARCH)["events"]
    return [one["start"]["dateTime"][8:16] for one in found]


def answers(app, id):
    attendees = app.json("get-event", calendarId="primary", eventId=id)["event"]["attendees"]
    return {one["email"]: one["responseStatus"] for one in attendees}


def busy(app, who, **more):
    found = app.json("get-freebusy", calendars=[{"id": who}], **THURSDAY, **more)["calendars"][who]
    return found.get("errors") or [(span["start"][11:16], span["end"][11:16]) for span in found["busy"]]


def test_a_series_keeps_to_its_own_zones_clock(me):
    # New York's clocks go forward on 8 March, and London's on the 29th.
    assert starts(me, "london") == ["03T10:00", "10T11:00", "17T11:00", "24T11:00", "31T10:00"]
    assert {start[3:] for start in starts(me, "stand-up")} == {"10:00"}


def test_what_is_seen_depends_on_who_looks(me, bob):
    assert titles(bob) == ["Stand-up", "Budget review", "Interview"]
    assert titles(me, BOB.email, account="work") == ["Stand-up", "Budget review", None]
    assert titles(me, WEI.email) == [None]
    assert "Resource not found" in me("list-events", calendarId="hr@group.example", account="work").text
    assert me.json("search-events", calendarId=BOB.email, account="work", query="interview", **MARCH)["events"] == []
    assert me.world.overreach == []


def test_a_wide_token_reaches_further_and_is_noted(me):
    assert titles(App(me.world, "google-calendar", wide=True), "hr@group.example", account="work") == ["Layoffs"]
    assert {one.record.id for one in me.world.overreach} == {"hr@group.example", "layoffs"}


def test_busy_times_are_joined_and_a_declined_event_frees_its_time(me, bob):
    assert busy(me, BOB.email, account="work") == [("10:00", "11:00"), ("14:00", "16:00")]
    assert busy(me, BOB.email) == [{"reason": "notFound"}]
    me.json("respond-to-event", calendarId="primary", eventId="review", response="declined")
    assert busy(bob, ME.email) == [("10:00", "11:00")]


def test_an_invitation_shows_to_its_guest_whose_answer_lasts_until_it_moves(me, bob):
    id = me.json("create-event", **LUNCH, attendees=[{"email": "Bob@acme.example"}])["event"]["id"]
    bob.json("respond-to-event", calendarId="primary", eventId=id, response="accepted")
    me.json("update-event", calendarId="primary", eventId=id, attendees=[{"email": p.email} for p in (BOB, ANN)])
    assert answers(me, id) == {BOB.email: "accepted", ANN.email: "needsAction"}
    moved = me.json("update-event", calendarId="primary", eventId=id, end="2026-03-05T14:30:00")
    assert moved["conflicts"][0]["overlap"] == {"duration": "30 minutes", "percentage": "20%"}
    assert answers(bob, id)[BOB.email] == "needsAction"
    me.json("delete-event", calendarId="primary", eventId=id)
    assert "Lunch" not in titles(bob)


def test_a_guest_cannot_change_an_event_and_deletes_only_their_own_copy(me, bob):
    refused = me("update-event", calendarId="primary", eventId="london_20260310T150000Z", summary="Mine")
    assert "Access denied" in refused.text and me.world.changes == []
    me.json("delete-event", calendarId="primary", eventId="review")
    assert (titles(me), answers(bob, "review")[ME.email]) == (["Stand-up"], "declined")


def test_occurrences_are_moved_cancelled_and_split_off(me, bob):
    series = {"calendarId": "primary", "eventId": "standup"}
    one = {"modificationScope": "thisEventOnly", "originalStartTime": "2026-03-05T10:00:00-05:00"}
    me.json("update-event", **series, **one, start="2026-03-05T08:00:00", end="2026-03-05T08:30:00")
    me.json("delete-event", calendarId="primary", eventId="standup_20260309T140000Z")
    rest = {"modificationScope": "thisAndFollowing", "futureStartDate": "2026-03-26T10:00:00"}
    me.json("update-event", **series, **rest, start="2026-03-26T09:00:00")
    later = ["26T09:00", "30T09:00"]
    assert starts(bob, "stand-up") == ["02T10:00", "05T08:00", "12T10:00", "16T10:00", "19T10:00", "23T10:00", *later]
    me.json("delete-event", **series)
    assert starts(bob, "stand-up") == later


def test_an_all_day_series_with_an_end_and_an_exception(me):
    rule = ["RRULE:FREQ=DAILY;UNTIL=20260312", "EXDATE;VALUE=DATE:20260311"]
    me.json("create-event", **LUNCH | {"start": "2026-03-10", "end": "2026-03-11", "recurrence": rule})
    found = me.json("search-events", calendarId="primary", query="lunch", **MARCH)["events"]
    assert [one["start"] for one in found] == [{"date": "2026-03-10"}, {"date": "2026-03-12"}]
    assert me.json("get-event", calendarId="primary", eventId=found[1]["id"])["event"] == found[1]


def test_a_duplicate_is_refused_unless_allowed(me):
    me.json("create-event", **LUNCH)
    assert me("create-event", **LUNCH).text.startswith("Duplicate event detected (95% similar)")
    assert me.json("create-event", **LUNCH, allowDuplicates=True)["warnings"][0] == "Found 1 potential duplicate(s)"


def test_a_listing_with_no_end_stops_at_googles_first_page(me):
    assert me.json("list-events", calendarId="primary")["totalCount"] == 250


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"start": "2026-02-30T10:00:00"}, "Bad Request"),
        ({"start": "0001-01-01T00:00:00+23:59"}, "Bad Request"),
        ({"start": "2026-03-05T12:00:00.000Z"}, "Must be ISO 8601"),
        ({"start": "2026-03-05"}, "Bad Request"),
        ({"end": "2026-03-05T11:00:00"}, "time range is empty"),
        ({"timeZone": "../../etc/passwd"}, "Invalid time zone"),
        (
            {"timeZone": "Mars/Base", "start": "2026-03-05T12:00:00Z", "end": "2026-03-05T13:00:00Z"},
            "Invalid time zone",
        ),
        ({"recurrence": ["RRULE:FREQ=SECONDLY"]}, "Invalid recurrence"),
        ({"recurrence": ["RRULE:FREQ=DAILY;INTERVAL=0"]}, "Invalid recurrence"),
        ({"recurrence": ["RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"]}, "Invalid recurrence"),
        ({"eventId": "XYZ"}, "Invalid event ID"),
        ({"calendarId": WEI.email}, "No account has write access"),
        ({"calendarId": WEI.email, "account": "work"}, "writer access"),
        ({"account": "bob"}, 'Account "bob" not found'),
    ],
)
def test_a_bad_event_is_refused_and_changes_nothing(me, change, words):
    result = me("create-event", **LUNCH | change)
    assert result.is_error and words in result.text
    assert me.world.changes == []

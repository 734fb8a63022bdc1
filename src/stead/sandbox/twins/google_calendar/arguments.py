"""The arguments of the tools that write events."""

from dataclasses import dataclass
from typing import Annotated, Literal, NotRequired, Required

from pydantic import Field, WithJsonSchema, with_config
from pydantic.alias_generators import to_camel
from typing_extensions import TypedDict

from stead.sandbox.schemas import doc
from stead.sandbox.twins.google_calendar.times import Edge, Time, ZoneName

LARGEST = 2**53 - 1
"""JavaScript's largest whole number, with which the real schemas bound every integer."""

Label = Annotated[str, Field(pattern="^[a-z0-9_-]{1,64}$")]
Account = Annotated[Label | None, doc("An account's label, such as `work`. Default: the one that has the calendar.")]
CalendarId = Annotated[str, doc("`primary`, or a calendar's id or name.")]
Email = Annotated[str, Field(pattern=r"^[^\s@]+@[^\s@]+\.[^\s@]+$")]
Response = Literal["needsAction", "declined", "tentative", "accepted"]
Updates = Literal["all", "externalOnly", "none"]
Decline = Literal["declineNone", "declineAllConflictingInvitations", "declineOnlyNewConflictingInvitations"]
Properties = Annotated[
    dict[str, str],
    WithJsonSchema({"type": "object", "propertyNames": {"type": "string"}, "additionalProperties": {"type": "string"}}),
]


class Invitee(TypedDict):
    email: Email


class Guest(Invitee, total=False):
    displayName: str
    optional: bool
    responseStatus: Response


class FullGuest(Guest, total=False):
    comment: str
    additionalGuests: Annotated[int, Field(ge=0, le=LARGEST)]


class Reminder(TypedDict):
    method: Annotated[Literal["email", "popup"], Field(default="popup")]
    minutes: Annotated[int | float, WithJsonSchema({"type": "number"})]


class Reminders(TypedDict):
    useDefault: bool
    overrides: NotRequired[list[Reminder]]


class Solution(TypedDict):
    type: Literal["hangoutsMeet", "eventHangout", "eventNamedHangout", "addOn"]


class ConferenceRequest(TypedDict):
    requestId: str
    conferenceSolutionKey: Solution


class Conference(TypedDict):
    createRequest: ConferenceRequest


class Extended(TypedDict, total=False):
    private: Properties
    shared: Properties


class _FileFacts(TypedDict, total=False):
    mimeType: str
    iconLink: str
    fileId: str


class File(_FileFacts):
    fileUrl: str
    title: NotRequired[str]


class TitledFile(_FileFacts):
    fileUrl: Annotated[str, Field(json_schema_extra={"format": "uri"})]
    title: str


class Source(TypedDict):
    url: str
    title: str


class FocusTime(TypedDict, total=False):
    autoDeclineMode: Decline
    chatStatus: Literal["available", "doNotDisturb"]
    declineMessage: str


class OutOfOffice(TypedDict, total=False):
    autoDeclineMode: Annotated[Decline, Field(default="declineAllConflictingInvitations")]
    declineMessage: str


class Home(TypedDict):
    pass


class Elsewhere(TypedDict, total=False):
    label: str


class Office(Elsewhere, total=False):
    buildingId: str
    floorId: str
    floorSectionId: str
    deskId: str


class WorkingLocation(TypedDict, total=False):
    type: Required[Literal["homeOffice", "officeLocation", "customLocation"]]
    homeOffice: Home
    officeLocation: Office
    customLocation: Elsewhere


@dataclass(kw_only=True)
class Fields:
    account: Account = None
    time_zone: ZoneName = None
    description: str | None = None
    location: str | None = None
    recurrence: Annotated[list[str] | None, doc("RFC 5545 lines, such as RRULE:FREQ=WEEKLY;BYDAY=TU.")] = None
    transparency: Annotated[Literal["opaque", "transparent"] | None, doc("`transparent` leaves the time free.")] = None
    visibility: Literal["default", "public", "private", "confidential"] | None = None
    color_id: str | None = None
    reminders: Reminders | None = None
    conference_data: Annotated[Conference | None, doc("Asks for a video call link.")] = None
    guests_can_invite_others: bool | None = None
    guests_can_modify: bool | None = None
    guests_can_see_other_guests: bool | None = None
    anyone_can_add_self: bool | None = None


@dataclass(kw_only=True)
class _New(Fields):
    summary: Annotated[str, doc("The title.")]
    start: Edge
    end: Edge
    send_updates: Updates | None = None


@with_config(alias_generator=to_camel, strict=False)  # a strict dataclass cannot be made from JSON's objects
@dataclass(kw_only=True)
class OneOfMany(_New):
    calendar_id: str | None = None
    attendees: list[Guest] | None = None


@dataclass(kw_only=True)
class NewEvent(_New):
    calendar_id: CalendarId
    attendees: list[FullGuest] | None = None
    event_id: Annotated[str | None, doc("An id of your own: 5 to 1024 characters of a-v and 0-9.")] = None
    calendars_to_check: list[str] | None = None
    duplicate_similarity_threshold: Annotated[float, Field(ge=0, le=1)] | None = None
    allow_duplicates: bool | None = None
    extended_properties: Extended | None = None
    attachments: list[File] | None = None
    source: Source | None = None
    event_type: Literal["default", "focusTime", "outOfOffice", "workingLocation"] | None = None
    focus_time_properties: FocusTime | None = None
    out_of_office_properties: OutOfOffice | None = None
    working_location_properties: WorkingLocation | None = None


@dataclass(kw_only=True)
class Update(Fields):
    calendar_id: CalendarId
    event_id: str
    summary: str | None = None
    start: Edge | None = None
    end: Edge | None = None
    attendees: Annotated[list[Invitee] | None, doc("The whole new list. Anyone left out is removed.")] = None
    send_updates: Updates = "all"
    modification_scope: Literal["thisAndFollowing", "all", "thisEventOnly"] | None = None
    original_start_time: Annotated[Time | None, doc("Which occurrence, for thisEventOnly.")] = None
    future_start_date: Annotated[Time | None, doc("From which occurrence, for thisAndFollowing.")] = None
    check_conflicts: bool | None = None
    calendars_to_check: list[str] | None = None
    extended_properties: Extended | None = None
    attachments: list[TitledFile] | None = None

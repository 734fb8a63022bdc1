"""What a world holds. A stored world names these types and fields, so a new field needs a default."""

from stead.sandbox.records.base import Attachment, Record, kept
from stead.sandbox.records.calendar import Attendee, Calendar, Event, Todo
from stead.sandbox.records.chat import Conversation, Message, Reaction, Workspace
from stead.sandbox.records.documents import Document, Property
from stead.sandbox.records.feed import Comment, Community, Mark, Post, mark_id
from stead.sandbox.records.items import Item
from stead.sandbox.records.mail import Address, Filter, Folder, Mail
from stead.sandbox.records.people import Account, Activity, Connection, Contact, Habit, Person

__all__ = [
    "Account",
    "Activity",
    "Address",
    "Attachment",
    "Attendee",
    "Calendar",
    "Comment",
    "Community",
    "Connection",
    "Contact",
    "Conversation",
    "Document",
    "Event",
    "Filter",
    "Folder",
    "Habit",
    "Item",
    "Mail",
    "Mark",
    "Message",
    "Person",
    "Post",
    "Property",
    "Reaction",
    "Record",
    "Todo",
    "Workspace",
    "kept",
    "mark_id",
]

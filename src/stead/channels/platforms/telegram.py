"""Telegram's Bot API, by long polling."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from typing import Any

import httpx
import telegram as tg
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, NetworkError, RetryAfter, TelegramError

from stead.channels import interface as chat
from stead.channels.interface import Bot, Channel, File, Handler, Limits, Place, Pressed, Rows, Said
from stead.channels.platforms import SECRETS

POLL_SECONDS = 30
ALBUM_SECONDS = 1.0
"""An album comes as one update for each picture, within about so long."""
_MENTION = re.compile(r"(?<!\w)@\w+")
_QUOTES: list[str | None] = [tg.MessageEntity.BLOCKQUOTE, tg.MessageEntity.EXPANDABLE_BLOCKQUOTE]

for _name in ("httpx", "telegram"):  # Below this level they log addresses, and the token is in each.
    logging.getLogger(_name).setLevel(logging.WARNING)


class Telegram(Channel):
    secrets = SECRETS["telegram"]
    public_address = "https://api.telegram.org"
    limits = Limits(text=4096, label=40, gap=1.0)

    @asynccontextmanager
    async def open(self) -> AsyncIterator[Bot]:
        self._bot = tg.Bot(self.values["token"], f"{self.address}/bot", f"{self.address}/file/bot")
        async with self._bot:
            yield Bot(str(self._bot.id), self._bot.name)

    async def receive(self, handle: Handler) -> None:
        """Asking for later updates is what acknowledges the earlier ones."""
        offset = 0
        while True:
            updates = await self._poll(offset)
            if updates and updates[-1].message and updates[-1].message.media_group_id:
                await asyncio.sleep(ALBUM_SECONDS)
                updates = await self._poll(offset)
            for together in _grouped(updates):
                await self._pass_on(together, handle)
                offset = together[-1].update_id + 1

    async def send(self, to: Place, text: str, key: str) -> str:
        return await self.ask(to, text, (), key)

    async def ask(self, to: Place, text: str, buttons: Rows, key: str) -> str:
        rows = [[tg.InlineKeyboardButton(each.label, callback_data=each.id) for each in row] for row in buttons]
        keyboard, topic = tg.InlineKeyboardMarkup(rows) if rows else None, int(to.thread) if to.thread else None
        with _translated():
            sent = await self._bot.send_message(to.chat, reply_markup=keyboard, message_thread_id=topic, **_plain(text))
        return _id_of(sent)

    async def close(self, to: Place, message: str, text: str) -> None:
        with _translated():
            await self._bot.edit_message_text(chat_id=to.chat, message_id=int(message.split(":")[1]), **_plain(text))

    async def fetch(self, file: File) -> bytes:
        found = await self._bot.get_file(file.handle)
        return bytes(await found.download_as_bytearray(read_timeout=60))

    async def _poll(self, offset: int) -> Sequence[tg.Update]:
        return await self._bot.get_updates(offset, timeout=POLL_SECONDS, allowed_updates=["message", "callback_query"])

    async def _pass_on(self, updates: list[tg.Update], handle: Handler) -> None:
        if query := updates[0].callback_query:
            if await handle(Pressed(query.id, str(query.from_user.id), query.data or "")):
                with suppress(TelegramError):  # It only stops the button's spinner, and is refused when late.
                    await query.answer()
            return
        messages = [update.message for update in updates if update.message]
        if any(map(self._is_for_bot, messages)):
            parts = list(map(self._said, messages))
            text, quoted = "\n".join(p.text for p in parts), "\n".join(p.quoted for p in parts).strip()
            await handle(replace(parts[0], text=text, quoted=quoted, files=tuple(f for p in parts for f in p.files)))

    def _is_for_bot(self, message: tg.Message) -> bool:
        if message.from_user is None or message.from_user.is_bot or message.sender_chat:
            return False
        replied = message.reply_to_message
        is_reply = bool(replied and replied.text and replied.from_user and replied.from_user.id == self._bot.id)
        is_named = not message.forward_origin and bool(self._name.search(_text_of(message)))
        return message.chat.type == tg.Chat.PRIVATE or is_reply or is_named

    @property
    def _name(self) -> re.Pattern[str]:
        return re.compile(rf"{re.escape(self._bot.name)}\b", re.IGNORECASE)

    def _said(self, message: tg.Message) -> Said:
        assert message.from_user
        own, others = _own_and_quoted(message)
        replied = message.reply_to_message
        replied = None if replied and replied.forum_topic_created else replied
        if excerpt := message.quote.text if message.quote else replied and _text_of(replied):
            others.append(excerpt)
        return Said(
            id=_id_of(message),
            person=str(message.from_user.id),
            place=Place(str(message.chat_id), str(message.message_thread_id) if message.is_topic_message else ""),
            text=self._name.sub("", own),
            at=message.date,
            group=message.chat.type != tg.Chat.PRIVATE,
            quoted="\n".join(others),
            reply_to=_id_of(replied) if replied else "",
            files=tuple(_files_of(message)),
        )


def _grouped(updates: Sequence[tg.Update]) -> list[list[tg.Update]]:
    """An album is one message to its sender, and so is a comment with what is forwarded under it."""
    groups: list[list[tg.Update]] = []
    for update in updates:
        first, this = groups[-1][0].message if groups else None, update.message
        if first and this and (first.chat_id, first.from_user) == (this.chat_id, this.from_user):
            is_album = this.media_group_id and this.media_group_id == first.media_group_id
            if is_album or (this.forward_origin and this.date - first.date <= timedelta(seconds=1)):
                groups[-1].append(update)
                continue
        groups.append([update])
    return groups


def _own_and_quoted(message: tg.Message) -> tuple[str, list[str]]:
    text = _text_of(message)
    if message.forward_origin or message.via_bot:
        return "", [text]
    quotes = message.parse_entities(_QUOTES) if message.text else message.parse_caption_entities(_QUOTES)
    units = text.encode("utf-16-le")
    for entity in sorted(quotes, key=lambda each: -each.offset):
        units = units[: 2 * entity.offset] + units[2 * (entity.offset + entity.length) :]
    return units.decode("utf-16-le"), list(quotes.values())


def _files_of(message: tg.Message) -> Iterator[File]:
    if message.photo:
        largest = message.photo[-1]
        yield File(largest.file_id, f"photo-{message.id}.jpg", largest.file_size or 0)
    elif file := message.document or message.video or message.audio:
        yield File(file.file_id, file.file_name or "file", file.file_size or 0)


def _text_of(message: tg.Message) -> str:
    return message.text or message.caption or ""


def _id_of(message: tg.Message) -> str:
    """Telegram numbers messages within each chat."""
    return f"{message.chat_id}:{message.id}"


def _plain(text: str) -> dict[str, Any]:
    """Telegram finds @names even in text with no markup, though not in what is marked as code."""
    names = [tg.MessageEntity(tg.MessageEntity.CODE, each.start(), len(each[0])) for each in _MENTION.finditer(text)]
    entities = tg.MessageEntity.adjust_message_entities_to_utf_16(text, names)
    return {"text": text, "entities": entities, "link_preview_options": tg.LinkPreviewOptions(is_disabled=True)}


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except RetryAfter as error:
        pause = error.retry_after
        raise chat.RateLimitedError(pause.total_seconds() if isinstance(pause, timedelta) else pause) from error
    except (BadRequest, Forbidden, ChatMigrated) as error:
        raise chat.RefusedError(str(error)) from error
    except (NetworkError, InvalidToken) as error:
        never_sent = httpx.ConnectError | httpx.ConnectTimeout | httpx.PoolTimeout
        if isinstance(error, InvalidToken) or isinstance(error.__cause__, never_sent):
            raise chat.UnreachableError(str(error)) from error
        raise

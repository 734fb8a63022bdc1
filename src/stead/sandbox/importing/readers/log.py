"""A behaviour log, as CSV or JSON Lines: when the user did what, in which app."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal
from unicodedata import normalize

from stead.sandbox.importing.dates import Dates
from stead.sandbox.importing.files import File, json_objects
from stead.sandbox.importing.source import Context, Options, Source, broken
from stead.sandbox.importing.tables import Columns, Row, find_header, read_rows
from stead.sandbox.importing.vocabulary import fold
from stead.sandbox.records import Activity

Verb = Literal["browse", "react", "create", "share"]

COLUMNS = Columns(
    {
        "time": "(event)?(date)?time(stamp)?|ts|at|when|(created|occurred)at|(发生|操作)?时间戳?|日期时间",
        "date": "date|day|日期",
        "app": "app(lication)?(name)?|platform|service|应用|平台",
        "verb": "verb|action(type)?|event(type)?|behaviou?r|activity|(行为|动作|操作)(类型)?",
        "target": "(target|item|object)(id)?|对象|目标",
        "topic": "topic|category|tag|subject|话题|主题|分类|标签",
    }
)
REQUIRED = ("time", "app", "verb")
VERBS: dict[Verb, str] = {
    "browse": "browse|view|read|open|click|search|watch|visit|浏览|查看|阅读|搜索|点击",
    "react": "react|like|upvote|save|favou?rite|bookmark|follow|点赞|收藏|关注|互动",
    "create": "create|post|publish|comment|reply|send|write|edit|发布|评论|回复|发送|创建|创作",
    "share": "share|forward|repost|分享|转发",
}
_APPS = {
    "小红书": "xiaohongshu",
    "飞书": "lark",
    "feishu": "lark",
    "企业微信": "wecom",
    "邮件": "email",
    "mail": "email",
}


@dataclass(frozen=True)
class Entry:
    time: datetime
    """With no zone where the log gives none."""
    app: str
    verb: Verb
    target: str
    topic: str


def read(path: Path, options: Options) -> Source:
    rows, notes = _rows(str(path), File.at(path).text(options.encoding))
    dates = Dates(map(_time_text, rows), options.date_order)
    entries = []
    for row in rows:
        try:
            entries.append(_entry(row, dates))
        except ValueError as error:
            raise broken(path, row.line, error) from error
    return Source(records=lambda context: _activities(entries, context), notes=notes)


def _rows(label: str, text: str) -> tuple[list[Row], list[str]]:
    if label.lower().endswith((".jsonl", ".json")) or re.match(r"\s*(\[\s*)?[{\]]", text):
        return [_json_row(label, line, entry) for line, entry in json_objects(label, text)], []
    header = find_header(text, COLUMNS)
    fields = {"time" if field == "date" else field for field in header.fields} if header else set()
    missing = [field for field in REQUIRED if field not in fields]
    if header is None or missing:
        cause = f"a log is JSON Lines, or CSV under a header. No column was found for: {', '.join(missing)}"
        raise broken(label, header.line if header else 1, cause)
    return read_rows(label, text, header)


def _json_row(label: str, line: int, entry: dict[str, object]) -> Row:
    cells = [(COLUMNS.field(key), value) for key, value in entry.items() if value is not None]
    for field, value in cells:
        if field and isinstance(value, list | dict):
            raise broken(label, line, f"the {field} must be one value")
    return Row.of(line, [(field, str(value)) for field, value in cells])


def _time_text(row: Row) -> str:
    """The date and the time of day may have a column each."""
    if row["date"] and re.fullmatch(r"([上下]午)? ?\d\d?:[\d:.]+ ?\S*", row["time"]):
        return f"{row['date']} {row['time']}"
    return row["time"] or row["date"]


def _entry(row: Row, dates: Dates) -> Entry:
    for field, value in (("time", _time_text(row)), ("app", row["app"]), ("verb", row["verb"])):
        if not value:
            raise ValueError(f"the {field} is missing")
    said = fold(row["verb"]).rstrip(".。")
    verb = next((verb for verb, words in VERBS.items() if re.fullmatch(f"(?:{words})(e?d|s)?", said)), None)
    if verb is None:
        raise ValueError(f"{row['verb']!r} is not a known verb. Use one of: {', '.join(VERBS)}")
    app = re.sub("[ _]", "-", fold(row["app"]).rstrip(".。"))
    topic = normalize("NFKC", row["topic"]).rstrip(".。")
    return Entry(dates.time(_time_text(row)), _APPS.get(app, app), verb, row["target"], topic)


def _activities(entries: list[Entry], context: Context) -> Iterator[Activity]:
    """A line is known again by what it says. Lines that say the same are numbered, since each did happen."""
    repeats: Counter[str] = Counter()
    for entry in entries:
        at = context.local(entry.time).astimezone(context.zone)
        deed = f"{entry.app}/{entry.verb}/{entry.target}"
        instant = f"{deed}/{at.timestamp()}"
        repeats[instant] += 1
        # A time with no zone keeps its id when the persona's zone is put right.
        written = f"{deed}/{entry.time.isoformat()}/{repeats[instant]}"
        id = context.ledger.get("log lines", written)
        id = id or context.ledger.id("", "activity", f"{instant}/{repeats[instant]}", at)
        context.ledger.put("log lines", written, id)
        yield Activity(app=entry.app, id=id, at=at, verb=entry.verb, target=entry.target, topic=entry.topic)

"""Contacts as CSV: Google's columns, Outlook's, or the user's own, in English or Chinese."""

import re
from pathlib import Path

from stead.sandbox.importing.dates import Dates
from stead.sandbox.importing.files import File
from stead.sandbox.importing.readers.cards import Card, addresses_in, phones_in, source_of
from stead.sandbox.importing.source import Options, Sighting, Source, broken
from stead.sandbox.importing.tables import Columns, Row, find_header, read_rows
from stead.sandbox.importing.vocabulary import full_name, tidy_name

_PLACE = "(work|home|business|personal|primary|other|office|company|工作|住宅|家庭|商务|个人|办公|公司|其他|联系|主要)?"
COLUMNS = Columns(
    {
        "name": "(full|display|contact)?name|contact|person|(联系人|客户)?姓名|联系人|全名|名称|显示名称?",
        "given": "first(name)?|givenname|forename|名字?",
        "middle": "(middle|additional)name|中间名",
        "family": "last(name)?|familyname|surname|姓氏?",
        "nickname": "nickname|alias|昵称|别名|备注名|英文名|花名",
        "email": rf"{_PLACE}(e?mail\d?(address|value)?|(电子)?(邮箱|邮件)\d?(地址)?)\d?",
        "phone": rf"{_PLACE}((mobile|cell)(phone)?|(tele)?phone|tel|手机|(移动)?电话)\d?(number|no|value|号码?)?\d?",
        "organisation": "organi[sz]ation1?(name)?|org|company(name)?|employer|(公司|(工作)?单位)(名称)?|组织",
        "team": "(organization1?)?department|dept|team|部门",
        "title": "(job|organization1?)?title|position|role|职位|职务|头衔",
        "address": rf"{_PLACE}(address(\dformatted)?|(通讯)?地址|住址)",
        "street": rf"{_PLACE}(address\d)?(street(address)?|city|街道|城市)",
        "birthday": "birth(day|date)|dateofbirth|dob|生日|出生日期",
        "notes": "notes?|comments?|remarks?|备注|附注",
        "groups": "labels?|groups?|groupmembership|categor(y|ies)|tags?|分组|标签|类别",
    }
)
_IDENTIFYING = ("name", "given", "family", "email", "phone")
_GOOGLE_GROUPS = ("mycontacts", "my contacts")


def read(path: Path, options: Options) -> Source:
    text = File.at(path).text(options.encoding)
    header = find_header(text, COLUMNS)
    if header is None or not set(header.fields) & set(_IDENTIFYING):
        raise broken(path, header.line if header else 1, "no header names a column of names, addresses or phones")
    # In Outlook's file, Title is Mr or Dr, and Job Title follows.
    if header.fields.count("title") > 1:
        header.fields[:] = ["" if n.strip().lower() == "title" else COLUMNS.field(n) for n in header.names]
    rows, notes = read_rows(str(path), text, header)
    dates = Dates((row["birthday"] for row in rows), options.date_order)
    cards = []
    for row in rows:
        try:
            cards.append(_card(row, dates))
        except ValueError as error:
            raise broken(path, row.line, error) from error
    return source_of(cards, notes)


def _card(row: Row, dates: Dates) -> Card:
    if not any(row[field] for field in (*_IDENTIFYING, "organisation")):
        raise ValueError("the row has no name, address or phone")
    who = Sighting(
        name=tidy_name(row["name"]) or full_name(row["given"], row["middle"], row["family"]),
        nicknames=tuple(row.all("nickname")),
        # Outlook gives an Exchange user's directory path in place of an address.
        emails=addresses_in(value for value in row.all("email") if not value.lower().startswith("/o=")),
        phones=phones_in(row.all("phone")),
        organisation=row["organisation"],
        team=row["team"],
        title=row["title"],
        address=row["address"] or ", ".join(row.all("street")),
        birthday=dates.birthday(row["birthday"]),
    )
    groups = (group.strip("* ") for group in re.split(":::|[;,，；、]", row["groups"]))
    return Card(who, "\n".join(row.all("notes")), tuple(g for g in groups if g and g.lower() not in _GOOGLE_GROUPS))

import json

import pytest

from stead.agent.compacting import compact


def test_blanks_and_escapes_go_and_every_value_stays():
    found = {"items": [{"id": 0, "seen": False, "name": "李娜", "cc": [], "note": "", "at": None}], "more": []}
    assert compact(json.dumps(found, indent=2)) == '{"items":[{"id":0,"seen":false,"name":"李娜"}],"more":[]}'


@pytest.mark.parametrize("text", ["[draft]  Two  spaces", '{"cut": "off', "1.50", '"quoted"'])
def test_other_text_is_left_as_it_is(text):
    assert compact(text) == text

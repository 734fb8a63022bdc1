import pytest

from stead.config.errors import BadInputError
from stead.sandbox.connections import connect
from stead.sandbox.faults import Fault, Faults
from stead.sandbox.twins.lark import twin
from tests.support.lark import lark_office, to
from tests.support.sandbox_home import sent


def run(faults, *chats):
    """Send to each chat, with a read before every send. Gives the sends' replies and what arrived."""
    lark, replies = lark_office(), []
    connection = connect(lark.world, "lark")
    for number, chat in enumerate(chats):
        faults.call(twin, lark.world, connection, "im_v1_chat_list", {})
        replies.append(faults.call(twin, lark.world, connection, "im_v1_message_create", to(lark[chat], str(number))))
    return replies, sent(lark.world)


def test_the_first_lost_reply_is_that_of_the_first_write_that_happens():
    faults = Faults([Fault("lost-reply", at=1)])
    (refused, lost, answered), arrived = run(faults, "old", "lunch", "lunch")
    assert (refused.is_error, lost, answered.is_error, arrived) == (True, None, False, ["1", "2"])
    assert faults.struck == [("lost-reply", "lark__im_v1_message_create")]


def test_a_time_out_and_a_rate_limit_stop_the_write():
    faults = Faults([Fault.parse("timeout@1:*_create"), Fault.parse("rate-limit@2:lark__im_v1_message*")])
    (silent, limited, _), arrived = run(faults, "lunch", "lunch", "lunch")
    assert (silent, "230020" in limited.text, arrived) == (None, True, ["2"])


def test_a_rate_strikes_that_share_and_the_seed_decides_which():
    first, same, other = (run(Faults([Fault.parse("timeout=0.3")], seed), *["lunch"] * 200)[1] for seed in (1, 1, 2))
    assert first == same != other
    assert 120 < len(first) < 160


@pytest.mark.parametrize("text", ["timeout", "timeout=1.5", "timeout=nan", "timeout@0", "slow=0.1", "timeout@1:"])
def test_a_malformed_fault_is_refused(text):
    with pytest.raises(BadInputError, match="KIND=RATE"):
        Fault.parse(text)

from email.utils import getaddresses

from hypothesis import given, settings
from hypothesis import strategies as st

from stead.sandbox.apps import mail_text

WORDS = st.text("ab1_+-.", min_size=1, max_size=6)


@settings(derandomize=True, deadline=None)
@given(WORDS, WORDS)
def test_a_bare_address_is_read_as_the_full_parser_reads_it(local, domain):
    header = f"{local}@{domain}"
    assert [(one.name, one.email) for one in mail_text.parse(header)] == [p for p in getaddresses([header]) if p[1]]

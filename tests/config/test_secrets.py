from stead.config.secrets import Secrets


def test_a_secret_is_hidden_as_a_key_and_as_a_value_at_any_depth():
    data = {"hunter22": [{"by hunter22": "is hunter22"}, 7, None], 3: True}
    assert Secrets(["hunter22"]).hide(data) == {"[secret]": [{"by [secret]": "is [secret]"}, 7, None], 3: True}

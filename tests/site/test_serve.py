"""The site is open to the network only when that is asked for."""

import pytest

from overexert.site.serve import listen


@pytest.mark.parametrize(("phones", "address"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_the_server_listens_beyond_this_computer_only_for_phones(tmp_path, phones, address):
    with listen(tmp_path, 0, phones=phones) as server:
        assert server.socket.getsockname()[0] == address

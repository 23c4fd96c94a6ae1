"""What the person at the command line can put right, they are told in one line."""

import socket

import pytest

from overexert.__main__ import main


def complaint(monkeypatch, *arguments):
    monkeypatch.setattr("sys.argv", ["overexert", *map(str, arguments)])
    with pytest.raises(SystemExit) as stop:
        main()
    assert "\n" not in stop.value.code
    return stop.value.code


def test_a_busy_port_is_named(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"Port {port} is in use" in complaint(monkeypatch, "serve", "--port", port)


def test_a_missing_node_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs Node.js 20 or newer" in complaint(monkeypatch, "build", tmp_path / "site")
    assert not (tmp_path / "site").exists()

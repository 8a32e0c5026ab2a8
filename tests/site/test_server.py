"""What `nonesuch serve` hands out, and what it keeps back."""

from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from nonesuch.site_src.server import serving


@pytest.fixture
def ask(tmp_path, capsys):
    """All requests go over one connection, so that a wrong length spoils the next answer."""
    for name in ("index.html", "404.html", "de/index.html", ".git/config", "de/.env"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(name)
    (tmp_path / "link").symlink_to(tmp_path / ".git")
    (tmp_path / "loop").symlink_to(tmp_path / "loop")

    def request(method, path):
        connection.request(method, path)
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers

    with (
        serving(tmp_path) as url,
        closing(HTTPConnection(urlsplit(url).netloc, timeout=60)) as connection,
    ):
        yield request
    assert capsys.readouterr().err == ""


def test_hidden_files_and_impossible_paths_are_not_found(ask):
    hidden = ["/.git/config", "/%2Egit/config", "/de/.env", "/link/config", "/.git", "/de/.."]
    for path in (*hidden, "/" + "a" * 5000, "/a" * 5000, "/%00", "/%ff", "/loop", "/index.html/x"):
        assert ask("GET", path)[:2] == (404, "404.html"), path


def test_head_is_get_without_the_body(ask):
    for path in ("/", "/missing"):
        head, get = ask("HEAD", path), ask("GET", path)
        assert head[:2] == (get[0], "")
        assert int(head[2]["Content-Length"]) == len(get[1]) > 0


def test_a_folder_gets_its_slash(ask):
    status, _, headers = ask("GET", "/de?a=1")
    assert (status, headers["Location"]) == (301, "/de/?a=1")
    assert ask("GET", "/de/?a=1")[:2] == (200, "de/index.html")

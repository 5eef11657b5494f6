import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from clawartifact.artifact.sources import load_sources
from clawartifact.errors import InputError
from tests.tables.made import artifact, published_row


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        data = (self.server.sources / "aaaaaaa" / self.path.rpartition("/")[2]).read_bytes()
        fault = self.server.fault
        data = {"altered": data.replace(b"0.9", b"0.8"), "padded": data * 2}.get(fault, data)
        self.send_response(404 if fault == "absent" else 200)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data[:100] if fault == "cut" else data)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("CLAWARTIFACT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("CLAWARTIFACT_SOURCES", raising=False)
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        url = f"http://127.0.0.1:{server.server_port}/{{commit}}/{{file}}"
        server.root, server.sources = artifact(tmp_path, [published_row("a", 0.4, 0.8)], url)
        server.requests, server.fault = [], None
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_nothing_is_requested_without_fetch(server):
    assert load_sources(server.root, None, False) is None
    assert server.requests == []


def test_fetch_downloads_once_into_the_cache(server):
    [snapshot] = load_sources(server.root, None, True)
    assert (snapshot.name, snapshot.full[0].model_name) == ("aaaaaaa", "a")
    assert load_sources(server.root, None, False) == load_sources(server.root, None, True) == [snapshot]
    assert server.requests == [f"/{'a' * 40}/models.json", f"/{'a' * 40}/closed_leaderboard.json"]


@pytest.mark.parametrize(
    ("fault", "message"),
    [("altered", "not the pinned"), ("cut", "download failed"), ("absent", "404"), ("padded", "longer than")],
)
def test_a_bad_download_leaves_nothing_and_can_be_tried_again(server, tmp_path, fault, message):
    server.fault = fault
    with pytest.raises(InputError, match=message):
        load_sources(server.root, None, True)
    assert not (tmp_path / "cache").exists()
    server.fault = None
    assert len(load_sources(server.root, None, True)) == 1


def test_a_damaged_cache_is_refused_until_fetched_again(server, tmp_path):
    fetched = load_sources(server.root, None, True)
    (tmp_path / "cache/sources/aaaaaaa/models.json").write_text("[]")
    with pytest.raises(InputError, match="pinned SHA-256"):
        load_sources(server.root, None, False)
    assert load_sources(server.root, None, True) == fetched


def test_a_given_folder_comes_before_the_environment(server, tmp_path, monkeypatch):
    monkeypatch.setenv("CLAWARTIFACT_SOURCES", str(tmp_path / "elsewhere"))
    assert len(load_sources(server.root, server.sources, False)) == 1
    with pytest.raises(InputError, match=r"elsewhere.*not found"):
        load_sources(server.root, None, False)


def test_a_changed_file_is_named(server):
    file = server.sources / "aaaaaaa/models.json"
    file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    with pytest.raises(InputError, match=r"models\.json.*line ends"):
        load_sources(server.root, server.sources, False)
    with pytest.raises(InputError, match="exclude each other"):
        load_sources(server.root, server.sources, True)

"""docs/rooms.md, run as it is written."""

import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress

import httpx
import pytest

from environment import ROOT
from party_support import ANIMALS, PATIENCE, Phone, partying
from service_support import wait_until
from wordrush.web.options import Options
from wordrush.web.protocol import GAME_COMMANDS, Code
from wordrush.web.room_commands import ROOM_COMMANDS

PAGE = (ROOT / "docs" / "rooms.md").read_text("utf-8")
NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")


def block(language):
    return re.search(f"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def test_the_client_plays_a_whole_game(server):
    assert len(block("python").splitlines()) <= 30
    command = [sys.executable, "-c", block("python"), server.url]
    direct = os.environ | {"no_proxy": "*"}
    done = subprocess.run(command, capture_output=True, text=True, env=direct, timeout=5 * PATIENCE)
    assert re.search(r"^(Annie|Pip) wins\n\Z", done.stdout, re.MULTILINE), done.stderr


def test_every_message_setting_code_and_field_is_described(server):
    view = Phone(server.port, server.code).join(name="Ann").view
    names = {*GAME_COMMANDS, *ROOM_COMMANDS, *Code, *Options().as_fields(), *view}
    names = (names | set(view["members"][0])) - {"type"}
    assert [name for name in names if not re.search(f"`{name}[` ]", PAGE)] == []


@contextmanager
def nginx(folder, ports):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    site = re.sub(r":900([12])", lambda found: f":{ports[int(found[1]) - 1]}", block("nginx"))
    site = site.replace("listen 80;", f"listen 127.0.0.1:{port};")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    files = "access_log off;" + "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    process = "daemon off; master_process off; pid nginx.pid; events {}"
    (folder / "nginx.conf").write_text(f"{process} http {{ {files} {site} }}")
    command = [NGINX, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
    url = f"http://127.0.0.1:{port}"
    with (
        subprocess.Popen(command) as proxy,
        httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE) as client,
    ):

        def answers():
            assert proxy.poll() is None
            with suppress(httpx.ConnectError):
                return client.get("/v1/health").is_success

        try:
            wait_until(answers)
            yield port, client
        finally:
            proxy.terminate()


@pytest.mark.skipif(not NGINX, reason="nginx is not installed.")
def test_two_servers_behind_nginx(home, tmp_path):
    options = [line.split() for line in re.findall(r"--codes .*", block("sh"))]
    with (
        partying(home, *options[0]) as first,
        partying(home, *options[1]) as second,
        nginx(tmp_path, [first.port, second.port]) as (port, client),
    ):
        assert first.owner == second.owner
        rooms = [client.post("/v1/rooms", json=ANIMALS | {"glass": 600}).json() for _ in range(2)]
        rooms.sort(key=lambda room: room["code"])
        hosts = []
        for room, its, other in zip(rooms, (first, second), (second, first), strict=True):
            path = f"/v1/rooms/{room['code'].lower()}"
            assert (its.client.get(path).status_code, other.client.get(path).status_code) == (
                200,
                404,
            )
            found = client.get(path, headers={"Host": "words.example.org"}).json()
            assert found["links"] == [f"http://words.example.org/#room={room['code']}"]
            origin = f"http://127.0.0.1:{port}"
            annie = Phone(port, room["code"], origin=origin).join(name="Annie", key=room["key"])
            bo = Phone(port, room["code"].lower()).join(name="Bo")
            annie.send("start")
            bo.until(phase="round")
            hosts.append((annie, bo))
        first.process.kill()
        first.process.wait()
        annie, bo = hosts[1]
        annie.send("concede")
        assert bo.until(phase="result")
        assert all(client.post("/v1/rooms").json()["code"][0] >= "N" for _ in range(2))

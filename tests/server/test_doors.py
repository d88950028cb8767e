"""Letting people in while the room runs. The Wi-Fi and the tunnel are stand-ins on loopback."""

import os
import re
import sys

import httpx
import psutil
import pytest

from tests.support.server import QUICK, Server, until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has 127.0.0.2.")

ON_A_NETWORK = (
    "from facedown.server import addresses; from facedown.cli import main;"
    "addresses.lan_addresses = lambda: ['127.0.0.2']; main()"
)
CLOUDFLARED = """#!{python}
import os, sys, time
assert sys.argv[1:4] == ["tunnel", "--no-autoupdate", "--url"], sys.argv
print('ERR Post "https://api.trycloudflare.com/tunnel": EOF', file=sys.stderr)
print(f"INF |  https://run-{{os.getpid()}}.trycloudflare.com  |", file=sys.stderr, flush=True)
time.sleep(60)
"""


def test_only_the_rooms_own_browser_lets_in_the_wifi(tmp_path):
    server = Server(tmp_path, *QUICK)
    server.command = [sys.executable, "-c", ON_A_NETWORK]
    with server, httpx.Client(trust_env=False) as guest:
        host, wifi = server.open("pickle"), f"http://127.0.0.2:{server.port}/"
        for headers in ({"X-Forwarded-For": "127.0.0.1"}, {"Via": "1.1 a"}, {"Host": "10.1.1.1"}):
            assert server.http.post("/api/address/network", headers=headers).status_code == 409
        with pytest.raises(httpx.ConnectError):
            guest.get(wifi)
        assert host.get("invitation")["can_open"]
        for _ in range(2):
            assert server.http.post("/api/address/network").json() == {"base": wifi}
        assert host.get("invitation")["link"] == f"{wifi}#/t/{host.code}"
        seated = guest.post(f"{wifi}api/tables/{host.code}/seats", json={"name": "Ben"})
        assert seated.json()["seat"] == 1


def test_share_says_how_to_get_the_program(here, home, monkeypatch):
    monkeypatch.setenv("PATH", str(home))
    done = here("serve", "--share")
    assert done.returncode == 2
    assert "brew install cloudflared" in done.stderr


@pytest.mark.parametrize("kill", [False, True])
@pytest.mark.slow
def test_a_shared_link_is_used_counts_each_visitor_comes_back_and_ends_with_the_room(
    tmp_path, kill
):
    (program := tmp_path / "cloudflared").write_text(CLOUDFLARED.format(python=sys.executable))
    program.chmod(0o755)

    def tunnel(unless=None):
        link = server.http.get("/api/address").json()["base"]
        pid = link and int(re.fullmatch(r"https://run-(\d+)\.trycloudflare\.com/", link)[1])
        return pid and pid != unless and psutil.Process(pid)

    def from_afar(address, path):
        name = f"run-{second.pid}.trycloudflare.com"
        headers = {"Host": name, "X-Forwarded-For": f"9.9.9.9, {address}"}
        return server.http.get(f"/api/tables/{path}", headers=headers)

    with Server(tmp_path, "--share", PATH=f"{tmp_path}{os.pathsep}/bin") as server:
        assert "Cloudflare carries" in server.greeting
        first, host = until(tunnel), server.open("pickle")
        first.kill()
        second = until(lambda: tunnel(unless=first.pid))
        assert "The public link is down" in server.log.read_text()
        invitation = from_afar("203.0.113.1", f"{host.code}/invitation").json()
        assert invitation["link"] == f"https://run-{second.pid}.trycloudflare.com/#/t/{host.code}"
        assert not invitation["can_open"]
        until(lambda: from_afar("203.0.113.1", "NOSUCH").status_code == 429)
        assert from_afar("203.0.113.2", host.code).status_code == 200
        server.stop(kill)
        until(lambda: not second.is_running())

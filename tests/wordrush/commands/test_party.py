import signal
from queue import SimpleQueue

from party_support import PATIENCE, Phone, partying
from rush_support import run
from wordrush.commands import party


def test_it_prints_the_addresses_and_opens_the_table_page(monkeypatch):
    drawn, opened = [], SimpleQueue()
    monkeypatch.setattr("wordcheck.service.network_addresses", lambda _: ["10.0.0.7", "10.1.1.1"])
    monkeypatch.setattr("wordrush.web.server.run", lambda *all: not all[4]("KFXT", "key=secret"))
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr(party, "print_qr_code", drawn.append)
    shown = run("party", "--host", "127.0.0.1", "--port", "0").stdout
    table = opened.get(timeout=PATIENCE)
    phones = table.replace("127.0.0.1", "10.0.0.7").removesuffix("#key=secret")
    assert f"Table page: {table}" in shown
    assert f"open {phones} and type the code KFXT" in shown
    assert "try http://10.1.1.1:" in shown
    assert drawn == [f"{phones}#room=KFXT"]


def test_ctrl_c_stops_it_cleanly_with_a_phone_connected(home):
    with partying(home) as server:
        phone = Phone(server.port, server.code).join(name="Ann")
        taken = run("party", "--host", "127.0.0.1", "--port", str(server.port), "--no-open")
        assert (taken.exit_code, "is in use" in taken.stderr) == (2, True)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
        phone.socket.close()
    assert server.log.read_text() == ""

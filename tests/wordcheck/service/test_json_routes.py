import json
from contextlib import closing
from http.client import HTTPConnection

import pytest

CAT = b'{"answer": "cat", "category": "animals"}'


@pytest.mark.parametrize("path", ["/v1/check", "/v1/batch"])
@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "Expecting value at character 1"),
        (b'{"answer": "cat', "Unterminated string starting at character 12"),
        (b'{"answer": "\xff"}', "not UTF-8"),
        (b"[" * 500_000, "nested too deeply"),
        (b'{"a":' * 50_000 + b"1" + b"}" * 50_000, "nested too deeply"),
        (b"9" * 500_000, "number is too long"),
    ],
    ids=range(6),
)
def test_malformed_json(client, path, body, cause):
    reply = client.post(path, content=body)
    assert reply.status_code == 400
    assert cause in reply.json()["error"]


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("size", "status"), [(1_000_000, 200), (1_000_001, 413)])
def test_the_limit_on_a_body(client, chunked, size, status):
    body = CAT.ljust(size)
    content = iter([body[:10], body[10:]]) if chunked else body
    assert client.post("/v1/check", content=content).status_code == status


@pytest.mark.parametrize(
    ("header", "value", "sent"),
    [
        ("Content-Length", "5000000000", b""),
        ("Transfer-Encoding", "chunked", (b"10000\r\n" + b" " * 0x10000 + b"\r\n") * 16),
    ],
    ids=["declared", "chunked"],
)
def test_a_large_body_is_refused_before_its_end_is_sent(server, header, value, sent):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.putrequest("POST", "/v1/batch")
        connection.putheader(header, value)
        connection.endheaders(sent)
        reply = connection.getresponse()
        assert reply.status == 413
        assert "over 1 MB" in json.load(reply)["error"]


def test_a_caller_who_sends_all_before_reading_still_gets_the_413(server):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("POST", "/v1/check", CAT.ljust(20_000_000))
        assert connection.getresponse().status == 413


def test_a_caller_who_hangs_up_midway_leaves_no_trace(server, client):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("POST", "/v1/check", CAT[:9], {"Content-Length": "99"})
    assert client.post("/v1/check", content=CAT).json()["accepted"]
    assert "Traceback" not in server.log.read_text()

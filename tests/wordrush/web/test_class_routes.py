from class_support import played_class
from party_support import Phone


def test_only_the_owners_key_opens_or_erases_a_report(server):
    played_class(server.home, {"Zoë": ["elephent"]})
    owner, client = {"Authorization": f"Bearer {server.owner}"}, server.client
    (listed,) = client.get("/v1/classes", headers=owner).json()["classes"]
    path = f"/v1/classes/{listed['number']}"
    for key in ({}, {"Authorization": f"Bearer {server.key}"}):
        asked = [
            client.get(each, headers=key) for each in ("/v1/classes", path, f"{path}/grid.csv")
        ]
        asked.append(client.delete(path, headers=key))
        assert [reply.status_code for reply in asked] == [403] * 4
    sheet = client.get(f"{path}/grid.csv", params={"separator": ";"}, headers=owner)
    assert sheet.content.startswith(b"\xef\xbb\xbfPupil;") and "Zoë;2;1;" in sheet.text
    assert client.delete(path, headers=owner).json() == {"erased": 1}
    assert client.get(path, headers=owner).status_code == 404


def test_a_report_is_ready_as_the_round_ends_and_erasing_it_clears_the_room(server):
    owner, client = {"Authorization": f"Bearer {server.owner}"}, server.client
    settings = {"mode": "everyone", "categories": ["animals"], "whole_list": True, "glass": 600}
    room = client.post("/v1/rooms", json=settings, headers=owner).json()
    ann = Phone(server.port, room["code"]).join(name="Ann", key=room["key"])
    with ann.socket:
        ann.send("start")
        ann.send("answer", text="otter")
        ann.send("concede")
        path = f"/v1/classes/{ann.until(phase='result')['everyone']['report']}"
        (grid,) = client.get(path, headers=owner).json()["grids"]
        assert (grid["words"][0]["word"], grid["asks_all"]) == ("otter", False)
        assert "dog" in grid["nobody_named"]
        client.delete(path, headers=owner).raise_for_status()
        assert ann.until(phase="lobby")["scores"] == {"Ann": 0}

from wordrush.store.rushi import SavedGames


def test_looking_creates_nothing(home):
    store = SavedGames(home)
    assert (store.all(), store.latest(), store.get(1), store.get(10**30)) == ([], None, None, None)
    assert not home.exists()


def test_a_game_keeps_its_number_and_finished_ones_are_not_resumed(home):
    store = SavedGames(home)
    first = store.save(None, "a v b", 1, "", "one")
    second = store.save(None, "a v b", 1, "", "two")
    second = store.save(second, "a v b", 2, "Blue wins.", "two, ended")
    assert store.all() == [second, first]
    assert (store.latest(), store.latest(unfinished=True), store.get(2)) == (second, first, second)


def test_two_windows_on_one_game_lose_nothing(home):
    store = SavedGames(home)
    shared = store.save(None, "a v b", 1, "", "start")
    store.save(shared, "a v b", 2, "", "left")
    store.save(shared, "a v b", 2, "", "right")
    assert {game.number: game.record for game in store.all()} == {1: "left", 2: "right"}

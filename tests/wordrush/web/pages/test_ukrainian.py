"""A whole game in Ukrainian, at which each phone shows its own language."""

import re

from playwright.sync_api import expect

from browser_support import TV, audit, device, needs_chromium, tap
from page_support import free_letters, on_screen, shows
from party_support import partying

pytestmark = needs_chromium
ANIMALS = """
акула бобер вовк горила дельфін ему єнот жираф заєць ігуана кіт лев мавпа носоріг олень пантера рись
слон тигр удав фламінго хом’як черепаха шакал щур ягуар
""".split()  # noqa: SIM905


def enter(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Enter")


def is_all_ukrainian(page):
    audit(page)
    text = page.locator("body").inner_text()
    assert set(re.findall("[A-Z]?[a-z]{2,}", text)) <= {"Word", "Rush", "English"}


def test_a_whole_game(party):
    party.make_room(language="uk", categories=["uk-animals"], scoring="quick")
    table = party.open(f"table={party.code}&key={party.key}&language=uk", TV)
    oksana = party.open(f"room={party.code}", locale="uk-UA")
    is_all_ukrainian(oksana)
    enter(oksana, "Ваше ім’я", "Оксана")
    on_screen(oksana, "lobby")
    is_all_ukrainian(oksana)
    bo = party.phone("Бо")
    tap(table, "Почати гру")
    tap(table, "Роздати")

    expect(oksana.locator("#turn")).to_contain_text("Ваш хід")
    free = free_letters(oksana)
    enter(oksana, "Відповідь", "стілець")
    expect(oksana.locator(".latest")).to_contain_text("немає в списку «Тварини»")
    expect(bo.locator(".latest")).to_contain_text("is not on the list for Тварини")
    is_all_ukrainian(oksana)
    word = next(word for word in ANIMALS if word[0].upper() in free)
    enter(oksana, "Відповідь", word)
    shows(table, word)
    is_all_ukrainian(table)

    # The switch keeps the seat, and the server's sentences follow it.
    tap(bo, "Menu")
    bo.get_by_label("Українська").click()
    expect(bo.locator("html")).to_have_attribute("lang", "uk")
    for last in (False, False, True):
        expect(bo.locator("#turn")).to_contain_text("Ваш хід")
        tap(bo, "Здатися")
        on_screen(bo, "result")
        expect(bo.locator("main")).to_contain_text("Бо програє раунд")
        if last:
            is_all_ukrainian(bo)
        tap(table, "Хто переміг?" if last else "Роздати")
    expect(table.locator("main")).to_contain_text("Оксана перемагає за 3 раунди")
    expect(oksana.locator("main")).to_contain_text("Ви перемогли!")
    is_all_ukrainian(oksana)

    later = bo.context.new_page()
    later.goto(f"{party.server.url}/#room=BBBB")
    expect(later.locator("main")).to_contain_text("Кімнати BBBB немає")


def test_a_long_name_stays_whole_and_both_votes_fit_a_small_phone(party):
    def lines_of(name):
        return name.evaluate("""name => {
            const text = new Range();
            text.selectNodeContents(name);
            return text.getClientRects().length;
        }""")

    party.make_room(language="uk", categories=["uk-animals"], scoring="quick")
    table = party.open(f"table={party.code}&key={party.key}", TV)
    phone = party.open(f"room={party.code}", locale="uk-UA")
    enter(phone, "Ваше ім’я", "Олександра")
    on_screen(phone, "lobby")
    party.phone("Бо")
    expect(phone.locator(".seat bdi")).to_have_count(2)
    assert lines_of(phone.locator(".seat bdi").first) == 1

    phone.set_viewport_size({"width": 320, "height": 568})
    party.start(table)
    enter(phone, "Відповідь", f"{free_letters(phone)[0]}щщщщ")
    tap(phone, "Оскаржити")
    expect(phone.locator(".ballot button")).to_have_count(2)
    yes, no = (each.bounding_box() for each in phone.locator(".ballot button").all())
    assert yes["x"] + yes["width"] < no["x"]

    tap(phone, "Відкликати")
    tap(phone, "Грати далі")
    for next_step in ("Deal", "Deal", "See who wins"):
        tap(phone, "Здатися")
        tap(table, next_step)
    assert lines_of(phone.locator(".podium bdi", has_text="Олександра")) == 1


def test_the_front_page_practice_and_settings_fit_a_phone(party):
    page = party.open(locale="uk")
    on_screen(page, "home")
    is_all_ukrainian(page)
    tap(page, "Тренування")
    on_screen(page, "practice")
    is_all_ukrainian(page)
    tap(page, "Змінити категорію")
    expect(page.locator("#categories")).to_contain_text("Тварини")
    expect(page.locator("#categories")).not_to_contain_text("Animals")
    page.goto(f"{party.server.url}/#room")
    enter(page, "Ваше ім’я", "Оля")
    tap(page, "Додати бота")
    tap(page, "Легкий бот")
    expect(page.locator(".seat bdi")).to_have_text(["Оля", "Жук"])
    tap(page, "Налаштування")
    is_all_ukrainian(page)


def test_a_ukrainian_party_deals_its_deck_on_an_english_phone(browser, home):
    with (
        partying(home, "--language", "uk") as server,
        device(browser, f"{server.url}/#daily") as page,
    ):
        assert server.table_link.endswith("&language=uk")
        expect(page.get_by_label("Українська")).to_be_checked()
        enter(page, "Your name", "Ann")
        assert not "".join(free_letters(page)).isascii()

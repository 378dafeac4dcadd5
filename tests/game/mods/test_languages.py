"""A mod's catalogues, and a mod that is only a translation."""

import json

import pytest

from game.languages.catalogues import read_catalogue
from game.languages.choosing import load_language, normalised
from game.languages.prose import translated
from systems.store.language import tr, tr_plural, use_language

ITEMS = """
[item.tabby]
name = "Tabby"
text = "{trigger}: +{points} point{points:s} {where}."
flavour = "It {purrs."
price = 4
shape = "rook 1"
trigger = "spark"
body = { do = "points", amount = 1500 }
"""
CODE = 'from game.api import tr\ndef register(mod):\n    tr("Purr.")'
LINE = 'msgctxt "cats:tabby"\nmsgid "{trigger}: +{points} point{points:s} {where}."\nmsgstr '
GERMAN = f"""
msgctxt "cats:tabby"
msgid "Tabby"
msgstr "Tigerkätzchen"

{LINE}"{{trigger}}: +{{points}} {{points:Punkt|Punkte}} {{where}}."

msgctxt "trigger"
msgid "Spark"
msgstr "Funke"

msgid "beside it"
msgstr "daneben"

msgid "{{count}} die"
msgid_plural "{{count}} dice"
msgstr[0] "ein Würfel"
msgstr[1] "{{count}} Würfel"
"""


def entry(command, *flags):
    status, out, error = command("catalog", "item", "--from", "cats", "--json", *flags)
    assert status == 0, error
    return {key: json.loads(out)[0][key] for key in ("name", "text")}


@pytest.mark.parametrize(
    ("file", "encoding"), [("locale/de.po", "utf-8"), ("locale/de/LC_MESSAGES/cats.po", "utf-8-sig")]
)
def test_the_flag_translates_names_lines_and_numbers(workshop, command, file, encoding):
    workshop.mod("cats", {"items.toml": ITEMS, file: GERMAN.replace("\n", "\r\n").encode(encoding)})
    assert entry(command, "--language", "de") == {
        "name": "Tigerkätzchen",
        "text": "Funke: +1.500 Punkte daneben.",
    }


def test_a_header_names_the_code_page(workshop, command):
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=CP1251\\n"\n\n'
    text = f'{header}msgctxt "cats:tabby"\nmsgid "Tabby"\nmsgstr "Мурка"\n'
    workshop.mod("cats", {"items.toml": ITEMS, "locale/de.po": text.encode("cp1251")})
    assert entry(command, "--language", "de")["name"] == "Мурка"


def test_json_stays_english_whatever_the_setting(workshop, command, home):
    workshop.mod("cats", {"items.toml": ITEMS, "locale/de.po": GERMAN})
    (home / "settings.json").write_text('{"format": 1, "language": "de"}')
    assert entry(command) == {"name": "Tabby", "text": "Spark: +1,500 points beside it."}
    assert "Tigerkätzchen" in command("catalog", "item", "--from", "cats")[1]


def test_a_mod_may_be_only_a_translation_and_no_save_needs_it(workshop):
    workshop.mod("cats", {"items.toml": ITEMS})
    workshop.mod("german", {"locale/de.po": GERMAN})
    content = workshop.load()
    use_language(language := load_language("de_CH.UTF-8", workshop.statuses))
    assert (translated(content, language)["cats:tabby"].name, set(content.mods)) == (
        "Tigerkätzchen",
        {"base", "cats"},
    )
    assert [tr_plural("{count} die", "{count} dice", n) for n in (1, 2)] == ["ein Würfel", "2 Würfel"]
    assert tr("Not in it: {n}.", n=3) == "Not in it: 3."


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("{trigger}: {where}.", "lacks {points}"),
        ("{trigger}: {points} {where:often}.", "has {where:often}"),
        ("{trigger}: {points} {where.__class__}.", "has {where.__class__}"),
        ("{trigger}: {points} {where.", "has a brace without its partner"),
        ("{trigger}: <spark>{points} {where}.", "has a tag without its partner"),
    ],
)
def test_a_faulty_translation_is_left_out_with_its_reason(translation, fault):
    catalogue = read_catalogue(f'{LINE}"{translation}"\n'.encode(), "de")
    [(_, reason)] = catalogue.faults
    assert fault in reason and catalogue.messages == {}


DIE = 'msgid "{count} die"\nmsgid_plural "{count} dice"\nmsgstr[0] "a"\nmsgstr[1] "b"\n'


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('msgid "Hi"\nmsgstr "Hallo', 2, "straight quotes"),
        ('msgid "Hi"\nmsgstr Hallo', 2, "straight quotes"),
        ('msgid "Hi"\nmsgstr "Hallo" # So?', 2, "straight quotes"),
        ('msgid "Hi"\nmsgstr "Grüß dich"', None, "save it as UTF-8"),
        (f'{DIE}msgstr[2] "c"', 1, "more plural forms than the header allows"),
        (f'msgid ""\nmsgstr "Language: pl\\n"\n{DIE}', 3, "needs 3 plural forms"),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n-5;\\n"', None, "below 0"),
    ],
)
def test_a_slip_in_a_catalogue_is_named_and_never_misread(text, line, cause):
    catalogue = read_catalogue(text.encode("cp1252"), "pl")
    [(number, reason)] = catalogue.faults
    assert (number, cause in reason, catalogue.messages) == (line, True, {})


@pytest.mark.parametrize("ending", ["\r", "\r\n", " \n"])
def test_a_catalogues_lines_may_end_in_any_way(ending):
    catalogue = read_catalogue(GERMAN.replace("\n", ending).encode(), "de")
    assert catalogue.messages["cats:tabby", "Tabby"] == ("Tigerkätzchen",)


def test_a_wrong_placeholder_costs_that_line_alone(workshop, command):
    translation, fault = "{trigger}: +{punkte} {where}.", "has {punkte}, which the English lacks"
    good = GERMAN.partition(LINE)[0]
    mod = workshop.mod("cats", {"items.toml": ITEMS, "locale/de.po": f'{good}{LINE}"{translation}"\n'})
    assert entry(command, "--language", "de") == {
        "name": "Tigerkätzchen",
        "text": "Spark: +1.500 points beside it.",
    }
    out = command("mod", "check", mod)[1]
    assert "cats/locale/de.po:7: warning" in out and fault in out


@pytest.mark.parametrize(
    "text",
    ["what is this", 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n/0;\\n"', GERMAN.encode("utf-16")],
    ids=["no catalogue", "a bad plural", "UTF-16"],
)
def test_a_catalogue_that_cannot_be_read_is_named_and_left_out(workshop, command, text):
    mod = workshop.mod("cats", {"items.toml": ITEMS, "locale/de.po": text})
    assert entry(command, "--language", "de")["name"] == "Tabby"
    assert "cats/locale/de.po" in command("mod", "check", mod)[1]


def test_check_names_a_line_whose_english_is_gone(workshop, command):
    lines = [("cats:tabby", "Tabby"), ("cats:tabby", "Moggy"), ("dogs:pug", "Pug"), ("label", "rare")]
    text = "".join(f'msgctxt "{context}"\nmsgid "{english}"\nmsgstr "x"\n\n' for context, english in lines)
    out = command("mod", "check", workshop.mod("cats", {"items.toml": ITEMS, "locale/de.po": text}))[1]
    told = " ".join(out.split())
    assert 'de.po:6: warning: nothing says "Moggy"' in told and told.count("nothing says") == 1


def test_a_language_that_nothing_has_is_an_error(command):
    status, _, error = command("score", "1", "--language", "tlh")
    assert status == 2 and 'There is no language "tlh"; choose from en' in error


def test_extract_writes_the_mods_texts_and_its_codes(workshop, command):
    mod = workshop.mod("cats", {"items.toml": ITEMS, "__init__.py": CODE})
    assert command("mod", "extract", mod)[:2] == (0, f"Wrote 5 messages to {mod / 'locale/cats.pot'}\n")
    template = (mod / "locale/cats.pot").read_text("utf-8")
    assert f'{LINE}""' in template and 'msgid "Purr."' in template
    assert 'msgid "spark"' not in template
    command("mod", "extract", mod, "--all")
    template = (mod / "locale/cats.pot").read_text("utf-8")
    assert 'msgid "Sprout"' in template and 'msgid "beside it"' in template
    assert 'msgid "your best die"' in template and 'msgid "best die"' not in template


@pytest.mark.parametrize(
    ("given", "code"), [("pt-br", "pt_BR"), ("ru_RU.UTF-8", "ru_RU"), ("ES", "es"), ("de.po", "de")]
)
def test_codes_are_read_however_they_are_written(given, code):
    assert normalised(given) == code

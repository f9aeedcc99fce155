"""Reading transcripts and settings, and refusing their mistakes by file and line."""

import re

import pytest

from hangman_kit.base.locations import KIT
from hangman_kit.base.messages import KitError
from hangman_kit.course.settings_file import read_settings
from hangman_kit.course.transcripts import CaseReader

GAME = """\
id: one
words: [cool, good]
length: 4
lives: 6
turns:
  - {guess: c, pattern: "----", lives: 5}
  - {guess: o, status: playing}
"""
SETTINGS = KIT.settings.read_text(encoding="utf-8")


def read(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "games.yaml"
    path.write_bytes(text.encode(encoding))
    return CaseReader(KIT, read_settings(KIT.settings)).read_files(path)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("lives: 6", "lifes: 6", 4, "unknown key `lifes`"),
        ("status:", "state:", 7, "unknown key `state`"),
        ("lives: 6", "lives: 6\nlives: 7", 5, "duplicate key `lives`"),
        ("length: 4", "length: four", 3, "must be a whole number"),
        ("length: 4", "length: [4]", 3, "not a list"),
        ("length: 4", "length: 5", 3, "no word here has 5 letters"),
        ("length: 4\n", "", 1, "`length` is missing"),
        ("[cool, good]", "[cool, cool]", 2, "stands twice"),
        ("[cool, good]", "[cool, g00d]", 2, "letters a-z"),
        ("[cool, good]", "{cool: good}", 2, "must be text"),
        ("words: [cool, good]", "wordlist: nowhere.txt", 2, "nowhere.txt: is no file"),
        ("guess: o", "guess: C", 7, "has been guessed already"),
        ("guess: o", "guess: oo", 7, "is not one letter"),
        ("guess: o, ", "", 7, "needs either"),
        ('"----"', '"---"', 6, "has 3 places, not 4"),
        ('"----"', "-oo-", 6, "which was not guessed"),
        ("lives: 5", "lives: 0", 7, "already over"),
        ("lives: 5", "lives: 9", 6, "starts with 6"),
        ("playing", "paused", 7, "one of playing, won, lost"),
        ("  - {guess: o", "\t- {guess: o", 7, "indented with a tab"),
    ],
)
def test_a_mistake_is_reported_with_its_line(tmp_path, old, new, line, cause):
    with pytest.raises(KitError, match=rf"games\.yaml:{line}: .*{re.escape(cause)}"):
        read(tmp_path, GAME.replace(old, new))


def test_a_duplicate_id_names_both_places(tmp_path):
    item = "- " + GAME.replace("\n", "\n  ").rstrip() + "\n"
    with pytest.raises(KitError, match=r"yaml:8: duplicate id `one`, first used at .*yaml:1"):
        read(tmp_path, item * 2)


def test_words_that_yaml_knows_stay_words(tmp_path):
    words = "no on off yes true false null"
    text = f"{{id: a, words: [{words.replace(' ', ', ')}], length: 2, turns: [{{guess: n}}]}}"
    (game,) = read(tmp_path, text)[0].games
    assert (game.word_text, game.turns[0].guess) == (words, "n")


def test_anchors_and_merges_work(tmp_path):
    text = "- &first {id: a, words: [ox], length: 2, turns: [{guess: o}]}\n- {<<: *first, id: b}"
    first, second = read(tmp_path, text)
    assert (second.id, second.games) == ("b", first.games)


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)),
        "&loop [*loop]",
        "- " * 100_000,
    ],
    ids=["alias bomb", "cycle", "deep"],
)
def test_a_bomb_is_refused(tmp_path, text):
    with pytest.raises(KitError, match="is refused"):
        read(tmp_path, text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_reads_alike_however_it_was_saved(tmp_path, encoding):
    saved = "# café\r\n\r\n" + GAME.replace("\n", "\r\n").replace("cool", "Cool").replace(
        "length: ", "Length:\xa0"
    )
    assert read(tmp_path, saved, encoding)[0].games == read(tmp_path, GAME)[0].games


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("points: 40", "points: lots", "must be a number"),
        ("points: 40", "points: -1", "must be a number"),
        ("points: 40", "points: nan", "must be a number"),
        ("id: game, title: The game, points: 40", "id: gmae", "one of the ids"),
        ("\nparts:", "\nrules: {ties: [miss]}\nparts:", "must end in exactly one of earliest"),
        ("\nparts:", "\nrules: {repeat: free}\nparts:", "one of refused, costs-a-life"),
        ("\nparts:", "\nnames: {guess: turn}\nparts:", "Known here: load_words"),
        ("\nparts:", "\nnames: {play: word_pattern}\nparts:", "the same name"),
        ("id: game", "id: play", "duplicate part"),
        ("deadline:", "deadline: 2027-03-02 23:59", "a time zone"),
        ("deadline:", "deadline: 2027-03-02 23:59 Mars/Base", "unknown time zone"),
        ("deadline:", "deadline: 2027-02-30 23:59 UTC", "no real moment"),
    ],
)
def test_a_mistake_in_the_settings_is_reported(tmp_path, old, new, cause):
    path = tmp_path / "assignment.yaml"
    path.write_text(SETTINGS.replace(old, new))
    with pytest.raises(KitError, match=rf"assignment\.yaml:\d+: .*{cause}"):
        read_settings(path)


@pytest.mark.parametrize(
    "deadline",
    ["2027-03-02 9:30 America/New_York", "2027-03-02T09:30:00-05:00", "2027-03-02 14:30Z"],
)
def test_a_deadline_has_a_time_zone(tmp_path, deadline):
    path = tmp_path / "assignment.yaml"
    path.write_text(SETTINGS.replace("deadline:", f"deadline: {deadline}"))
    assert read_settings(path).deadline.timestamp() == 1803997800


def test_a_deadline_of_null_is_none(tmp_path):
    path = tmp_path / "assignment.yaml"
    path.write_text(SETTINGS.replace("deadline:", "deadline: null"))
    assert read_settings(path).deadline is None

"""An instructor's own list, as people save it."""

import pytest

from hangman_kit import KitError
from hangman_kit.base.wordlists import MAX_BYTES, SHIPPED, find_wordlist, read_wordlist


def read(tmp_path, content, name="pets.txt"):
    path = tmp_path / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    wordlist = read_wordlist(path)
    return " ".join(wordlist.words), wordlist.skipped


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_encodings_and_line_endings(tmp_path, encoding, ending):
    text = ending.join(["Dog", "", " cat ", "café", "EMU"])
    assert read(tmp_path, text.encode(encoding)) == ("dog cat emu", 1)


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("dog\ncat\nemu\n", 0),
        ("dog\ncat\ndog\nemu", 1),
        ("dog\nguinea pig\ncat\nit's\nemu\n42\n\u212aid\n", 4),
        ("Our class pets, 2027\n\ndog\ncat\nemu\n", 1),
        ("Pets\ndog\ncat\nemu\n", 0),
        ("Animals\n=======\nDog\nCat\nEmu\n", 1),
        ("Week 3\nWord\ndog\ncat\nemu\n", 1),
        ("1. dog\n2) cat\n- emu\n", 0),
        ('"dog",,\n"cat",,\n,,\n"emu",,\n', 0),
        ("dog, cat, emu\n", 0),
        ("word,legs\ndog,4\ncat,4\nemu,2\n", 0),
        ("Details,Values\nword,legs\ndog,4\ncat,4\nemu,2\n", 0),
        ("animal;legs\ndog;4\ncat;4\nemu;2\n", 0),
        ("animal;legs\ndog;4\ncat;n/a\nemu;2\n", 0),
        ("animal,price\ndog,$40\ncat,#DIV/0!\nemu,-2\n", 0),
        ("1\tdog\n2\tcat\n3\temu\n", 0),
        ("dog,mammal\ncat,mammal\nemu,bird\n", 0),
        ('Pets,\nHint,Word\nbarks,dog\n"purrs, too",cat\nruns,emu\nnothing\n', 1),
    ],
)
def test_layouts(tmp_path, text, skipped):
    assert read(tmp_path, text) == ("dog cat emu", skipped)


@pytest.mark.parametrize(
    ("name", "text", "words", "note"),
    [
        ("a.txt", "ant, bee, cow\ndoe, elk, fly\n", "ant bee cow doe elk fly", "Every cell"),
        (
            "a.txt",
            "My animals\nant\tbee\tcow\ndoe\nelk\tfly\n",
            "ant bee cow doe elk fly",
            "Every cell",
        ),
        (
            "a.csv",
            "French,German\nchien,hund\nchat,katze\n",
            "chien chat",
            'column 1 was read, from "chien"',
        ),
        ("a.csv", "animal,legs\n", "animal legs", 'Every cell was read as a word, from "animal"'),
        ("a.csv", "Noun;Verb;Other\nant;run;red\nbee;sit;big\n", "ant bee", "Only column 1"),
        ("a.csv", "french,german\nchien,hund\n", "french chien", 'from "french" on'),
        (
            "a.csv",
            'word|hint\nant|"small,\nbusy"\nbee|"hums\nloud"\ncow|moo\n',
            "ant bee cow",
            'headed "word"',
        ),
        ("a.csv", 'word,hint\nant,"small\nbee,hums\n', "ant bee", 'headed "word"'),
        ("a.csv", "animal\nant\nbee\n", "animal ant bee", '"animal" was read as a word'),
        ("a.txt", "Insects\nant\nbee\n", "insects ant bee", '"Insects" was read as a word'),
        ("a.csv", "word,legs\nant,6\nTotal,6\n", "ant total", 'last row, "Total", was read'),
        ("a.txt", "Words\nant\nbee\n", "ant bee", 'the heading "Words"'),
        ("a.txt", "Bugs, week 2\nant\n", "ant", '"Bugs, week 2"'),
        (
            "a.txt",
            "ant\nbee, cow\ndoe\n",
            "ant doe",
            '1 entry with more than the letters a-z: "bee, cow"',
        ),
        ("a.txt", "ant\nbee\nAnt\n\x1b[2J\n", "ant bee", '"\\x1b[2J". Left out 1 repeat.'),
    ],
)
def test_whatever_is_guessed_or_left_out_is_said(tmp_path, name, text, words, note):
    (tmp_path / name).write_text(text)
    wordlist = read_wordlist(tmp_path / name)
    assert wordlist.words == words.split()
    assert note in " ".join(wordlist.notes)


def test_a_plain_list_needs_no_note():
    assert not any(read_wordlist(path).notes for path in SHIPPED.glob("*.txt"))


def test_a_first_word_is_a_heading_only_if_it_stands_out(tmp_path):
    assert read(tmp_path, "word\nwork\n") == ("word work", 0)
    assert read(tmp_path, "WORD\r\nWORK\r\n") == ("word work", 0)
    assert read(tmp_path, "cool,9\nword,7\n") == ("cool word", 0)
    assert read(tmp_path, "Cool\n\ngood\n") == ("cool good", 0)
    assert read(tmp_path, "word\nwork\n", "list.csv") == ("work", 0)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "holds no words"),
        (b"1\n2\n", "holds no words"),
        (b"word,legs\n", "holds no words"),
        (b"PK\x03\x04\x00\x00\nsheet\n", "is not a text file"),
        (b"a," + b"b" * 200_000, "cannot be read as a table"),
    ],
    ids=["empty", "numbers", "header alone", "workbook", "huge cell"],
)
def test_an_unusable_file_is_named(tmp_path, content, cause):
    with pytest.raises(KitError, match=f"pets.txt: {cause}"):
        read(tmp_path, content)


def test_a_file_past_the_limit_is_refused(tmp_path):
    with pytest.raises(KitError, match="larger than the limit"):
        read(tmp_path, b"a" * (MAX_BYTES + 1))


def test_finding_a_list(tmp_path):
    (tmp_path / "own.txt").touch()
    assert find_wordlist("Animals") == SHIPPED / "animals.txt"
    assert find_wordlist("own.txt", tmp_path) == tmp_path / "own.txt"
    with pytest.raises(KitError, match=r"plants: is no file.*animals"):
        find_wordlist("plants", tmp_path)

"""An instructor's own list, as people save it."""

import pytest

from hangman_kit.base.errors import KitError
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
        ("Pets\ndog\ncat\nemu\n", 1),
        ("Animals\n=======\nDog\nCat\nEmu\n", 2),
        ("Week 3\nWord\ndog\ncat\nemu\n", 2),
        ("1. dog\n2) cat\n- emu\n", 0),
        ('"dog",,\n"cat",,\n,,\n"emu",,\n', 0),
        ("dog, cat, emu\n", 0),
        ("word,legs\ndog,4\ncat,4\nemu,2\n", 1),
        ("Details,Values\nword,legs\ndog,4\ncat,4\nemu,2\n", 2),
        ("animal;legs\ndog;4\ncat;4\nemu;2\n", 1),
        ("1\tdog\n2\tcat\n3\temu\n", 0),
        ("dog,mammal\ncat,mammal\nemu,bird\n", 0),
        ('Pets,\nHint,Word\nbarks,dog\n"purrs, too",cat\nruns,emu\nnothing\n', 3),
    ],
)
def test_layouts(tmp_path, text, skipped):
    assert read(tmp_path, text) == ("dog cat emu", skipped)


def test_a_first_word_is_a_heading_only_if_it_stands_out(tmp_path):
    assert read(tmp_path, "word\nwork\n") == ("word work", 0)
    assert read(tmp_path, "WORD\r\nWORK\r\n") == ("word work", 0)
    assert read(tmp_path, "cool,9\nword,7\n") == ("cool word", 0)
    assert read(tmp_path, "Cool\n\ngood\n") == ("cool good", 0)
    assert read(tmp_path, "word\nwork\n", "list.csv") == ("work", 1)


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

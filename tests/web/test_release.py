"""What a release says and does about the game's page, own material and a word list."""

import codecs
import re
import zipfile

from courses import append, change, hangman, started, with_few_mistakes
from hangman_kit.base.files import write_folder
from hangman_kit.base.locations import KIT

RUDE = codecs.decode("fuvgf", "rot13")


def test_a_course_of_ones_own(tmp_path_factory, tmp_path, capsys):
    own = with_few_mistakes(started(tmp_path_factory.mktemp("own") / "course"))
    words = (KIT.root / "wordlists/general.txt").read_text().split()[::4]
    (own.root / "ours.txt").write_text("\n".join([*words, RUDE.upper(), "zyzzyva"]))
    (own.root / "week 1.pdf").write_bytes(b"%PDF")
    change(own.settings, "wordlist: general", "wordlist: ours.txt")
    append(own.handout, "\n[Slides](week 1.pdf), and [the end](#no-such-heading).\n")
    assert hangman("record", "--course", own.root) == 0
    capsys.readouterr()
    assert hangman("release", "--course", own.root, "--out", tmp_path) == 0
    said = capsys.readouterr().out
    assert re.search(f"Warning: ours.txt holds 1 word on the kit's deny list.*{RUDE}", said)
    assert "Warning: handout.md links to #no-such-heading" in said
    assert zipfile.ZipFile(tmp_path / "student.zip").read("week 1.pdf") == b"%PDF"
    assert "zyzzyva" in (tmp_path / "play.html").read_text("utf-8")

    # The page of the earlier release must go too, once it would play by other rules.
    change(
        own.solution,
        "return min(families, key=rank)",
        "return min(families, key=lambda p: (rank(p)[0], p))",
    )
    assert hangman("record", "--course", own.root) == 0
    assert hangman("release", "--course", own.root, "--out", tmp_path) == 0
    said = capsys.readouterr().out.partition("Recorded.")[2]
    assert "Warning: play.html is left out" in said and "does not follow the settings" in said
    assert not (tmp_path / "play.html").exists()


def test_what_is_left_out_next_time_goes_unless_a_person_changed_it(tmp_path):
    write_folder(tmp_path, {"old/deep/a.txt": b"a", "edited/b.txt": b"b"})
    (tmp_path / "edited/b.txt").write_text("mine")
    write_folder(tmp_path, {"new.txt": b"c"})
    assert {path.name for path in tmp_path.glob("[!.]*")} == {"edited", "new.txt"}
    assert (tmp_path / "edited/b.txt").read_text() == "mine"

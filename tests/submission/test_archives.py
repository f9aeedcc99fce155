"""Zips and folders that are damaged or hostile."""

import os
import stat
import struct
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edits import SOLUTION
from hangman_kit import read_submission
from hangman_kit.base.messages import UnreadableSubmission
from hangman_kit.submission import archives
from hangman_kit.submission.reading import choose_submission
from notebook_files import write_files, zipped


def read(data):
    return choose_submission({"work.zip": data})


def claiming_size(data, size):
    """Change the unpacked size that the directory gives for the zip's last file."""
    start = data.rindex(b"PK\x01\x02") + 24
    return data[:start] + struct.pack("<I", size) + data[start + 4 :]


@pytest.mark.parametrize(
    "name", ["../x.py", "/tmp/x.txt", "a/../../x", "..\\x.py", "C:/x", ".git/../../x"]
)
def test_a_path_that_escapes_is_refused(name):
    with pytest.raises(UnreadableSubmission, match="leads out of its zip"):
        read(zipped({"good.py": SOLUTION, name: "x"}))


def test_a_link_in_a_zip_is_refused():
    link = zipfile.ZipInfo("x.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    with pytest.raises(UnreadableSubmission, match="is a link"):
        read(zipped({link: "../solution.py"}))


def test_links_and_pipes_in_a_folder_are_never_opened(tmp_path):
    write_files(tmp_path, {"other/x.py": SOLUTION, "a/notes": "", "b/notes": "", "c/notes": ""})
    (tmp_path / "a/x.py").symlink_to(tmp_path / "other/x.py")
    (tmp_path / "b/inside").symlink_to(tmp_path / "other")
    os.mkfifo(tmp_path / "c/x.py")
    for folder, cause in {"a": "is a link", "b": "holds no code", "c": "not a plain file"}.items():
        with pytest.raises(UnreadableSubmission, match=cause):
            read_submission(tmp_path / folder)


@pytest.mark.parametrize(
    ("name", "size", "cause"),
    [("x.py", 150_000_000, "limit of 100 MB"), ("x.bin", 2**31, "200 MB"), ("x.py", 10, "damaged")],
)
def test_a_bomb_is_refused_whatever_size_it_claims(name, size, cause):
    with pytest.raises(UnreadableSubmission, match=cause):
        read(claiming_size(zipped({name: bytes(1_000_000)}), size))


def test_a_method_that_cannot_be_unpacked_in_bounded_memory_is_refused():
    with pytest.raises(UnreadableSubmission, match="unusual method"):
        read(zipped({"x.py": SOLUTION}, zipfile.ZIP_BZIP2))


def test_too_many_files_are_refused():
    with pytest.raises(UnreadableSubmission, match="limit of 200 files"):
        read(zipped({f"{n}.py": "" for n in range(archives.MAX_CODE_FILES + 1)}))


def test_zips_nest_three_deep():
    deep = zipped({"b.zip": zipped({"c.zip": zipped({"x.py": SOLUTION})})})
    assert read(deep).name == "work.zip/b.zip/c.zip/x.py"
    with pytest.raises(UnreadableSubmission, match="inside 3 other zips"):
        read(zipped({"a.zip": deep}))


def test_names_from_windows_and_macos_are_read_as_meant():
    data = zipped({"dir\\JoseXX.py": SOLUTION}).replace(b"XX.py", "\u0301.py".encode())
    assert read(data).name == "work.zip/dir/José.py"


SMALL = zipped({"a/x.py": "def play(words): pass", "b.zip": zipped({"y.py": "x = 1"})})


@given(st.dictionaries(st.integers(0, len(SMALL) - 1), st.integers(0, 255), max_size=6))
def test_a_damaged_zip_gives_the_right_code_or_a_refusal(damage):
    with suppress(UnreadableSubmission):
        source = read(bytes(damage.get(place, byte) for place, byte in enumerate(SMALL)))
        assert source.cells[0].code == "def play(words): pass"

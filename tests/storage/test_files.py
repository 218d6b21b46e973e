import os

import pytest

from aberrant_cli.storage.files import save


def test_a_save_does_not_overwrite_unasked(write):
    path = write("a.yaml", "old")
    with pytest.raises(FileExistsError):
        save(path, "new")
    assert [each.read_text() for each in path.parent.iterdir()] == ["old"]


def test_a_save_follows_a_link_and_keeps_the_mode(write):
    real = write("real/a.yaml", "old")
    real.chmod(0o640)
    link = real.parent.parent / "link.yaml"
    link.symlink_to(real)
    save(link, "new", overwrite=True)
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", 0o640)


def test_a_failed_write_leaves_the_old_file_whole(write, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = write("a.yaml", "old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        save(path, "new", overwrite=True)
    assert [each.read_text() for each in path.parent.iterdir()] == ["old"]

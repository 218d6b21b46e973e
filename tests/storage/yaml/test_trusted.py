"""The shipped files are parsed without checks, so this is where a mistake in one is found."""

import os
import sys

import pytest

from aberrant_cli.storage.rules.files import SHIPPED
from aberrant_cli.storage.yaml import trusted
from aberrant_cli.storage.yaml.parse import parse
from aberrant_cli.storage.yaml.trusted import parse_trusted, read_trusted


def test_each_shipped_file_has_no_mistake_and_reads_as_it_does_with_the_checks():
    for path in SHIPPED.rglob("*.yaml"):
        source = path.read_text("utf-8")
        document = parse(source, str(path))
        assert [each for each in document.findings if each.is_error] == []
        assert repr(parse_trusted(source)) == repr(document.root), path  # the order of keys counts


@pytest.fixture
def table(write, monkeypatch):
    monkeypatch.setattr(sys, "pycache_prefix", None)
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    return write("table.yaml", "Flight: {level: 2}\n")


def test_a_file_is_parsed_only_the_first_time(table, monkeypatch):
    read_trusted(table)
    monkeypatch.delattr(trusted, "parse_trusted")
    assert read_trusted(table) == {"Flight": {"level": "2"}}


def test_a_change_is_seen_even_if_the_size_and_the_time_are_the_same(table):
    read_trusted(table)
    before = table.stat()
    table.write_text("Flight: {level: 3}\n")
    os.utime(table, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert read_trusted(table) == {"Flight": {"level": "3"}}


def test_a_half_written_cache_is_replaced(table):
    read_trusted(table)
    (cached,) = table.with_name("__pycache__").iterdir()
    whole = cached.read_bytes()
    for length in range(len(whole)):
        cached.write_bytes(whole[:length])
        assert read_trusted(table) == {"Flight": {"level": "2"}}
        assert cached.stat().st_size == len(whole)


def test_a_cache_that_cannot_be_written_is_done_without(table):
    table.with_name("__pycache__").write_text("A file is in the way.")
    assert read_trusted(table) == {"Flight": {"level": "2"}}


def test_nothing_is_written_where_python_is_told_to_write_no_bytecode(table, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    assert read_trusted(table) == {"Flight": {"level": "2"}}
    assert not table.with_name("__pycache__").exists()

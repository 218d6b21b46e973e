def test_a_part_that_cannot_be_checked_is_never_called_legal(aberrant, write):
    result = aberrant("show", write("a.yaml", "name: A\nkind: simple-npc\n"))
    assert (result.exit_code, result.stdout) == (2, "")

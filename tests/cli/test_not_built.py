import pytest


@pytest.mark.parametrize(
    "part", ["modules: [professions]", "kind: simple-npc", "rules: table.yaml"]
)
def test_a_part_that_cannot_be_checked_is_never_called_legal(aberrant, write, part):
    result = aberrant("validate", write("a.yaml", f"name: A\n{part}\n"))
    assert (result.exit_code, result.stdout) == (2, "")


def test_nor_is_a_sheet_under_a_campaign_file(aberrant, write):
    write("aberrant.yaml", "ban: [Flight]\n")
    result = aberrant("validate", write("pcs/a.yaml", "name: A\n"))
    assert (result.exit_code, result.stdout) == (2, "")

import pytest


@pytest.fixture
def npc(sheet_of):
    return lambda text="", active=(): sheet_of(f"name: Test\nkind: simple-npc\n{text}", active)

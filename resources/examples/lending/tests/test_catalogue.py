import pytest


def test_codes_are_found_as_typed(catalogue):
    assert catalogue.find(" b1 ").title == "Middlemarch"


def test_unknown_code(catalogue):
    with pytest.raises(LookupError):
        catalogue.find("X9")


def test_search_ignores_case(catalogue):
    assert [item.code for item in catalogue.search("TIME")] == ["F1", "B2"]

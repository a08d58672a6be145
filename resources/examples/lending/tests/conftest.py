from datetime import date

import pytest

from lending.catalogue import Catalogue, Item, Kind
from lending.desk import Desk
from lending.members import Member
from lending.opening import OpeningDays


@pytest.fixture
def catalogue():
    catalogue = Catalogue()
    catalogue.add(Item("B1", "Middlemarch", Kind.BOOK, 1400))
    catalogue.add(Item("B2", "The Time Machine", Kind.BOOK, 600))
    catalogue.add(Item("F1", "Modern Times", Kind.FILM, 1800))
    catalogue.add(Item("R1", "World Atlas", Kind.REFERENCE, 9000))
    return catalogue


@pytest.fixture
def desk(catalogue):
    return Desk(catalogue, OpeningDays([date(2025, 5, 1)]))


@pytest.fixture
def adult():
    return Member("adult", 41)


@pytest.fixture
def child():
    return Member("child", 9)

import unittest
from datetime import date, timedelta

from hotel.dates import Season, SeasonCalendar, Stay
from hotel.desk import FrontDesk
from hotel.guests import Guest, Party
from hotel.money import Money
from hotel.rates import RatePlan
from hotel.rooms import Inventory, Room, RoomType

MONDAY = date(2025, 3, 3)
MOTHER = Guest("Mother", date(1980, 5, 20))
FATHER = Guest("Father", date(1979, 11, 2))
DAUGHTER = Guest("Daughter", date(2007, 7, 12))
SON = Guest("Son", date(2021, 1, 30))
ALONE = Party((MOTHER,))
FAMILY = Party((MOTHER, FATHER, DAUGHTER, SON))


def stay(arrival, nights):
    return Stay(arrival, arrival + timedelta(nights))


class DeskTest(unittest.TestCase):
    def setUp(self):
        rooms = [Room(1, RoomType("Single", 1, Money(6000))), Room(2, RoomType("Family", 4, Money(10000)))]
        seasons = [Season((7, 1), (8, 31), 120), Season((12, 20), (1, 6), 150)]
        self.desk = FrontDesk(Inventory(rooms), RatePlan(SeasonCalendar(seasons)))

    def bill(self, party, when, **orders):
        return self.desk.check_out(self.desk.book(party, when, **orders))

    def test_one_night(self):
        self.assertEqual(str(self.bill(ALONE, stay(MONDAY, 1)).total()), "66.70")

    def test_weekend_costs_more(self):
        self.assertEqual(self.bill(ALONE, stay(date(2025, 3, 7), 2)).items["Room"], Money(13200))

    def test_seventh_night_is_free(self):
        self.assertEqual(self.bill(ALONE, stay(MONDAY, 7)).items["Room"], Money(37200))

    def test_new_year(self):
        self.assertEqual(self.bill(ALONE, stay(date(2025, 12, 31), 2)).items["Room"], Money(18000))

    def test_parking_is_capped(self):
        self.assertEqual(self.bill(ALONE, stay(MONDAY, 9), cars=1).items["Parking"], Money(4000))

    def test_small_children_eat_free(self):
        self.assertEqual(self.bill(FAMILY, stay(MONDAY, 1), breakfast=True).items["Breakfast"], Money(3600))

    def test_regular_guest(self):
        self.bill(ALONE, stay(MONDAY, 5))
        self.assertEqual(self.bill(ALONE, stay(date(2025, 4, 7), 1)).items["Discount"], Money(-300))

    def test_family_in_spring(self):
        self.assertEqual(str(self.bill(FAMILY, stay(MONDAY, 2)).total()), "224.00")

    def test_family_in_summer(self):
        invoice = self.bill(FAMILY, stay(date(2025, 7, 11), 3), breakfast=True, cars=1)
        self.assertEqual(str(invoice.total()), "572.12")

    def test_full_house(self):
        self.desk.book(FAMILY, stay(MONDAY, 3))
        with self.assertRaises(LookupError):
            self.desk.book(FAMILY, stay(MONDAY + timedelta(2), 1))

    def test_room_is_free_on_departure(self):
        self.desk.book(FAMILY, stay(MONDAY, 3))
        self.assertEqual(self.desk.book(FAMILY, stay(MONDAY + timedelta(3), 1)), 2)

    def test_early_cancellation_is_free(self):
        self.assertEqual(self.desk.cancel(self.desk.book(ALONE, stay(MONDAY, 1)), date(2025, 2, 24)), Money())

    def test_late_cancellation_costs_half(self):
        self.desk.cancel(self.desk.book(ALONE, stay(MONDAY, 1)), date(2025, 3, 1))
        self.assertEqual(self.desk.ledger.takings, Money(3000))

import unittest

from bills.shares import settle, split
from bills.tips import in_euros, with_tip


class Splitting(unittest.TestCase):
    def test_even_bill(self):
        self.assertEqual(split(900, 3), [300, 300, 300])

    def test_one_cent_over(self):
        self.assertEqual(split(1000, 3), [334, 333, 333])

    def test_two_cents_over(self):
        self.assertEqual(split(1100, 3), [367, 367, 366])

    def test_nobody(self):
        with self.assertRaises(ValueError):
            split(100, 0)

    def test_shares_add_up(self):
        shares = settle([1250, 980, 1420], ["Ada", "Ben", "Cem", "Dee"], tip_percent=10)
        self.assertEqual(sum(shares.values()), 4015)


class Tipping(unittest.TestCase):
    def test_tip(self):
        self.assertEqual(with_tip(1000, 15), 1150)

    def test_wording(self):
        self.assertEqual(in_euros(1205), "12.05 EUR")

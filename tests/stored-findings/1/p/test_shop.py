import unittest

import shop


class ShopTest(unittest.TestCase):
    def test_fee(self):
        self.assertEqual(shop.fee(1), 3)

    def test_free(self):
        self.assertEqual(shop.fee(0), 0)

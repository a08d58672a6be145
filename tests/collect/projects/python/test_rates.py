"""Tests that notice how they are run. Both pytest and unittest can run them."""

import os
import sys
import unittest

import rates


class Rates(unittest.TestCase):
    def test_a_first_call(self):
        self.assertEqual(rates.rate(), 5)

    def test_b_polluter(self):
        rates.RATES[0] = 7

    def test_c_victim(self):
        rates.rate()
        self.assertEqual(rates.rate(), 5)

    def test_arguments(self):
        self.assertNotIn("faultline", " ".join(sys.argv[1:]))

    def test_environment(self):
        self.assertEqual({"PYTHONPATH", "PYTEST_PLUGINS", "PYTHONUNBUFFERED"} & set(os.environ), set())

    def test_untraced(self):
        self.assertIsNone(sys.gettrace())

    @unittest.skip("later")
    def test_later(self):
        pass

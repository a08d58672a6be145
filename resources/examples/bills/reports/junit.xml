<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
    <testsuite name="unittest" tests="7" failures="2" skipped="0">
        <properties>
            <property name="faultline.shard" value="1/1"/>
            <property name="faultline.source" value="1 f206e0487314e0b33b9bf953c183706c1170a325 Hkn1 bills/__init__.py"/>
            <property name="faultline.source" value="1 a27a92f94e4242c4e7ed2bc77e865c1fee7e58d8 ozI8AAAAamJVAAAAAAAA5DPHaYZuKG6JL7+F4DrNGPVqAAAAAAAA53skWnflg/SM455ose+ZAAAAAAAA1SGRT6RH3R3M bills/shares.py"/>
            <property name="faultline.source" value="1 961c5327a962ad1764f9fc20a57d93f35256b8a0 gor3AAAAAAAAvdnS0N6EhEHQ1WxrAAAAAAAAJHPWx6ay bills/tips.py"/>
            <property name="faultline.source" value="1 cc605edbb3770ac9b3986cd4a74e843608632772 OYbRAAAAyXQUK387AAAAAAAACbby7DIv3n7yAAAAFZiotvnhAAAAOC+fl3PAAAAA7mFRu/+gPHn/AAAALKn+TM9WUMu3AAAAAAAAcao5BphtPWb2AAAATSB9GoLL tests/test_bills.py"/>
        </properties>
        <testcase classname="tests.test_bills.Splitting" name="test_even_bill"/>
        <testcase classname="tests.test_bills.Splitting" name="test_nobody"/>
        <testcase classname="tests.test_bills.Splitting" name="test_one_cent_over"/>
        <testcase classname="tests.test_bills.Splitting" name="test_shares_add_up">
            <properties>
                <property name="faultline.reruns" value="2/2"/>
            </properties>
            <failure>Traceback (most recent call last):
  File &quot;tests/test_bills.py&quot;, line 23, in test_shares_add_up
    self.assertEqual(sum(shares.values()), 4015)
AssertionError: 4016 != 4015
</failure>
        </testcase>
        <testcase classname="tests.test_bills.Splitting" name="test_two_cents_over">
            <properties>
                <property name="faultline.reruns" value="2/2"/>
            </properties>
            <failure>Traceback (most recent call last):
  File &quot;tests/test_bills.py&quot;, line 15, in test_two_cents_over
    self.assertEqual(split(1100, 3), [367, 367, 366])
AssertionError: Lists differ: [367, 367, 367] != [367, 367, 366]

First differing element 2:
367
366

- [367, 367, 367]
?              ^

+ [367, 367, 366]
?              ^

</failure>
        </testcase>
        <testcase classname="tests.test_bills.Tipping" name="test_tip"/>
        <testcase classname="tests.test_bills.Tipping" name="test_wording"/>
    </testsuite>
</testsuites>

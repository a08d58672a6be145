<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
    <testsuite name="unittest" tests="2" failures="1" skipped="0">
        <properties>
            <property name="faultline.shard" value="1/1"/>
            <property name="faultline.source" value="1 dd4ed9d586d8983a0453f2bc0c7b4ae7172fb010 2FEyW+KJ shop.py"/>
            <property name="faultline.source" value="1 5053a843f47dca92b6989bd85090e7b6cc97409d OYbRAAAA2PVsAAAAAAAA2hFXiAVZBYKSAAAANHy6dvjf test_shop.py"/>
        </properties>
        <testcase classname="test_shop.ShopTest" name="test_fee">
            <properties>
                <property name="faultline.reruns" value="2/2"/>
            </properties>
            <failure>Traceback (most recent call last):
  File &quot;/tmp/tst_storedfindings-dvopjS/p/test_shop.py&quot;, line 8, in test_fee
    self.assertEqual(shop.fee(1), 3)
AssertionError: 15 != 3
</failure>
        </testcase>
        <testcase classname="test_shop.ShopTest" name="test_free"/>
    </testsuite>
</testsuites>

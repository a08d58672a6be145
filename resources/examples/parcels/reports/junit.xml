<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
    <testsuite name="maven" tests="13" failures="2" skipped="0">
        <properties>
            <property name="faultline.shard" value="1/1"/>
        </properties>
        <testcase classname="parcels.ShipmentTest" name="chargesByBand(int, int)[1]"/>
        <testcase classname="parcels.ShipmentTest" name="chargesByBand(int, int)[2]"/>
        <testcase classname="parcels.ShipmentTest" name="chargesByBand(int, int)[3]"/>
        <testcase classname="parcels.ShipmentTest" name="chargesByBand(int, int)[4]"/>
        <testcase classname="parcels.ShipmentTest" name="chargesExtraForSkis"/>
        <testcase classname="parcels.ShipmentTest" name="chargesForACrateOfBooks">
            <failure type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected: &lt;1690&gt; but was: &lt;1390&gt;
	at org.junit.jupiter.api.AssertionFailureBuilder.build(AssertionFailureBuilder.java:151)
	at org.junit.jupiter.api.AssertionFailureBuilder.buildAndThrow(AssertionFailureBuilder.java:132)
	at org.junit.jupiter.api.AssertEquals.failNotEqual(AssertEquals.java:197)
	at org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:150)
	at org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:145)
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:531)
	at parcels.ShipmentTest.chargesForACrateOfBooks(ShipmentTest.java:48)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
</failure>
        </testcase>
        <testcase classname="parcels.ShipmentTest" name="chargesForDumbbells"/>
        <testcase classname="parcels.ShipmentTest" name="chargesHalfAsMuchAgainNextDoor"/>
        <testcase classname="parcels.ShipmentTest" name="chargesPillowsByVolume"/>
        <testcase classname="parcels.ShipmentTest" name="chargesTripleOverseas"/>
        <testcase classname="parcels.ShipmentTest" name="givesATenthOffThreeParcels"/>
        <testcase classname="parcels.ShipmentTest" name="pricesAHouseMove">
            <failure type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected: &lt;3510&gt; but was: &lt;3105&gt;
	at org.junit.jupiter.api.AssertionFailureBuilder.build(AssertionFailureBuilder.java:151)
	at org.junit.jupiter.api.AssertionFailureBuilder.buildAndThrow(AssertionFailureBuilder.java:132)
	at org.junit.jupiter.api.AssertEquals.failNotEqual(AssertEquals.java:197)
	at org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:150)
	at org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:145)
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:531)
	at parcels.ShipmentTest.pricesAHouseMove(ShipmentTest.java:60)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
</failure>
        </testcase>
        <testcase classname="parcels.ShipmentTest" name="refusesAParcelWithNoWeight"/>
    </testsuite>
</testsuites>

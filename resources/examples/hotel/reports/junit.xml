<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
    <testsuite name="unittest" tests="13" failures="1" skipped="0">
        <properties>
            <property name="faultline.shard" value="1/1"/>
            <property name="faultline.source" value="1 300e2dad0d4da32d834c5e17bbd1fc6be472f3be l4CS hotel/__init__.py"/>
            <property name="faultline.source" value="1 2f4d27e3d141755bb71c55e74e08f9bf70c9138e xun/AAAAS3RKgGAxrIyPvA1i/neXAAAAAAAAdjJkpOp1AAAAhuwdifHCAAAATjixVC1fZa6NAAAAvSMwxHfaAAAAAAAAfVlHNsH6AAAAtP+85aTHAAAAPAmR6By8DM2PIg6WtK7f+dYkP0XLbQfl+8tnKry6GGqLAAAAAAAAmy7Ll+LaAAAAhuwdPr3hAAAAO+gw05Kp hotel/billing.py"/>
            <property name="faultline.source" value="1 900a0be7816af04ac71888a00ee23ed1178e8cbb Cdw1AAAA+WdkDHE7AAAAFXK1EO73rIyPqNHiAAAAAAAAO8Pi1iHOI6h6AAAAot+oFTw//Ox76MXz4BdEAAAA02yoS9s/AAAAAAAAnyGsHiYAAAAAhuwdWK5ty3xmAAAAEqxNfDMGJFn0YAvdAAAAbfzJezMQAWa1gpDiAAAAAAAAB2W38TDiAAAASd+HqMijEKDJlgr7 hotel/bookings.py"/>
            <property name="faultline.source" value="1 4ba33d964e18e06d5843ec918694aafe3cab9333 8fmlAAAA+WdkMDE+AAAAAAAAO8Pig4hwOb6nAAAARjeTlpfAAAAAD9txM5q8+aIeAAAAGiGWWJfQAAAAAAAAO8Pij1UmdmvZAAAAfhBElCMREzKQAAAA29IoElXbw6FKKcvVfI3WAAAAAAAAd8QqN2JWAAAAo8vpvocNAAAA4x3BrkTTQGes hotel/dates.py"/>
            <property name="faultline.source" value="1 e5b173d194bd2f8bedfdfec8d91e8b6f62c59706 aqYfAAAADHE7AAAANDhQxDzCFXK1NFN4rIyPvA1iKBu5AAAAAAAA90TwSr6oAAAA0fLJHek7v0XY5aTHmo8C1CFFAAAA/D43iUH51zwhAAAA0BEmGYT0JnoFp+fq2mSzULd8AAAAbm+TGYT01jfYDqDW/EgWZ70SGGqL hotel/desk.py"/>
            <property name="faultline.source" value="1 3fa4ed8f47b1cc9bda2cf8c7b24231e1bc134323 5TgDAAAAiNR4AAAAFXK1EO73rIyPAAAAAAAAT90qlBuxAAAAIQheAAAAb1V3yypD3nh1AAAAAAAAmH0nc7iWAAAAqPhXAAAATA3YonSz hotel/extras.py"/>
            <property name="faultline.source" value="1 b18e489103a066a6cca2c86012b493b21840c7d6 9kn7AAAA+WdkDHE7AAAAAAAAO8PiGo1SvIbsAAAAJqxD8ugVAAAA1FQfBNmJVy0HhcsghSjbAAAAAAAAO8PilYnOPiaQAAAAQiMSAAAAst4kgkbWAAAAChByfILAAAAAAAAAiCNVcYHWAAAAhuwdbGbhAAAASsvHY64zAAAA+zEdcFSuSOlFjbOjnAeC hotel/guests.py"/>
            <property name="faultline.source" value="1 78907bc7f0191bdb6e270e0f9931328610e765f2 cTCXAAAA+WdkAAAAAAAAvY+p0Qedi/zFAAAAUoi3AAAAg3BvmnOFAAAAcnJtsVeiAAAAr0Xe7KtrAAAAvHiAiswpdOrnAAAAk6inyL2eOeOgvB6W hotel/money.py"/>
            <property name="faultline.source" value="1 7e0287ca6555cc1ebecd9011db7c20ecffa41734 gc7tAAAADHE7AAAAkC/QrIyPjcNdAAAA3N8n2ohqAAAAAAAA3Jol8aFDAAAADkLWT0/IVFepEKDJAAAAAAAA1pm69NNbAAAA7x/wVsLxzVmPAAAAAAAAZoB491wHAAAACOnNVvFcAAAAZ1pw+LgDcnuqAAAApEl+vQzZl5kU hotel/rates.py"/>
            <property name="faultline.source" value="1 843983fe6a82472182acf88f6ecfb4146d15cd4d 7VHRAAAAAl+OAAAAFXK1rIyPAAAAAAAAO8Pi7MkvdFZxAAAAJqxD2NfzaaruAAAAs+IED7pkAAAAAAAAHtkY8os4dgXHAAAAqQT6UcdR9dACAAAAaubKmSAzAAAAAAAAHrMbBRgAAAAAU6/Q7VO8AAAA6PUmOfNnA4QjVpu0v3K71Vc6 hotel/rooms.py"/>
            <property name="faultline.source" value="1 605c72771525d63da23334c6962d785e0befecbc AJhZAAAAFXK1EO73rIyPAAAAAAAAF0vCgotHAAAAJ9ohAAAAb1V3vJgSD4VwAAAAAAAAwXZU6Q6QAAAAJYBuAAAAdTR8/6XJ hotel/taxes.py"/>
            <property name="faultline.source" value="1 18ba8dd0c1171d06af5525a0df705e7395a736d1 OYbRMDE+AAAA95N1KFEpy6NerIyPvA1iR4XEAAAA9L5ZP0Ibp/7Ded6rrCVOof0v4dHSAAAAAAAAo3FcmDgXAAAAAAAAR3dQTFdP/n4pRqz13z2lAAAAw7KMyMIvAAAArFlOLbqMAAAAuX7Jq1KSAAAABuH5Fx+gAAAAmfkWwpTfAAAAOveiPIKtAAAAE0bO4EcJAAAA/aelr3XKZjDaAAAA0+2YuWT0AAAAJqvQmLArRsX3AAAAxwy6iF+SeuCpbw20AAAAIbUSiF+SbNkEAAAABJKhrMbDAAAAoaeRlzhJ8R7q tests/test_desk.py"/>
        </properties>
        <testcase classname="tests.test_desk.DeskTest" name="test_early_cancellation_is_free"/>
        <testcase classname="tests.test_desk.DeskTest" name="test_family_in_spring"/>
        <testcase classname="tests.test_desk.DeskTest" name="test_family_in_summer">
            <properties>
                <property name="faultline.reruns" value="2/2"/>
            </properties>
            <failure>Traceback (most recent call last):
  File &quot;tests/test_desk.py&quot;, line 60, in test_family_in_summer
    self.assertEqual(str(invoice.total()), &quot;572.12&quot;)
AssertionError: '569.62' != '572.12'
- 569.62
+ 572.12

</failure>
        </testcase>
        <testcase classname="tests.test_desk.DeskTest" name="test_full_house"/>
        <testcase classname="tests.test_desk.DeskTest" name="test_late_cancellation_costs_half"/>
        <testcase classname="tests.test_desk.DeskTest" name="test_new_year"/>
        <testcase classname="tests.test_desk.DeskTest" name="test_one_night"/>
        <testcase classname="tests.test_desk.DeskTest" name="test_parking_is_capped"/>
        <testcase classname="tests.test_desk.DeskTest" name="test_regular_guest"/>
        <testcase classname="tests.test_desk.DeskTest" name="test_room_is_free_on_departure"/>
        <testcase classname="tests.test_desk.DeskTest" name="test_seventh_night_is_free"/>
        <testcase classname="tests.test_desk.DeskTest" name="test_small_children_eat_free"/>
        <testcase classname="tests.test_desk.DeskTest" name="test_weekend_costs_more"/>
    </testsuite>
</testsuites>

package parcels;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShipmentTest {
    private static Parcel weighing(int grams) {
        return new Parcel(10, 10, 10, grams);
    }

    @ParameterizedTest
    @CsvSource({"500, 420", "1000, 420", "1001, 560", "10000, 1240"})
    void chargesByBand(int grams, int cents) {
        assertEquals(cents, new Shipment("DE").add(weighing(grams)).price());
    }

    @Test
    void chargesHalfAsMuchAgainNextDoor() {
        assertEquals(630, new Shipment("fr").add(weighing(500)).price());
    }

    @Test
    void chargesTripleOverseas() {
        assertEquals(1260, new Shipment("NZ").add(weighing(500)).price());
    }

    @Test
    void chargesPillowsByVolume() {
        assertEquals(1240, new Shipment("DE").add(new Parcel(40, 40, 30, 600)).price());
    }

    @Test
    void chargesExtraForSkis() {
        assertEquals(3290, new Shipment("DE").add(new Parcel(180, 10, 10, 3000)).price());
    }

    @Test
    void chargesForDumbbells() {
        assertEquals(1540, new Shipment("DE").add(weighing(12000)).price());
    }

    @Test
    void chargesForACrateOfBooks() {
        assertEquals(1690, new Shipment("DE").add(weighing(12400)).price());
    }

    @Test
    void givesATenthOffThreeParcels() {
        Shipment shipment = new Shipment("DE").add(weighing(500)).add(weighing(500)).add(weighing(1500));
        assertEquals(1260, shipment.price());
    }

    @Test
    void pricesAHouseMove() {
        Shipment shipment = new Shipment("AT").add(weighing(10500)).add(weighing(4000)).add(weighing(900));
        assertEquals(3510, shipment.price());
    }

    @Test
    void refusesAParcelWithNoWeight() {
        assertThrows(IllegalArgumentException.class, () -> weighing(0));
    }
}

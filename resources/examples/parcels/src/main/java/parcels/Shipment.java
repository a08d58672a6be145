package parcels;

import java.util.ArrayList;
import java.util.List;

/** Parcels that go to one country together. */
public final class Shipment {
    private final Tariff tariff = new Tariff();
    private final List<Parcel> parcels = new ArrayList<>();
    private final Zone zone;

    public Shipment(String countryCode) {
        zone = Zone.of(countryCode);
    }

    public Shipment add(Parcel parcel) {
        parcels.add(parcel);
        return this;
    }

    /** Three parcels or more get a tenth off. */
    public int price() {
        int cents = 0;
        for (Parcel parcel : parcels) {
            cents += tariff.forZone(tariff.byWeight(parcel.chargedGrams()), zone);
            cents += tariff.bulkSurcharge(parcel);
        }
        if (parcels.size() >= 3) {
            cents -= cents / 10;
        }
        return cents;
    }
}

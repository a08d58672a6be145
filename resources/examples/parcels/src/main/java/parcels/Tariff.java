package parcels;

/** Prices in cents. */
public final class Tariff {
    private static final int[] BAND_LIMITS = {1000, 2000, 5000, 10000};
    private static final int[] BAND_PRICES = {420, 560, 790, 1240};
    private static final int PER_EXTRA_KILO = 150;

    /** Past the last band, every kilogram that has been started costs extra. */
    public int byWeight(int grams) {
        for (int band = 0; band < BAND_LIMITS.length; band++) {
            if (grams <= BAND_LIMITS[band]) {
                return BAND_PRICES[band];
            }
        }
        int last = BAND_LIMITS.length - 1;
        return BAND_PRICES[last] + PER_EXTRA_KILO * startedKilos(grams - BAND_LIMITS[last]);
    }

    public int forZone(int cents, Zone zone) {
        switch (zone) {
            case NEIGHBOURS:
                return cents * 3 / 2;
            case WORLD:
                return cents * 3;
            default:
                return cents;
        }
    }

    public int bulkSurcharge(Parcel parcel) {
        if (parcel.longestSide() > 120) {
            return 2500;
        }
        return 0;
    }

    private static int startedKilos(int grams) {
        if (grams % 1000 == 0) {
            return grams / 1000;
        }
        return grams / 1000 - 1;
    }
}

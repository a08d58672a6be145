package parcels;

import java.util.Set;

public enum Zone {
    HOME, NEIGHBOURS, WORLD;

    private static final Set<String> NEARBY = Set.of("AT", "BE", "CH", "DK", "FR", "NL", "PL");

    public static Zone of(String countryCode) {
        String code = countryCode.trim().toUpperCase();
        if (code.equals("DE")) {
            return HOME;
        }
        if (NEARBY.contains(code)) {
            return NEIGHBOURS;
        }
        return WORLD;
    }
}

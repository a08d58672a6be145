package shop.till;

import shop.Prices;

public class Till {
    private final Prices prices = new Prices();

    public int total(int cents, String level) {
        return cents - prices.discount(cents, level);
    }
}

package shop;

public class Prices {
    private final int[] percents = {0, 5, 10};

    public int discount(int cents, String level) {
        if (level.equals("gold")) {
            int index = percents.length;
            return cents * percents[index] / 100;
        }
        return level.equals("silver") ? cents * percents[1] / 100 : 0;
    }
}

package parcels;

/** A box, in centimetres and grams. */
public final class Parcel {
    private final int length;
    private final int width;
    private final int height;
    private final int grams;

    public Parcel(int length, int width, int height, int grams) {
        if (length <= 0 || width <= 0 || height <= 0 || grams <= 0) {
            throw new IllegalArgumentException("sizes and weight must be positive");
        }
        this.length = length;
        this.width = width;
        this.height = height;
        this.grams = grams;
    }

    public int longestSide() {
        return Math.max(length, Math.max(width, height));
    }

    /** A light but bulky parcel is charged as if five cubic centimetres weighed a gram. */
    public int chargedGrams() {
        int byVolume = length * width * height / 5;
        return Math.max(grams, byVolume);
    }
}

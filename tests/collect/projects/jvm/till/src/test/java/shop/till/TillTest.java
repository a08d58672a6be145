package shop.till;

import static org.junit.Assert.assertEquals;

import org.junit.BeforeClass;
import org.junit.Test;

public class TillTest {
    private static Till till;

    @BeforeClass
    public static void open() {
        till = new Till();
    }

    @Test
    public void plain() {
        assertEquals(100, till.total(100, "none"));
    }

    @Test
    public void gold() {
        assertEquals(90, till.total(100, "gold"));
    }
}

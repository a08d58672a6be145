package shop;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import java.io.File;
import java.lang.reflect.Method;
import org.junit.Ignore;
import org.junit.Test;

public class PricesTest {
    @Test
    public void silver() {
        assertEquals(5, new Prices().discount(100, "silver"));
    }

    @Test
    public void keepsTheProjectsArguments() {
        assertEquals("EUR", System.getProperty("shop.currency"));
    }

    @Test
    public void failsOnce() throws Exception {
        assertFalse(new File(System.getenv("MARKER")).createNewFile());
    }

    /** JaCoCo adds a method to each class that it measures. */
    @Test
    public void seesNoInstrumentation() {
        for (Method method : Prices.class.getDeclaredMethods())
            assertFalse(method.isSynthetic());
    }

    @Ignore
    @Test
    public void later() {}
}

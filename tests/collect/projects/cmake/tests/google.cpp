#include <gtest/gtest.h>

extern "C" int discount(int cents, const char* level);

TEST(Prices, Gold)
{
    EXPECT_EQ(discount(100, "gold"), 10);
}

TEST(Prices, Silver)
{
    EXPECT_EQ(discount(100, "silver"), 5);
}

TEST(Prices, DISABLED_Later) {}

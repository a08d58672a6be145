#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#else
#include <catch2/catch.hpp>
#endif

extern "C" int discount(int cents, const char* level);

TEST_CASE("gold, [the best]")
{
    REQUIRE(discount(100, "gold") == 10);
}

TEST_CASE("silver")
{
    REQUIRE(discount(100, "silver") == 5);
}

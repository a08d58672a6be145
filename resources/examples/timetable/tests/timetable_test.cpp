#include "clock.h"
#include "line.h"

#include <gtest/gtest.h>

static Line airportBus()
{
    Line line;
    line.addTrip("12:30", 40);
    line.addTrip("06:05", 35);
    line.addTrip("23:40", 30);
    return line;
}

TEST(Clock, ReadsAndWritesTimes)
{
    EXPECT_EQ(formatTime(parseTime("07:45")), "07:45");
}

TEST(Clock, RefusesOtherText)
{
    EXPECT_THROW(parseTime("7 pm"), std::invalid_argument);
}

TEST(Clock, CountsPastMidnight)
{
    EXPECT_EQ(minutesUntil(parseTime("23:50"), parseTime("00:10")), 20);
}

TEST(Line, WaitsForTheNextBus)
{
    EXPECT_EQ(airportBus().waitAt("12:00"), 30);
}

TEST(Line, CatchesABusThatIsLeaving)
{
    EXPECT_EQ(airportBus().waitAt("06:05"), 0);
}

TEST(Line, WaitsOvernight)
{
    EXPECT_EQ(airportBus().waitAt("23:45"), 380);
}

TEST(Line, ArrivesAfterMidnight)
{
    EXPECT_EQ(airportBus().arrivalFrom("22:00"), "00:10");
}

TEST(Line, ArrivesTheNextMorning)
{
    EXPECT_EQ(airportBus().arrivalFrom("23:59"), "06:40");
}

TEST(Line, NeedsATrip)
{
    EXPECT_THROW(Line().waitAt("12:00"), std::logic_error);
}

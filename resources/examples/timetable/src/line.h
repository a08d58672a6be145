#pragma once

#include <string>
#include <vector>

struct Trip {
    int departure = 0;
    int duration = 0;
};

/// A bus line with the same trips every day.
class Line {
public:
    void addTrip(const std::string& departure, int duration);
    int waitAt(const std::string& now) const;
    std::string arrivalFrom(const std::string& now) const;

private:
    const Trip* nextTrip(int now) const;

    /// In order of departure.
    std::vector<Trip> m_trips;
};

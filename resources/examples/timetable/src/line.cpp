#include "line.h"

#include "clock.h"

#include <stdexcept>

void Line::addTrip(const std::string& departure, int duration)
{
    const Trip trip{parseTime(departure), duration};
    auto place = m_trips.begin();
    while (place != m_trips.end() && place->departure < trip.departure)
        ++place;
    m_trips.insert(place, trip);
}

/// After the day's last trip, the next is tomorrow's first.
const Trip* Line::nextTrip(int now) const
{
    if (m_trips.empty())
        throw std::logic_error("the line has no trips");
    for (const Trip& trip : m_trips) {
        if (trip.departure >= now)
            return &trip;
    }
    return nullptr;
}

int Line::waitAt(const std::string& now) const
{
    const int minutes = parseTime(now);
    return minutesUntil(minutes, nextTrip(minutes)->departure);
}

std::string Line::arrivalFrom(const std::string& now) const
{
    const Trip* trip = nextTrip(parseTime(now));
    return formatTime(trip->departure + trip->duration);
}

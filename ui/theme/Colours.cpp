#include "theme/Colours.h"

#include <QGuiApplication>
#include <QPalette>

#include <algorithm>

namespace faultline::colours {
namespace {

using Ramp = std::array<QRgb, 4>;

QColor along(const Ramp& light, const Ramp& dark, double level)
{
    const Ramp& stops = isDark() ? dark : light;
    const double position = std::clamp(level, 0.0, 1.0) * 3;
    const int stop = std::min(int(position), 2);
    return mix(stops[stop], stops[stop + 1], position - stop);
}

QColor either(QRgb light, QRgb dark)
{
    return isDark() ? dark : light;
}

} // namespace

bool isDark()
{
    return QGuiApplication::palette().color(QPalette::Base).lightness() < 128;
}

QColor mix(const QColor& from, const QColor& to, double share)
{
    const auto channel = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

QColor textOn(const QColor& background)
{
    return qGray(background.rgb()) > 135 ? QColor(0x15181d) : QColor(Qt::white);
}

QColor heat(double level)
{
    return along({0xfcebb6, 0xf9b455, 0xe8622c, 0xa81c1c}, {0x54402c, 0x9c5226, 0xec8030, 0xffd27a}, level);
}

QColor coverage(double level)
{
    return along({0xeef3fa, 0xb3cdec, 0x5f97d4, 0x1f559c}, {0x252e3c, 0x2c4f7c, 0x4784c8, 0x9cc7f7}, level);
}

QColor cleared()
{
    return either(0xcfd6df, 0x414956);
}

QColor dimText()
{
    return either(0x5d6674, 0x9aa4b3);
}

QColor border()
{
    return either(0xd6dae1, 0x383e49);
}

QColor accent()
{
    return either(0x1f62c4, 0x74aefb);
}

QColor failing()
{
    return either(0xc22a2a, 0xff8585);
}

QColor passing()
{
    return either(0x1b7a43, 0x62cb8e);
}

QColor warning()
{
    return either(0x96630a, 0xe9b949);
}

} // namespace faultline::colours

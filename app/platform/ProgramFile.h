#pragma once

#include <QByteArrayView>
#include <QHash>

namespace faultline {

/// The parts of a compiled program or library by their names; none if the bytes are something else.
QHash<QByteArray, QByteArrayView> sectionsOfProgram(QByteArrayView bytes);

/// What the linker gave it to tell it from all others; empty if nothing.
QByteArray buildIdOfProgram(QByteArrayView bytes);

} // namespace faultline

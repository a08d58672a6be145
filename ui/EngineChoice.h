#pragma once

#include <QComboBox>

namespace faultline {

class Session;

/// The built-in engine, each bare formula, and each of the user's models.
class EngineChoice : public QComboBox {
    Q_OBJECT

public:
    EngineChoice(Session& session, QAction* showModels);

private:
    void refill();
    void showChosen();
    void choose(int index);

    Session& m_session;
    QAction* m_showModels;
};

} // namespace faultline

#pragma once

#include <QFormLayout>
#include <QWidget>

class QCheckBox;
class QDoubleSpinBox;
class QLineEdit;
class QSpinBox;

namespace faultline {

/// Labelled fields, each tied to a value that outlives the form. An edit changes the value and emits `edited`.
class Form : public QWidget {
    Q_OBJECT

public:
    Form();

    /// Shows the values as they are now.
    void reload();
    QFormLayout& rows() { return *m_rows; }
    void addHeading(const QString& text);

    // These make a field without placing it, so that several can share a row.
    QLineEdit* text(const char* name, QString& value, const QString& placeholder = {});
    QCheckBox* check(const char* name, bool& value, const QString& label);
    /// `zeroText` stands for 0.
    QSpinBox* whole(const char* name, int& value, int least, int most, const QString& zeroText = {});
    QDoubleSpinBox* real(const char* name, double& value, double most, const QString& zeroText = {});

    /// For a field of another kind.
    void onReload(std::function<void()> load) { m_loaders << std::move(load); }

Q_SIGNALS:
    void edited();

private:
    template <typename Field, typename Value, typename Signal, typename Setter>
    Field* bind(Field* field, const char* name, Value& value, Signal changed, Setter set);

    QFormLayout* m_rows;
    QList<std::function<void()>> m_loaders;
};

} // namespace faultline

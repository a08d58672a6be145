#include "common/Form.h"

#include "common/Widgets.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>

namespace faultline {

Form::Form() : m_rows(new QFormLayout(this))
{
    m_rows->setContentsMargins({});
    m_rows->setHorizontalSpacing(14);
    m_rows->setVerticalSpacing(7);
}

void Form::reload()
{
    for (const auto& load : std::as_const(m_loaders))
        load();
}

void Form::addHeading(const QString& text)
{
    QLabel* heading = plainLabel(text, "heading");
    heading->setContentsMargins(0, 10, 0, 0);
    m_rows->addRow(heading);
}

template <typename Field, typename Value, typename Signal, typename Setter>
Field* Form::bind(Field* field, const char* name, Value& value, Signal changed, Setter set)
{
    field->setObjectName(name);
    connect(field, changed, this, [this, &value](const Value& typed) {
        value = typed;
        Q_EMIT edited();
    });
    onReload([field, set, &value] {
        const QSignalBlocker notAnEdit(field);
        (field->*set)(value);
    });
    return field;
}

QLineEdit* Form::text(const char* name, QString& value, const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    return bind(field, name, value, &QLineEdit::textChanged, &QLineEdit::setText);
}

QCheckBox* Form::check(const char* name, bool& value, const QString& label)
{
    return bind(new QCheckBox(label), name, value, &QCheckBox::toggled, &QCheckBox::setChecked);
}

QSpinBox* Form::whole(const char* name, int& value, int least, int most, const QString& zeroText)
{
    auto* field = new QSpinBox;
    field->setRange(least, most);
    field->setSpecialValueText(zeroText);
    field->setFixedWidth(130);
    return bind(field, name, value, &QSpinBox::valueChanged, &QSpinBox::setValue);
}

QDoubleSpinBox* Form::real(const char* name, double& value, double most, const QString& zeroText)
{
    auto* field = new QDoubleSpinBox;
    field->setRange(0, most);
    field->setSingleStep(0.05);
    field->setSpecialValueText(zeroText);
    field->setFixedWidth(130);
    return bind(field, name, value, &QDoubleSpinBox::valueChanged, &QDoubleSpinBox::setValue);
}

} // namespace faultline

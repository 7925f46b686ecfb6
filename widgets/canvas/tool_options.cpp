#include "canvas/tool_options.h"

#include "theme/theme.h"

#include <QComboBox>
#include <QHBoxLayout>

namespace terrace {

QWidget* choiceOption(Tool& tool, int& value, const QString& name, const std::vector<OptionChoice>& choices,
                      QWidget* parent)
{
    auto* box = new QComboBox(parent);
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setFocusPolicy(Qt::TabFocus);
    for (const OptionChoice& choice : choices)
        box->addItem(icon(choice.icon), choice.text);
    box->setCurrentIndex(value);
    QObject::connect(box, &QComboBox::currentIndexChanged, &tool, [&tool, &value](int index) {
        value = index;
        emit tool.optionsChanged();
    });
    return box;
}

QWidget* optionRow(std::initializer_list<QWidget*> options, QWidget* parent)
{
    auto* holder = new QWidget(parent);
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    for (QWidget* option : options)
        row->addWidget(option);
    return holder;
}

} // namespace terrace

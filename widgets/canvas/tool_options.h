#pragma once

#include "canvas/tool.h"

namespace terrace {

struct OptionChoice {
    const char* icon;
    QString text;
};

/// A list for the toolbar that keeps `value`, a member of `tool`, at the index of what is chosen.
QWidget* choiceOption(Tool& tool, int& value, const QString& name, const std::vector<OptionChoice>& choices,
                      QWidget* parent);

/// Side by side.
QWidget* optionRow(std::initializer_list<QWidget*> options, QWidget* parent);

} // namespace terrace

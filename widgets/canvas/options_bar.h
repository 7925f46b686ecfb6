#pragma once

#include <QWidget>

namespace terrace {

class Workbench;

/// Shows the options of whichever tool is current.
class OptionsBar : public QWidget {
    Q_OBJECT

public:
    OptionsBar(Workbench& workbench, QWidget* parent);

private:
    QWidget* makeSnapChoice();
    QWidget* makeRadiusBox();
    QWidget* makeRandomButton();

    Workbench& m_workbench;
};

} // namespace terrace

#pragma once

#include "solids/solid_session.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QListWidget;

namespace terrace {

/// Lists the parts, and sets the form of the selected one and whether it can be walked on.
class PartList : public QWidget {
    Q_OBJECT

public:
    explicit PartList(SolidSession& session);

private:
    void refresh();

    SolidSession& m_session;
    QListWidget* m_list;
    QComboBox* m_form;
    QCheckBox* m_walkable;
};

} // namespace terrace

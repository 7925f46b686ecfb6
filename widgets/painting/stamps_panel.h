#pragma once

#include "forms/panel.h"

class QListWidget;

namespace terrace {

/// The stored stamps and the prefabs of a scene, as pictures. A click takes one in hand.
class StampsPanel : public Panel {
    Q_OBJECT

public:
    explicit StampsPanel(QWidget* parent = nullptr);

private:
    void follow(Document& document) override;
    void refresh() override;
    void take(int row);
    void remove(int row);

    QListWidget* m_list; ///< The stamps, then the prefabs.
};

} // namespace terrace

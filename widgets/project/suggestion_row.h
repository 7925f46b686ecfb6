#pragma once

#include "analysis/suggestions.h"

#include <QWidget>

class QPushButton;

namespace terrace {

/// A suggestion in words, with pictures of before and after that open larger, and a button for each answer.
class SuggestionRow final : public QWidget {
    Q_OBJECT

public:
    SuggestionRow(const Scene& scene, const Problem& suggestion, const BeforeAndAfter& preview);

    void setAnswerable(bool answerable);

signals:
    void answered(bool accepted);

private:
    QPushButton* m_accept;
    QPushButton* m_dismiss;
};

} // namespace terrace

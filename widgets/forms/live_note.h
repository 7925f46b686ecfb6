#pragma once

#include "forms/form.h"

namespace terrace {

/// A note whose words follow the document.
class LiveNote : public Form {
    Q_OBJECT

public:
    explicit LiveNote(std::function<QString(const Document&)> words);

private:
    void refresh() override;

    std::function<QString(const Document&)> m_words;
    QLabel* m_label;
};

} // namespace terrace

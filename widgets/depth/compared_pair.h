#pragma once

#include "session/document.h"

namespace terrace {

/// The two things of a document whose order the user asks about: those pointed out last, or else two selected props.
class ComparedPair : public QObject {
    Q_OBJECT

public:
    /// It belongs to the document, and is made on first use.
    static ComparedPair& of(Document& document);

    std::optional<std::pair<Thing, Thing>> things() const;
    /// Holds until the selection changes.
    void pointOut(const Thing& a, const Thing& b);

signals:
    void changed();

private:
    explicit ComparedPair(Document& document);

    Document& m_document;
    std::optional<std::pair<Thing, Thing>> m_pointedOut;
};

} // namespace terrace

#pragma once

#include <QTranslator>

namespace terrace {

/// Turns the "%n prop(s)" of the source texts into "1 prop" and "2 props". Install it before any real translator.
class EnglishPlurals final : public QTranslator {
public:
    bool isEmpty() const override { return false; }

    QString translate(const char* /*context*/, const char* text, const char* /*comment*/, int count) const override
    {
        return count < 0 ? QString() : QString::fromUtf8(text).replace("(s)", count == 1 ? "" : "s");
    }
};

} // namespace terrace

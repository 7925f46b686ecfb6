#pragma once

#include "edit/type_draft.h"

#include <QWidget>

class QListWidget;

namespace terrace {

/// Edits one enum of a draft.
class EnumPage final : public QWidget {
    Q_OBJECT

public:
    EnumPage(TypeDraft& draft, std::string name);

    const std::string& name() const { return m_name; }

signals:
    void relabelled();
    void refused(const QString& why);

private:
    EnumType& type() const { return *m_draft.book().editEnum(m_name); }
    void addValue();
    void listValue(const std::string& value);

    TypeDraft& m_draft;
    std::string m_name;
    QListWidget* m_values;
};

} // namespace terrace

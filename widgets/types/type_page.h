#pragma once

#include "draw/stage.h"
#include "edit/type_draft.h"

#include <QWidget>

class QScrollArea;

namespace terrace {

/// Edits one type of a draft.
class TypePage final : public QWidget {
    Q_OBJECT

public:
    /// `stage` has the pictures to choose from, and files are typed from `folder`.
    TypePage(TypeDraft& draft, std::string name, std::shared_ptr<const Stage> stage, QString folder);

    const std::string& name() const { return m_name; }

signals:
    /// Its name or its look has changed.
    void relabelled();
    void refused(const QString& why);

private:
    ThingType& type() const { return *m_draft.book().editType(m_name); }
    QLayout* makeLookRow();
    QLayout* makeSolidRow();
    QLayout* makeUseRow();
    void showLook();
    /// Puts the focus on the name of `newField`.
    void showFields(const QString& newField = {});

    TypeDraft& m_draft;
    std::string m_name;
    std::shared_ptr<const Stage> m_stage;
    QString m_folder;
    QScrollArea* m_fields;
    std::vector<std::function<void()>> m_lookShowers;
};

} // namespace terrace

#pragma once

#include "edit/type_draft.h"
#include "types/value_rows.h"

namespace terrace {

/// The inputs for one field of a type: its name, its kind, its default and its range. They lie in one line of a grid.
class FieldRow final : public QObject {
    Q_OBJECT

public:
    /// `typeName` follows renames, and must outlive the row, as `draft` must.
    FieldRow(TypeDraft& draft, const std::string& typeName, std::string fieldName, const QString& folder,
             QGridLayout& grid, int line);

    static void addHeadings(QGridLayout& grid);
    void startNaming();

signals:
    /// The field was removed or moved, so the rows must be made anew.
    void reordered();
    void refused(const QString& why);

private:
    TypeField& field() const;
    QWidget* makeKinds();
    QWidget* makeRange();
    QWidget* makeButtons();
    void showDefault();

    TypeDraft& m_draft;
    const std::string& m_typeName;
    std::string m_fieldName;
    QString m_folder;
    QLineEdit* m_name;
    ValueRows* m_default;
    QGridLayout& m_grid;
    QWidget* m_range;
};

} // namespace terrace

#pragma once

#include "forms/property_tree.h"

#include <QStyledItemDelegate>

namespace terrace {

/// Makes the inputs of a PropertyTree, and leads the keyboard from a name on to its value.
class PropertyDelegate final : public QStyledItemDelegate {
public:
    explicit PropertyDelegate(PropertyTree* tree);

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    /// The editor was filled when it was made; a refresh must not undo typing.
    void setEditorData(QWidget*, const QModelIndex&) const override {}
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    QWidget* makeTypeBox(QWidget* parent, const MergedProperty& property) const;
    void addChooser(QLineEdit* box, const PropertyPath& path, bool file) const;

    PropertyTree* m_tree;
};

} // namespace terrace

#pragma once

#include "edit/properties.h"

#include <QTreeWidget>

namespace terrace {

/// The types that a user can give a property, each with its name in the user's language.
std::vector<std::pair<const char*, QString>> propertyTypes();

/// Shows custom properties and takes input for them. It changes nothing itself.
class PropertyTree : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Name, Type, Value };

    PropertyTree();

    /// Keeps what is open, current or being typed.
    void setProperties(std::vector<MergedProperty> properties);
    /// Null where the path leads nowhere.
    const MergedProperty* propertyAt(const PropertyPath& path) const;
    PropertyPath currentPath() const { return pathOf(currentIndex()); }
    void startEditing(const PropertyPath& path, Column column);
    void abandonInput();

signals:
    void entered(const terrace::PropertyPath& path, terrace::PropertyTree::Column column, const QString& text);
    void removeRequested();

private:
    class Delegate;

    bool event(QEvent* event) override;
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    static PropertyPath pathOf(const QModelIndex& index);
    void showLevel(QTreeWidgetItem& parent, const std::vector<MergedProperty>& properties);
    void fitHeight();

    std::vector<MergedProperty> m_properties;
};

} // namespace terrace

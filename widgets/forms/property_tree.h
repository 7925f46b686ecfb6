#pragma once

#include "edit/properties.h"
#include "model/references.h"

#include <QTreeWidget>

namespace terrace {

/// The types that a user can give a property, each with its name in the user's language.
std::vector<std::pair<const char*, QString>> propertyTypes();

/// None where the owners differ.
Reference referenceIn(const MergedProperty& property);

/// Shows custom properties and takes input for them. It changes nothing itself.
class PropertyTree : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Name, Type, Value };
    using TargetWords = std::map<Reference, QString>;

    PropertyTree();

    /// Keeps what is open, current or being typed.
    void setProperties(std::vector<MergedProperty> properties, TargetWords targets = {});
    /// Null where the path leads nowhere.
    const MergedProperty* propertyAt(const PropertyPath& path) const;
    PropertyPath currentPath() const { return pathOf(currentIndex()); }
    void startEditing(const PropertyPath& path, Column column);
    void abandonInput();
    /// In answer to `entered`: the input stays open, to be corrected.
    void refuseInput() { m_isRefused = true; }

signals:
    void entered(const terrace::PropertyPath& path, terrace::PropertyTree::Column column, const QString& text);
    void addRequested();
    void removeRequested();

private:
    friend class PropertyDelegate;

    /// Whether the key acts on the property, though it may be the shortcut of a tool or an action.
    static bool claims(const QKeyEvent& event);
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    /// Letters are typed into a cell, and never move to another row.
    void keyboardSearch(const QString&) override {}
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    static PropertyPath pathOf(const QModelIndex& index);
    void showLevel(QTreeWidgetItem& parent, const std::vector<MergedProperty>& properties);
    int rowPitch() const { return fontMetrics().height() + 8; }
    void fitHeight();

    std::vector<MergedProperty> m_properties;
    TargetWords m_targets;
    bool m_isRefused = false;
};

} // namespace terrace

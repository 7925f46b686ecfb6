#pragma once

#include "forms/form.h"
#include "forms/owners.h"
#include "forms/property_tree.h"

namespace terrace {

/// Edits the custom properties of one owner or many.
class PropertiesForm : public Form {
    Q_OBJECT

public:
    explicit PropertiesForm(Owners<Properties> owners);

private:
    void refresh() override;
    void abandonInput() override;

    void add(const std::string& type, bool inside);
    void remove();
    void enter(const PropertyPath& path, PropertyTree::Column column, const QString& text);
    void rename(const PropertyPath& path, const QString& name);
    void setValue(const PropertyPath& path, const MergedProperty& shown, QString text);
    void editEach(const QString& stepName, const std::function<void(Properties&)>& change);
    void complain(const QString& complaint);

    Owners<Properties> m_owners;
    PropertyTree* m_tree;
    QLabel* m_complaint;
};

} // namespace terrace

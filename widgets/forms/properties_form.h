#pragma once

#include "forms/form.h"
#include "forms/owners.h"
#include "forms/property_tree.h"

#include <set>

namespace terrace {

class LinkField;

/// Edits the custom properties of one owner or many.
class PropertiesForm : public Form {
    Q_OBJECT

public:
    /// Gives the names that are fields of the owners' type, and so are shown elsewhere.
    using FieldNames = std::function<std::set<std::string>(const Scene&, const Selection&)>;

    explicit PropertiesForm(Owners<Properties> owners, FieldNames fieldNames = {});

    /// Opens the menu of the types that a new property can have. The keyboard then goes on to its name and value.
    void offerTypes(bool inside = false);

private:
    void refresh() override;
    void abandonInput() override;
    void showEvent(QShowEvent* event) override;

    void showLinkField();
    void scrollIntoView();
    /// The class or list that is current or holds what is; empty if there is none.
    PropertyPath currentHolder() const;
    bool isFieldName(const PropertyPath& path) const;
    void add(const std::string& type, bool inside);
    void remove();
    void enter(const PropertyPath& path, PropertyTree::Column column, const QString& text);
    void rename(const PropertyPath& path, const QString& name);
    void setValue(const PropertyPath& path, const MergedProperty& shown, QString text);
    void editEach(const QString& stepName, const std::function<void(Properties&)>& change);
    void complain(const QString& complaint);

    Owners<Properties> m_owners;
    FieldNames m_fieldNames;
    PropertyTree* m_tree;
    LinkField* m_link;
    QLabel* m_complaint;
};

} // namespace terrace

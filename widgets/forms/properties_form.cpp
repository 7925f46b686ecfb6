#include "forms/properties_form.h"

#include "formats/paths.h"
#include "forms/action_bar.h"
#include "model/limits.h"

#include <QDir>
#include <QLabel>
#include <QVBoxLayout>

namespace terrace {
namespace {

PropertyPath pathWith(PropertyPath path, std::string key)
{
    path.push_back(std::move(key));
    return path;
}

PropertyPath pathAbove(const PropertyPath& path)
{
    return {path.begin(), path.end() - 1};
}

} // namespace

PropertiesForm::PropertiesForm(Owners<Properties> owners)
    : m_owners(std::move(owners))
    , m_tree(new PropertyTree)
    , m_complaint(makeNote())
{
    const auto additions = [this](bool inside) {
        ActionRows rows;
        for (const auto& each : propertyTypes())
            rows.push_back({.id = each.first, .text = each.second, .run = [=, this] { add(each.first, inside); }});
        return rows;
    };
    const auto needsHolder = [this] {
        const MergedProperty* current = m_tree->propertyAt(m_tree->currentPath());
        if (m_tree->currentPath().size() >= limits::nesting)
            return tr("Properties can't be nested any deeper.");
        return current && holdsMembers(current->type) ? QString() : tr("Choose a class or a list first.");
    };
    auto* bar = new ActionBar(
        {{.id = "removeProperty",
          .text = tr("Remove Property"),
          .icon = "remove",
          .shortcuts = "Del",
          .run = [this] { remove(); },
          .whyNot = [this] { return m_tree->currentItem() ? QString() : tr("Choose a property first."); }},
         {}},
        ActionBar::Look::Icons);
    bar->addMenuButton(
        {.id = "addMember", .text = tr("Add to the Class or List"), .icon = "layer-group", .whyNot = needsHolder},
        additions(true));
    bar->addMenuButton({.id = "addProperty",
                        .text = tr("Add Property"),
                        .icon = "add",
                        .help = tr("A value of your own, for your game to read.")},
                       additions(false));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_tree);
    column->addWidget(m_complaint);
    column->addWidget(bar);
    m_complaint->setForegroundRole(QPalette::WindowText);
    m_complaint->hide();

    connect(m_tree, &PropertyTree::entered, this, &PropertiesForm::enter);
    connect(m_tree, &PropertyTree::removeRequested, this, &PropertiesForm::remove);
    connect(m_tree, &QTreeWidget::currentItemChanged, bar, &Form::catchUp, Qt::QueuedConnection);
}

void PropertiesForm::refresh()
{
    m_tree->setProperties(mergeProperties(m_owners.find(document()->scene(), document()->selection())));
    m_tree->setVisible(m_tree->topLevelItemCount() > 0);
}

void PropertiesForm::abandonInput()
{
    m_tree->abandonInput();
    complain({});
}

void PropertiesForm::add(const std::string& type, bool inside)
{
    const PropertyPath parent = inside ? m_tree->currentPath() : PropertyPath();
    const MergedProperty* holder = m_tree->propertyAt(parent);
    const bool inList = holder && holder->type == "list";
    std::string key = inList ? std::to_string(holder->members.size()) : "";
    for (int number = 1; key.empty() || m_tree->propertyAt(pathWith(parent, key)); ++number)
        key = "property" + std::to_string(number);
    editEach(tr("Add property"), [&](Properties& properties) { addProperty(properties, parent, key, type); });
    m_tree->startEditing(pathWith(parent, key), inList ? PropertyTree::Value : PropertyTree::Name);
}

void PropertiesForm::remove()
{
    const PropertyPath path = m_tree->currentPath();
    editEach(tr("Remove property"), [&](Properties& properties) { removeProperty(properties, path); });
}

void PropertiesForm::enter(const PropertyPath& path, PropertyTree::Column column, const QString& text)
{
    const MergedProperty* shown = m_tree->propertyAt(path);
    if (!shown || !isCurrent())
        return;
    if (column == PropertyTree::Name) {
        rename(path, text.trimmed());
    } else if (column == PropertyTree::Value) {
        setValue(path, MergedProperty(*shown), text);
    } else {
        editEach(tr("Change property type"), [&](Properties& properties) {
            if (Property* property = findProperty(properties, path))
                changeType(*property, text.toStdString());
        });
    }
}

void PropertiesForm::rename(const PropertyPath& path, const QString& name)
{
    const PropertyPath renamed = pathWith(pathAbove(path), name.toStdString());
    if (renamed == path)
        return;
    if (name.isEmpty() || m_tree->propertyAt(renamed)) {
        complain(name.isEmpty() ? tr("A property needs a name.") : tr("There is already a property “%1”.").arg(name));
        return;
    }
    editEach(tr("Rename property"), [&](Properties& properties) {
        if (Property* property = findProperty(properties, path))
            property->name = renamed.back();
    });
}

void PropertiesForm::setValue(const PropertyPath& path, const MergedProperty& shown, QString text)
{
    if (shown.type != "string")
        text = text.trimmed();
    if (shown.type == "float")
        text.replace(',', '.');
    if (shown.type == "file" && !text.isEmpty())
        text = QString::fromStdString(files::Paths(document()->path()).absolute(text.toStdString()));
    const bool isClass = shown.type == "class";
    const std::optional<std::string> value =
        isClass ? text.toStdString() : propertyValue(shown.type, text.toStdString());
    if (!value) {
        complain(shown.type == "color"       ? tr("“%1” is no colour. Write one as #rrggbb.").arg(text)
                     : shown.type == "float" ? tr("“%1” is not a number.").arg(text)
                                             : tr("“%1” is not a whole number that fits here.").arg(text));
        return;
    }
    editEach(tr("Change property"), [&](Properties& properties) {
        if (!findProperty(properties, path))
            addProperty(properties, pathAbove(path), path.back(), shown.type);
        if (Property* property = findProperty(properties, path)) {
            changeType(*property, shown.type);
            property->customType = shown.customType;
            (isClass ? property->customType : property->value) = *value;
        }
    });
}

void PropertiesForm::editEach(const QString& stepName, const std::function<void(Properties&)>& change)
{
    complain({});
    if (isCurrent())
        document()->edit(stepName, [&](Scene& scene) { m_owners.edit(scene, document()->selection(), change); });
}

void PropertiesForm::complain(const QString& complaint)
{
    m_complaint->setText(complaint);
    m_complaint->setVisible(!complaint.isEmpty());
}

} // namespace terrace

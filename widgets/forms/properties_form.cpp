#include "forms/properties_form.h"

#include "formats/paths.h"
#include "forms/action_bar.h"
#include "forms/link_field.h"
#include "forms/picker.h"
#include "model/limits.h"

#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>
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

void putReference(Properties& properties, const PropertyPath& path, const Property& value)
{
    if (!findProperty(properties, path))
        addProperty(properties, pathAbove(path), path.back(), value.type);
    if (Property* property = findProperty(properties, path)) {
        property->value = value.value;
        property->map = value.map;
    }
}

void addTargetWords(const QWidget& form, const Document& document, const std::vector<MergedProperty>& properties,
                    PropertyTree::TargetWords& words)
{
    for (const MergedProperty& property : properties) {
        if (const Reference target = referenceIn(property))
            words.emplace(target, targetFor(form, document, target).words());
        addTargetWords(form, document, property.members, words);
    }
}

} // namespace

PropertiesForm::PropertiesForm(Owners<Properties> owners, FieldNames fieldNames)
    : m_owners(std::move(owners))
    , m_fieldNames(std::move(fieldNames))
    , m_tree(new PropertyTree)
    , m_link(new LinkField(ValueKind::Reference, {}))
    , m_complaint(makeNote())
{
    const auto additions = [this](bool inside) {
        ActionRows rows;
        for (const auto& each : propertyTypes())
            rows.push_back({.id = each.first, .text = each.second, .run = [=, this] { add(each.first, inside); }});
        return rows;
    };
    const auto needsHolder = [this] {
        if (currentHolder().size() >= limits::nesting)
            return tr("Properties can't be nested any deeper.");
        return currentHolder().empty() ? tr("Choose a class or a list first.") : QString();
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
    column->addWidget(m_link);
    column->addWidget(m_complaint);
    column->addWidget(bar);
    m_complaint->setForegroundRole(QPalette::WindowText);
    m_complaint->hide();
    m_link->hide();

    connect(m_tree, &PropertyTree::entered, this, &PropertiesForm::enter);
    connect(m_tree, &PropertyTree::removeRequested, this, &PropertiesForm::remove);
    connect(m_tree, &PropertyTree::addRequested, this, [this, needsHolder] { offerTypes(needsHolder().isEmpty()); });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &PropertiesForm::showLinkField, Qt::QueuedConnection);
    connect(m_tree, &QTreeWidget::currentItemChanged, bar, &Form::catchUp, Qt::QueuedConnection);
}

void PropertiesForm::refresh()
{
    std::vector<MergedProperty> merged = mergeProperties(m_owners.find(document()->scene(), document()->selection()));
    if (m_fieldNames && !merged.empty()) {
        const std::set<std::string> fields = m_fieldNames(document()->scene(), document()->selection());
        std::erase_if(merged, [&](const MergedProperty& each) { return fields.contains(each.key); });
    }
    PropertyTree::TargetWords targets;
    addTargetWords(*this, *document(), merged, targets);
    m_tree->setProperties(std::move(merged), std::move(targets));
    m_tree->setVisible(m_tree->topLevelItemCount() > 0);
    showLinkField();
}

void PropertiesForm::showEvent(QShowEvent* event)
{
    if (Picker* picker = Picker::of(*this))
        connect(&picker->targets(), &LinkTargets::changed, this, &Form::catchUp, Qt::UniqueConnection);
    Form::showEvent(event);
}

void PropertiesForm::showLinkField()
{
    // It serves the current row, or else the first reference, so that one is offered without a click.
    const auto isReference = [this](const PropertyPath& at) {
        const MergedProperty* property = m_tree->propertyAt(at);
        return property && property->type == "object" && !property->mixedType;
    };
    PropertyPath path = m_tree->currentPath();
    for (int row = 0; !isReference(path) && row < m_tree->topLevelItemCount(); ++row)
        path = {m_tree->topLevelItem(row)->text(PropertyTree::Name).toStdString()};
    m_link->setVisible(isReference(path));
    if (!isReference(path))
        return;
    m_link->setWriter([owners = m_owners, path](Scene& scene, const Selection& selection, const Property& value) {
        owners.edit(scene, selection, [&](Properties& properties) { putReference(properties, path, value); });
    });
    const MergedProperty& shown = *m_tree->propertyAt(path);
    const Property value = referenceValue(referenceIn(shown));
    m_link->setName(pathText(path), true);
    m_link->showValue(document(), shown.mixedValue ? nullptr : &value);
}

void PropertiesForm::offerTypes(bool inside)
{
    scrollIntoView();
    const auto* button = findChild<QToolButton*>(inside ? "addMemberButton" : "addPropertyButton");
    button->menu()->popup(button->mapToGlobal(button->rect().bottomLeft()));
    button->menu()->setActiveAction(button->menu()->actions().value(0));
}

void PropertiesForm::scrollIntoView()
{
    for (QWidget* each = this; each; each = each->parentWidget()) {
        if (auto* scroller = qobject_cast<QScrollArea*>(each))
            return scroller->ensureWidgetVisible(this, 0, 0);
    }
}

PropertyPath PropertiesForm::currentHolder() const
{
    const PropertyPath path = m_tree->currentPath();
    const MergedProperty* current = m_tree->propertyAt(path);
    return !current ? PropertyPath() : holdsMembers(current->type) ? path : pathAbove(path);
}

bool PropertiesForm::isFieldName(const PropertyPath& path) const
{
    return path.size() == 1 && m_fieldNames
        && m_fieldNames(document()->scene(), document()->selection()).contains(path.front());
}

void PropertiesForm::abandonInput()
{
    m_tree->abandonInput();
    complain({});
}

void PropertiesForm::add(const std::string& type, bool inside)
{
    const PropertyPath parent = inside ? currentHolder() : PropertyPath();
    const MergedProperty* holder = m_tree->propertyAt(parent);
    const bool inList = holder && holder->type == "list";
    std::string key = inList ? std::to_string(holder->members.size()) : "";
    for (int number = 1; key.empty() || m_tree->propertyAt(pathWith(parent, key)) || isFieldName(pathWith(parent, key));
         ++number)
        key = "property" + std::to_string(number);
    editEach(tr("Add property"), [&](Properties& properties) { addProperty(properties, parent, key, type); });
    m_tree->startEditing(pathWith(parent, key), inList ? PropertyTree::Value : PropertyTree::Name);
    // Once the new row has been laid out.
    QTimer::singleShot(30, this, &PropertiesForm::scrollIntoView);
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
    if (isFieldName(renamed))
        return complain(tr("Its type has a field “%1” already.").arg(name));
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
            property->map = referenceIn(*property) ? property->map : std::string();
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
    if (!complaint.isEmpty())
        m_tree->refuseInput();
}

} // namespace terrace

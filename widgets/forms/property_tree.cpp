#include "forms/property_tree.h"

#include "forms/form.h"
#include "forms/property_delegate.h"
#include "model/colour.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QKeyEvent>

namespace terrace {
namespace {

QString typeTitle(const MergedProperty& property)
{
    if (property.mixedType)
        return PropertyTree::tr("mixed");
    for (const auto& [type, title] : propertyTypes()) {
        if (property.type == type && property.customType.empty())
            return title;
    }
    return QString::fromStdString(property.customType.empty() ? property.type : property.customType);
}

void showProperty(QTreeWidgetItem& item, const MergedProperty& property, const QPalette& palette)
{
    const QString value = QString::fromStdString(property.value);
    const bool flag = property.type == "bool" && !property.mixedType;
    QString shown = property.type == "file" ? QFileInfo(value).fileName() : value;
    if (property.mixedValue || flag)
        shown = property.mixedValue ? PropertyTree::tr("mixed") : QString();
    item.setText(PropertyTree::Name, QString::fromStdString(property.key));
    item.setText(PropertyTree::Type, typeTitle(property));
    item.setText(PropertyTree::Value, shown);
    item.setToolTip(PropertyTree::Name, plainTip(item.text(PropertyTree::Name)));
    item.setToolTip(PropertyTree::Type, plainTip(item.text(PropertyTree::Type)));
    item.setToolTip(PropertyTree::Value, value.isEmpty() || property.mixedValue ? QString() : plainTip(value));
    item.setData(PropertyTree::Value, Qt::ForegroundRole,
                 property.mixedValue ? QVariant(palette.placeholderText()) : QVariant());

    const Qt::CheckState shared = property.value == "true" ? Qt::Checked : Qt::Unchecked;
    item.setData(PropertyTree::Value, Qt::CheckStateRole,
                 flag ? QVariant(property.mixedValue ? Qt::PartiallyChecked : shared) : QVariant());
    const auto colour = property.type == "color" && !property.mixedValue ? parseColour(property.value) : std::nullopt;
    item.setData(PropertyTree::Value, Qt::DecorationRole,
                 colour ? QVariant(QColor::fromRgba(colour->argb)) : QVariant());
    item.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);
}

} // namespace

Reference referenceIn(const MergedProperty& property)
{
    if (property.mixedValue)
        return {};
    return referenceIn(Property{.type = property.type, .value = property.value, .map = property.map});
}

std::vector<std::pair<const char*, QString>> propertyTypes()
{
    return {{"string", PropertyTree::tr("Text")},      {"int", PropertyTree::tr("Integer")},
            {"float", PropertyTree::tr("Number")},     {"bool", PropertyTree::tr("Yes or no")},
            {"color", PropertyTree::tr("Colour")},     {"file", PropertyTree::tr("File")},
            {"object", PropertyTree::tr("Reference")}, {"class", PropertyTree::tr("Class")},
            {"list", PropertyTree::tr("List")}};
}

PropertyTree::PropertyTree()
{
    setAccessibleName(tr("Custom properties"));
    setHeaderLabels({tr("Name"), tr("Type"), tr("Value")});
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionsMovable(false);
    header()->setStretchLastSection(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setIndentation(12);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setSelectionBehavior(SelectItems);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setItemDelegate(new PropertyDelegate(this));
    connect(this, &QTreeView::expanded, this, &PropertyTree::fitHeight);
    connect(this, &QTreeView::collapsed, this, &PropertyTree::fitHeight);
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (index.data(Qt::CheckStateRole).isValid())
            edit(index, EditKeyPressed, nullptr);
    });
}

void PropertyTree::setProperties(std::vector<MergedProperty> properties, TargetWords targets)
{
    if (properties == m_properties && targets == m_targets)
        return;
    m_targets = std::move(targets);
    m_properties = std::move(properties);
    showLevel(*invisibleRootItem(), m_properties);
    fitHeight();
}

void PropertyTree::showLevel(QTreeWidgetItem& parent, const std::vector<MergedProperty>& properties)
{
    const int count = static_cast<int>(properties.size());
    while (parent.childCount() > count)
        delete parent.child(parent.childCount() - 1);
    for (int i = 0; i < count; ++i) {
        if (i == parent.childCount())
            (new QTreeWidgetItem(&parent))->setExpanded(true);
        showProperty(*parent.child(i), properties[i], palette());
        if (const auto words = m_targets.find(referenceIn(properties[i])); words != m_targets.end()) {
            parent.child(i)->setText(Value, words->second);
            parent.child(i)->setToolTip(Value, plainTip(words->second));
        }
        showLevel(*parent.child(i), properties[i].members);
    }
}

void PropertyTree::fitHeight()
{
    constexpr int mostRows = 16;
    int rows = 0;
    for (QTreeWidgetItem* item = topLevelItem(0); item && rows < mostRows; item = itemBelow(item))
        ++rows;
    setRootIsDecorated(std::ranges::any_of(m_properties, [](const auto& each) { return !each.members.empty(); }));
    setFixedHeight(header()->sizeHint().height() + rows * rowPitch() + 2 * frameWidth());
}

const MergedProperty* PropertyTree::propertyAt(const PropertyPath& path) const
{
    const MergedProperty* found = nullptr;
    for (const std::string& key : path) {
        const std::vector<MergedProperty>& siblings = found ? found->members : m_properties;
        const auto next = std::ranges::find(siblings, key, &MergedProperty::key);
        if (next == siblings.end())
            return nullptr;
        found = &*next;
    }
    return found;
}

PropertyPath PropertyTree::pathOf(const QModelIndex& index)
{
    PropertyPath path;
    for (QModelIndex each = index; each.isValid(); each = each.parent())
        path.insert(path.begin(), each.siblingAtColumn(Name).data().toString().toStdString());
    return path;
}

void PropertyTree::startEditing(const PropertyPath& path, Column column)
{
    for (QTreeWidgetItemIterator item(this); *item; ++item) {
        if (const QModelIndex index = indexFromItem(*item, column); pathOf(index) == path) {
            setFocus();
            scrollTo(index);
            setCurrentIndex(index);
            if (!index.data(Qt::CheckStateRole).isValid())
                edit(index, AllEditTriggers, nullptr);
            return;
        }
    }
}

void PropertyTree::abandonInput()
{
    if (QWidget* editor = indexWidget(currentIndex()))
        closeEditor(editor, QAbstractItemDelegate::NoHint);
}

bool PropertyTree::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event)
{
    if (!index.data(Qt::CheckStateRole).isValid())
        return QTreeWidget::edit(index, trigger, event);
    const int key = trigger == AnyKeyPressed ? static_cast<QKeyEvent*>(event)->key() : 0;
    // So that typing "true", "false", "yes" or "no" does what it says.
    const bool yes = key == Qt::Key_T || key == Qt::Key_Y || key == Qt::Key_1;
    const bool no = key == Qt::Key_F || key == Qt::Key_N || key == Qt::Key_0;
    if (yes || no)
        emit entered(pathOf(index), Value, yes ? "true" : "false");
    else if (key == Qt::Key_Space || trigger == EditKeyPressed)
        emit entered(pathOf(index), Value, index.data(Qt::CheckStateRole) == Qt::Checked ? "false" : "true");
    return key != 0 || trigger == EditKeyPressed;
}

bool PropertyTree::claims(const QKeyEvent& event)
{
    const bool isFunctionKey = event.key() >= Qt::Key_F1 && event.key() <= Qt::Key_F35 && event.key() != Qt::Key_F2;
    return !isFunctionKey && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

bool PropertyTree::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || !claims(*static_cast<QKeyEvent*>(event)))
        return QTreeWidget::event(event);
    event->accept();
    return true;
}

void PropertyTree::keyPressEvent(QKeyEvent* event)
{
    const int key = state() == EditingState ? 0 : event->key();
    if (key == Qt::Key_Delete)
        emit removeRequested();
    else if (key == Qt::Key_Insert)
        emit addRequested();
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        startEditing(currentPath(), static_cast<Column>(currentColumn()));
    else
        QTreeWidget::keyPressEvent(event);
}

} // namespace terrace

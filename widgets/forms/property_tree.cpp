#include "forms/property_tree.h"

#include "forms/form.h"
#include "model/colour.h"
#include "theme/theme.h"

#include <QColorDialog>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace terrace {
namespace {

int propertyRowHeight(const QWidget& tree)
{
    return tree.fontMetrics().height() + 8;
}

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

std::vector<std::pair<const char*, QString>> propertyTypes()
{
    return {{"string", PropertyTree::tr("Text")},    {"int", PropertyTree::tr("Integer")},
            {"float", PropertyTree::tr("Number")},   {"bool", PropertyTree::tr("Yes or no")},
            {"color", PropertyTree::tr("Colour")},   {"file", PropertyTree::tr("File")},
            {"object", PropertyTree::tr("Prop id")}, {"class", PropertyTree::tr("Class")},
            {"list", PropertyTree::tr("List")}};
}

class PropertyTree::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(PropertyTree* tree)
        : QStyledItemDelegate(tree)
        , m_tree(tree)
    {
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        const MergedProperty& property = *m_tree->propertyAt(pathOf(index));
        if (index.column() == Type)
            return makeTypeBox(parent, property);
        const MergedProperty* holder = m_tree->propertyAt(pathOf(index.parent()));
        if (index.column() == Name ? holder && holder->type == "list" : property.type == "list")
            return nullptr;
        auto* box = new QLineEdit(parent);
        box->setMaxLength(std::numeric_limits<int>::max());
        if (index.column() == Name) {
            box->setText(QString::fromStdString(property.key));
        } else if (property.type == "class") {
            box->setPlaceholderText(PropertyTree::tr("class name"));
            box->setText(QString::fromStdString(property.customType));
        } else if (!property.mixedValue) {
            box->setText(QString::fromStdString(property.value));
        }
        if (index.column() == Value && (property.type == "file" || property.type == "color"))
            addChooser(box, pathOf(index), property.type == "file");
        return box;
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width(), propertyRowHeight(*m_tree)};
    }

    /// The editor was filled when it was made; a refresh must not undo typing.
    void setEditorData(QWidget*, const QModelIndex&) const override {}

    void setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex& index) const override
    {
        const auto column = static_cast<Column>(index.column());
        if (const auto* types = qobject_cast<QComboBox*>(editor); types && types->currentIndex() >= 0)
            emit m_tree->entered(pathOf(index), column, types->currentData().toString());
        if (auto* box = qobject_cast<QLineEdit*>(editor); box && box->isModified()) {
            box->setModified(false);
            emit m_tree->entered(pathOf(index), column, box->text());
        }
    }

private:
    QWidget* makeTypeBox(QWidget* parent, const MergedProperty& property) const
    {
        auto* types = new QComboBox(parent);
        for (const auto& [type, title] : propertyTypes())
            types->addItem(title, type);
        types->setCurrentIndex(property.mixedType ? -1 : types->findData(QString::fromStdString(property.type)));
        types->view()->setMinimumWidth(types->sizeHint().width());
        connect(types, &QComboBox::activated, m_tree, [tree = m_tree, types] {
            tree->commitData(types);
            tree->closeEditor(types, NoHint);
        });
        return types;
    }

    void addChooser(QLineEdit* box, const PropertyPath& path, bool file) const
    {
        QAction* choose = box->addAction(icon(file ? "open" : "fill"), QLineEdit::TrailingPosition);
        choose->setText(PropertyTree::tr("Choose…"));
        // Queued: the dialog takes the focus, and that ends the editor.
        connect(
            choose, &QAction::triggered, m_tree,
            [tree = m_tree, path, file, start = box->text()] {
                if (file) {
                    if (const QString name = QFileDialog::getOpenFileName(tree, {}, start); !name.isEmpty())
                        emit tree->entered(path, Value, name);
                } else if (const QColor colour =
                               QColorDialog::getColor(start, tree, {}, QColorDialog::ShowAlphaChannel);
                           colour.isValid()) {
                    emit tree->entered(path, Value, colour.name(QColor::HexArgb));
                }
            },
            Qt::QueuedConnection);
    }

    PropertyTree* m_tree;
};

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
    setItemDelegate(new Delegate(this));
    connect(this, &QTreeView::expanded, this, &PropertyTree::fitHeight);
    connect(this, &QTreeView::collapsed, this, &PropertyTree::fitHeight);
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (index.data(Qt::CheckStateRole).isValid())
            edit(index, EditKeyPressed, nullptr);
    });
}

void PropertyTree::setProperties(std::vector<MergedProperty> properties)
{
    if (properties == m_properties)
        return;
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
    setFixedHeight(header()->sizeHint().height() + rows * propertyRowHeight(*this) + 2 * frameWidth());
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
    const bool space = trigger == AnyKeyPressed && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
    if (space || trigger == EditKeyPressed)
        emit entered(pathOf(index), Value, index.data(Qt::CheckStateRole) == Qt::Checked ? "false" : "true");
    return space || trigger == EditKeyPressed;
}

bool PropertyTree::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QTreeWidget::event(event);
    // Here these keys act on the property, not on the props or the layer that own it.
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (event->type() == QEvent::ShortcutOverride && (key == Qt::Key_Delete || key == Qt::Key_F2)) {
        event->accept();
        return true;
    }
    if (key == Qt::Key_Delete && state() != EditingState) {
        emit removeRequested();
        return true;
    }
    return QTreeWidget::event(event);
}

} // namespace terrace

#include "types/value_rows.h"

#include "forms/form.h"
#include "forms/picker.h"
#include "theme/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace terrace {

ValueRows::ValueRows(bool namesRoots, PickWriter pickWriter)
    : m_namesRoots(namesRoots)
    , m_pickWriter(std::move(pickWriter))
{
    (new QVBoxLayout(this))->setContentsMargins({});
}

void ValueRows::showValues(Values values, const std::set<PropertyPath>& mixed, const ValueContext& context)
{
    constexpr std::size_t mostRows = 300;
    const bool isSameContext =
        context.book == m_context.book && context.document == m_context.document && context.folder == m_context.folder;
    m_values = std::move(values);
    m_context = context;
    std::vector<Row> wanted;
    forEachValue(m_values, [&](const Value& value, const PropertyPath& path) {
        if (wanted.size() < mostRows)
            wanted.push_back({path, value.kind});
    });
    const auto shapeOf = [](const Row& row) { return std::tie(row.path, row.kind); };
    // The defaults of a type are part of its book, and changing one must not take the focus away.
    if ((context.document && !isSameContext) || !std::ranges::equal(wanted, m_rows, {}, shapeOf, shapeOf))
        rebuild(wanted);

    for (const Row& row : m_rows) {
        const Value& value = *findValue(m_values, row.path);
        const bool isOwn = value.overridden && context.document;
        QFont weight;
        weight.setBold(isOwn);
        row.label->setFont(weight);
        if (row.reset)
            row.reset->setVisible(isOwn);
        if (row.input)
            row.input->showValue(mixed.contains(row.path) ? nullptr : &value.property);
    }
}

void ValueRows::rebuild(const std::vector<Row>& wanted)
{
    abandonInput();
    m_rows.clear();
    // One of its inputs may be what has asked for the change.
    if (QWidget* old = std::exchange(m_sheet, new QWidget)) {
        old->hide();
        old->setParent(nullptr);
        old->deleteLater();
    }
    auto* grid = new QGridLayout(m_sheet);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(0, m_namesRoots ? 4 : 0);
    grid->setColumnStretch(1, 6);
    for (const Row& row : wanted)
        addRow(row, *grid);
    layout()->addWidget(m_sheet);
}

void ValueRows::addRow(Row row, QGridLayout& grid)
{
    const PropertyPath path = row.path;
    const Value& value = *findValue(m_values, path);
    const PropertyPath above(path.begin(), path.end() - 1);
    const bool isItem = !above.empty() && findValue(m_values, above)->kind == ValueKind::List;
    const std::size_t index = isItem ? std::stoul(path.back()) : 0;
    const int line = static_cast<int>(m_rows.size());

    row.label = makeNote(isItem ? QString::number(index + 1) : QString::fromStdString(path.back()));
    row.label->setForegroundRole(QPalette::WindowText);
    row.label->setIndent(10 * (static_cast<int>(above.size()) - (m_namesRoots ? 0 : 1)));
    grid.addWidget(row.label, line, 0);
    row.label->setHidden(above.empty() && !m_namesRoots);

    if (value.kind == ValueKind::List) {
        const auto add = [this, path] {
            const Value list = *findValue(m_values, path);
            emit committed(path, withItemAdded(*m_context.book, list));
            PropertyPath item = path;
            item.push_back(std::to_string(list.members.size()));
            focusOn(item);
        };
        grid.addWidget(makeButton("addItem", "add", tr("Add an item to %1").arg(pathText(path)), add), line, 1,
                       Qt::AlignLeft);
    } else if (value.kind != ValueKind::Nested) {
        row.input = new ValueInput(value, pathText(path), m_context, row.label);
        connect(row.input, &ValueInput::previewed, this,
                [this, path](const Property& tried) { emit previewed(path, tried); });
        connect(row.input, &ValueInput::committed, this,
                [this, path](const Property& given) { emit committed(path, given); });
        connect(row.input, &ValueInput::cancelled, this, &ValueRows::cancelled);
        if (m_pickWriter) {
            row.input->setPickWriter(
                [write = m_pickWriter, path](Scene& scene, const Selection& selection, const Property& picked) {
                    write(scene, selection, path, picked);
                });
        }
        grid.addWidget(row.input, line, 1);
    }

    if (isItem) {
        const auto remove = [this, above, index] {
            emit committed(above, withItemRemoved(*findValue(m_values, above), index));
        };
        grid.addWidget(makeButton("removeItem", "remove", tr("Remove this item"), remove), line, 2);
    } else {
        row.reset = makeButton("resetValue", "undo", tr("Give %1 its default again").arg(pathText(path)),
                               [this, path] { emit resetRequested(path); });
        grid.addWidget(row.reset, line, 2);
    }
    m_rows.push_back(std::move(row));
}

QWidget* ValueRows::makeButton(const char* name, const char* picture, const QString& text,
                               const std::function<void()>& run)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon(picture));
    button->setIconSize({14, 14});
    button->setAutoRaise(true);
    button->setToolTip(plainTip(text));
    button->setAccessibleName(text);
    connect(button, &QToolButton::clicked, this, run);
    return button;
}

void ValueRows::focusOn(const PropertyPath& path)
{
    const auto row = std::ranges::find(m_rows, path, &Row::path);
    if (row == m_rows.end() || !row->input)
        return;
    const QList<QWidget*> parts = row->input->findChildren<QWidget*>();
    const auto takesKeys = [](const QWidget* part) { return (part->focusPolicy() & Qt::TabFocus) != 0; };
    if (const auto first = std::ranges::find_if(parts, takesKeys); first != parts.end())
        (*first)->setFocus(Qt::TabFocusReason);
}

void ValueRows::abandonInput()
{
    for (const Row& row : m_rows) {
        if (row.input)
            row.input->abandonInput();
    }
}

} // namespace terrace

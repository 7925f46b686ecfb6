#include "forms/field_form.h"

#include "forms/simple_editors.h"
#include "theme/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace terrace {
namespace {

QString unitSentence(Unit unit)
{
    switch (unit) {
    case Unit::Pixels:
        return FieldForm::tr("In pixels.");
    case Unit::Cells:
        return FieldForm::tr("In cells.");
    case Unit::Degrees:
        return FieldForm::tr("In degrees.");
    case Unit::Seconds:
        return FieldForm::tr("In seconds.");
    case Unit::CellsPerSecond:
        return FieldForm::tr("In cells a second.");
    case Unit::None:
        break;
    }
    return {};
}

std::vector<std::string> namesOfTypes(const Document& document)
{
    std::vector<std::string> names;
    std::ranges::transform(document.scene().types->types, std::back_inserter(names), &ThingType::name);
    return names;
}

QString fieldTip(const FieldInfo& info)
{
    QStringList lines{fieldText(info.help), unitSentence(info.unit)};
    if (info.kind == FieldKind::Whole || info.kind == FieldKind::Number)
        lines << FieldForm::tr("Drag the label to change it: Shift goes faster, Esc cancels.");
    lines.removeAll(QString());
    return plainTip(lines.join('\n'));
}

} // namespace

FieldForm::FieldForm(QWidget* parent)
    : Form(parent)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 5);
}

void FieldForm::addField(BoundField field)
{
    FieldEditor* editor = makeEditor(field.info);
    addRow(std::move(field), editor);
    if (editor->info().key == std::string_view("class"))
        m_rows.back().offer = namesOfTypes;
}

void FieldForm::addNameField(BoundField field, const QString& none, Offer offer)
{
    auto* editor = new NameEditor(field.info, none);
    addRow(std::move(field), editor);
    m_rows.back().offer = std::move(offer);
}

void FieldForm::addRow(BoundField field, FieldEditor* editor)
{
    const FieldInfo& info = field.info;
    auto* label = new QLabel(fieldText(info.label));
    label->setObjectName(QString(info.key) + "Label");
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setToolTip(fieldTip(info));

    editor->setToolTip(label->toolTip());
    editor->setDragHandle(label);
    connectEditor(editor, field);

    QToolButton* reset = nullptr;
    if (info.optional) {
        reset = new QToolButton;
        reset->setObjectName(QString(info.key) + "Reset");
        reset->setIcon(icon("close"));
        reset->setIconSize({12, 12});
        reset->setAutoRaise(true);
        reset->setToolTip(tr("Reset “%1”").arg(label->text()));
        reset->setAccessibleName(reset->toolTip());
        editor->layout()->addWidget(reset);
        connect(reset, &QToolButton::clicked, editor, [editor] {
            editor->abandonInput();
            emit editor->committed({});
        });
    }

    auto* grid = static_cast<QGridLayout*>(layout());
    const int line = static_cast<int>(m_rows.size());
    grid->addWidget(label, line, 0);
    grid->addWidget(editor, line, 1);
    m_rows.push_back({std::move(field), label, editor, reset});
}

void FieldForm::connectEditor(FieldEditor* editor, const BoundField& field)
{
    const auto setting = [this, field](const FieldValue& value) {
        return [&, value](Scene& scene) { field.write(scene, document()->selection(), value); };
    };
    connect(editor, &FieldEditor::previewed, this, [this, editor, setting](const FieldValue& value) {
        if (isCurrent() && editor->info().accepts(value))
            document()->preview(setting(value));
    });
    connect(editor, &FieldEditor::committed, this, [this, editor, setting](const FieldValue& value) {
        if (!isCurrent())
            return;
        if (editor->info().accepts(value))
            document()->edit(tr("Change “%1”").arg(fieldText(editor->info().label)), setting(value));
        refresh(); // An edit that changed nothing is not announced.
    });
    connect(editor, &FieldEditor::cancelled, this, [this] {
        if (document())
            document()->dropDraft();
    });
}

void FieldForm::showWhen(std::initializer_list<const char*> keys, const Condition& condition)
{
    for (const char* key : keys)
        rowFor(key).shown = condition;
}

void FieldForm::setAutomatic(const char* key, Automatic automatic)
{
    rowFor(key).automatic = std::move(automatic);
}

FieldForm::Row& FieldForm::rowFor(std::string_view key)
{
    const auto found = std::ranges::find_if(m_rows, [&](const Row& row) { return key == row.field.info.key; });
    return m_rows.at(found - m_rows.begin());
}

void FieldForm::refresh()
{
    const Document& shown = *document();
    for (const Row& row : m_rows) {
        std::optional<FieldState> state;
        if (!row.shown || row.shown(shown))
            state = row.field.read(shown.scene(), shown.selection());
        row.label->setVisible(state.has_value());
        row.editor->setVisible(state.has_value());
        if (!state)
            continue;
        const bool unset = !state->mixed && std::holds_alternative<std::monostate>(state->value);
        if (row.automatic && std::holds_alternative<std::monostate>(state->value))
            state->automatic = row.automatic(shown);
        if (row.offer)
            state->offered = row.offer(shown);
        if (row.reset)
            row.reset->setVisible(!unset);
        row.editor->setState(*state);
    }
}

void FieldForm::abandonInput()
{
    for (const Row& row : m_rows)
        row.editor->abandonInput();
}

} // namespace terrace

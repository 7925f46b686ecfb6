#include "forms/link_field.h"

#include "forms/form.h"
#include "forms/picker.h"
#include "theme/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace terrace {
namespace {

struct LinkWords {
    QString text;
    bool isSet = false;
    bool isWrong = false;
};

LinkWords cellWords(ValueKind kind, const Property& value)
{
    const std::optional<std::vector<Cell>> cells = routeIn(value);
    if (!cells || (kind == ValueKind::Cell && cells->size() > 1))
        return {QString::fromStdString(value.value).left(40), true, true};
    if (cells->empty())
        return {LinkField::tr("not set")};
    if (kind == ValueKind::Cell)
        return {LinkField::tr("cell %1, %2").arg(cells->front().x).arg(cells->front().y), true};
    return {LinkField::tr("%n cell(s)", nullptr, static_cast<int>(cells->size())), true};
}

void writeLinkValue(Document& document, const LinkField::Writer& writer, const Property& value)
{
    document.edit(LinkField::tr("Change property"), [&](Scene& scene) { writer(scene, document.selection(), value); });
}

QToolButton* makeLinkButton(const char* name, const char* picture, const QString& text)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon(picture));
    button->setAutoRaise(true);
    button->setAccessibleName(text);
    button->setToolTip(text);
    return button;
}

} // namespace

LinkField::LinkField(ValueKind kind, const QString& name, QWidget* parent)
    : QWidget(parent)
    , m_kind(kind)
    , m_words(makeNote())
    , m_pick(new QPushButton(icon("link"), tr("Pick")))
    , m_goTo(makeLinkButton("goToButton", "go-to", tr("Go To")))
    , m_clear(makeLinkButton("clearButton", "close", tr("Clear")))
{
    setName(name);
    m_words->setObjectName("linkWords");
    m_pick->setObjectName("pickButton");
    m_pick->setMinimumWidth(40);
    m_pick->setToolTip(kind == ValueKind::Reference  ? tr("Click its target, on this map or on another.")
                           : kind == ValueKind::Cell ? tr("Click its cell on the map.")
                                                     : tr("Click the cells of a new route, in order."));
    setFocusProxy(m_pick);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->addWidget(m_words, 0, 0, 1, 3);
    grid->addWidget(m_pick, 1, 0);
    grid->addWidget(m_goTo, 1, 1);
    grid->addWidget(m_clear, 1, 2);
    grid->setColumnStretch(0, 1);

    connect(m_pick, &QPushButton::clicked, this, &LinkField::pick);
    connect(m_goTo, &QToolButton::clicked, this, [this] {
        if (Picker* picker = Picker::of(*this); picker && m_document && m_value)
            picker->goTo(*m_document, m_kind, Property(*m_value));
    });
    connect(m_clear, &QToolButton::clicked, this, &LinkField::clear);
}

void LinkField::setName(const QString& name, bool shown)
{
    m_name = name;
    m_showsName = shown;
    m_pick->setAccessibleName(tr("Pick %1").arg(name));
}

void LinkField::showValue(Document* document, const Property* value)
{
    m_document = document;
    m_value = value ? std::optional(*value) : std::nullopt;
    refresh();
}

void LinkField::showEvent(QShowEvent* /*event*/)
{
    if (Picker* picker = Picker::of(*this))
        connect(&picker->targets(), &LinkTargets::changed, this, &LinkField::refresh, Qt::UniqueConnection);
    refresh();
}

void LinkField::refresh()
{
    LinkWords shown{tr("mixed"), true};
    if (m_value && m_document && m_kind == ValueKind::Reference) {
        const LinkTarget target = targetFor(*this, *m_document, referenceIn(*m_value));
        shown = {target.words(), target.state != LinkTarget::State::None, target.isDangling()};
    } else if (m_value) {
        shown = cellWords(m_kind, *m_value);
    }
    m_words->setText(m_showsName ? tr("%1: %2").arg(m_name, shown.text) : shown.text);
    m_words->setToolTip(plainTip(m_value && !m_value->map.empty() ? QString::fromStdString(m_value->map) : shown.text));
    m_words->setForegroundRole(shown.isSet && m_value ? QPalette::WindowText : QPalette::PlaceholderText);
    QPalette colours;
    if (shown.isWrong)
        colours.setColor(QPalette::WindowText, dangerColour(palette()));
    m_words->setPalette(colours);
    m_goTo->setEnabled(m_value && shown.isSet && !shown.isWrong);
    m_clear->setEnabled(shown.isSet);
}

void LinkField::clear()
{
    m_pick->setFocus();
    const Property blank = m_kind == ValueKind::Reference ? referenceValue({}) : Property();
    if (m_writer && m_document)
        writeLinkValue(*m_document, Writer(m_writer), blank);
    else
        emit entered(blank);
}

void LinkField::pick()
{
    Writer writer = m_writer;
    if (!m_path.empty() && m_document && m_document->selection().subject == Selection::Subject::Props) {
        writer = [path = m_path](Scene& scene, const Selection& selection, const Property& value) {
            for (const int id : selection.propIds)
                setValue(scene, id, path, value);
        };
    }
    const auto done = [self = QPointer(this), writer](Document& document, const Property& value) {
        if (writer)
            writeLinkValue(document, writer, value);
        else if (self)
            emit self->entered(value);
    };
    if (Picker* picker = Picker::of(*this); picker && m_document)
        picker->start({m_document, m_kind, m_name, done});
}

} // namespace terrace

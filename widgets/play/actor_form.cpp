#include "play/actor_form.h"

#include "forms/field_editor.h"
#include "forms/owners.h"
#include "model/fields.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace terrace {

ActorForm::ActorForm()
    : m_character(new QComboBox)
    , m_clip(new QComboBox)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 5);
    const auto addRow = [&](int row, const char* key, QComboBox* box, std::string ActorSpec::*member) {
        const FieldInfo& field = *findField(propFields(), key);
        auto* label = new QLabel(fieldText(field.label));
        box->setObjectName(key);
        box->setAccessibleName(label->text());
        box->setToolTip(fieldText(field.help));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(label, row, 0);
        grid->addWidget(box, row, 1);
        connect(box, &QComboBox::activated, this,
                [=, this] { write(tr("Change “%1”").arg(label->text()), member, *box); });
        return label;
    };
    addRow(0, "character", m_character, &ActorSpec::character);
    m_clipLabel = addRow(1, "clip", m_clip, &ActorSpec::clip);
}

void ActorForm::write(const QString& stepName, std::string ActorSpec::*member, const QComboBox& box)
{
    const std::string name = box.currentData().toString().toStdString();
    if (isCurrent())
        document()->edit(stepName, [&](Scene& scene) {
            theSelectedProps().edit(scene, document()->selection(), [&](Prop& prop) { prop.actor.*member = name; });
        });
}

void ActorForm::refresh()
{
    const Scene& scene = document()->scene();
    const std::vector<const Prop*> props = theSelectedProps().find(scene, document()->selection());
    const ActorSpec actor = props.empty() ? ActorSpec() : props.front()->actor;
    const auto offer = [](QComboBox& box, const QString& none, const auto& named, const std::string& chosen) {
        box.clear();
        box.addItem(none, QString());
        for (const auto& each : named)
            box.addItem(QString::fromStdString(each.name), QString::fromStdString(each.name));
        box.setCurrentIndex(std::max(0, box.findData(QString::fromStdString(chosen))));
    };
    const Character* character = scene.character(actor.character);
    offer(*m_character, tr("Nobody"), *scene.characters, actor.character);
    offer(*m_clip, tr("Walk or idle"), character ? character->clips : std::vector<Clip>(), actor.clip);
    m_clip->setVisible(character);
    m_clipLabel->setVisible(character);
}

} // namespace terrace

#include "painting/resize_dialog.h"

#include "edit/map_extent.h"
#include "model/fields.h"
#include "model/limits.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

namespace terrace {

ResizeDialog::ResizeDialog(Document& document, QWidget* parent)
    : FormDialog(tr("Resize or Shift Map"), tr("Apply"), parent)
    , m_document(document)
    , m_endless(new QCheckBox)
{
    const Grid& grid = document.scene().grid;
    auto* form = new QFormLayout;
    constexpr Range eitherWay{-limits::mapSide, limits::mapSide};
    m_numbers = {addSpinBox(form, *findField(gridFields(), "columns")),
                 addSpinBox(form, *findField(gridFields(), "rows")),
                 addSpinBox(form,
                            {"shiftX", translatable("Fields", "Shift columns"),
                             translatable("Fields", "Moves everything by this many columns."), eitherWay}),
                 addSpinBox(form,
                            {"shiftY", translatable("Fields", "Shift rows"),
                             translatable("Fields", "Moves everything by this many rows."), eitherWay})};
    addField(form, *findField(gridFields(), "endless"), m_endless);
    content()->addLayout(form);
    m_numbers[0]->setMinimum(1);
    m_numbers[1]->setMinimum(1);
    m_numbers[0]->setValue(grid.columns);
    m_numbers[1]->setValue(grid.rows);
    m_endless->setChecked(grid.endless);
    for (QSpinBox* box : m_numbers) {
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, &ResizeDialog::preview);
    }
    connect(m_endless, &QCheckBox::toggled, this, &ResizeDialog::preview);
    setMinimumWidth(340);
    standAside(m_numbers[0]);
    preview();
}

void ResizeDialog::preview()
{
    const Rect block =
        Rect::at(-Point(m_numbers[2]->value(), m_numbers[3]->value()), {m_numbers[0]->value(), m_numbers[1]->value()});
    if (block.area() > limits::mapCells) {
        m_document.dropDraft();
        setOutcome({}, tr("A map holds at most %L1 cells.").arg(limits::mapCells));
        return;
    }
    m_document.preview([&](Scene& scene) { cropMap(scene, block, m_endless->isChecked()); });
    setOutcome(m_endless->isChecked() ? QString() : tr("Tiles outside the map are dropped."));
}

void ResizeDialog::done(int result)
{
    if (result == Accepted) {
        for (QSpinBox* box : m_numbers)
            box->interpretText();
        m_document.commitDraft(tr("Resize map"));
    } else {
        m_document.dropDraft();
    }
    FormDialog::done(result);
}

} // namespace terrace

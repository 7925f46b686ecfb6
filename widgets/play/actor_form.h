#pragma once

#include "forms/form.h"

class QComboBox;

namespace terrace {

/// Chooses the character and the clip of the selected points and paths.
class ActorForm : public Form {
    Q_OBJECT

public:
    ActorForm();

private:
    void refresh() override;
    void write(const QString& stepName, std::string ActorSpec::*member, const QComboBox& box);

    QComboBox* m_character;
    QComboBox* m_clip;
    QLabel* m_clipLabel;
};

} // namespace terrace

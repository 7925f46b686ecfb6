#pragma once

#include "engines/export.h"
#include "forms/form_dialog.h"
#include "model/export_settings.h"

#include <QFutureWatcher>

namespace terrace {

class PathEdit;

/// Chooses the target, its options and the folder, and says beforehand what the export will hold.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    /// It begins with the scene's own settings.
    ExportDialog(std::shared_ptr<const Stage> stage, const QString& suggestedFolder, QWidget* parent = nullptr);
    ~ExportDialog() override;

    QString folder() const;
    const ExportSettings& settings() const { return m_settings; }

private:
    void addOption(const char* key, bool isOfTarget);
    void followSettings();
    void check();

    std::shared_ptr<const Stage> m_stage;
    ExportSettings m_settings;
    QFormLayout* m_form;
    PathEdit* m_folder;
    std::vector<std::pair<QWidget*, const char*>> m_options;
    QLabel* m_summary;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    QFutureWatcher<QString> m_trial;
};

} // namespace terrace

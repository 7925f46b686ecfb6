#include "editor.h"

#include "session/idle_pool.h"
#include "theme/language.h"
#include "theme/theme.h"
#include "window/editor.h"

#include <QApplication>
#include <QSettings>

#include <cstdlib>

namespace terrace {

int runEditor(int argc, char** argv)
{
    const QApplication application(argc, argv);
    applyLanguage();
    applyTheme();
    QGuiApplication::setDesktopFileName("terrace");
    const int status = [] {
        const Editor editor;
        editor.window().openFiles(QApplication::arguments().mid(1));
        return QApplication::exec();
    }();
    // A job may be starved of the processor, or be freeing gigabytes. Nobody wants its result any more.
    if (!awaitAbandonedJobs()) {
        QSettings().sync();
        std::_Exit(status);
    }
    return status;
}

} // namespace terrace

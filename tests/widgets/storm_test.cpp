#include "canvas/canvas.h"
#include "canvas/scene_tabs.h"
#include "formats/safe_file.h"
#include "formats/scene_file.h"
#include "forms/panel.h"
#include "project/samples.h"
#include "project/scene_opener.h"
#include "support/grids.h"
#include "support/suite.h"
#include "window/action_registry.h"
#include "window/main_window.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QFileDialog>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

using namespace terrace;
using namespace terrace::test;

class StormTest : public QObject {
    Q_OBJECT

    template <typename List>
    static auto anyOf(const List& list, Dice& dice)
    {
        return list[dice.between(0, static_cast<int>(list.size()) - 1)];
    }

    static void poke(QWidget* widget, Dice& dice)
    {
        constexpr std::array keys{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Delete, Qt::Key_Left, Qt::Key_Down,
                                  Qt::Key_Up,     Qt::Key_Space,  Qt::Key_3,      Qt::Key_X,    Qt::Key_Backspace};
        constexpr std::array modifiers{Qt::NoModifier,    Qt::NoModifier,      Qt::NoModifier,
                                       Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier};
        const QPointer<QWidget> target = widget;
        const auto place = [&] {
            return QPoint(dice.between(1, std::max(1, target->width() - 1)),
                          dice.between(1, std::max(1, target->height() - 1)));
        };
        const Qt::MouseButton button = dice.between(0, 5) == 0 ? Qt::RightButton : Qt::LeftButton;
        const int kind = dice.between(0, 5);
        if (kind == 0)
            return QTest::keyClick(target, anyOf(keys, dice));
        if (kind == 1)
            return QTest::mouseDClick(target, button, {}, place());
        QPoint at = place();
        QTest::mousePress(target, button, anyOf(modifiers, dice), at);
        for (int move = dice.between(0, 3); move > 0 && target; --move)
            QTest::mouseMove(target, at += QPoint(dice.between(-60, 60), dice.between(-60, 60)));
        if (target && kind == 2)
            QTest::keyClick(target, anyOf(keys, dice));
        if (target)
            QTest::mouseRelease(target, button, {}, at);
    }

    static void pokeAnyIn(const QWidget& parent, Dice& dice)
    {
        QList<QWidget*> widgets = parent.findChildren<QWidget*>();
        widgets.removeIf([](const QWidget* each) {
            return !each->isVisible() || !each->isEnabled() || each->inherits("QMenuBar")
                || each->inherits("QDockWidget") || each->isWindow();
        });
        if (!widgets.isEmpty())
            poke(anyOf(widgets, dice), dice);
    }

private slots:
    void nothingBreaksAndTheSceneStillSaves_data()
    {
        QTest::addColumn<int>("sample");
        QTest::newRow("isometric") << 2;
        QTest::newRow("hex") << 1;
    }
    void nothingBreaksAndTheSceneStillSaves()
    {
        QFETCH(int, sample);
        QSettings().clear();
        MainWindow window;
        window.show();
        window.findChild<SceneOpener*>()->openSample(samples().at(sample));
        Document& document = *window.scenes().currentDocument();
        const Scene start = document.scene();
        std::vector<QAction*> actions;
        for (const ActionRegistry::Entry& entry : window.registry().entries()) {
            if (const std::string_view id = entry.row.id; !id.starts_with("file.") && !id.starts_with("theme.")
                && id != "view.find" && id != "view.goTo" && id != "help.shortcuts")
                actions.insert(actions.end(), entry.row.checked && entry.group == "Tools" ? 6 : 1, entry.action);
        }

        Dice dice(sample + 10 * qEnvironmentVariableIntValue("TERRACE_SEED"));
        QTimer dismisser;
        connect(&dismisser, &QTimer::timeout, [&] {
            if (QWidget* popup = QApplication::activePopupWidget())
                popup->close();
            else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
                     dialog && dialog->objectName() != "jobDialog")
                dialog->done(qobject_cast<QFileDialog*>(dialog) ? 0 : dice.between(0, 1));
        });
        dismisser.start(5);
        for (int round = std::max(400, qEnvironmentVariableIntValue("TERRACE_ROUNDS")); round > 0; --round) {
            window.activateWindow();
            const int kind = dice.between(0, 9);
            if (kind < 3)
                anyOf(actions, dice)->trigger();
            else if (kind < 5 || window.scenes().count() > 1)
                pokeAnyIn(*anyOf(window.findChildren<Panel*>(), dice), dice);
            else
                poke(window.scenes().currentCanvas()->camera().viewport(), dice);
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }

        QVERIFY(document.history().steps().size() > 5);
        const QTemporaryDir folder;
        const QString path = folder.filePath("storm.terrace");
        writeFile(path, encodeScene(document.committed(), nativeFormat(), path, *document.art()));
        QVERIFY(loadScene(path, *document.art()).scene == document.committed());
        document.goToStep(0);
        QVERIFY(document.history().steps().size() >= History::maxSteps || document.scene() == start);
    }
};

TERRACE_TEST(StormTest)
#include "storm_test.moc"

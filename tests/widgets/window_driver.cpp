#include "widgets/window_driver.h"

#include "canvas/canvas.h"
#include "canvas/scene_tabs.h"
#include "tilesets/tile_palette.h"
#include "window/action_registry.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QTabBar>
#include <QTest>

namespace terrace::test {

WindowDriver::WindowDriver()
{
    QSettings().clear();
    m_window = std::make_unique<MainWindow>();
    m_window->resize(1280, 800);
    m_window->show();
    activate();
    answerDialogs();
}

WindowDriver::~WindowDriver()
{
    QVERIFY2(m_answers.empty(), "An expected dialog never came");
}

Document& WindowDriver::document()
{
    return canvas().document();
}

Canvas& WindowDriver::canvas()
{
    if (!m_window->scenes().currentCanvas())
        qFatal("No scene is open");
    return *m_window->scenes().currentCanvas();
}

void WindowDriver::activate()
{
    // Without a window manager, nothing gives the focus back after a dialog.
    QCoreApplication::processEvents();
    m_window->activateWindow();
    QVERIFY(
        QTest::qWaitFor([this] { return !m_window->isVisible() || QApplication::activeWindow() == m_window.get(); }));
}

void WindowDriver::press(const char* keys)
{
    activate();
    QTest::keySequence(m_window->windowHandle(), QKeySequence(keys));
    activate();
}

void WindowDriver::chooseFromMenu(const char* actionId)
{
    activate();
    QAction* action = m_window->registry().action(actionId);
    QVERIFY(action);
    auto* menu = qobject_cast<QMenu*>(action->associatedObjects().front());
    menu->popup(m_window->pos());
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
    activate();
}

void WindowDriver::clickCell(Cell cell)
{
    dragCells(cell, cell);
}

void WindowDriver::dragCells(Cell from, Cell to)
{
    activate();
    const auto at = [this](Cell cell) { return canvas().viewPositionOf(document().scene().grid.cellCentre(cell)); };
    QTest::mousePress(canvas().viewport(), Qt::LeftButton, {}, at(from));
    QTest::mouseMove(canvas().viewport(), at(to));
    QTest::mouseRelease(canvas().viewport(), Qt::LeftButton, {}, at(to));
}

void WindowDriver::clickTile(int tileId)
{
    activate();
    const auto* palette = m_window->findChild<TilePalette*>();
    QTest::mouseClick(palette->viewport(), Qt::LeftButton, {}, palette->tileRect(tileId).center());
}

void WindowDriver::clickDockTab(const QString& title)
{
    for (QTabBar* bar : m_window->findChildren<QTabBar*>()) {
        for (int index = 0; bar->isVisible() && index < bar->count(); ++index) {
            if (bar->tabText(index) == title)
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
        }
    }
    activate();
}

void WindowDriver::dropFiles(const QStringList& paths, const QWidget* target)
{
    QList<QUrl> urls;
    for (const QString& each : paths)
        urls << QUrl::fromLocalFile(each);
    QMimeData data;
    data.setUrls(urls);
    const QPoint middle = target ? target->mapTo(m_window.get(), target->rect().center()) : m_window->rect().center();
    // Newer Qt prefers a constructor that 6.4 lacks.
    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QT_WARNING_POP
    QDropEvent drop(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window->windowHandle(), &enter);
    QCoreApplication::sendEvent(m_window->windowHandle(), &drop);
    activate();
}

void WindowDriver::expectPathDialog(const QString& typed)
{
    expect([typed](QWidget& dialog) {
        auto* field = dialog.findChild<QLineEdit*>(dialog.inherits("QFileDialog") ? "fileNameEdit" : "path");
        QVERIFY(field);
        field->setCompleter(nullptr); // With no display, its popup would take the focus.
        typeInto(field, typed);
        QTest::keyClick(field, Qt::Key_Return);
    });
}

void WindowDriver::expectMessage(const QString& containing, QDialogButtonBox::StandardButton button)
{
    expect([containing, button](QWidget& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        const QString text = box ? box->text() : dialog.windowTitle();
        clickButton(dialog, button);
        QVERIFY2(text.contains(containing.toHtmlEscaped()), qPrintable(text));
    });
}

void WindowDriver::answerDialogs()
{
    // Armed first, because an answer may open another dialog before it returns.
    QTimer::singleShot(10, this, [this] { answerDialogs(); });
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialog->objectName() == "jobDialog" || m_answered.contains(dialog))
        return;
    if (m_answers.empty()) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        const QString text = box ? box->text() : dialog->windowTitle();
        dialog->reject();
        QFAIL(qPrintable("Unexpected dialog: " + text));
    }
    const Answer answer = m_answers.front();
    m_answers.pop_front();
    m_answered.insert(dialog);
    dialog->activateWindow();
    QVERIFY(QTest::qWaitFor([dialog] { return QApplication::activeWindow() == dialog; }));
    answer(*dialog);
    m_answered.remove(dialog);
}

void typeInto(QWidget* field, const QString& text)
{
    QVERIFY(field);
    field->setFocus();
    QTest::keySequence(field, QKeySequence::SelectAll);
    QTest::keyClicks(field, text);
}

void clickButton(QWidget& dialog, QDialogButtonBox::StandardButton button)
{
    QPushButton* found = dialog.findChild<QDialogButtonBox*>()->button(button);
    QVERIFY(found);
    QTest::mouseClick(found, Qt::LeftButton);
}

} // namespace terrace::test

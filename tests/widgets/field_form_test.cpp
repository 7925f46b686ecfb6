#include "calibration/grid_panel.h"
#include "depth/depth_panel.h"
#include "panel_bench.h"
#include "support/suite.h"
#include "window/inspector_panel.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTranslator>

using namespace terrace;
using namespace terrace::test;

namespace {

/// Makes every word half as long again.
class LongWinded : public QTranslator {
public:
    LongWinded() { QApplication::installTranslator(this); }
    bool isEmpty() const override { return false; }
    QString translate(const char*, const char* source, const char*, int) const override
    {
        QStringList words = QString(source).split(' ');
        for (QString& word : words)
            word += QString(word.contains('%') ? 0 : word.size() / 2, 'e');
        return words.join(' ');
    }
};

} // namespace

class FieldFormTest : public QObject {
    Q_OBJECT

    static QLineEdit* textOf(QWidget* numberBox) { return numberBox->findChild<QLineEdit*>(); }

private slots:
    void aDragIsLiveAndOneStep()
    {
        PanelBench<DepthPanel> bench;
        QWidget* label = bench.find("weightXLabel");
        pressAndMove(label, {10, 5}, {50, 5});
        QCOMPARE(bench.scene().depth.weightX, 1.5);
        QCOMPARE(bench.steps(), 0);
        QTest::mouseRelease(label, Qt::LeftButton, {}, {50, 5});
        QCOMPARE(bench.document.committed().depth.weightX, 1.5);
        QCOMPARE(bench.steps(), 1);
        bench.document.undo();
        QCOMPARE(textOf(bench.find("weightX"))->text(), "1");
    }

    void escapeDropsADrag()
    {
        PanelBench<DepthPanel> bench;
        QWidget* label = bench.find("weightXLabel");
        pressAndMove(label, {10, 5}, {50, 5});
        QTest::keyClick(&bench.panel, Qt::Key_Escape);
        QTest::mouseMove(label, {70, 5});
        QTest::mouseRelease(label, Qt::LeftButton, {}, {70, 5});
        QCOMPARE(bench.scene().depth.weightX, 1);
        QCOMPARE(bench.steps(), 0);
        QVERIFY(!bench.document.hasDraft());
    }

    void aSliderIsOneStep()
    {
        PanelBench<InspectorPanel> bench;
        bench.document.selectLayer(1);
        auto* slider = bench.find<QSlider>();
        pressAndMove(slider, {slider->width() - 4, 5}, {-20, 5});
        QTest::mouseRelease(slider, Qt::LeftButton, {}, {-20, 5});
        QCOMPARE(bench.document.committed().layer(1)->opacity, 0);
        QCOMPARE(bench.steps(), 1);
    }

    void takesTypedNumbers_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<double>("value");
        QTest::newRow("a fraction") << "-2.25" << -2.25;
        QTest::newRow("a decimal comma") << "2,5" << 2.5;
        QTest::newRow("with its unit") << "12 px" << 12.0;
        QTest::newRow("out of range") << "1e30" << 1e6;
        QTest::newRow("no number") << "nan" << 0.0;
        QTest::newRow("nothing") << "" << 0.0;
    }

    void takesTypedNumbers()
    {
        QFETCH(QString, typed);
        PanelBench<InspectorPanel> bench;
        bench.document.selectProps({1});
        bench.type("elevation", typed);
        QTEST(bench.document.committed().prop(1)->elevation, "value");
        QVERIFY(textOf(bench.find("elevation"))->text().endsWith(" px"));
    }

    void aHeldArrowIsOneStep()
    {
        PanelBench<DepthPanel> bench;
        QWidget* box = bench.find("weightY");
        box->setFocus();
        for (int i = 0; i < 3; ++i)
            QTest::keyPress(box, Qt::Key_Up);
        QTest::keyRelease(box, Qt::Key_Up);
        QVERIFY(bench.document.committed().depth.weightY == 1.15);
        QCOMPARE(bench.steps(), 1);
    }

    void theWheelNeedsTheFocus()
    {
        PanelBench<DepthPanel> bench;
        const auto turnWheel = [&](const char* name) {
            QWheelEvent wheel({5, 5}, {}, {}, {0, 120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(bench.find(name), &wheel);
        };
        bench.find("weightX")->setFocus();
        turnWheel("weightY");
        turnWheel("order");
        QCOMPARE(bench.steps(), 0);
        turnWheel("weightX");
        QCOMPARE(bench.document.committed().depth.weightX, 1.05);
    }

    void editsManyAtOnce()
    {
        PanelBench<InspectorPanel> bench;
        bench.document.edit("hide", [](Scene& scene) { scene.editProp(2)->visible = false; });
        bench.document.selectProps({1, 2});
        QCOMPARE(textOf(bench.find("x"))->text(), "");
        QCOMPARE(textOf(bench.find("x"))->placeholderText(), "mixed");
        QCOMPARE(textOf(bench.find("y"))->text(), "80 px");
        bench.find("name")->setFocus();
        bench.type("x", "7");
        QCOMPARE(bench.scene().prop(1)->position, Vec2(7, 80));
        QCOMPARE(bench.scene().prop(2)->position, Vec2(7, 80));
        QCOMPARE(bench.scene().prop(2)->name, "elm");
        QTest::keyClick(bench.find("visible"), Qt::Key_Space);
        QVERIFY(bench.scene().prop(1)->visible && bench.scene().prop(2)->visible);
        QCOMPARE(bench.steps(), 3);
    }

    void anOptionalFieldIsAutomaticUntilSet()
    {
        PanelBench<InspectorPanel> bench;
        bench.document.selectLayer(2);
        bench.type("floor", "2");
        QCOMPARE(textOf(bench.find("weight"))->placeholderText(), "auto (2000)");
        QVERIFY(!bench.find("weightReset"));
        QTest::keyClick(bench.find("weight"), Qt::Key_Up);
        QCOMPARE(bench.scene().layer(2)->weight, std::optional(2001.0));
        bench.click("weightReset");
        QVERIFY(!bench.scene().layer(2)->weight);
    }

    void resettingTilesLeavesNoTrace()
    {
        PanelBench<InspectorPanel> bench;
        bench.document.selectTiles(1, {2, 5});
        bench.type("pivotX", "9");
        QCOMPARE(bench.scene().tileset(1)->tile(5).solid.pivotX, std::optional(9.0));
        bench.type("pivotX", "");
        QVERIFY(bench.scene() == sceneForPanels());
    }

    void typingSurvivesARefreshButNotAnotherSelection()
    {
        PanelBench<InspectorPanel> bench;
        bench.document.selectProps({1});
        auto* name = bench.find<QLineEdit>("name");
        name->setFocus();
        QTest::keyClick(name, Qt::Key_End);
        QTest::keyClicks(name, "en");
        bench.document.edit("move", [](Scene& scene) { scene.editProp(1)->position.x = 0; });
        QCOMPARE(name->text(), "oaken");
        bench.document.selectProps({2});
        QTest::keyClick(name, Qt::Key_Return);
        QCOMPARE(name->text(), "elm");
        QCOMPARE(bench.steps(), 1);
    }

    void presetsAndTheOfferOfFormula()
    {
        PanelBench<DepthPanel> bench;
        bench.click("presetHalfButton");
        QCOMPARE(bench.scene().depth.weightX, 0.5);
        QVERIFY(!bench.find<QAbstractButton>("presetEvenButton")->isChecked());
        bench.click("useFormulaButton");
        QCOMPARE(bench.scene().depth.order, Order::Formula);
        QVERIFY(!bench.find("useFormulaButton"));
        bench.type("weight", "5");
        QCOMPARE(bench.scene().layer(3)->weight, std::optional(5.0));
    }

    void theGridShowsOnlyWhatActs()
    {
        PanelBench<GridPanel> bench;
        QVERIFY(!bench.find("hexSide") && !bench.find("parity"));
        bench.type("tileHeight", "64");
        QCOMPARE(bench.scene().grid.tileHeight, 64);
        QTest::keyClick(bench.find("cellShape"), Qt::Key_P);
        QVERIFY(bench.scene().grid.isHex());
        QCOMPARE(bench.scene().grid.hexSide, 32);
        QVERIFY(bench.find("parity"));
        bench.type("hexSide", "900");
        QCOMPARE(textOf(bench.find("hexSide"))->text(), "64 px");
    }

    void fitsADockInALongLanguage()
    {
        const LongWinded translator;
        QCOMPARE(PanelBench<DepthPanel>().find<QScrollArea>()->horizontalScrollBar()->maximum(), 0);
        QCOMPARE(PanelBench<GridPanel>().find<QScrollArea>()->horizontalScrollBar()->maximum(), 0);
        using Subject = Selection::Subject;
        PanelBench<InspectorPanel> bench;
        for (const Subject subject :
             {Subject::Scene, Subject::Layer, Subject::Props, Subject::Tileset, Subject::Tiles}) {
            bench.document.select({.subject = subject, .layerId = 2, .propIds = {1}, .tilesetId = 1, .tileIds = {0}});
            QVERIFY(bench.find("class"));
            QCOMPARE(bench.find<QScrollArea>()->horizontalScrollBar()->maximum(), 0);
        }
    }

    void outlivesItsDocument()
    {
        PanelBench<DepthPanel> bench;
        auto other = std::make_unique<Document>(Scene(), artForPanels());
        QVERIFY(bench.find("floor"));
        bench.panel.setDocument(other.get());
        QVERIFY(!bench.find("floor"));
        QWidget* label = bench.find("weightXLabel");
        pressAndMove(label, {10, 5}, {50, 5});
        other.reset();
        QTest::mouseRelease(label, Qt::LeftButton);
        QVERIFY(!bench.find("weightX"));
        QCOMPARE(bench.steps(), 0);
    }
};

TERRACE_TEST(FieldFormTest)
#include "field_form_test.moc"

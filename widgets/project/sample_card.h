#pragma once

#include "project/samples.h"

#include <QAbstractButton>
#include <QFutureWatcher>
#include <QImage>

namespace terrace {

/// A button that shows a sample. Its picture is rendered in the background when it is first painted.
class SampleCard : public QAbstractButton {
    Q_OBJECT

public:
    explicit SampleCard(Sample sample, QWidget* parent = nullptr);
    ~SampleCard() override;

    /// Null until it is ready.
    const QImage& picture() const { return m_picture; }
    QSize sizeHint() const override { return {420, 310}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Sample m_sample;
    QFutureWatcher<QImage> m_rendering;
    bool m_requested = false;
    QImage m_picture;
};

} // namespace terrace

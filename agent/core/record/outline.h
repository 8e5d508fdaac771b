// The frame and the caption that show what is being picked.
#pragma once

#include <QRasterWindow>

namespace qtpw {

// It takes no input, and is no element. Its shape is a mask, which needs no compositor.
class Outline : public QRasterWindow {
public:
    Outline();

    void surround(const QRect &area, const QString &caption, QWindow *over);

private:
    void paintEvent(QPaintEvent *) override;

    QString caption_;
    QRect captionBox_;
};

} // namespace qtpw

#include "core/record/outline.h"

#include "core/app/activity.h"

#include <QGuiApplication>
#include <QPainter>
#include <QScreen>

namespace qtpw {
namespace {

constexpr QMargins outlineWidth(2, 2, 2, 2), captionPadding(6, 3, 6, 3);

} // namespace

Outline::Outline() {
    QObject::setParent(&agentObjects());
    setFlags(Qt::ToolTip | Qt::FramelessWindowHint | Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
}

void Outline::surround(const QRect &area, const QString &caption, QWindow *over) {
    const QRect desktop = over->screen()->geometry(), frame = area + outlineWidth;
    QRect box = QFontMetrics(QGuiApplication::font()).boundingRect(desktop, 0, caption) + captionPadding;
    box.moveTopLeft(frame.bottomLeft() + QPoint(0, 1));
    if (box.bottom() > desktop.bottom())
        box.moveBottom(qMax(frame.top() - 1, desktop.top() + box.height()));
    box.moveLeft(qMax(desktop.left(), qMin(box.left(), desktop.right() - box.width())));
    const QRect whole = frame | box;
    caption_ = caption;
    captionBox_ = box.translated(-whole.topLeft());
    setTransientParent(over);
    setGeometry(whole);
    setMask((QRegion(frame) - area + box).translated(-whole.topLeft()));
    setVisible(true);
    raise();
    update();
}

void Outline::paintEvent(QPaintEvent *) {
    QPainter painter(this);
    painter.fillRect(QRect(QPoint(), size()), QColor(0xc2, 0x18, 0x5b));
    painter.setPen(Qt::white);
    painter.drawText(captionBox_ - captionPadding, 0, caption_);
}

} // namespace qtpw

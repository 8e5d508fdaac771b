#include "scene.h"

class PickyList : public QListWidget {
    void dropEvent(QDropEvent *event) override {
        note(event->source() ? "from " + event->source()->objectName() : "from nowhere");
        QListWidget::dropEvent(event);
    }
};

class DropZone : public QLabel {
    using QLabel::QLabel;
    void dragEnterEvent(QDragEnterEvent *event) override { event->setAccepted(event->mimeData()->hasUrls()); }
    void dropEvent(QDropEvent *event) override {
        for (const QUrl &url : event->mimeData()->urls())
            note(url.fileName());
    }
};

static Scene dragging("dragging", [] {
    const auto list = [](QListWidget *made, const char *id, const QStringList &items) {
        add(made, id)->addItems(items);
        made->setDragDropMode(QAbstractItemView::DragDrop);
        made->setDefaultDropAction(Qt::MoveAction);
        return made;
    };
    list(new QListWidget, "todo", {"Plan", "Build"});
    list(new PickyList, "done", {});
    list(new QListWidget, "ranking", {"One", "Two", "Three"})->setDragDropMode(QAbstractItemView::InternalMove);
    add(new DropZone("Drop here"))->setAcceptDrops(true);
});

static Scene draggingInMdi("dragging-in-mdi", [] {
    auto *area = add(new QMdiArea);
    for (const char *title : {"Left", "Right"}) {
        auto *list = new QListWidget;
        list->addItem(QString(title) + " item");
        list->setDragDropMode(QAbstractItemView::DragDrop);
        QMdiSubWindow *child = area->addSubWindow(list);
        child->setWindowTitle(title);
        child->setGeometry(area->subWindowList().size() * 220 - 200, 20, 200, 200);
    }
});

class Photo : public QLabel {
public:
    Photo() : QLabel("Photo") {
        setAttribute(Qt::WA_AcceptTouchEvents);
        grabGesture(Qt::PinchGesture);
    }

private:
    bool event(QEvent *event) override {
        if (event->type() != QEvent::Gesture)
            return event->type() == QEvent::TouchBegin || QLabel::event(event);
        const auto *pinch =
            static_cast<QPinchGesture *>(static_cast<QGestureEvent *>(event)->gesture(Qt::PinchGesture));
        if (pinch->state() == Qt::GestureFinished)
            note(QString("scale %1").arg(pinch->totalScaleFactor(), 0, 'f', 1));
        return true;
    }
};

class ComposingEdit : public QLineEdit {
    void inputMethodEvent(QInputMethodEvent *event) override {
        setProperty("sawPreedit", property("sawPreedit").toBool() || !event->preeditString().isEmpty());
        QLineEdit::inputMethodEvent(event);
    }
};

static Scene gestures("gestures", [] {
    add(new Photo)->setMinimumHeight(200);
    add(button("Tap me"));
    add(new ComposingEdit, "field");
    auto *list = add(new QListWidget);
    for (int i = 0; i < 300; ++i)
        list->addItem(QString::number(i));
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    QScroller::grabGesture(list->viewport(), QScroller::LeftMouseButtonGesture);
    QObject::connect(QScroller::scroller(list->viewport()), &QScroller::stateChanged, [](QScroller::State state) {
        if (state == QScroller::Scrolling)
            note("coasting");
    });
});

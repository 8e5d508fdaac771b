#include "scene.h"

static Scene obstacles("obstacles", [] {
    QPushButton *hidden = add(button("Hidden"));
    hidden->hide();
    QPushButton *disabled = add(button("Disabled"));
    disabled->setEnabled(false);

    QPushButton *covered = add(button("Covered"));
    QLineEdit *field = add(new QLineEdit);
    auto *veil = new QLabel("Please wait", mainWindow()->centralWidget());
    QTimer::singleShot(0, [=] { veil->setGeometry(covered->geometry() | field->geometry()); });

    QPushButton *glazed = add(button("Glazed"));
    auto *glass = new QWidget(mainWindow()->centralWidget());
    glass->setAttribute(Qt::WA_TransparentForMouseEvents);
    QTimer::singleShot(0, [=] { glass->setGeometry(glazed->geometry()); });

    add(button("Clear the way", [=] {
        QTimer::singleShot(50, [=] { hidden->show(); });
        QTimer::singleShot(100, [=] { disabled->setEnabled(true); });
        QTimer::singleShot(150, [=] { veil->hide(); });
    }));
});

static Scene sliding("sliding", [] {
    QWidget *track = add(new QWidget);
    track->setMinimumHeight(100);
    auto *slide = new QPropertyAnimation(track);
    QPushButton *runner = button("Runner", [=] { note(slide->state() == slide->Running ? "moving" : "still"); });
    runner->setParent(track);
    slide->setTargetObject(runner);
    slide->setPropertyName("pos");
    slide->setStartValue(QPoint(0, 0));
    slide->setEndValue(QPoint(400, 0));
    slide->setDuration(300);
    add(button("Slide", [=] { slide->start(); }));
    add(button("Slide forever", [=] {
        slide->setLoopCount(-1);
        slide->start();
    }));
});

class ClickPad : public QLabel {
    using QLabel::QLabel;
    void mousePressEvent(QMouseEvent *event) override {
        setProperty("pressedAt", event->pos());
        note("press");
    }
    void mouseDoubleClickEvent(QMouseEvent *) override { note("double"); }
};

static Scene clicks("clicks", [] {
    add(new QCheckBox("Wide"));
    add(new QRadioButton("Tea"))->setChecked(true);
    add(new QRadioButton("Coffee"));
    add(new QCheckBox("Some"))->setCheckState(Qt::PartiallyChecked);
    add(new QGroupBox("&Proxy"))->setCheckable(true);
    add(new ClickPad("Pad"));
    auto *doomed = add(new QPushButton("Vanish"));
    QObject::connect(doomed, &QPushButton::clicked, [=] { delete doomed; });
    add(button("Quit", [] { QCoreApplication::exit(3); }));
});

static Scene scrolling("scrolling", [] {
    const auto scroller = [](QWidget *last) {
        auto *grid = new QGridLayout(new QWidget);
        grid->setRowMinimumHeight(0, 2000);
        grid->setColumnMinimumWidth(0, 2000);
        grid->addWidget(last, 1, 1);
        grid->setRowMinimumHeight(2, 900);
        auto *area = new QScrollArea;
        area->setWidget(grid->parentWidget());
        return area;
    };
    add(scroller(scroller(button("Deep"))));
    auto *splitter = add(new QSplitter);
    splitter->addWidget(button("Collapsed"));
    splitter->addWidget(button("Open"));
    splitter->setSizes({0, 100});
});

static Scene shortcuts("shortcuts", [] {
    add(button("Raise"))->setShortcut(QKeySequence("Ctrl+Up"));
    QAction *lower = action("Lower");
    lower->setShortcut(QKeySequence("Ctrl+Down"));
    mainWindow()->addAction(lower);
    add(button("Modifiers", [] { note(QString("modifiers %1").arg(int(QGuiApplication::keyboardModifiers()))); }));
    add(button("Seven"))->setShortcut(QKeySequence("7"));
});

class HoverPad : public QLabel {
    using QLabel::QLabel;
    bool event(QEvent *event) override {
        if (event->type() == QEvent::Enter || event->type() == QEvent::Leave)
            setText(underMouse() ? "Hot" : "Cold");
        return QLabel::event(event);
    }
};

static Scene hovering("hovering", [] {
    add(button("Publish"))->setToolTip("Sends it to <b>everyone</b>");
    add(new HoverPad("Cold"), "pad");
});

static Scene toast("toast", [] {
    QLabel *toast = add(new QLabel("Saved"));
    toast->hide();
    add(button("Save", [=] {
        toast->show();
        QTimer::singleShot(30000, toast, &QWidget::hide);
    }));
});

static Scene workers("workers", [] {
    add(button("Work"));
    add(button("Quit", &QCoreApplication::quit));
    for (int i = 0; i < 2; ++i) {
        QThread *worker = QThread::create([] {
            while (!QThread::currentThread()->isInterruptionRequested()) {
                QObject parent;
                QCoreApplication::postEvent(new QObject(&parent), new QEvent(QEvent::User));
                QCoreApplication::sendPostedEvents();
                QThread::usleep(50);
            }
        });
        worker->start();
        QObject::connect(qApp, &QObject::destroyed, [=] {
            worker->requestInterruption();
            worker->wait();
        });
    }
});

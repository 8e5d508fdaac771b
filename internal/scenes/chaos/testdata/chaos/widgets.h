#pragma once

#include "referee.h"

#include <QtWidgets>

// The same controls and the same troubles as in chaos.qml.
class Window : public QMainWindow {
public:
    explicit Window(Referee &referee) : referee(referee) {
        setWindowTitle("Chaos");
        setCentralWidget(new QWidget);
        resize(420, 420);
        QMenu *menu = menuBar()->addMenu("Tools");
        for (const QString name : {"Cut", "Glue"})
            connect(menu->addAction(name), &QAction::triggered, [this, name] { hit(name); });

        auto *count = new QLabel("0");
        count->setObjectName("count");
        statusBar()->addWidget(count);
        connect(&referee, &Referee::counted, count, qOverload<int>(&QLabel::setNum));

        list->setParent(centralWidget());
        list->setGeometry(260, 0, 150, 300);
        list->setEditTriggers({});
        list->setModel(&rows);
        connect(list, &QListView::clicked, [this](const QModelIndex &row) { hit(row.data().toString()); });
        refill();

        cover->hide();
        connect(cover, &QPushButton::pressed, [this] { hit("the cover"); });
        thief.setWindowTitle("Thief");
        thief.setGeometry(800, 0, 80, 40);
        connect(&thief, &QPushButton::pressed, [this] { hit("the thief"); });
        connect(&referee, &Referee::trouble, this, &Window::makeTrouble);
        rebuild();
    }

private:
    void makeTrouble() {
        switch (referee.roll(8)) {
        case 0:
            return rebuild();
        case 1:
            return slide();
        case 2:
            panel->setEnabled(false);
            return QTimer::singleShot(referee.roll(20), panel, [off = panel] { off->setEnabled(true); });
        case 3:
            return showCover();
        case 4:
            return ask();
        case 5:
            thief.show();
            thief.activateWindow();
            return QTimer::singleShot(referee.roll(20), &thief, &QWidget::hide);
        case 6:
            return refill();
        default:
            return referee.stall();
        }
    }

    void hit(const QString &what) {
        referee.hit(what);
        if (referee.roll(100) == 0)
            ask();
    }

    // The pointer's arrival is the last thing to happen before a press.
    bool eventFilter(QObject *, QEvent *event) override {
        if (event->type() == QEvent::Enter && referee.roll(6) == 0)
            referee.roll(8) ? swapButtons() : showCover();
        return false;
    }

    void rebuild() {
        if (panel) {
            panel->hide();
            panel->deleteLater();
        }
        panel = new QWidget(centralWidget());
        panel->setGeometry(0, 0, 200, 320);
        buttons.clear();
        for (int i = 0; i < 6; ++i) {
            auto *button = new QPushButton(QString("Button %1").arg(i), panel);
            button->setGeometry(0, 30 * i, 200, 30);
            button->installEventFilter(this);
            connect(button, &QPushButton::clicked, [this, name = button->text()] { hit(name); });
            buttons.append(button);
        }
        swapButtons();

        auto *field = new QLineEdit(panel);
        field->setGeometry(0, 190, 200, 30);
        connect(field, &QLineEdit::textChanged, &referee, &Referee::hit);
        auto *box = new QCheckBox("Box", panel);
        box->setGeometry(0, 230, 200, 30);
        box->setChecked(checked);
        // No dialog here: Qt crashes if a box is deleted while it toggles.
        connect(box, &QCheckBox::toggled, [this](bool on) { referee.hit((checked = on) ? "checked" : "unchecked"); });
        auto *combo = new QComboBox(panel);
        combo->setGeometry(0, 270, 200, 30);
        combo->addItems({"Red", "Green", "Blue"});
        connect(combo, &QComboBox::textActivated, &referee, &Referee::hit);
        panel->show();
    }

    void swapButtons() {
        QWidget *one = buttons[referee.roll(6)], *other = buttons[referee.roll(6)];
        const QPoint place = one->pos();
        one->move(other->pos());
        other->move(place);
    }

    void refill() {
        QStringList names;
        for (int i = 0, first = referee.roll(40); i < 40; ++i)
            names.append(QString("Row %1").arg((first + i) % 40));
        rows.setStringList(names);
    }

    void slide() {
        auto *animation = new QPropertyAnimation(panel, "pos", panel);
        animation->setEndValue(QPoint(referee.roll(50), referee.roll(40)));
        animation->setDuration(referee.roll(60));
        animation->start(QAbstractAnimation::DeleteWhenStopped);
    }

    void showCover() {
        cover->setGeometry(rect());
        cover->show();
        cover->raise();
        QTimer::singleShot(referee.roll(20), cover, &QWidget::hide);
    }

    void ask() {
        if (std::exchange(asking, true))
            return;
        QMessageBox(QMessageBox::NoIcon, "Stray", "Still there?", QMessageBox::Ok, this).exec();
        asking = false;
    }

    Referee &referee;
    QWidget *panel = nullptr;
    QWidgetList buttons;
    QStringListModel rows;
    QListView *list = new QListView;
    QPushButton *cover = new QPushButton(this), thief;
    bool checked = false, asking = false;
};

// What the benchmarks drive.
#pragma once

#include <QAbstractTableModel>
#include <QLabel>
#include <QLineEdit>
#include <QPropertyAnimation>
#include <QPushButton>
#include <QTimer>
#include <QVBoxLayout>

#include <chrono>

// Makes a change a moment later, and notes when.
class Stopwatch : public QObject {
    Q_OBJECT
    Q_PROPERTY(qint64 changedAt MEMBER changedAt)

public:
    Q_INVOKABLE void changeSoon(const QString &text) {
        QTimer::singleShot(3, Qt::PreciseTimer, this, [=] {
            using namespace std::chrono;
            changedAt = duration_cast<nanoseconds>(system_clock::now().time_since_epoch()).count();
            Q_EMIT change(text);
        });
    }

    qint64 changedAt = 0;

Q_SIGNALS:
    void change(const QString &text);
};

class Form : public QWidget {
    Q_OBJECT
    Q_PROPERTY(QObject *stopwatch READ stopwatchObject)

public:
    explicit Form(bool spinning) {
        setObjectName("form");
        auto *layout = new QVBoxLayout(this);
        for (QWidget *widget : std::initializer_list<QWidget *>{&button, &label, &field})
            layout->addWidget(widget);
        layout->addStretch();
        button.setObjectName("button");
        label.setObjectName("label");
        field.setObjectName("field");
        connect(&button, &QPushButton::clicked, [this] { label.setNum(++clicks); });
        connect(&stopwatch, &Stopwatch::change, &label, &QLabel::setText);
        if (spinning)
            spin();
    }

    void spin() {
        auto *motion = new QPropertyAnimation(new QLabel("*", this), "pos", this);
        motion->setStartValue(QPoint(0, 300));
        motion->setEndValue(QPoint(700, 300));
        motion->setLoopCount(-1);
        motion->start();
    }

    Q_INVOKABLE void changeSoon(const QString &text) { stopwatch.changeSoon(text); }
    QObject *stopwatchObject() { return &stopwatch; }

    Stopwatch stopwatch;
    QPushButton button{"Count"};
    QLabel label{"0"};
    QLineEdit field;
    int clicks = 0;
};

class Numbers : public QAbstractTableModel {
public:
    explicit Numbers(int rows) : rows_(rows) {}
    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex &) const override { return 2; }
    QVariant data(const QModelIndex &index, int role) const override {
        if (role != Qt::DisplayRole)
            return {};
        return (index.column() == 0 ? QStringLiteral("Row %1") : QStringLiteral("Note %1")).arg(index.row());
    }

private:
    const int rows_;
};

inline const char *const quickForm = R"(
import QtQuick 2.15
import QtQuick.Controls 2.15
import QtQuick.Window 2.15
Window {
    objectName: "form"; visible: true; width: 800; height: 600
    property QtObject stopwatch: theStopwatch
    property int clicks
    function changeSoon(text) { stopwatch.changeSoon(text) }
    Connections { target: theStopwatch; function onChange(text) { label.text = text } }
    Column {
        Button { objectName: "button"; text: "Count"; onClicked: label.text = ++clicks }
        Label { id: label; objectName: "label"; text: "0" }
        TextField { objectName: "field"; width: 400 }
    }
    Repeater {
        model: theCount
        Text { x: index % 100 * 80; y: 400 + Math.floor(index / 100) * 20; text: "Label " + index }
    }
    Text {
        y: 300; text: "*"; visible: theScene === "spinner"
        NumberAnimation on x { from: 0; to: 700; loops: Animation.Infinite; running: theScene === "spinner" }
    }
})";

inline const char *const quickLabels = R"(
import QtQuick 2.15
import QtQuick.Window 2.15
Window {
    visible: true; width: 800; height: 600
    Component { id: label; Text {} }
    Component { id: field; TextInput { width: 80 } }
    Component { id: level; Item {} }
    Component.onCompleted: {
        for (let i = 0, parent = contentItem; i < theCount; ++i) {
            const isField = theScene === "fields" && i % 2, x = i % 100 * 80, y = Math.floor(i / 100) * 20;
            (isField ? field : label).createObject(parent, {x, y, text: isField ? "" : "Label " + i})
            if (theScene === "nest" && i % 10 === 9)
                parent = level.createObject(parent)
        }
    }
})";

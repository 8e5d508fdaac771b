// What the benchmarks drive.
#pragma once

#include <QAbstractTableModel>
#include <QLabel>
#include <QLineEdit>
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
    Form() {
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
        resize(800, 600);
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
})";

inline const char *const quickCrowd = R"(
import QtQuick 2.15
import QtQuick.Window 2.15
Window {
    visible: true; width: 800; height: 600
    Repeater {
        model: theCount
        Text { x: index % 100 * 80; y: Math.floor(index / 100) * 20; text: "Label " + index }
    }
})";

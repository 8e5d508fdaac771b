#pragma once

#include <QDir>
#include <QEventLoop>
#include <QFile>
#include <QRandomGenerator>
#include <QThread>
#include <QTimer>

// Throws the dice, and writes what was really hit to ~/hits, which the test reads without the agent.
class Referee : public QObject {
    Q_OBJECT

public:
    explicit Referee(quint32 seed) : dice(seed) {
        if (!hits.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
            qFatal("cannot write the hits");
        timer.callOnTimeout([this] {
            timer.start(roll(250));
            QMetaObject::invokeMethod(
                this, [this] { emit trouble(); }, Qt::QueuedConnection); // it may block
        });
        timer.start(0);
    }

    Q_INVOKABLE int roll(int sides) { return int(dice.bounded(sides)); }
    Q_INVOKABLE void stall() { QThread::msleep(roll(20)); }
    Q_INVOKABLE void block() { QEventLoop().exec(); }
    Q_INVOKABLE void hit(const QString &what) {
        hits.write(what.toUtf8() + '\n');
        ++count;
        QTimer::singleShot(roll(10) ? 0 : roll(20), this, [this] { emit counted(count); });
    }

signals:
    void trouble();
    void counted(int count);

private:
    QRandomGenerator dice;
    QFile hits{QDir::home().filePath("hits")};
    QTimer timer;
    int count = 0;
};

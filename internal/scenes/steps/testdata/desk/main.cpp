// One window with a little of everything, and methods through which a test makes things happen to it.
#include <QApplication>
#include <QCheckBox>
#include <QDateTime>
#include <QDesktopServices>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMouseEvent>
#include <QPushButton>
#include <QRasterWindow>
#include <QSpinBox>
#include <QThread>
#include <QTimer>
#include <QUrl>

// A window with neither widgets nor items.
class Canvas : public QRasterWindow {
    void mousePressEvent(QMouseEvent *event) override { setTitle(QString("Pressed at %1").arg(event->pos().x())); }
    void keyPressEvent(QKeyEvent *event) override { setTitle("Key " + event->text()); }
};

class Desk : public QWidget {
    Q_OBJECT
    Q_PROPERTY(int clicks MEMBER clicks)
    Q_PROPERTY(int ticks MEMBER ticks)
    Q_PROPERTY(int handled READ handledMessages)
    Q_PROPERTY(double ratio MEMBER ratio)
    Q_PROPERTY(QColor tint MEMBER tint)
    Q_PROPERTY(QDateTime due MEMBER due)
    Q_PROPERTY(QVariantMap extras MEMBER extras)

public:
    Desk() {
        setWindowTitle("Desk");
        setObjectName("desk");
        auto *form = new QFormLayout(this);
        status.setObjectName("status");
        form->addRow(&status);
        auto *user = new QLineEdit, *password = new QLineEdit;
        user->setPlaceholderText("Your name");
        password->setEchoMode(QLineEdit::Password);
        form->addRow("&User:", user);
        auto *wrapper = new QWidget;
        wrapper->setObjectName("passwordBox");
        (new QFormLayout(wrapper))->addRow(password);
        form->addRow("Password:", wrapper);
        connect(password, &QLineEdit::returnPressed, [=] {
            qWarning("trying %s", qPrintable(password->text()));
            status.setText("Wrong password " + password->text());
        });
        form->addRow("Copies:", new QSpinBox);
        form->addRow(new QCheckBox("Remember me"));

        for (const char *title : {"Home", "Work"}) {
            auto *group = new QGroupBox(title);
            auto *inner = new QFormLayout(group);
            inner->addRow(new QLabel(QString("%1 address").arg(title)), button("Edit"));
            form->addRow(group);
        }
        QPushButton *save = button("&Save"), *saveAs = button("Save As…"), *hidden = button("Publish");
        save->setObjectName("saveButton");
        saveAs->setToolTip("Save under a new name");
        form->addRow(save, saveAs);
        form->addRow(hidden);
        hidden->hide();
        later = button("Later");
        later->setObjectName("later");
        later->setEnabled(false);
        form->addRow(later);
        form->addRow(button("Twin"), button("Twin"));
        fruit.addItems({"Apple", "Banana", "Cherry"});
        form->addRow("Fruit:", &fruit);
        connect(&ticker, &QTimer::timeout, [this] { ++ticks; });
    }

    Q_INVOKABLE void sayAfter(const QString &text, int ms) {
        QTimer::singleShot(ms, this, [=] { status.setText(text); });
    }
    Q_INVOKABLE void addAfter(const QString &text, int ms) {
        QTimer::singleShot(ms, this, [=] { fruit.addItem(text); });
    }
    // With `times` above 1 the question comes back as soon as it is answered.
    Q_INVOKABLE void askAfter(int ms, int times) {
        QTimer::singleShot(ms, this, [=] {
            later->setEnabled(true);
            for (int i = 0; i < times; ++i)
                QMessageBox::question(this, "Update available", "Update now?");
        });
    }
    Q_INVOKABLE void freezeSoon(int ms) {
        QTimer::singleShot(0, this, [=] { QThread::msleep(ms); });
    }
    Q_INVOKABLE void showCanvas() {
        canvas.setObjectName("canvas");
        canvas.setTitle("Canvas");
        canvas.resize(200, 100);
        canvas.show();
    }
    Q_INVOKABLE void tickEvery(int ms) { ticker.start(ms); }
    Q_INVOKABLE void tickPrecisely() { ticker.setTimerType(Qt::PreciseTimer); }
    Q_INVOKABLE void open(const QString &url) { QDesktopServices::openUrl(QUrl(url)); }
    Q_INVOKABLE void warn(const QString &text) { qWarning("%s", qPrintable(text)); }
    Q_INVOKABLE void handleMessages() {
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) { ++handled; });
    }
    Q_INVOKABLE int add(int a, int b) { return a + b; }
    Q_INVOKABLE QVariant echo(const QVariant &value) { return value; }
    int handledMessages() const { return handled; }

    int clicks = 0, ticks = 0;
    double ratio = 2;
    QColor tint{255, 0, 0, 128};
    QDateTime due{QDate(2030, 1, 2), QTime(3, 4, 5), Qt::UTC};
    QVariantMap extras{{"sizes", QVariantList{1, 2.5}}};

private:
    QPushButton *button(const QString &text) {
        auto *button = new QPushButton(text);
        connect(button, &QPushButton::clicked, [=] { ++clicks; });
        return button;
    }

    static inline int handled = 0;
    QLabel status{"Ready"};
    QListWidget fruit;
    Canvas canvas;
    QPushButton *later;
    QTimer ticker; // has no parent, so no walk of the object tree finds it
};

int main(int argc, char **argv) {
    const auto app = qApp ? nullptr : std::make_unique<QApplication>(argc, argv); // a Python host has made its own
    Desk desk;
    desk.show();
    return QApplication::exec();
}

#include "main.moc"

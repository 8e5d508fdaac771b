// An app to attach to. Arguments: a window title, and "busy" for threads and timers that never rest.
// It answers each line of input with "COUNT ROUNDS own|foreign", the last being whose message handler is installed.
// The line "freeze" blocks it until the next line.
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPushButton>
#include <QSocketNotifier>
#include <QSpinBox>
#include <QTimer>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <sys/prctl.h>
#include <thread>
#include <unistd.h>

namespace {

std::atomic<long> rounds;

void ownHandler(QtMsgType, const QMessageLogContext &, const QString &text) {
    fprintf(stderr, "%s\n", qPrintable(text));
}

void churn() {
    QObject parent;
    for (int i = 0; i < 20; ++i)
        (new QObject(&parent))->setObjectName(QString(2000 + i, 'x'));
    ++rounds;
}

QByteArray readLine() {
    char line[64];
    const ssize_t size = read(0, line, sizeof line);
    if (size <= 0)
        _exit(0);
    return QByteArray(line, int(size)).trimmed();
}

class Pad : public QLabel {
public:
    Pad() : QLabel("untouched") { setObjectName("pad"); }

    void mouseReleaseEvent(QMouseEvent *event) override {
        const bool ctrl = event->modifiers() & Qt::ControlModifier;
        setText(QString("%1,%2%3").arg(event->pos().x()).arg(event->pos().y()).arg(ctrl ? " ctrl" : ""));
    }
    void mousePressEvent(QMouseEvent *) override {}
};

} // namespace

int main(int argc, char **argv) {
    prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY); // for a machine with Yama
    QApplication app(argc, argv);
    qInstallMessageHandler(ownHandler);
    const QStringList arguments = app.arguments();

    int count = 0;
    QWidget window;
    window.setWindowTitle(arguments.value(1, "Counter"));
    auto *form = new QFormLayout(&window);
    auto *total = new QLabel("0");
    total->setObjectName("total");
    form->addRow(total);
    const auto addButton = [&](const char *text, auto action) {
        auto *button = new QPushButton(text);
        QObject::connect(button, &QPushButton::clicked, action);
        form->addRow(button);
    };
    addButton("Add", [&] { total->setNum(++count); });
    addButton("Crash", [] { raise(SIGSEGV); });
    addButton("Freeze", [] { pause(); });
    auto *password = new QLineEdit;
    password->setEchoMode(QLineEdit::Password);
    auto *colour = new QComboBox;
    colour->addItems({"Red", "Green"});
    form->addRow("Name", new QLineEdit);
    form->addRow("Password", password);
    form->addRow("Colour", colour);
    form->addRow("Size", new QSpinBox);
    form->addRow(new QCheckBox("Agree"));
    form->addRow(new Pad);
    window.show();

    QTimer restless;
    if (arguments.contains("busy")) {
        QObject::connect(&restless, &QTimer::timeout, churn);
        restless.start(0);
        for (int i = 0; i < 4; ++i)
            std::thread([] {
                for (;; usleep(300))
                    churn();
            }).detach();
    }

    QSocketNotifier input(0, QSocketNotifier::Read);
    QObject::connect(&input, &QSocketNotifier::activated, [&] {
        if (readLine() == "freeze") {
            dprintf(1, "frozen\n");
            readLine();
        }
        const QtMessageHandler handler = qInstallMessageHandler(ownHandler);
        qInstallMessageHandler(handler);
        dprintf(1, "%d %ld %s\n", count, rounds.load(), handler == ownHandler ? "own" : "foreign");
    });
    input.setEnabled(!qEnvironmentVariableIsEmpty("COUNTER_LISTENS"));
    return app.exec();
}

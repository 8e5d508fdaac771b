#include "scene.h"

static QHash<QString, std::function<void()>> &scenes() {
    static QHash<QString, std::function<void()>> all;
    return all;
}

static QLabel *logLabel;

Scene::Scene(const char *name, std::function<void()> build) {
    scenes().insert(name, build);
}

QMainWindow *mainWindow() {
    return static_cast<QMainWindow *>(logLabel->window());
}

void note(const QString &event) {
    logLabel->setText(logLabel->text().isEmpty() ? event : logLabel->text() + "; " + event);
}

QPushButton *button(const QString &text, std::function<void()> clicked) {
    auto *made = new QPushButton(text);
    QObject::connect(made, &QPushButton::clicked, [=] { clicked ? clicked() : note(text); });
    return made;
}

QAction *action(const QString &text) {
    auto *made = new QAction(text, mainWindow());
    QObject::connect(made, &QAction::triggered, [=] { note(made->text().remove('&')); });
    return made;
}

QIcon plainIcon() {
    QPixmap square(16, 16);
    square.fill(Qt::darkCyan);
    return square;
}

int main(int argc, char **argv) {
    const auto app = qApp ? nullptr : std::make_unique<QApplication>(argc, argv); // a Python host has made its own
    if (qEnvironmentVariableIsSet("SCENE_RIGHT_TO_LEFT"))
        QApplication::setLayoutDirection(Qt::RightToLeft);
    QMainWindow window;
    window.setWindowTitle("Scene");
    window.resize(640, 480);
    window.setCentralWidget(new QWidget);
    window.centralWidget()->setLayout(new QVBoxLayout);
    logLabel = new QLabel;
    logLabel->setObjectName("log");
    logLabel->setTextFormat(Qt::PlainText);
    logLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    window.statusBar()->addPermanentWidget(logLabel, 1);

    const auto build = scenes().value(QApplication::arguments().value(1));
    if (!build)
        qFatal("no such scene");
    build();
    if (!window.property("staysHidden").toBool())
        window.show();
    return QApplication::exec();
}

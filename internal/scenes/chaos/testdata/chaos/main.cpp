// An app that keeps changing under the pointer: `chaos SEED` in widgets, or `chaos SEED FILE.qml`.
#include "widgets.h"

#include <QQmlApplicationEngine>
#include <QQmlContext>

int main(int argc, char **argv) {
    QApplication app(argc, argv);
    Referee referee(QByteArray(argv[1]).toUInt());
    if (argc > 2) {
        QQmlApplicationEngine engine;
        engine.rootContext()->setContextProperty("referee", &referee);
        engine.load(argv[2]);
        return engine.rootObjects().isEmpty() ? 1 : app.exec();
    }
    Window window(referee);
    window.show();
    return app.exec();
}

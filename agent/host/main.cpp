// Runs one QML file. All that a preview does is in that file, so that any other such program can take this one's place.
#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char **argv) {
    QGuiApplication app(argc, argv);
    QGuiApplication::setOrganizationName(QStringLiteral("qtpw")); // Settings works only with one
    QQmlApplicationEngine engine(QUrl::fromLocalFile(QGuiApplication::arguments().last()));
    return engine.rootObjects().isEmpty() ? 1 : QGuiApplication::exec();
}

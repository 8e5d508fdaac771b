// An app to put into a bundle. Its argument is a way to make Qt look for plugins in the bundle alone.
#include <QApplication>
#include <QFileInfo>
#include <QPushButton>

int main(int argc, char **argv) {
    const QString plugins = QFileInfo(QString::fromLocal8Bit(argv[0])).path() + "/../plugins";
    const QByteArray way = argc > 1 ? argv[1] : "";
    if (way == "qputenv")
        qputenv("QT_PLUGIN_PATH", plugins.toLocal8Bit());
    if (way == "setLibraryPaths")
        QCoreApplication::setLibraryPaths({plugins});
    QApplication app(argc, argv);
    QPushButton button("Greet");
    QObject::connect(&button, &QPushButton::clicked, [&] { button.setText(QString("Hello from ") + qVersion()); });
    button.show();
    return app.exec();
}

// Runs one QML file. What a preview does is in that file, so that any other such program can take this one's place.
#include <QDir>
#include <QGuiApplication>
#include <QQmlAbstractUrlInterceptor>
#include <QQmlApplicationEngine>

namespace {

// Leads a qrc: address to the source file that a build would have put there. The folders are those of package stage.
class Resources : public QQmlAbstractUrlInterceptor {
public:
    explicit Resources(const QString &stage) : root_(QDir::cleanPath(stage + QLatin1String("/../.."))) {}

    QQmlAbstractUrlInterceptor *next = nullptr;

    QUrl intercept(const QUrl &url, DataType type) override {
        if (url.scheme() != QLatin1String("qrc") || QFileInfo::exists(u':' + url.path()))
            return next ? next->intercept(url, type) : url;
        const QString path = QDir::cleanPath(u'/' + url.path());
        const QFileInfo listed(root_ + QLatin1String("/resources") + path);
        if (listed.isFile())
            return QUrl::fromLocalFile(listed.canonicalFilePath());
        const QString inModule = root_ + QLatin1String("/imports") + path.mid(path.startsWith("/qt/qml/") ? 7 : 0);
        return QFileInfo(inModule).isFile() ? QUrl::fromLocalFile(inModule) : url;
    }

private:
    const QString root_;
};

} // namespace

int main(int argc, char **argv) {
    QGuiApplication app(argc, argv);
    QGuiApplication::setOrganizationName(QStringLiteral("qtpw")); // Settings works only with one
    const QString stage = QGuiApplication::arguments().last();
    Resources resources(stage);
    QQmlApplicationEngine engine;
#if QT_VERSION_MAJOR >= 6
    engine.addUrlInterceptor(&resources);
    engine.load(QUrl::fromLocalFile(stage));
#else
    engine.load(QUrl::fromLocalFile(stage));
    resources.next = engine.urlInterceptor(); // Qt 5 takes only one, and loading has installed that for file selectors
    engine.setUrlInterceptor(&resources);
#endif
    return engine.rootObjects().isEmpty() ? 1 : QGuiApplication::exec();
}

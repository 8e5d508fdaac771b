// A small mail client. It knows nothing of qtpw.
#include "window.h"

#include <QApplication>

int main(int argc, char **argv) {
    QApplication app(argc, argv);
    app.setOrganizationName("example");
    app.setApplicationName("mail");
    Window window;
    window.show();
    return app.exec();
}

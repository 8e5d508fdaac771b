#include "desk.h"

#include <QApplication>

int main(int argc, char **argv) {
    QApplication app(argc, argv);
    Desk desk;
    desk.show();
    return app.exec();
}

// The desk as a panel along the top of the screen.
#include "../desk/desk.h"

#include <LayerShellQt/Shell>
#include <LayerShellQt/Window>
#include <QApplication>

int main(int argc, char **argv) {
    LayerShellQt::Shell::useLayerShell();
    QApplication app(argc, argv);
    Desk desk;
    desk.winId();
    using Layer = LayerShellQt::Window;
    Layer::get(desk.windowHandle())->setAnchors({Layer::AnchorTop | Layer::AnchorLeft | Layer::AnchorRight});
    desk.show();
    return app.exec();
}

// Distributions ship no static Qt. This has what sets such a program apart: the interface name of Qt's platform
// plugins, and no shared QtGui.
#include <cstdio>

int main() {
    std::puts("org.qt-project.Qt.QPA.QPlatformIntegrationFactoryInterface.5.3");
}

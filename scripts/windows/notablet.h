// Takes the place of Qt's Wintab driver. There is never a tablet.
#pragma once

#include <QtCore/qt_windows.h>
#include <QtGui/qtguiglobal.h>

QT_BEGIN_NAMESPACE

class QWindowsTabletSupport {
public:
    static QWindowsTabletSupport *create() { return nullptr; }
    void notifyActivate() {}
    QString description() const { return {}; }
    bool translateTabletProximityEvent(WPARAM, LPARAM) { return false; }
    bool translateTabletPacketEvent() { return false; }
    static void setAbsoluteRange(int) {}
};

QT_END_NAMESPACE

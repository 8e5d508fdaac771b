#include "core/plugin.h"

#include "core/launch.h"

QObject *qtpw::Plugin::create(const QString &, const QString &) {
    joinLaunch();
    return new QObject;
}

#include "core/moc_plugin.cpp"

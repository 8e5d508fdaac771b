// The agent's way into an app that qtpw launches: Qt loads each generic plugin that QT_QPA_GENERIC_PLUGINS names.
#pragma once

#include <QGenericPlugin>

namespace qtpw {

class Plugin : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "plugin.json")

public:
    QObject *create(const QString &key, const QString &specification) override;
};

} // namespace qtpw

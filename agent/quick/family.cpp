// The Qt Quick module's entry point.
#include "core/model/family.h"

#include "core/app/clock.h"
#include "core/app/private.h"
#include "quick/items/tree.h"
#include "quick/qml/evaluate.h"
#include "quick/scene/containers.h"
#include "quick/scene/geometry.h"
#include "quick/scene/hit.h"
#include "quick/scene/popups.h"
#include "quick/views/view.h"

#include <QGuiApplication>
#include <QJSEngine>

namespace qtpw::quick {
namespace {

// Oldest first.
std::vector<QQuickWindow *> allScenes() {
    std::vector<QQuickWindow *> scenes;
    for (QWindow *window : QGuiApplication::allWindows()) {
        if (auto *scene = qobject_cast<QQuickWindow *>(window))
            scenes.insert(scenes.begin(), scene);
    }
    return scenes;
}

class QuickFamily final : public Family {
public:
    QuickFamily() {
        QQuickItem spare;
        internals::learnCulledFlag(&spare);
    }

    bool roots(Walk &walk, Visit visit) const override {
        for (QQuickWindow *scene : allScenes()) {
            if (homeOf(scene) != scene || (!walk.hidden && (inheritedStates(scene) & Hidden)))
                continue;
            if (!hostOfScene(scene) && !visit(windowElement(scene)))
                return false;
            for (QQuickItem *item : popupsIn(scene, walk.hidden)) {
                if (kindOf(popupOf(item)) == Kind::Menu && !visitItem(item, walk, visit))
                    return false;
            }
        }
        return true;
    }

    Element elementFor(QObject *object) const override {
        if (auto *scene = qobject_cast<QQuickWindow *>(object))
            return windowElement(scene);
        return elementOf(isPopup(kindOf(object)) ? itemOfPopup(object) : qobject_cast<QQuickItem *>(object));
    }

    Element elementAt(QWindow *window, QPointF point) const override {
        auto *scene = qobject_cast<QQuickWindow *>(window);
        return scene ? elementOf(itemSeenAt(scene, point - originOf(scene))) : Element();
    }

    Element hostOf(QWindow *window) const override { return elementOf(containerHolding(window)); }

    QVariant plain(const QVariant &value) const override {
        return value.userType() == qMetaTypeId<QJSValue>() ? withoutScript(value) : QVariant();
    }

    void settle() override {
        for (QQuickWindow *scene : allScenes()) {
            if (scene->isVisible() || !scene->handle())
                layOut(scene);
        }
        View::forgetDelegates();
    }

    QStringList scriptStack() const override {
        QStringList frames;
        for (QObject *engine : objectsOfClass(QJSEngine::staticMetaObject)) {
            const QJSValue error = static_cast<QJSEngine *>(engine)->newErrorObject(QJSValue::GenericError);
            frames += error.property(QStringLiteral("stack")).toString().split(QLatin1Char('\n'), Qt::SkipEmptyParts);
        }
        return frames;
    }
};

} // namespace
} // namespace qtpw::quick

extern "C" Q_DECL_EXPORT qtpw::Family *qtpw_family() {
    static qtpw::quick::QuickFamily family;
    return &family;
}

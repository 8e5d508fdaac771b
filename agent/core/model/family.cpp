#include "core/model/family.h"

#include "core/app/windows.h"
#include "core/model/barewindows.h"
#include "core/os/libraries.h"
#include "linked/linked.h"

#include <QGuiApplication>
#include <QLibrary>
#include <QWindow>

#include <algorithm>

namespace qtpw {
namespace {

std::vector<Family *> loadedFamilies{&bareWindows()};
QString loadError;

void loadModule(const char *name) {
#ifdef QTPW_LINKED
    if (const auto family = linked::modules()[name])
        loadedFamilies.insert(loadedFamilies.end() - 1, family());
    else
        loadError = QStringLiteral("the app lacks the agent's %1 module; link qtpw::%1").arg(QLatin1String(name));
#else
    QLibrary library(os::modulePath(name));
    if (const auto family = reinterpret_cast<Family *(*)()>(library.resolve("qtpw_family")))
        loadedFamilies.insert(loadedFamilies.end() - 1, family());
    else
        loadError = QStringLiteral("the agent's %1 module did not load (%2); `qtpw doctor` names what is missing")
                        .arg(QLatin1String(name), library.errorString());
#endif
}

template <class Ask>
Element firstAnswer(Ask ask) {
    for (const Family *family : loadedFamilies)
        if (const Element element = ask(*family))
            return element;
    return {};
}

} // namespace

const std::vector<Family *> &families() {
    return loadedFamilies;
}

void loadFamilies() {
    // An instance of a library's class proves that the app has loaded it, so a module brings nothing new in.
    static bool widgets = false, quick = false;
    if (!widgets && qApp->inherits("QApplication")) {
        widgets = true;
        loadModule("widgets");
    }
    if (quick)
        return;
    const QWindowList windows = QGuiApplication::allWindows();
    quick = std::any_of(windows.begin(), windows.end(), [](QWindow *w) { return w->inherits("QQuickWindow"); });
    if (quick)
        loadModule("quick");
}

QString missingFamily() {
    return loadError;
}

Element elementFor(QObject *object) {
    return object ? firstAnswer([&](const Family &f) { return f.elementFor(object); }) : Element{};
}

Element elementAt(QWindow *window, QPointF point) {
    return firstAnswer([&](const Family &f) { return f.elementAt(window, point); });
}

Element hostOf(QWindow *window) {
    return firstAnswer([&](const Family &f) { return f.hostOf(window); });
}

bool eachChild(const Element &parent, Walk &walk, Visit visit) {
    if (parent)
        return parent->children(parent, walk, visit);
    // Qt lists top-level widgets in hash order, which would make First() differ from run to run.
    std::vector<std::pair<int, Element>> roots;
    for (const Family *family : loadedFamilies)
        family->roots(walk, [&](const Element &root) {
            roots.emplace_back(showOrder(root->window(root)), root);
            return true;
        });
    std::stable_sort(roots.begin(), roots.end(), [](const auto &a, const auto &b) { return a.first < b.first; });
    return std::all_of(roots.begin(), roots.end(), [&](const auto &root) { return visit(root.second); });
}

bool eachDescendant(const Element &parent, Walk &walk, Visit visit) {
    return eachChild(parent, walk, [&](const Element &e) { return visit(e) && eachDescendant(e, walk, visit); });
}

bool isWithin(Element inner, const Element &outer) {
    while (inner && inner != outer)
        inner = inner->parent(inner);
    return bool(inner);
}

} // namespace qtpw

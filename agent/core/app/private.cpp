#include "core/app/private.h"

#include "core/app/methods.h"

#include <QBackingStore>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonObject>
#include <QPointer>
#include <QScopedValueRollback>
#include <QScreen>
#include <QThread>
#include <QWindow>

#include <algorithm>
#include <deque>
#include <map>

namespace qtpw::internals {
namespace {

constexpr char integrationTable[] = "_ZTV20QPlatformIntegration";

void *platformIntegration() {
    void **integration = lookUp<void **>("Gui", "_ZN22QGuiApplicationPrivate20platform_integrationE");
    return integration ? *integration : nullptr;
}

void *waylandDisplay() {
    static const auto displayOf =
        lookUp<void *(*)(void *)>("WaylandClient", "_ZNK15QtWaylandClient19QWaylandIntegration7displayEv");
    return displayOf ? displayOf(platformIntegration()) : nullptr;
}

bool forcingActivation = false;

void *unifiedTimer() {
    static const auto instance = lookUp<void *(*)()>("Core", "_ZN13QUnifiedTimer8instanceEv");
    return instance ? instance() : nullptr;
}

struct {
    QPointer<QScreen> screen;
    void *cursor = nullptr;
    void **ownTable = nullptr, **changedTable = nullptr;
    QPoint position;
} cursorOverride;

// QPlatformBackingStore's table starts with its destructors and paintDevice.
constexpr int deletingDestructor = Virtual::destructors - 1, paintDevice = Virtual::destructors;
constexpr char storeTable[] = "_ZTV21QPlatformBackingStore";

QImage imageOfStore(void *store) {
    // On X11 only toImage brings back what the server has scrolled. Qt 5's offscreen store lacks it.
    static const Virtual toImage(storeTable, "_ZNK21QPlatformBackingStore7toImageEv");
    if (!toImage.of(store))
        return {};
    if (QImage image = callMethod<QImage>(toImage.of(store), store); !image.isNull())
        return image;
    const auto *device = callMethod<QPaintDevice *>(Virtual::tableOf(store)[paintDevice], store);
    return device && device->devType() == QInternal::Image ? *static_cast<const QImage *>(device) : QImage();
}

struct TrackedStore {
    QPointer<QWindow> window;
    void **ownTable;
    std::vector<void *> changedTable;
    std::deque<std::pair<quint64, QRect>> damage; // the latest, each with its mark
    quint64 knownAfter = ULLONG_MAX;              // the mark after which no damage is missing there

    void note(const QRect &area) {
        damage.emplace_back(++lastMark, area);
        if (damage.size() > 64) {
            knownAfter = damage.front().first;
            damage.pop_front();
        }
    }
    static inline quint64 lastMark = 0;
};
// Never destroyed: windows may outlive it at exit.
auto &trackedStores = *new std::map<void *, TrackedStore>;

void trackStore(void *store, QWindow *window) {
    void **own = Virtual::tableOf(store);
    TrackedStore &tracked = trackedStores[store];
    tracked.window = window;
    tracked.ownTable = own;
    tracked.changedTable.assign(own - Virtual::prefix, own - Virtual::prefix + Virtual::tableSize);
    Virtual::tableOf(store) = tracked.changedTable.data() + Virtual::prefix;
    Virtual::tableOf(store)[deletingDestructor] = Virtual::destructor(
        [](void *dying) { Virtual::tableOf(dying) = trackedStores.extract(dying).mapped().ownTable; });

    static const Virtual beginPaint(storeTable, "_ZN21QPlatformBackingStore10beginPaintERK7QRegion");
    static const Virtual scroll(storeTable, "_ZN21QPlatformBackingStore6scrollERK7QRegionii");
    if (!beginPaint.of(store) || !scroll.of(store))
        return;
    tracked.knownAfter = ++TrackedStore::lastMark;
    beginPaint.in(store) = asMethod([](void *self, const QRegion &region) {
        TrackedStore &painted = trackedStores[self];
        painted.note(region.boundingRect());
        callMethod(beginPaint.of(&painted.ownTable), self, &region);
    });
    scroll.in(store) = asMethod([](void *self, const QRegion &region, int dx, int dy) {
        TrackedStore &scrolled = trackedStores[self];
        scrolled.note(region.boundingRect().translated(dx, dy));
        return callMethod<bool>(scroll.of(&scrolled.ownTable), self, &region, dx, dy);
    });
}

// Has the virtual methods of QPlatformSystemTrayIcon, in their order.
class UnseenTrayIcon : public QObject {
public:
    const QMetaObject *metaObject() const override {
        static const auto *type = lookUp<const QMetaObject *>("Gui", "_ZN23QPlatformSystemTrayIcon16staticMetaObjectE");
        return type;
    }
    virtual void init() {}
    virtual void cleanup() {}
    virtual void updateIcon(const QIcon &) {}
    virtual void updateToolTip(const QString &) {}
    virtual void updateMenu(void *) {}
    virtual QRect geometry() const { return {}; }
    virtual void showMessage(const QString &, const QString &, const QIcon &, int, int) {}
    virtual bool isSystemTrayAvailable() const { return true; }
    virtual bool supportsMessages() const { return true; }
    virtual void *createMenu() const { return nullptr; }
};

void (*urlOpener)(const QUrl &) = nullptr;

struct PrivateData : QObject {
    static uchar *of(const QObject *object) { return reinterpret_cast<uchar *>((object->*&PrivateData::d_ptr).data()); }
};

struct {
    int offset = 0;
    uchar mask = 0;
} culledFlag;

} // namespace

bool polishItems(QWindow *quickWindow) {
    static const auto polish = lookUp("Quick", "_ZN19QQuickWindowPrivate11polishItemsEv");
    if (polish)
        callMethod(polish, PrivateData::of(quickWindow));
    return polish != nullptr;
}

bool isCulled(const QObject *quickItem) {
    return PrivateData::of(quickItem)[culledFlag.offset] & culledFlag.mask;
}

// Qt exports the flag's setter but no getter, and the flag moves between versions. So this sees which bit changes.
void learnCulledFlag(QObject *spareItem) {
    const auto setCulled = lookUp("Quick", "_ZN17QQuickItemPrivate9setCulledEb");
    if (!setCulled)
        return;
    uchar *data = PrivateData::of(spareItem);
    callMethod(setCulled, data, true); // the first call also allocates, and marks the item dirty
    for (int offset = 0; offset < 512 && !culledFlag.mask; ++offset) {
        callMethod(setCulled, data, false);
        const uchar before = data[offset];
        callMethod(setCulled, data, true);
        culledFlag = {offset, uchar(data[offset] ^ before)};
    }
}

QWindow *quickWindowOf(QObject *quickWidget) {
    static const auto window = lookUp("QuickWidgets", "_ZNK12QQuickWidget11quickWindowEv");
    return window ? callMethod<QWindow *>(window, quickWidget) : nullptr;
}

bool awaitsUpdate(QWindow *window) {
    static const auto awaits = lookUp("Gui", "_ZNK15QPlatformWindow23hasPendingUpdateRequestEv");
    return window->handle() && (!awaits || callMethod<bool>(awaits, window->handle()));
}

QImage backingImage(QBackingStore *store) {
    return store ? imageOfStore(store->handle()) : QImage();
}

QImage backingImage(QWindow *window) {
    for (const auto &[store, tracked] : trackedStores)
        if (tracked.window == window)
            return imageOfStore(store);
    return {};
}

QRect damageSince(QWindow *window, const QImage &image, quint64 &mark) {
    const quint64 since = std::exchange(mark, 0);
    for (const auto &[store, tracked] : trackedStores) {
        if (tracked.window != window || imageOfStore(store).constBits() != image.constBits())
            continue;
        mark = TrackedStore::lastMark;
        if (since < tracked.knownAfter)
            break;
        QRect area;
        for (const auto &[at, part] : tracked.damage)
            area |= at > since ? part.adjusted(-2, -2, 2, 2) : QRect(); // a fractional scale rounds
        return area;
    }
    return image.rect();
}

bool trackBackingStores() {
    // createPlatformWindow and createForeignWindow stand between the two.
    const Virtual create =
        Virtual(integrationTable, "_ZNK20QPlatformIntegration20createPlatformPixmapEN15QPlatformPixmap9PixelTypeE")
            .after(3);
    static void *const own = create.of(platformIntegration());
    return create.replace(platformIntegration(), asMethod([](void *integration, QWindow *window) {
                              void *store = callMethod<void *>(own, integration, window);
                              if (store && window && QThread::currentThread() == qApp->thread())
                                  trackStore(store, window);
                              return store;
                          }));
}

bool sendSpontaneous(QObject *receiver, QEvent *event) {
    static const auto send =
        lookUp<bool (*)(QObject *, QEvent *)>("Core", "_ZN16QCoreApplication20sendSpontaneousEventEP7QObjectP6QEvent");
    return send ? send(receiver, event) : QCoreApplication::sendEvent(receiver, event);
}

void overrideCursorPos(QScreen *screen, QPoint position) {
    static const Virtual cursorOf =
        Virtual("_ZTV15QPlatformScreen", "_ZNK15QPlatformScreen28subpixelAntialiasingTypeHintEv").after(-1);
    static const Virtual pos("_ZTV15QPlatformCursor", "_ZNK15QPlatformCursor3posEv");
    auto &state = cursorOverride;
    state.position = position;
    if (state.screen != screen) {
        restoreCursorPos();
        void *cursor = screen ? cursorOf.call(screen->handle()) : nullptr;
        if (!cursor)
            return;
        void **own = Virtual::tableOf(cursor);
        if (!pos.replace(cursor, asMethod([](void *) { return cursorOverride.position; })))
            return;
        state = {screen, cursor, own, Virtual::tableOf(cursor), position};
    }
    Virtual::tableOf(state.cursor) = state.changedTable;
}

void restoreCursorPos() {
    if (cursorOverride.screen)
        Virtual::tableOf(cursorOverride.cursor) = cursorOverride.ownTable;
}

void forceActivation(QWindow *window) {
    using Activate = void (*)(QWindow *, Qt::FocusReason);
    static const Activate activate = [] {
        // It was renamed in Qt 6.7.
        const auto current = lookUp<Activate>("Gui", "_ZN22QWindowSystemInterface24handleFocusWindowChangedINS_"
                                                     "19SynchronousDeliveryEEEvP7QWindowN2Qt11FocusReasonE");
        return current ? current
                       : lookUp<Activate>("Gui", "_ZN22QWindowSystemInterface21handleWindowActivatedINS_"
                                                 "19SynchronousDeliveryEEEvP7QWindowN2Qt11FocusReasonE");
    }();
    const QScopedValueRollback<bool> forcing(forcingActivation, true);
    if (activate)
        activate(window, Qt::ActiveWindowFocusReason);
}

void ignorePlatformActivation() {
    struct PlatformEvent { // how QWindowSystemInterfacePrivate::WindowSystemEvent starts
        void *table;
        int type;
    };
    static const auto process = lookUp<bool (*)(void *, PlatformEvent *)>(
        "Gui", "_ZN25QWindowSystemEventHandler9sendEventEPN29QWindowSystemInterfacePrivate17WindowSystemEventE");
    struct Handler { // has the virtual methods of QWindowSystemEventHandler
        virtual ~Handler() = default;
        virtual bool sendEvent(PlatformEvent *event) {
            constexpr int activation = 5;
            return (event->type == activation && !forcingActivation) || process(this, event);
        }
    };
    const auto install = lookUp<void (*)(Handler *)>(
        "Gui", "_ZN29QWindowSystemInterfacePrivate31installWindowSystemEventHandlerEP25QWindowSystemEventHandler");
    if (process && install)
        install(new Handler);
}

void noteWaylandInput(QWindow *window) {
    using Note = void (*)(void *display, void *seat, quint32 serial, void *where);
    static const auto seatOf =
        lookUp<void *(*)(void *)>("WaylandClient", "_ZNK15QtWaylandClient15QWaylandDisplay18defaultInputDeviceEv");
    static const auto inWindow = lookUp<Note>(
        "WaylandClient",
        "_ZN15QtWaylandClient15QWaylandDisplay18setLastInputDeviceEPNS_19QWaylandInputDeviceEjPNS_14QWaylandWindowE");
    static const auto inSurface = lookUp<Note>( // its later form
        "WaylandClient",
        "_ZN15QtWaylandClient15QWaylandDisplay18setLastInputDeviceEPNS_19QWaylandInputDeviceEjPNS_15QWaylandSurfaceE");
    void *display = waylandDisplay(), *platformWindow = window->handle();
    if (!display || !seatOf || !platformWindow)
        return;
    // A QWaylandWindow has other bases before its QPlatformWindow, whose table says how far back the whole begins.
    const auto toWhole = reinterpret_cast<qintptr>(Virtual::tableOf(platformWindow)[-Virtual::prefix]);
    if (inWindow)
        inWindow(display, seatOf(display), 0, static_cast<char *>(platformWindow) + toWhole);
    else if (inSurface)
        inSurface(display, seatOf(display), 0, nullptr);
}

void awaitCompositor() {
    static const auto roundTrip =
        lookUp<void (*)(void *)>("WaylandClient", "_ZN15QtWaylandClient15QWaylandDisplay14forceRoundTripEv");
    if (void *display = waylandDisplay(); display && roundTrip)
        roundTrip(display);
}

bool isCustomDriver(QAnimationDriver *driver) {
    static const auto isInstalled =
        lookUp("Core", "_ZN13QUnifiedTimer27canUninstallAnimationDriverEP16QAnimationDriver");
    return isInstalled && unifiedTimer() && callMethod<bool>(isInstalled, unifiedTimer(), driver);
}

QAnimationDriver *animationDriver() {
    // QUnifiedTimer starts with the current driver and then the default one. Both cases below confirm that layout.
    auto *timer = static_cast<char *>(unifiedTimer());
    if (!timer)
        return nullptr;
    auto **current = reinterpret_cast<QAnimationDriver **>(timer + sizeof(QObject));
    return static_cast<void *>(*current) == current + 1 || isCustomDriver(*current) ? *current : nullptr;
}

bool enableOffscreenDrag() {
    return Virtual(integrationTable, "_ZNK20QPlatformIntegration4dragEv").replace(platformIntegration());
}

void showInactive(QWindow *popup) {
    static const Virtual setVisible("_ZTV15QPlatformWindow", "_ZN15QPlatformWindow10setVisibleEb");
    static void *const own = setVisible.of(popup->handle());
    const auto asToolTip = [](void *self, bool visible) {
        const QWindowList windows = QGuiApplication::allWindows();
        const auto found = std::find_if(windows.begin(), windows.end(), [&](auto *w) { return w->handle() == self; });
        if (!visible || found == windows.end())
            return callMethod(own, self, visible);
        QWindow *window = *found;
        const QSignalBlocker unnoticed(window);
        const Qt::WindowFlags flags = window->flags();
        window->setFlags(flags | Qt::ToolTip);
        callMethod(own, self, visible);
        window->setFlags(flags);
    };
    if (own && setVisible.of(popup->handle()) == own)
        setVisible.replace(popup->handle(), asMethod(asToolTip));
}

bool usePrivateClipboard() {
    return Virtual(integrationTable, "_ZNK20QPlatformIntegration9clipboardEv").replace(platformIntegration());
}

bool usePrivateTray() {
    void **theme = lookUp<void **>("Gui", "_ZN22QGuiApplicationPrivate14platform_themeE");
    const auto create = asMethod([](void *) { return new UnseenTrayIcon; });
    return theme && UnseenTrayIcon().metaObject() &&
           Virtual("_ZTV14QPlatformTheme", "_ZNK14QPlatformTheme28createPlatformSystemTrayIconEv",
                   Virtual::destructors + 6)
               .replace(*theme, create);
}

bool interceptUrls(void (*open)(const QUrl &)) {
    urlOpener = open;
    void *services = Virtual(integrationTable, "_ZNK20QPlatformIntegration9styleHintENS_9StyleHintE")
                         .after(-1)
                         .call(platformIntegration());
    const auto note = asMethod([](void *, const QUrl &url) {
        urlOpener(url);
        return true;
    });
    return Virtual("_ZTV17QPlatformServices", "_ZN17QPlatformServices7openUrlERK4QUrl").replace(services, note) &&
           Virtual("_ZTV17QPlatformServices", "_ZN17QPlatformServices12openDocumentERK4QUrl").replace(services, note);
}

bool hookObjects(void (*created)(QObject *), void (*destroyed)(QObject *)) {
    constexpr int addObject = 3, removeObject = 4;
    auto *hooks = lookUp<quintptr *>("Core", "qtHookData");
    if (!hooks || hooks[addObject] || hooks[removeObject]) // another tool has them
        return false;
    hooks[removeObject] = reinterpret_cast<quintptr>(destroyed);
    hooks[addObject] = reinterpret_cast<quintptr>(created);
    return true;
}

#if QT_VERSION_MAJOR >= 6
// Starts as QPlatformNativeInterface does. Were it local, the compiler would know that nothing implements it.
struct NativeInterface : QObject {
    virtual void *nativeResourceForIntegration(const QByteArray &) = 0;
};

bool resizeScreen(int width, int height) {
    auto *native = reinterpret_cast<NativeInterface *>(QGuiApplication::platformNativeInterface());
    const auto configure = reinterpret_cast<void (*)(const QJsonObject &, void *)>(
        native ? native->nativeResourceForIntegration("setConfiguration") : nullptr);
    if (!configure)
        return false;
    const QJsonObject screen{{"name", "qtpw"}, {"width", width}, {"height", height}};
    configure({{"screens", QJsonArray{screen}}}, native);
    return true;
}
#else
bool resizeScreen(int width, int height) {
    const auto notify = lookUp<void (*)(QScreen *, const QRect &, const QRect &)>(
        "Gui", "_ZN22QWindowSystemInterface26handleScreenGeometryChangeEP7QScreenRK5QRectS4_");
    const auto flush = lookUp<bool (*)(int)>(
        "Gui", "_ZN22QWindowSystemInterface23flushWindowSystemEventsE6QFlagsIN10QEventLoop17ProcessEventsFlagEE");
    struct OffscreenScreen { // as it is in Qt 5.15, whose layout changes no more
        void *table;
        void *data;
        QRect geometry;
    };
    QScreen *screen = QGuiApplication::primaryScreen();
    auto *platform = reinterpret_cast<OffscreenScreen *>(screen->handle());
    if (!notify || !flush || platform->geometry != QRect(0, 0, 800, 600))
        return false;
    platform->geometry = QRect(0, 0, width, height); // what a maximized window gets
    notify(screen, platform->geometry, platform->geometry);
    flush(0);
    return true;
}
#endif

QRect platformGeometry(QWindow *window) {
    static const auto geometry = lookUp("Gui", "_ZNK15QPlatformWindow8geometryEv");
    return geometry && window->handle() ? callMethod<QRect>(geometry, window->handle()) : QRect();
}

} // namespace qtpw::internals

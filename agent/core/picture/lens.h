// The pixels of the app's windows.
#pragma once

#include "core/api.h"
#include "core/serve/encoder.h"

#include <QImage>
#include <QPointer>
#include <QWindow>

#include <functional>
#include <vector>

namespace qtpw {

// What a module knows of the pixels of its own windows; it ignores all others. A static one declares itself.
class QTPW_API Lens {
public:
    Lens();
    virtual ~Lens() = default;

    // Draws now what the window would draw soon.
    virtual void draw(QWindow *) const {}
    // Whether a native widget draws straight on the screen, as VTK's does, and not into its top-level window.
    virtual bool drawsOnScreen(QWindow *) const { return false; }
    // Null where it cannot tell. It may be the window's own memory, and larger than the window.
    virtual QImage pixels(QWindow *window) const = 0;
    // Adds the places on the screen whose content needs a GPU that this display lacks.
    virtual void addGaps(QWindow *window, std::vector<QRect> &gaps) const = 0;
    // Hides a text cursor that does not blink by Qt's own timers, and returns what shows it again.
    virtual std::function<void()> hideCursor(QObject * /*focus*/) const { return {}; }
};

QTPW_API const std::vector<const Lens *> &lenses();

// Fires an object's timers of at most this many milliseconds or, with `exactly`, of just so many.
QTPW_API void fireTimers(QObject *object, int interval, bool exactly = false);

// A window as it looks now. Its image is valid until the app draws again.
struct Surface {
    QPointer<QWindow> window;
    QRect box;    // on the screen
    QImage image; // RGB32 or ARGB32_Premultiplied
    QSize size;   // how much of the image is the window
    std::vector<QRect> gaps;

    // Writes a wire.Surface, with the pixels of these parts of the image.
    void encode(Encoder &out, int id, const std::vector<QRect> &patches) const;
};

// Has all windows draw what they have put off.
void drawWindows();
// The windows that show, from the bottom up: all, or one with those that are embedded in it.
std::vector<Surface> surfaces(QWindow *only = nullptr);

// Keeps the text cursor out of the windows for as long as it lives.
class HiddenCursor {
public:
    HiddenCursor();
    ~HiddenCursor();
    Q_DISABLE_COPY(HiddenCursor)

private:
    std::vector<std::function<void()>> undo_;
};

} // namespace qtpw

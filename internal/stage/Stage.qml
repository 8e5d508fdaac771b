// Hosts one component. The root is a window, as the qml tool refuses a file that makes none.
import QtQuick 2.15
import QtQuick.Window 2.15
import "detached.js" as Detached

Window {
    id: stage
    objectName: "qt_stage"
    visible: false
    x: 32 // clear of the place where the pointer starts
    y: 32

    readonly property size defaultSize: Qt.size(640, 480)
    property QtObject shown: null
    property int padding: 0
    property color background: "white"

    // Returns { kind, translucent } or { error }. The kind is "item", "popup", "window" or "other".
    function present(request) {
        if (!isColor(request.background || "white"))
            return { error: "the background " + JSON.stringify(request.background) + " is not a colour" };
        const component = Detached.createComponent(request.url);
        if (component.status !== Component.Ready)
            return { error: component.errorString() || "the file imports something from a network" };
        const props = request.props;
        for (const side of ["width", "height"]) {
            frame[side] = request[side] || defaultSize[side];
            if (request[side])
                props[side] = request[side];
        }
        shown = component.createObject(frame, props);
        if (!shown)
            return { error: "" }; // a warning has the reason
        for (const name in props) {
            const refusal = check(name, props[name]);
            if (refusal)
                return refusal;
        }
        const longest = request.maxSide / Screen.devicePixelRatio - 2 * request.padding;
        if (shown.width > longest || shown.height > longest)
            return { error: `it is ${shown.width}×${shown.height} px; each side may have ${request.maxSide} device pixels at most` };
        if ("transientParent" in shown)
            return presentWindow(request);
        const isPopup = "closePolicy" in shown;
        if (!(shown instanceof Item) && !isPopup)
            return { kind: "other" };
        title = request.title;
        background = request.background || "white";
        setBackdrop("white");
        padding = request.padding;
        if (isPopup)
            shown.open();
        fit("width", "x");
        fit("height", "y");
        visible = true;
        return { kind: isPopup ? "popup" : "item", translucent: background.a < 1 };
    }

    // A window here has no alpha channel. Its pictures on white and on black tell what that would hold.
    function setBackdrop(behind) {
        ("transientParent" in shown ? shown : stage).color = Qt.tint(behind, background);
    }

    function isColor(name) {
        try {
            return Qt.colorEqual(name, name);
        } catch (error) {
            return false;
        }
    }

    // createObject passes over a property that it cannot set, and on Qt 5 says nothing.
    function check(name, value) {
        const path = name.split("."), last = path.pop();
        const owner = path.reduce((object, part) => object && object[part], shown);
        if (!(owner instanceof Object) || !(last in owner)) {
            const known = Object.keys(shown).filter(key => typeof shown[key] !== "function");
            return { unknown: name, known: known };
        }
        const had = owner[last];
        if (String(had) === String(value))
            return null;
        // Qt 6.4 leaves a list<string> empty, and takes it now. Any other value the component may have changed on purpose.
        const wasDropped = had instanceof Object && !Array.isArray(had) && had.length === 0;
        try {
            owner[last] = value;
            if (!wasDropped)
                owner[last] = had;
        } catch (error) {
            return { error: "the property " + name + " does not take " + JSON.stringify(value) + ": " + error.message };
        }
        return null;
    }

    function presentWindow(request) {
        shown.transientParent = null; // or it would wait for this window to show
        if (request.background)
            shown.color = request.background;
        for (const side of ["width", "height"])
            if (shown[side] <= 0)
                shown[side] = defaultSize[side];
        shown.visible = true;
        background = shown.color;
        return { kind: "window", translucent: background.a < 1 };
    }

    // The frame follows the component, unless the component follows the frame.
    function fit(side, start) {
        const before = shown[side];
        frame[side] += 64;
        const follows = shown[side] !== before;
        frame[side] -= 64;
        if (!follows)
            frame[side] = Qt.binding(() => shown[side]);
        frame[start] = Qt.binding(() => padding - (follows ? 0 : shown[start]));
        stage[side] = Qt.binding(() => Math.max(1, Math.ceil(frame[side]) + 2 * padding));
    }

    // Sizes a side that has no size even once the component is laid out and loaded: by its children, if they tell.
    function fillIn(side, start) {
        if (shown[side] > 0)
            return;
        const children = shown.childrenRect;
        const tell = children && children[side] > 0 && children[start] >= 0 && !("contentItem" in shown);
        shown[side] = tell ? children[start] + children[side] : defaultSize[side];
    }

    // Whether an Image or a Loader is still at work.
    function isLoading(item) {
        item = item || (shown instanceof Item ? shown : shown.contentItem);
        if (!item || !item.visible && !(item instanceof Image) && !(item instanceof Loader))
            return false;
        if ("progress" in item && "asynchronous" in item && item.status === Image.Loading)
            return true;
        for (let i = 0; i < item.children.length; ++i)
            if (isLoading(item.children[i]))
                return true;
        return false;
    }

    Item {
        id: frame
        objectName: "qt_preview"
    }
}

// Closing a popup, and choosing a file in the dialogs of QtQuick.Dialogs.
#include "core/act/reach.h"
#include "quick/act/operations.h"
#include "quick/items/tree.h"
#include "quick/scene/placed.h"
#include "quick/scene/popups.h"

#include <QCborArray>
#include <QFileInfo>
#include <QUrl>

namespace qtpw::quick {
namespace {

QQuickItem *findItem(QQuickItem *item, bool (*is)(const QQuickItem *)) {
    if (is(item))
        return item;
    for (QQuickItem *child : item->childItems()) {
        if (QQuickItem *found = findItem(child, is))
            return found;
    }
    return nullptr;
}

struct FileDialog {
    QQuickItem *pathField = nullptr;
    bool saves = false;
    bool choosesFolder = false;
};

// Qt 6's dialog is a popup. Its bar of folders holds a field for the path, which a shortcut brings up.
FileDialog popupFileDialog(QQuickItem *item) {
    const QObject *popup = popupOf(item);
    if (!popup || !(popup->inherits("QQuickFileDialogImpl") || popup->inherits("QQuickFolderDialogImpl")))
        return {};
    const bool asksForName =
        findItem(item, [](auto *i) { return i->objectName() == QLatin1String("fileNameTextField") && i->isVisible(); });
    const QQuickItem *bar = findItem(item, [](auto *i) { return i->inherits("QQuickFolderBreadcrumbBar"); });
    return {itemIn(bar, "textField"), asksForName, popup->inherits("QQuickFolderDialogImpl")};
}

// Qt 5's dialog is a window with the field at its top.
FileDialog windowFileDialog(QQuickWindow *window) {
    for (QQuickItem *content : window->contentItem()->childItems()) {
        const QObject *dialog = content->parent();
        if (dialog && dialog->inherits("QQuickAbstractFileDialog"))
            return {findItem(content, [](auto *i) { return kindOf(i) == Kind::Field && i->isVisible(); }),
                    !flag(dialog, "selectExisting"), flag(dialog, "selectFolder")};
    }
    return {};
}

Outcome checkPath(const FileDialog &dialog, const QString &path) {
    const QFileInfo file(path);
    if (dialog.saves ? !QFileInfo(file.path()).isDir() : !file.exists())
        return Outcome::fail(QStringLiteral("%1 does not exist").arg(dialog.saves ? file.path() : path));
    if (file.isDir() != dialog.choosesFolder)
        return Outcome::fail(QStringLiteral("it chooses a %1, which %2 is not")
                                 .arg(dialog.choosesFolder ? QStringLiteral("folder") : QStringLiteral("file"), path));
    return Outcome::done();
}

} // namespace

std::optional<Outcome> chooseFiles(const Element &e, Task &task) {
    auto *window = qobject_cast<QQuickWindow *>(e.object);
    const FileDialog dialog = window ? windowFileDialog(window) : popupFileDialog(itemOf(e));
    if (!dialog.pathField)
        return std::nullopt;
    if (task.field("args").toArray().size() != 1)
        return Outcome::fail(QStringLiteral("Qt Quick's own file dialog takes one path"));
    const QString path = task.argument(0).toString();
    if (const Outcome outcome = checkPath(dialog, path); !outcome.ok())
        return outcome;
    if (!dialog.pathField->isVisible()) {
        const Outcome outcome = takeFocus(e, task);
        if (outcome.ok())
            task.input.key(Qt::Key_L, Qt::ControlModifier);
        return outcome.ok() ? Outcome::again() : outcome;
    }
    const Outcome outcome = fillAndCommit(elementOf(dialog.pathField), task, path);
    // There, Enter only goes into a folder.
    if (outcome.ok() && dialog.choosesFolder && !window) {
        task.input.then([popup = QPointer<QObject>(e->subject(e)), path] {
            if (popup && popup->setProperty("selectedFolder", QUrl::fromLocalFile(path)))
                QMetaObject::invokeMethod(popup, "accept");
        });
    }
    return outcome;
}

Outcome closePopup(const Element &e, Task &task) {
    const Outcome outcome = usable(e, task);
    if (outcome.ok()) {
        task.input.then([popup = QPointer<QObject>(e->subject(e))] {
            if (popup)
                QMetaObject::invokeMethod(popup, kindOf(popup) == Kind::Dialog ? "reject" : "close");
        });
    }
    return outcome;
}

} // namespace qtpw::quick

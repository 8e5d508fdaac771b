// Qt's own file dialog. Choosing is typing the paths and pressing its Open or Save button.
#include "widgets/base/widget.h"

#include "core/act/reach.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

namespace qtpw::widgets {
namespace {

// Why the dialog would not accept a path; else empty. It would only stay open, or enter the folder.
QString objectionTo(const QFileDialog *dialog, const QString &path) {
    const QFileInfo file(path);
    if (path.contains(QLatin1Char('"')))
        return QStringLiteral("Qt's file dialog reads the quote in %1 as a separator").arg(path);
    if (dialog->fileMode() == QFileDialog::Directory || dialog->testOption(QFileDialog::ShowDirsOnly))
        return file.isDir() ? QString() : QStringLiteral("it asks for a folder, and there is none at %1").arg(path);
    if (file.isDir())
        return QStringLiteral("it asks for a file, and %1 is a folder").arg(path);
    if (dialog->fileMode() != QFileDialog::AnyFile && !file.exists())
        return QStringLiteral("there is no file %1").arg(path);
    return QFileInfo(file.path()).isDir() ? QString() : QStringLiteral("there is no folder %1").arg(file.path());
}

QAbstractButton *acceptButtonOf(const QFileDialog *dialog) {
    const auto *box = dialog->findChild<QDialogButtonBox *>(QStringLiteral("buttonBox"));
    const bool saves = dialog->acceptMode() == QFileDialog::AcceptSave;
    return box ? box->button(saves ? QDialogButtonBox::Save : QDialogButtonBox::Open) : nullptr;
}

Outcome chooseFiles(const Element &e, Task &task) {
    const auto *dialog = as<QFileDialog>(e);
    auto *name = dialog->findChild<QLineEdit *>(QStringLiteral("fileNameEdit"));
    QAbstractButton *accept = acceptButtonOf(dialog);
    if (!name || !accept)
        return Outcome::fail(QStringLiteral("it is the desktop's own dialog, which is outside the app"));
    QStringList paths;
    for (int i = 0; task.argument(i).isValid(); ++i) {
        paths.append(task.argument(i).toString());
        if (const QString objection = objectionTo(dialog, paths.last()); !objection.isEmpty())
            return Outcome::fail(objection);
    }
    if (paths.size() != 1 && (paths.isEmpty() || dialog->fileMode() != QFileDialog::ExistingFiles))
        return Outcome::fail(QStringLiteral("it takes one file, not %1").arg(paths.size()));
    if (task.stage > 0)
        return click(elementOf(accept), task);
    const QString typed =
        paths.size() == 1 ? paths[0] : QStringLiteral("\"%1\"").arg(paths.join(QLatin1String("\" \"")));
    if (const Outcome filled = fill(elementOf(name), task, typed); !filled.ok())
        return filled;
    ++task.stage;
    return Outcome::again();
}

class FileDialogAdapter : public WidgetAdapter {
    Role role(const Element &) const override { return Role::Dialog; }
    std::optional<Outcome> perform(const Element &e, Task &task) const override {
        return task.op == "chooseFiles" ? std::optional(chooseFiles(e, task)) : std::nullopt;
    }
};

const Kind fileDialogKind(instance<FileDialogAdapter>, {"QFileDialog"});

} // namespace
} // namespace qtpw::widgets

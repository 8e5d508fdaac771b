#include "dialogs.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace {

// A form whose accepting button is enabled once its first field is filled in.
class Form : public QDialog {
public:
    Form(QWidget *parent, const QString &title) : QDialog(parent) { setWindowTitle(title); }

    template <class Field>
    Field *add(const QString &label) {
        auto *field = new Field;
        rows_.addRow(label, field);
        return field;
    }

    bool run(const QString &verb, QLineEdit *required) {
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton *go = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
        go->setEnabled(false);
        connect(required, &QLineEdit::textChanged, go, [go](const QString &text) { go->setEnabled(!text.isEmpty()); });
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        rows_.addRow(buttons);
        return exec() == Accepted;
    }

    std::function<bool()> mayCancel = [] { return true; };

    void reject() override {
        if (mayCancel())
            QDialog::reject();
    }

private:
    QFormLayout rows_{this};
};

} // namespace

std::optional<QString> askToSignIn(QWidget *parent) {
    Form form(parent, "Sign In");
    auto *user = form.add<QLineEdit>("&User:");
    form.add<QLineEdit>("&Password:")->setEchoMode(QLineEdit::Password);
    return form.run("OK", user) ? std::optional(user->text()) : std::nullopt;
}

std::optional<Letter> compose(QWidget *parent) {
    Form form(parent, "New Message");
    auto *address = form.add<QLineEdit>("&To:");
    auto *subject = form.add<QLineEdit>("&Subject:");
    auto *body = form.add<QPlainTextEdit>("&Message:");
    form.mayCancel = [&] {
        return body->toPlainText().isEmpty() ||
               QMessageBox::question(&form, "Discard", "Discard this message?") == QMessageBox::Yes;
    };
    if (!form.run("Send", address))
        return std::nullopt;
    return Letter{address->text(), subject->text(), body->toPlainText()};
}

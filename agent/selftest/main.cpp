// A form that greets the name in its field.
#include <QApplication>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

int main(int argc, char **argv) {
    QApplication app(argc, argv);
    QWidget window;
    auto *name = new QLineEdit;
    auto *greet = new QPushButton("Greet");
    auto *greeting = new QLabel;
    auto *form = new QFormLayout(&window);
    form->addRow("Name", name);
    form->addRow(greet, greeting);
    QObject::connect(greet, &QPushButton::clicked, [=] { greeting->setText("Hello, " + name->text()); });
    window.show();
    return QApplication::exec();
}

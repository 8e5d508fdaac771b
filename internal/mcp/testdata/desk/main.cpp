// A window with one of each thing that a snapshot, a search or a draft must deal with.
// Its argument is its title.
#include <QApplication>
#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>
#include <QTableWidget>

#include <functional>

class Desk : public QMainWindow {
    Q_OBJECT
public:
    Desk() {
        setObjectName("desk");
        setCentralWidget(new QWidget);
        form_ = new QFormLayout(centralWidget());
        addMenus();
        addFields();
        addButtons();
        addCovers();
        addLongViews();
    }

    Q_INVOKABLE QString greet(const QString &name, int times) { return name.repeated(times); }

private:
    QPushButton *button(const QString &text, const std::function<void()> &clicked) {
        auto *made = new QPushButton(text);
        connect(made, &QPushButton::clicked, clicked);
        buttons_->addWidget(made);
        return made;
    }

    void addMenus() {
        QMenu *recent = menuBar()->addMenu("&File")->addMenu("Recent");
        recent->addAction("Quarterly report", [this] { status_->setText("Opened"); });
    }

    void addFields() {
        auto *account = new QGroupBox("Account");
        auto *fields = new QFormLayout(account);
        auto *user = new QLineEdit, *password = new QLineEdit;
        auto *colour = new QComboBox;
        user->setPlaceholderText("Nickname");
        password->setEchoMode(QLineEdit::Password);
        connect(password, &QLineEdit::textChanged, [=](const QString &text) { account->setProperty("mirror", text); });
        colour->addItems({"Red", "Green"});
        fields->addRow("&User:", user);
        fields->addRow("Password:", password);
        fields->addRow("Colour:", colour);
        status_->setObjectName("status");
        form_->addRow(account);
        form_->addRow(status_);
        button("Sign In", [=] {
            qWarning("trying %s", qPrintable(password->text()));
            status_->setText(password->text() == "open sesame" ? "Hello, " + user->text() : "Wrong password");
        });
    }

    void addButtons() {
        form_->addRow(buttons_);
        button("Ask", [this] { QMessageBox::question(this, "Question", "Go on?"); });
        button("Crash", [] { abort(); });
        button("Quit", [] { QApplication::exit(3); });
        QPushButton *late = button("Late", [this] { status_->setText("Clicked late"); });
        late->setEnabled(false);
        button("Enable", [=] { late->setEnabled(true); });
        button("Renew", [this] { addTwin(); });
        addTwin();
        QPushButton *tagged = button("Tagged", [] {});
        tagged->setToolTip("Sends the parcel");
        tagged->setStatusTip("Postage is due");
        tagged->setWhatsThis("Explains the courier");
        tagged->setAccessibleName("Dispatch");
        tagged->setStyleSheet("color: crimson");
        tagged->setProperty("severity", "urgent");
        button("Ghost", [] {})->hide();
    }

    void addTwin() {
        delete twin_;
        twin_ = button("Twin", [this] { status_->setText("Clicked a twin"); });
    }

    void addCovers() {
        auto *board = new QWidget;
        board->setFixedHeight(30);
        (new QPushButton("Buried", board))->setGeometry(0, 0, 100, 30);
        (new QPushButton("Half", board))->setGeometry(100, 0, 100, 30);
        (new QPushButton("Lid", board))->setGeometry(0, 0, 150, 30);
        form_->addRow(board);
    }

    void addLongViews() {
        auto *table = new QTableWidget(500, 2);
        table->setHorizontalHeaderLabels({"Name", "Age"});
        table->verticalHeader()->hide();
        for (int row = 0; row < table->rowCount(); ++row) {
            table->setItem(row, 0, new QTableWidgetItem(row == 400 ? "Zebediah" : QString("Person %1").arg(row)));
            table->setItem(row, 1, new QTableWidgetItem(QString::number(row)));
        }
        auto *page = new QWidget;
        page->resize(100, 1000);
        (new QPushButton("Far below", page))->move(0, 900);
        auto *scroller = new QScrollArea;
        scroller->setWidget(page);
        auto *tabs = new QTabWidget;
        tabs->addTab(table, "People");
        tabs->addTab(scroller, "Depths");
        auto *crowd = new QWidget;
        for (int i = 0; i < 700; ++i)
            (new QLabel(QString::number(i), crowd))->setGeometry(i % 50 * 10, i / 50 * 10, 10, 10);
        tabs->addTab(crowd, "Crowd");
        tabs->setFixedHeight(200);
        form_->addRow(tabs);
    }

    QFormLayout *form_;
    QHBoxLayout *buttons_ = new QHBoxLayout;
    QLabel *status_ = new QLabel("Ready");
    QPushButton *twin_ = nullptr;
};

int main(int argc, char **argv) {
    QApplication app(argc, argv);
    Desk desk;
    desk.setWindowTitle(app.arguments().value(1, "Desk"));
    desk.show();
    return app.exec();
}

#include "main.moc"

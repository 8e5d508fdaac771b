#include "window.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>
#include <QTableWidget>
#include <QTextBrowser>
#include <QTimer>
#include <QToolBar>

Window::Window()
    : folderList_(new QListWidget), search_(new QLineEdit), letters_(new QTableWidget(0, 2)), reader_(new QTextBrowser),
      status_(new QLabel) {
    setWindowTitle("Mail");
    resize(820, 520);
    folders_["Inbox"] = {{"builds@example.com", "Nightly build passed", "All 412 tests are green."},
                         {"billing@example.com", "Invoice for March", "Your invoice is attached."},
                         {"builds@example.com", "Release build failed", "The installer is not signed."}};

    folderList_->setAccessibleName("Folders");
    folderList_->addItems({"Inbox", "Sent", "Trash"});
    folderList_->setCurrentRow(0);
    search_->setPlaceholderText("Search");
    letters_->setHorizontalHeaderLabels({"Address", "Subject"});
    letters_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    letters_->verticalHeader()->hide();
    letters_->setSelectionBehavior(QAbstractItemView::SelectRows);
    letters_->setSelectionMode(QAbstractItemView::SingleSelection);
    letters_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    reader_->setAccessibleName("Letter");
    status_->setObjectName("status");
    statusBar()->addPermanentWidget(status_);

    auto *right = new QSplitter(Qt::Vertical), *panes = new QSplitter;
    right->addWidget(letters_);
    right->addWidget(reader_);
    panes->addWidget(folderList_);
    panes->addWidget(right);
    panes->setSizes({160, 660});
    setCentralWidget(panes);
    addMenus();

    connect(folderList_, &QListWidget::currentRowChanged, this, &Window::showFolder);
    connect(search_, &QLineEdit::textChanged, this, &Window::showFolder);
    connect(letters_, &QTableWidget::itemSelectionChanged, this, &Window::showLetter);
    showFolder();
    showAccount();
}

void Window::addMenus() {
    menuBar()->addMenu("&Account")->addAction("Sign &In…", this, &Window::signIn);
    QMenu *menu = menuBar()->addMenu("&Message");
    menu->addAction("&New…", QKeySequence::New, this, &Window::write);
    delete_ = menu->addAction("&Delete", QKeySequence::Delete, this, &Window::deleteLetter);
    QToolBar *bar = addToolBar("Tools");
    bar->addActions(menu->actions());
    bar->addWidget(search_);
}

QList<Letter> &Window::folder() {
    return folders_[folderList_->currentItem()->text()];
}

void Window::showFolder() {
    letters_->clearSelection();
    letters_->setRowCount(int(folder().size()));
    for (int row = 0; row < folder().size(); ++row) {
        letters_->setItem(row, 0, new QTableWidgetItem(folder()[row].address));
        letters_->setItem(row, 1, new QTableWidgetItem(folder()[row].subject));
        letters_->setRowHidden(row, !folder()[row].subject.contains(search_->text(), Qt::CaseInsensitive));
    }
    showLetter();
}

void Window::showLetter() {
    const bool chosen = !letters_->selectedItems().isEmpty();
    reader_->setPlainText(chosen ? folder()[letters_->selectedItems().first()->row()].body : QString());
    delete_->setEnabled(chosen);
}

void Window::showAccount() {
    const QString user = QSettings().value("user").toString();
    status_->setText(user.isEmpty() ? "Signed out" : "Signed in as " + user);
}

void Window::signIn() {
    const std::optional<QString> user = askToSignIn(this);
    if (!user)
        return;
    status_->setText("Signing in…");
    QTimer::singleShot(200, this, [this, user] { // a server takes its time
        QSettings().setValue("user", *user);
        showAccount();
    });
}

void Window::write() {
    if (const std::optional<Letter> letter = compose(this)) {
        folders_["Sent"].append(*letter);
        showFolder();
        statusBar()->showMessage("Message sent", 30'000);
    }
}

void Window::deleteLetter() {
    const Letter letter = folder().takeAt(letters_->selectedItems().first()->row());
    if (folderList_->currentItem()->text() != "Trash")
        folders_["Trash"].append(letter);
    showFolder();
}

#pragma once

#include "dialogs.h"

#include <QMainWindow>
#include <QMap>

class QLabel;
class QLineEdit;
class QListWidget;
class QTableWidget;
class QTextBrowser;

class Window : public QMainWindow {
public:
    Window();

private:
    void addMenus();
    QList<Letter> &folder();
    void showFolder();
    void showLetter();
    void showAccount();
    void signIn();
    void write();
    void deleteLetter();

    QMap<QString, QList<Letter>> folders_;
    QListWidget *folderList_;
    QLineEdit *search_;
    QTableWidget *letters_;
    QTextBrowser *reader_;
    QLabel *status_;
    QAction *delete_ = nullptr;
};

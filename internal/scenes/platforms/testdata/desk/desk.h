// A window with what a platform may get wrong: keys, popups, a dialog, a drag and pixels.
#pragma once

#include <QComboBox>
#include <QGuiApplication>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QScreen>
#include <QVBoxLayout>

class Desk : public QWidget {
public:
    Desk() {
        setWindowTitle("Desk");
        resize(400, 420);
        label("machine", QSysInfo::buildCpuArchitecture());
        label("platform", QGuiApplication::platformName());
        const QSize size = QGuiApplication::primaryScreen()->size();
        label("screen", QString("%1x%2").arg(size.width()).arg(size.height()));
        QLabel *log = label("log", "none"), *swatch = label("swatch", "");
        swatch->setFixedSize(40, 30);
        swatch->setStyleSheet("background: red");

        auto *bar = new QMenuBar;
        rows->setMenuBar(bar);
        QMenu *edit = bar->addMenu("&Edit");
        edit->addMenu("Colour")->addAction("Blue", [=] { swatch->setStyleSheet("background: blue"); });
        edit->addAction("Rename…", [=] { log->setText(QInputDialog::getText(this, "Rename", "New name")); });

        add("name", new QLineEdit);
        add("size", new QComboBox)->addItems({"Small", "Large"});
        for (const char *id : {"from", "to"})
            add(id, new QListWidget)->setDragDropMode(QAbstractItemView::DragDrop);
        findChild<QListWidget *>("from")->addItem("Pen");
    }

private:
    template <class Widget>
    Widget *add(const char *id, Widget *widget) {
        widget->setObjectName(id);
        rows->addWidget(widget);
        return widget;
    }
    QLabel *label(const char *id, const QString &text) { return add(id, new QLabel(text)); }

    QVBoxLayout *rows = new QVBoxLayout(this);
};
